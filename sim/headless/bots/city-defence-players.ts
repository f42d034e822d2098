import { Random } from "engine/random";
import { BARREL_LENGTH, FAST_TURN_DEGREES, FINE_TURN_TICKS } from "games/city-defence/cannon";
import { CityDefenceGame } from "games/city-defence/game";
import { ROOFTOPS_Y } from "games/city-defence/layout";
import { RELOAD_TICKS } from "games/city-defence/rules";
import { FUSED_PIXELS_PER_TICK, SHELL_PIXELS_PER_TICK } from "games/city-defence/shell";
import type { Handheld } from "sim/headless/handheld";
import { REACTION_TICKS } from "sim/headless/reaction";
import type { Bot } from "./bot";
import {
  bearingOf,
  foresee,
  rangeOf,
  type SeenBomb,
  Sight,
  type Spot,
  ticksToLand,
  wouldTake,
} from "./city-defence-sight";
import { Finger, HOP_TICKS, TAP_TICKS } from "./finger";

/** A bomb this near to landing, with no shell on its way, is worth a superbomb. */
const PANIC_TICKS = 10;

/** A good player lets go of a turn up to 2 ticks early or late, and bursts a shell up to 0.1 s early or late. */
const TURN_ERROR_TICKS = 2;
const TIMING_ERROR_TICKS = 6;

/** A finger lands up to this far from its mark each way. */
const TOUCH_ERROR_PIXELS = 10;

/** The careless player is content with an aim this far out, and taps GO about this often. */
const ROUGH_AIM_DEGREES = 10;
const TICKS_PER_WHIM = 900;

/** A shot: where it is to burst, and how many ticks from now. */
interface Shot {
  readonly spot: Spot;
  readonly ticks: number;
}

/** The shot that meets the first bomb that can be met before it lands, given how long a shell takes to any spot. */
function intercept(bombs: readonly SeenBomb[], ticksToReach: (spot: Spot) => number): Shot | undefined {
  for (const bomb of bombs) {
    // A shell is several times as fast as a bomb, so each guess is much nearer than the last.
    let ticks = 0;
    for (let guess = 0; guess < 4; guess++) ticks = ticksToReach(foresee(bomb, ticks));
    if (ticks < ticksToLand(bomb)) return { spot: foresee(bomb, ticks), ticks };
  }
  return undefined;
}

/** How long a button is held to turn the barrel through some degrees. */
function turnTicks(degrees: number): number {
  const size = Math.abs(degrees);
  return Math.round((size + Math.min(size, FINE_TURN_TICKS)) / FAST_TURN_DEGREES);
}

/** How long a shell flies to a spot. */
function flightTicks(spot: Spot, pixelsPerTick: number): number {
  return Math.max(2, Math.round((rangeOf(spot) - BARREL_LENGTH) / pixelsPerTick));
}

/** What the good players share: they know what their own hands have done, and which bombs their shots should take. */
abstract class Defender implements Bot {
  /** How long its hand takes to set off a superbomb. */
  protected abstract readonly superbombTicks: number;
  protected readonly nerves: Random;
  private readonly sight: Sight;
  /** The bursts that are still to come or too recent to have been seen, by the tick of each. */
  private shots: { readonly spot: Spot; readonly at: number }[] = [];
  private superbombSeenAt = 0;

  /** Plays the game on a handheld, with its own slips. */
  constructor(
    protected readonly handheld: Handheld,
    seed: number,
  ) {
    this.nerves = new Random(seed);
    this.sight = new Sight(handheld);
  }

  /** Works the cannon, and spends a superbomb when a bomb is about to get through. */
  act(): void {
    const { handheld } = this;
    const now = handheld.tick;
    this.shots = this.shots.filter((shot) => now <= shot.at + REACTION_TICKS + 1);
    const threats = this.sight
      .look()
      .filter((bomb) => ticksToLand(bomb) > 0 && !this.shots.some((shot) => wouldTake(shot.spot, shot.at - now, bomb)));
    const isWaiting = now < this.superbombSeenAt;
    const panics = !isWaiting && threats.length > 0 && ticksToLand(threats[0]) < PANIC_TICKS + this.superbombTicks;
    const spends = panics && handheld.gameAs(CityDefenceGame).rules.superbombs > 0;
    if (spends) this.superbombSeenAt = now + this.superbombTicks + 3 * REACTION_TICKS;
    this.workSuperbomb(spends);
    this.shootAt(isWaiting ? [] : threats);
  }

  /** Notes a shot that will burst in some ticks. */
  protected expect(spot: Spot, ticks: number): void {
    this.shots.push({ spot, at: this.handheld.tick + ticks });
  }

  /** Works GO for one tick. `spends` is true on the tick when it decides on a superbomb. */
  protected abstract workSuperbomb(spends: boolean): void;

  /** Takes one tick's aim at the bombs that no shot is meant for, the most urgent first. */
  protected abstract shootAt(threats: readonly SeenBomb[]): void;
}

/** A good player on the buttons: makes one turn for each shot, leads the bomb, and turns again while the shell flies. */
export class Gunner extends Defender {
  protected readonly superbombTicks = 0;
  private direction = 0;
  /** The ticks on which it will end the turn, fire, and burst the shell that is in the air. */
  private turnsUntil = 0;
  private fireAt = -1;
  private burstAt = -1;
  /** How long it will let the next shell fly. */
  private flight = 0;

  protected workSuperbomb(spends: boolean): void {
    this.handheld.set("GO", spends);
  }

  /** Carries out its plan, and makes the next once it has fired. */
  protected shootAt(threats: readonly SeenBomb[]): void {
    const { handheld } = this;
    const now = handheld.tick;
    if (now > this.fireAt) this.plan(threats);
    if (now === this.fireAt) this.burstAt = now + this.flight;
    const turn = now < this.turnsUntil ? this.direction : 0;
    handheld.set("LEFT", turn < 0).set("RIGHT", turn > 0);
    handheld.set("SHOOT", now === this.fireAt || now === this.burstAt);
  }

  /** Chooses a shot, and how long to hold and wait for it. Nothing that it sees later corrects the plan. */
  private plan(threats: readonly SeenBomb[]): void {
    const { handheld, nerves } = this;
    const now = handheld.tick;
    const { degrees } = handheld.gameAs(CityDefenceGame).rules.cannon;
    const ticksToFire = (spot: Spot): number =>
      Math.max(turnTicks(bearingOf(spot) - degrees) + TURN_ERROR_TICKS, this.burstAt + RELOAD_TICKS + 1 - now);
    const shot = intercept(threats, (spot) => ticksToFire(spot) + flightTicks(spot, SHELL_PIXELS_PER_TICK));
    if (shot === undefined) return;
    const gap = bearingOf(shot.spot) - degrees;
    const lateness = nerves.between(-TIMING_ERROR_TICKS, TIMING_ERROR_TICKS);
    this.direction = Math.sign(gap);
    this.turnsUntil = now + turnTicks(gap) + nerves.between(-TURN_ERROR_TICKS, TURN_ERROR_TICKS);
    this.fireAt = now + ticksToFire(shot.spot);
    this.flight = Math.max(2, flightTicks(shot.spot, SHELL_PIXELS_PER_TICK) + lateness);
    this.expect(shot.spot, shot.ticks);
  }
}

/** A good player with one finger: taps ahead of the most urgent bomb as soon as the cannon has had time to load. */
export class Tapper extends Defender {
  protected readonly superbombTicks = HOP_TICKS + TAP_TICKS;
  private readonly finger = new Finger(this.handheld);
  private loadedAt = 0;
  private isReachingForSuperbomb = false;

  protected workSuperbomb(spends: boolean): void {
    if (spends || this.isReachingForSuperbomb) this.isReachingForSuperbomb = !this.finger.landOnKey("GO");
  }

  /** Lifts the finger, and taps once it has had time to hop. */
  protected shootAt(threats: readonly SeenBomb[]): void {
    const { handheld, nerves, finger } = this;
    if (!finger.lift() || finger.ticksSinceChange < HOP_TICKS || handheld.tick < this.loadedAt) return;
    const shot = intercept(threats, (spot) => flightTicks(spot, FUSED_PIXELS_PER_TICK));
    if (shot === undefined) return;
    const near = (mark: number): number => Math.round(mark) + nerves.between(-TOUCH_ERROR_PIXELS, TOUCH_ERROR_PIXELS);
    finger.land(near(shot.spot.x), Math.min(near(shot.spot.y), ROOFTOPS_Y));
    this.loadedAt = handheld.tick + flightTicks(finger, FUSED_PIXELS_PER_TICK) + RELOAD_TICKS + TAP_TICKS;
    this.expect(shot.spot, shot.ticks);
  }
}

/** A careless player: swings roughly towards where the lowest bomb was, never leads it, and guesses when to press. */
export class Careless implements Bot {
  private readonly sight: Sight;
  private readonly random: Random;
  private pressAt = 0;

  /** Plays the game on a handheld, with its own luck. */
  constructor(
    private readonly handheld: Handheld,
    seed: number,
  ) {
    this.sight = new Sight(handheld);
    this.random = new Random(seed);
  }

  /** Turns, presses SHOOT every so often, and now and then wastes a superbomb. */
  act(): void {
    const { handheld, random } = this;
    const [lowest] = this.sight.look();
    const { degrees } = handheld.gameAs(CityDefenceGame).rules.cannon;
    const gap = lowest === undefined ? 0 : bearingOf(foresee(lowest, -REACTION_TICKS)) - degrees;
    const presses = lowest !== undefined && handheld.tick >= this.pressAt;
    if (presses) this.pressAt = handheld.tick + random.between(REACTION_TICKS, 4 * REACTION_TICKS);
    handheld.set("LEFT", gap < -ROUGH_AIM_DEGREES).set("RIGHT", gap > ROUGH_AIM_DEGREES);
    handheld.set("SHOOT", presses).set("GO", random.below(TICKS_PER_WHIM) === 0);
  }
}
