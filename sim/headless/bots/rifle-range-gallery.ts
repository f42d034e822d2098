import { FIXED_ONE } from "engine/maths";
import { Random } from "engine/random";
import { BULLET_PIXELS_PER_TICK } from "games/rifle-range/bullet";
import { Booth } from "games/rifle-range/gallery/booth";
import { SINKING } from "games/rifle-range/gallery/figure";
import { GalleryGame } from "games/rifle-range/gallery/game";
import { PracticeGame } from "games/rifle-range/gallery/practice";
import type { Turn } from "games/rifle-range/gallery/turn";
import { MUZZLE_Y, type Rifle, SLIDE_DELAY_TICKS, SLIDE_PIXELS } from "games/rifle-range/rifle";
import type { Handheld } from "sim/headless/handheld";
import { REACTION_TICKS, Reaction } from "sim/headless/reaction";
import type { Bot } from "./bot";
import { ButtonHands, type Hands } from "./rifle-range-hands";

/** How well a bot shoots. */
export interface Skill {
  /** The standard deviation of its aim, in pixels. */
  readonly aimPixels: number;
  /** The standard deviation of its timing, in ticks, which tells only on things that move. */
  readonly timingTicks: number;
  /** How long it takes to choose its next mark, once it has seen where the rifle jumped. Each stage draws from this. */
  readonly thinkingTicks: readonly [number, number];
  readonly steers: boolean;
}

export const GOOD: Skill = { aimPixels: 5.5, timingTicks: 5, thinkingTicks: [45, 80], steers: true };
export const ROOTED: Skill = { ...GOOD, steers: false };
/** Someone on a first or second evening. */
export const CASUAL: Skill = { aimPixels: 7, timingTicks: 7, thinkingTicks: [70, 105], steers: true };

/** A bot that never steers waits for what is on its way. With nothing coming for this long, it fires to make the rifle jump. */
const PATIENCE_TICKS = 45;
const READING_TICKS = 120;

/** A figure as it was seen, in pixels and pixels a tick. */
interface Sighting {
  readonly index: number;
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly halfWidth: number;
  readonly flightTicks: number;
  /** How many ticks of steering it is worth, or undefined if it must not be shot. */
  readonly worth: number | undefined;
}

/** What can be seen of a turn now: each standing figure's place and speed, and nothing of what it will do. */
function look(turn: Turn): Sighting[] {
  return turn.figures.flatMap((figure, index) => {
    if (!figure.isSolid || figure.state === SINKING) return [];
    const { name, kind, halfWidth, halfHeight } = figure;
    const y = figure.y / FIXED_ONE;
    const goal = turn.level.goal.kind;
    const isGoal = (kind.countsAs ?? name) === goal;
    const worth = name === "thief" || name === "dynamite" ? 110 : isGoal ? 90 : kind.becomes === goal ? 60 : 0;
    return {
      index,
      x: figure.x / FIXED_ONE,
      y,
      dx: (figure.x - figure.lastX) / FIXED_ONE,
      halfWidth,
      flightTicks: (MUZZLE_Y - y - halfHeight) / BULLET_PIXELS_PER_TICK,
      worth: turn.isFairGame(figure) ? worth : undefined,
    };
  });
}

/** Where a figure will be when a bullet reaches it that is fired some ticks from now. */
function lead({ x, dx, flightTicks }: Sighting, ticks = 0): number {
  return x + dx * (REACTION_TICKS + flightTicks + ticks);
}

/** The booth of the Gallery game that is being played, if one is open. */
export function boothOf(handheld: Handheld): Booth | undefined {
  const game = handheld.arcade.session?.game;
  const screen = game instanceof GalleryGame || game instanceof PracticeGame ? game.screen : undefined;
  return screen instanceof Booth ? screen : undefined;
}

/** Plays the Gallery. It sees the figures 250 ms late, leads them in straight lines, and errs as its skill says. */
export class Sharpshooter implements Bot {
  private readonly random: Random;
  private reaction = new Reaction<Sighting[]>();
  private thinkingTicks: number;
  private waitTicks = 0;
  private idleTicks = 0;
  private markIndex = -1;
  private aimError = 0;
  private timingError = 0;

  /** Plays the game on a handheld. */
  constructor(
    private readonly handheld: Handheld,
    private readonly skill: Skill = GOOD,
    seed = 1,
    private readonly hands: Hands = new ButtonHands(handheld),
  ) {
    this.random = new Random(seed);
    this.thinkingTicks = this.random.between(...skill.thinkingTicks);
  }

  /** Reads a board and goes on, or else shoots. */
  act(): void {
    const { hands } = this;
    const booth = boothOf(this.handheld);
    const isReady = hands.getReady();
    if (booth?.isPlaying) {
      const seen = this.reaction.delay(look(booth.turn));
      if (seen && --this.waitTicks <= 0 && isReady) this.play(booth.turn, seen);
      return;
    }
    if (!isReady) return;
    hands.rest();
    if (++this.idleTicks < READING_TICKS) return;
    hands.tap("SHOOT");
    this.reaction = new Reaction();
    this.thinkingTicks = this.random.between(...this.skill.thinkingTicks);
    this.idleTicks = 0;
  }

  /** Closes on a mark, and fires when it seems lined up with nothing in the way. */
  private play({ rifle, hasSlow, slowTicksLeft, shots }: Turn, seen: readonly Sighting[]): void {
    const { hands } = this;
    const { x } = rifle;
    if (hasSlow && !slowTicksLeft && shots > 3 && this.waitTicks === 0 && !hands.isAiming) {
      hands.tap("GO");
      return;
    }
    const mark = this.choose(seen, x);
    const gap = mark ? lead(mark, this.timingError) + this.aimError - x : Number.POSITIVE_INFINITY;
    if (mark && Math.abs(gap) <= 2 && !this.isShielded(mark, seen, x, 0)) this.fire(rifle);
    else if (!this.skill.steers) {
      const isOverBarrel = (each: Sighting): boolean =>
        each.worth !== undefined && each.dx === 0 && Math.abs(each.x + this.aimError - x) <= each.halfWidth;
      const isComing = mark !== undefined && gap * mark.dx < 0;
      if (seen.some(isOverBarrel) || (!isComing && ++this.idleTicks > PATIENCE_TICKS)) this.fire(rifle);
    } else {
      // Something that is about to cross the barrel is left to come.
      const isComing = mark !== undefined && gap * mark.dx < 0 && Math.abs(gap) < 12 * Math.abs(mark.dx);
      hands.steer(rifle, !mark || isComing || Math.abs(gap) <= 2 ? x : x + gap);
    }
  }

  /** The best thing to go for from a place. It prefers the one that it has. */
  private choose(seen: readonly Sighting[], x: number): Sighting | undefined {
    let best: Sighting | undefined;
    let leastCost = Number.POSITIVE_INFINITY;
    for (const each of seen) {
      if (each.worth === undefined) continue;
      const gap = lead(each, this.timingError) + this.aimError - x;
      const closing = (this.skill.steers ? SLIDE_PIXELS : 0) - Math.sign(gap) * each.dx;
      const ticks = Math.abs(gap) <= 2 ? 0 : SLIDE_DELAY_TICKS + Math.abs(gap) / Math.max(closing, 0.001);
      const meeting = lead(each, ticks);
      if (meeting < 10 || meeting > 310 || each.x < -10 || each.x > 330) continue;
      const shielding = this.isShielded(each, seen, meeting, ticks) ? 70 : 0;
      const cost = ticks + shielding - each.worth - (each.index === this.markIndex ? 25 : 0);
      if (cost < leastCost) [best, leastCost] = [each, cost];
    }
    this.markIndex = best?.index ?? -1;
    return best;
  }

  /** Whether a shot at a mark, from a place and some ticks from now, would meet something that must not be hit. */
  private isShielded(mark: Sighting, seen: readonly Sighting[], x: number, ticks: number): boolean {
    return seen.some(
      (other) =>
        other.y > mark.y && other.worth === undefined && Math.abs(lead(other, ticks) - x) < other.halfWidth + 4,
    );
  }

  /** Fires, and draws the errors of the next shot. */
  private fire(rifle: Rifle): void {
    if (!this.hands.fire(rifle)) return;
    this.waitTicks = REACTION_TICKS + this.thinkingTicks;
    this.idleTicks = 0;
    this.aimError = this.skill.aimPixels * this.normal();
    this.timingError = this.skill.timingTicks * this.normal();
  }

  /** A number with a bell-shaped spread and a standard deviation of 1. */
  private normal(): number {
    let sum = 0;
    for (let draw = 0; draw < 12; draw++) sum += this.random.below(1001) / 1000;
    return sum - 6;
  }
}
