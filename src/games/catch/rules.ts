import { FIXED_SHIFT, type Random, TICKS_PER_SECOND } from "rifle-range/engine";
import { Basket } from "./basket";
import { Dropper } from "./dropper";
import { Item } from "./item";
import { CATCH_Y, GROUND_Y } from "./layout";
import { type Level, levelOf } from "./levels";

export const CATCH_POINTS = 200;
export const LEVEL_POINTS = 2000;
export const WINNING_POINTS = 15_000;

export const FIRST_LIVES = 3;
export const MAX_LIVES = 5;

/** How long the bonuses last. */
export const WIDE_TICKS = 10 * TICKS_PER_SECOND;
export const SLOW_TICKS = 6 * TICKS_PER_SECOND;

/** The fall slows for this long after a miss, so that one slip does not cost every life. */
export const MERCY_TICKS = TICKS_PER_SECOND;

/** No level ever has more than this many in the air. */
export const MAX_ITEMS = 6;

const FIXED_CATCH_Y = CATCH_Y << FIXED_SHIFT;
const FIXED_GROUND_Y = GROUND_Y << FIXED_SHIFT;

/** Waiting for Start, being played, stopped at the winning score, or out of lives. */
export type Phase = "ready" | "playing" | "won" | "lost";

/** Whoever wants to hear what happens. The state has already changed when it is told. */
export interface RulesListener {
  /** An item, ordinary or bonus, landed in the basket. */
  onCatch(item: Item): void;
  /** An item, ordinary or bonus, reached the ground. */
  onMiss(item: Item): void;
  /** The score reached the next level. */
  onLevel(): void;
}

/** The rules: what is falling, the basket, the score and the lives. */
export class Rules {
  phase: Phase = "ready";
  readonly items: readonly Item[] = Array.from({ length: MAX_ITEMS }, () => new Item());
  readonly basket = new Basket();
  wideTicksLeft = 0;
  slowTicksLeft = 0;
  score = 0;
  /** Ordinary items only. */
  caught = 0;
  lives = FIRST_LIVES;
  /** Counts from 1. */
  level = 1;
  private difficulty: Level = levelOf(1);
  private readonly dropper: Dropper;
  /** Items take their places in turn, and land in the order that they started, so the next place is always free. */
  private nextPlace = 0;

  /** Waits to be started. */
  constructor(
    random: Random,
    private readonly listener: RulesListener,
  ) {
    this.dropper = new Dropper(random);
  }

  /** Whether the winning score has been reached, whatever happened after. */
  get hasWon(): boolean {
    return this.score >= WINNING_POINTS;
  }

  /** Starts the game, or goes on after a win. */
  start(): void {
    this.phase = "playing";
    this.dropper.begin(this.difficulty, this.basket.x);
  }

  /** Moves everything on one tick. Call it only while playing. */
  step(): void {
    if (this.wideTicksLeft > 0 && --this.wideTicksLeft === 0) this.basket.setWide(false);
    // A slowed sky misses every other tick. The basket does not, so what was within reach stays so.
    if (this.slowTicksLeft > 0 && --this.slowTicksLeft & 1) return;
    const items = this.items;
    for (let index = 0; index < MAX_ITEMS; index++) {
      const item = items[index];
      if (!item.isFalling) continue;
      item.speed += item.gravity;
      item.y += item.speed;
      if (item.y >= FIXED_CATCH_Y) this.bringDown(item);
    }
    if (this.phase === "playing" && this.dropper.step(this.difficulty)) {
      this.dropper.drop(items[this.nextPlace], this.difficulty, this.lives < MAX_LIVES);
      this.nextPlace = (this.nextPlace + 1) % MAX_ITEMS;
    }
  }

  /** Follows an item from the top of the basket to the ground. Its one chance is on reaching that top. */
  private bringDown(item: Item): void {
    if (!item.isPastRim && this.basket.isUnder(item.x)) {
      item.isFalling = false;
      if (item.bonus) this.takeBonus(item);
      else this.scoreCatch(item);
    } else if (item.y >= FIXED_GROUND_Y) this.lose(item);
    else item.isPastRim = true;
  }

  /** Scores an ordinary item, which may raise the level or win the game. */
  private scoreCatch(item: Item): void {
    this.caught++;
    this.score += CATCH_POINTS;
    this.listener.onCatch(item);
    if (this.score === WINNING_POINTS) this.stop("won");
    else if (this.score % LEVEL_POINTS === 0) {
      this.difficulty = levelOf(++this.level);
      this.listener.onLevel();
    }
  }

  /** Gives what a bonus item holds. */
  private takeBonus(item: Item): void {
    if (item.bonus === "wide") {
      this.wideTicksLeft = WIDE_TICKS;
      this.basket.setWide(true);
    } else if (item.bonus === "slow") this.slowTicksLeft = SLOW_TICKS;
    else if (this.lives < MAX_LIVES) this.lives++;
    this.listener.onCatch(item);
  }

  /** Ends an item on the ground. Only an ordinary one costs a life. */
  private lose(item: Item): void {
    item.isFalling = false;
    if (!item.bonus) {
      if (this.slowTicksLeft < MERCY_TICKS) this.slowTicksLeft = MERCY_TICKS;
      if (--this.lives === 0) this.stop("lost");
    }
    this.listener.onMiss(item);
  }

  /** Clears the sky, and stands still. */
  private stop(phase: Phase): void {
    this.phase = phase;
    this.basket.velocity = 0;
    for (let index = 0; index < MAX_ITEMS; index++) this.items[index].isFalling = false;
  }
}
