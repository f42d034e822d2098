import { SCREEN_WIDTH } from "engine/display";
import { clamp } from "engine/maths";
import { Random } from "engine/random";
import { BARREL_LENGTH, FAST_TURN_DEGREES, FINE_TURN_TICKS } from "games/city-defence/cannon";
import { ROOFTOPS_Y } from "games/city-defence/field";
import { CityDefenceGame } from "games/city-defence/game";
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

/** A bomb this near to landing, with no shell on its way, is worth a superbomb. */
const PANIC_TICKS = 10;

/** Even a good player bursts a shell up to 0.1 s early or late. */
const TIMING_ERROR_TICKS = 6;

const MOUSE_PIXELS_PER_TICK = 16;

/** The careless player is content with an aim this far out, and taps GO about this often. */
const ROUGH_AIM_DEGREES = 10;
const TICKS_PER_WHIM = 900;

/** A shot: where it is to burst, and how many ticks from now. */
interface Shot {
  readonly spot: Spot;
  readonly ticks: number;
}

/** The shot that meets a bomb before it lands, given how long it takes to get a shell to any spot. */
function intercept(bomb: SeenBomb, ticksToReach: (spot: Spot) => number): Shot | undefined {
  // A shell is several times as fast as a bomb, so each guess is much nearer than the last.
  let ticks = 0;
  for (let guess = 0; guess < 3; guess++) ticks = Math.round(ticksToReach(foresee(bomb, ticks)));
  return ticks < ticksToLand(bomb) ? { spot: foresee(bomb, ticks), ticks } : undefined;
}

/** How long a shell flies to a spot. */
function flightTicks(spot: Spot, pixelsPerTick: number): number {
  return Math.max(2, Math.round((rangeOf(spot) - BARREL_LENGTH) / pixelsPerTick));
}

/** What the good players share: they know their own cannon, and remember which bombs their shots will take. */
abstract class Defender implements Bot {
  private readonly sight: Sight;
  /** The bursts that are still to come or too recent to have been seen, by the tick of each. */
  private shots: { readonly spot: Spot; readonly at: number }[] = [];
  private superbombSeenAt = 0;

  /** Plays the game on a handheld. */
  constructor(protected readonly handheld: Handheld) {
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
    const panics = !isWaiting && threats.length > 0 && ticksToLand(threats[0]) < PANIC_TICKS;
    const spends = panics && handheld.gameAs(CityDefenceGame).battle.superbombs > 0;
    if (spends) this.superbombSeenAt = now + 3 * REACTION_TICKS;
    handheld.set("GO", spends);
    this.shootAt(isWaiting ? [] : threats);
  }

  /** Notes a shot that has been fired. */
  protected expect(spot: Spot, ticks: number): void {
    this.shots.push({ spot, at: this.handheld.tick + ticks });
  }

  /** Takes one tick's aim at the bombs that no shot is meant for, the most urgent first. */
  protected abstract shootAt(threats: readonly SeenBomb[]): void;
}

/** A good player on the buttons: leads the most urgent bomb that can be reached, and turns to the next while the shell flies. */
export class Gunner extends Defender {
  private readonly nerves = new Random(1);
  private burstAt = 0;

  /** Turns, fires or bursts. */
  protected shootAt(threats: readonly SeenBomb[]): void {
    const { handheld } = this;
    const { cannon, isLoaded } = handheld.gameAs(CityDefenceGame).battle;
    const shot = this.chooseShot(threats, cannon.degrees);
    const gap = shot === undefined ? 0 : bearingOf(shot.spot) - cannon.degrees;
    const fires = shot !== undefined && isLoaded && Math.abs(gap) <= FAST_TURN_DEGREES;
    handheld.set("LEFT", gap < -FAST_TURN_DEGREES).set("RIGHT", gap > FAST_TURN_DEGREES);
    handheld.set("SHOOT", fires || handheld.tick === this.burstAt);
    if (!fires) return;
    const ticks = flightTicks(shot.spot, SHELL_PIXELS_PER_TICK);
    this.burstAt = handheld.tick + Math.max(2, ticks + this.nerves.between(-TIMING_ERROR_TICKS, TIMING_ERROR_TICKS));
    this.expect(shot.spot, ticks);
  }

  /** The shot at the most urgent bomb that there is still time to turn to. */
  private chooseShot(threats: readonly SeenBomb[], degrees: number): Shot | undefined {
    const ticksToReach = (spot: Spot): number => {
      const turn = Math.abs(bearingOf(spot) - degrees);
      return (turn + Math.min(turn, FINE_TURN_TICKS)) / FAST_TURN_DEGREES + flightTicks(spot, SHELL_PIXELS_PER_TICK);
    };
    for (const bomb of threats) {
      const shot = intercept(bomb, ticksToReach);
      if (shot !== undefined) return shot;
    }
    return undefined;
  }
}

/** A tireless player with a mouse: glides to the most urgent bomb, and clicks as soon as the cannon is loaded. */
export class Clicker extends Defender {
  private x = SCREEN_WIDTH >> 1;
  private y = 0;

  /** Moves the mouse, or clicks. */
  protected shootAt(threats: readonly SeenBomb[]): void {
    const { handheld } = this;
    const ticksToReach = (spot: Spot): number => flightTicks(spot, FUSED_PIXELS_PER_TICK);
    const shot = threats.map((bomb) => intercept(bomb, ticksToReach)).find((each) => each !== undefined);
    if (shot === undefined) return;
    const spot = { x: Math.round(shot.spot.x), y: Math.min(ROOFTOPS_Y, Math.round(shot.spot.y)) };
    this.x += clamp(spot.x - this.x, -MOUSE_PIXELS_PER_TICK, MOUSE_PIXELS_PER_TICK);
    this.y += clamp(spot.y - this.y, -MOUSE_PIXELS_PER_TICK, MOUSE_PIXELS_PER_TICK);
    if (this.x === spot.x && this.y === spot.y && handheld.gameAs(CityDefenceGame).battle.isLoaded) {
      handheld.point("down", this.x, this.y).point("up", this.x, this.y);
      this.expect(spot, shot.ticks);
    } else handheld.point("move", this.x, this.y);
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
    const { degrees } = handheld.gameAs(CityDefenceGame).battle.cannon;
    const gap = lowest === undefined ? 0 : bearingOf(foresee(lowest, -REACTION_TICKS)) - degrees;
    const presses = lowest !== undefined && handheld.tick >= this.pressAt;
    if (presses) this.pressAt = handheld.tick + random.between(REACTION_TICKS, 4 * REACTION_TICKS);
    handheld.set("LEFT", gap < -ROUGH_AIM_DEGREES).set("RIGHT", gap > ROUGH_AIM_DEGREES);
    handheld.set("SHOOT", presses).set("GO", random.below(TICKS_PER_WHIM) === 0);
  }
}
