import {
  divide,
  Ending,
  formatSeconds,
  type Game,
  type GameContext,
  type Input,
  type Outcome,
  type Sound,
  Steering,
  type Surface,
  TICKS_PER_SECOND,
} from "rifle-range/engine";
import { ART } from "./art";
import type { Burst } from "./burst";
import { Effects } from "./effects";
import { WALL_Y } from "./layout";
import { Rules, type RulesListener } from "./rules";
import { BOMB_HITS, BURST, CITY_HIT, LIGHTS_OUT, NOT_READY, SHOT, SIREN, SUPERBOMB } from "./sounds";
import { drawGame } from "./view";

/** The fall of the city is shown for this long before the game ends. */
export const ENDING_TICKS = 160;

/** A game of City Defence: it joins the buttons, the rules, the view and the sounds. */
export class CityDefenceGame implements Game, RulesListener {
  outcome: Outcome | undefined = undefined;
  readonly rules: Rules;
  readonly effects: Effects;
  private readonly input: Input;
  private readonly steering: Steering;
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
    this.rules = new Rules(context.random, this);
    this.effects = new Effects(context.stage);
    this.labelKeys();
    this.sound.play(SIREN);
  }

  /** The points so far. */
  get score(): number {
    return this.rules.score;
  }

  /** The bid for the most bombs in one burst. */
  get record(): number {
    return this.rules.bestBurst;
  }

  /** The ticks played so far. Unlike the rules' own, these go on after the city falls. */
  get ticks(): number {
    return this.context.stage.ticks;
  }

  /** Plays one tick. */
  step(): void {
    const { rules, ending } = this;
    if (ending) this.outcome = ending.step();
    else if (this.input.isActive) this.obey();
    rules.step();
    this.effects.step();
    if (ending) this.effects.showCollapse(rules.city, ending.age);
    else if (rules.city.hasFallen) {
      this.ending = new Ending(this.context, () => this.describeResult(), ENDING_TICKS);
      this.sound.play(LIGHTS_OUT);
    } else if (rules.canBurst !== this.offersBurst) this.labelKeys();
  }

  draw(surface: Surface): void {
    drawGame(surface, this);
  }

  /** Answers a shell's burst. */
  onBurst(burst: Burst): void {
    this.sound.play(BURST);
    this.effects.burst.play(burst.x, burst.y);
  }

  /** Answers a bomb that was shot down. A superbomb's own roar is left to finish. */
  onBombDestroyed(place: number): void {
    if (place > 0) this.sound.play(BOMB_HITS[Math.min(place, BOMB_HITS.length) - 1]);
    if (place > 1) this.effects.showBonus(this.rules.burst);
  }

  /** Answers a bomb that got through. */
  onCityHit(x: number): void {
    this.sound.play(CITY_HIT);
    this.effects.showImpact(x);
  }

  /** Does what the buttons and the pointer ask. */
  private obey(): void {
    const { shoot, go, pointer } = this.input;
    const { rules, steering } = this;
    // A press on the wall was meant for a key label, so it neither aims nor spends the shell.
    if (pointer.pressed) this.isPressOnWall = pointer.y >= WALL_Y;
    steering.step();
    if (steering.direction) rules.cannon.turn(steering.direction, steering.heldTicks);
    if (pointer.pressed) {
      if (!this.isPressOnWall) this.answerTrigger(rules.fireAt(pointer.x, pointer.y));
    } else if (pointer.steered && steering.isPointing) rules.cannon.pointAt(steering.goalX, steering.goalY);
    if (shoot.pressed) {
      if (rules.canBurst) rules.burstShell();
      else this.answerTrigger(rules.fire());
    }
    // On release, because holding GO pauses, and that must not spend a superbomb.
    if (go.released) this.setOffSuperbomb();
  }

  /** Booms if the cannon fired, and clicks if it could not. */
  private answerTrigger(hasFired: boolean): void {
    this.sound.play(hasFired ? SHOT : NOT_READY);
    if (hasFired) this.effects.showShot();
  }

  /** Sets off a superbomb, or clicks if that cannot be done. */
  private setOffSuperbomb(): void {
    const isSetOff = this.rules.setOffSuperbomb();
    this.sound.play(isSetOff ? SUPERBOMB : NOT_READY);
    if (!isSetOff) return;
    this.effects.showSuperbomb();
    this.labelKeys();
  }

  /** Says what the buttons do now. */
  private labelKeys(): void {
    const { canBurst, superbombs } = this.rules;
    this.offersBurst = canBurst;
    this.context.setKeys("Left", canBurst ? "Burst" : "Fire", "Right", superbombs > 0 ? "Super" : "");
  }

  /** How the night went. */
  private describeResult(): Outcome {
    const { score, ticks, bombsDestroyed, bestBurst } = this.rules;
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
