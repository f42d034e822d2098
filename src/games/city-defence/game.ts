import { TICKS_PER_SECOND } from "engine/clock";
import type { Game, GameContext, Outcome } from "engine/game";
import type { Input } from "engine/input";
import { divide } from "engine/maths";
import type { Sound } from "engine/sound";
import { formatSeconds } from "engine/text";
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
  private readonly view: BattleView;
  private readonly sound: Sound;
  /** Whether SHOOT is labelled as bursting the shell. */
  private offersBurst = false;
  /** The keys that were lit on the last tick. */
  private lit = 0;
  private endingTicks = 0;

  /** Sounds the siren. */
  constructor(private readonly context: GameContext) {
    this.input = context.input;
    this.sound = context.sound;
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
    const battle = this.battle;
    if (battle.city.hasFallen) this.playEnding();
    else if (this.input.isActive) this.obey();
    battle.step();
    if (battle.canBurst !== this.offersBurst && !battle.city.hasFallen) this.labelKeys();
    this.view.step();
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
  onCityHit(x: number, block: number): void {
    this.sound.play(CITY_HIT);
    this.view.showCityHit(x, block);
  }

  /** Does what the buttons and the pointer ask. */
  private obey(): void {
    const { left, right, shoot, go, pointer, lit } = this.input;
    const battle = this.battle;
    for (let changed = lit ^ this.lit; changed !== 0; changed &= changed - 1) this.view.allowForKeyLabel();
    this.lit = lit;
    if (left.down !== right.down) {
      if (left.down) battle.cannon.turn(-1, left.heldTicks);
      else battle.cannon.turn(1, right.heldTicks);
    }
    // A finger on the wall was meant for a key label, so it neither aims nor spends the shell.
    if (pointer.y < WALL_Y) {
      if (pointer.pressed) this.answerTrigger(battle.fireAt(pointer.x, pointer.y));
      else if (pointer.moved) battle.cannon.pointAt(pointer.x, pointer.y);
    }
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

  /** Shows the city's last moments, and then ends the game. */
  private playEnding(): void {
    if (this.endingTicks === 0) {
      this.sound.play(LIGHTS_OUT);
      this.context.setKeys("", "", "", "");
    }
    this.view.showEnding(this.endingTicks);
    if (++this.endingTicks === ENDING_TICKS) this.outcome = this.describeResult();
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
