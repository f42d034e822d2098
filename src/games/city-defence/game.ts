import { TICKS_PER_SECOND } from "engine/clock";
import type { Game, GameContext, Outcome } from "engine/game";
import type { Input } from "engine/input";
import { divide } from "engine/maths";
import type { Sound } from "engine/sound";
import { formatSeconds } from "engine/text";
import { Ending } from "engine/widgets/ending";
import { Steering } from "engine/widgets/steering";
import { ART } from "./art";
import { Battle, type BattleListener } from "./battle";
import { BattleView } from "./battle-view";
import type { Burst } from "./burst";
import { WALL_Y } from "./field";
import { BOMB_HITS, BURST, CITY_HIT, LIGHTS_OUT, NOT_READY, SHOT, SIREN, SUPERBOMB } from "./sounds";

/** The fall of the city is shown for this long before the game ends. */
export const ENDING_TICKS = 160;

/** A game of City Defence: it joins the buttons, the rules, the view and the sounds. */
export class CityDefenceGame implements Game, BattleListener {
  outcome: Outcome | undefined = undefined;
  readonly battle: Battle;
  private readonly input: Input;
  private readonly steering: Steering;
  private readonly view: BattleView;
  private readonly sound: Sound;
  /** Whether SHOOT is labelled as bursting the shell. */
  private offersBurst = false;
  /** Whether the pointer's last press landed on the wall. */
  private isPressOnWall = false;
  private ending: Ending | undefined = undefined;

  /** Sounds the siren. */
  constructor(private readonly context: GameContext) {
    this.input = context.input;
    this.sound = context.sound;
    this.steering = new Steering(context.input, "hover", {
      bothHoldStill: true,
      isPointerBusy: (pointer) => pointer.down && this.isPressOnWall,
    });
    this.battle = new Battle(context.random, this);
    this.view = new BattleView(context.stage, this.battle);
    this.labelKeys();
    this.sound.play(SIREN);
  }

  /** The points so far. */
  get score(): number {
    return this.battle.score;
  }

  /** The bid for the most bombs in one burst. */
  get record(): number {
    return this.battle.bestBurst;
  }

  /** Plays one tick. */
  step(): void {
    const { battle, ending } = this;
    if (ending) this.outcome = ending.step();
    else if (this.input.isActive) this.obey();
    battle.step();
    this.view.step(ending ? ending.age : 0);
    if (ending) return;
    if (battle.city.hasFallen) {
      this.ending = new Ending(this.context, () => this.describeResult(), ENDING_TICKS);
      this.sound.play(LIGHTS_OUT);
    } else if (battle.canBurst !== this.offersBurst) this.labelKeys();
  }

  /** Shows the battle. */
  draw(): void {
    this.view.draw();
  }

  /** Answers a shell's burst. */
  onBurst(burst: Burst): void {
    this.sound.play(BURST);
    this.view.showBurst(burst);
  }

  /** Answers a bomb that was shot down. A superbomb's own roar is left to finish. */
  onBombDestroyed(place: number): void {
    if (place > 0) this.sound.play(BOMB_HITS[Math.min(place, BOMB_HITS.length) - 1]);
    if (place > 1) this.view.showBonus(place);
  }

  /** Answers a bomb that got through. */
  onCityHit(x: number): void {
    this.sound.play(CITY_HIT);
    this.view.showImpact(x);
  }

  /** Does what the buttons and the pointer ask. */
  private obey(): void {
    const { shoot, go, pointer } = this.input;
    const { battle, steering } = this;
    // A press on the wall was meant for a key label, so it neither aims nor spends the shell.
    if (pointer.pressed) this.isPressOnWall = pointer.y >= WALL_Y;
    steering.step();
    if (steering.direction) battle.cannon.turn(steering.direction, steering.heldTicks);
    if (pointer.pressed) {
      if (!this.isPressOnWall) this.answerTrigger(battle.fireAt(pointer.x, pointer.y));
    } else if (pointer.steered && steering.isPointing) battle.cannon.pointAt(steering.goalX, steering.goalY);
    if (shoot.pressed) {
      if (battle.canBurst) battle.burstShell();
      else this.answerTrigger(battle.fire());
    }
    // On release, because holding GO pauses, and that must not spend a superbomb.
    if (go.released) this.setOffSuperbomb();
  }

  /** Booms if the cannon fired, and clicks if it could not. */
  private answerTrigger(hasFired: boolean): void {
    this.sound.play(hasFired ? SHOT : NOT_READY);
    if (hasFired) this.view.showShot();
  }

  /** Sets off a superbomb, or clicks if that cannot be done. */
  private setOffSuperbomb(): void {
    const isSetOff = this.battle.setOffSuperbomb();
    this.sound.play(isSetOff ? SUPERBOMB : NOT_READY);
    if (!isSetOff) return;
    this.view.showSuperbomb();
    this.labelKeys();
  }

  /** Says what the buttons do now. */
  private labelKeys(): void {
    const { canBurst, superbombs } = this.battle;
    this.offersBurst = canBurst;
    this.context.setKeys("Left", canBurst ? "Burst" : "Fire", "Right", superbombs > 0 ? "Super" : "");
  }

  /** How the night went. */
  private describeResult(): Outcome {
    const { score, ticks, bombsDestroyed, bestBurst } = this.battle;
    return {
      headline: "Lights out!",
      won: false,
      picture: ART.fallenPicture,
      rankedScore: score,
      details: [
        `Port Lumen held out for ${formatSeconds(divide(ticks, TICKS_PER_SECOND))}`,
        `Bombs destroyed: ${bombsDestroyed}`,
        `Best burst tonight: ${bestBurst}`,
      ],
    };
  }
}
