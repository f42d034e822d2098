import { clamp, divide, FIXED_SHIFT, Random } from "rifle-range/engine";
import { Bullet, NEVER } from "../bullet";
import { RANGE_RIGHT, RANGE_TOP } from "../layout";
import { MUZZLE_Y, Rifle } from "../rifle";
import { type Ring, ringAt, TARGET_RADIUS } from "../target";
import type { Level } from "./acts";
import { BEATS_PER_SECOND, BEATS_PER_TICK, type Figure } from "./figure";
import { WORD } from "./kinds";
import { castFigures, Swinger, Thief } from "./motions";

/** A level starts with this many bullets, and no more can be carried. */
export const MOST_BULLETS = 12;
export const STOLEN_BULLETS = 3;
/** What shooting a friend costs, beside the bullet that did it. */
export const FINE_BULLETS = 2;

/** The multiplier rises with every so many hits in a row. */
export const HITS_PER_MULTIPLE = 3;
export const TOP_MULTIPLIER = 5;

/** Slow motion lasts this long, and comes back with every so many hits in a row. */
export const SLOW_TICKS = 300;
export const HITS_PER_SLOW = 10;

/** The clock turns red, and ticks, for this many seconds. */
export const HURRY_SECONDS = 5;

export const STARS_PER_LEVEL = 3;

/** The accuracy that earns a star. */
export const STAR_PERCENT = 90;

const BLAST_PIXELS = 84;
const WORD_POINTS = 20;
const POINTS_PER_SPARE_BULLET = 5;
const POINTS_PER_SPARE_SECOND = 30;

/** Whoever wants to hear what happens in a turn. Figures are told of while they are still as the bullet found them. */
export interface TurnListener {
  /** A prize has scored, by a ring if it has them. */
  onHit(figure: Figure, points: number, ring: Ring | undefined): void;
  /** The bullet has stopped at a shield, a friend or the wrong letter, or with no figure at the top. */
  onMiss(figure: Figure | undefined): void;
  onTheft(thief: Thief): void;
  /** The goal has just been met, by hitting a figure. */
  onGoal(figure: Figure): void;
}

/** The rules of one player's turn at one level. */
export class Turn {
  readonly bullet = new Bullet();
  readonly figures: readonly Figure[];
  readonly rifle = new Rifle();
  beatsLeft: number;
  slowTicksLeft = 0;
  isOver = false;
  hasSlow = true;
  bullets = MOST_BULLETS;
  score = 0;
  /** The part of the score that was paid at the end, for what was left over. */
  bonus = 0;
  shots = 0;
  hits = 0;
  /** Hits since the last miss. */
  streak = 0;
  /** How many of the goal's kind have been hit. */
  progress = 0;
  /** The place in the word of the letter to hit next. */
  nextLetter = 0;
  private readonly thief: Thief | undefined;
  /** The rifle's jumps are drawn apart from the figures' chances, so that two players get the same of each. */
  private readonly jumps: Random;

  /** Sets out a level. The same seed gives the same chances. */
  constructor(
    readonly level: Level,
    seed: number,
    private readonly listener: TurnListener,
  ) {
    this.figures = castFigures(level.acts, new Random(seed));
    this.thief = this.figures.find((figure) => figure instanceof Thief);
    this.jumps = new Random(~seed);
    this.beatsLeft = level.seconds * BEATS_PER_SECOND;
  }

  /** What a hit's points are multiplied by. */
  get multiplier(): number {
    return Math.min(TOP_MULTIPLIER, 1 + divide(this.streak, HITS_PER_MULTIPLE));
  }

  /** The clock, rounded up. */
  get secondsLeft(): number {
    return divide(this.beatsLeft + BEATS_PER_SECOND - 1, BEATS_PER_SECOND);
  }

  /** Whether the goal is met. */
  get isCleared(): boolean {
    return this.progress >= this.level.goal.count;
  }

  /** Whether it is over with the goal unmet. */
  get isFailed(): boolean {
    return this.isOver && !this.isCleared;
  }

  /** Whether enough shots have hit for a star. */
  get isAccurate(): boolean {
    return 100 * this.hits >= STAR_PERCENT * this.shots;
  }

  /** One star for clearing the level, one more for accuracy, and one more for reaching par. */
  get stars(): number {
    return this.isCleared ? 1 + (this.isAccurate ? 1 : 0) + (this.score >= this.level.par ? 1 : 0) : 0;
  }

  /** Fires, and makes the rifle jump. Returns false if it cannot. */
  shoot(): boolean {
    if (this.bullet.isFlying || this.bullets === 0 || this.beatsLeft === 0) return false;
    this.bullets--;
    this.shots++;
    this.bullet.fire(this.rifle.x, MUZZLE_Y);
    this.rifle.jump(this.jumps);
    return true;
  }

  /** Halves the speed of the figures and the clock for a while. Returns false if that is used up. */
  slowDown(): boolean {
    if (!this.hasSlow || this.slowTicksLeft > 0) return false;
    this.hasSlow = false;
    this.slowTicksLeft = SLOW_TICKS;
    return true;
  }

  /** Moves everything on one tick. Once the turn is over, only the figures move. */
  step(): void {
    const { figures, thief } = this;
    let beats = BEATS_PER_TICK;
    if (this.slowTicksLeft) {
      this.slowTicksLeft--;
      beats = 1;
    }
    for (let index = figures.length - 1; index >= 0; index--) figures[index].step(beats);
    if (this.isOver) return;
    this.beatsLeft = this.beatsLeft > beats ? this.beatsLeft - beats : 0;
    if (thief?.isGrabbing) this.payThief(thief);
    if (this.bullet.isFlying) this.flyBullet();
    // A bullet in the air still counts, and may win itself back.
    if (this.bullet.isFlying) return;
    if (!this.beatsLeft || !this.bullets || (this.level.isFinale && this.isCleared)) this.finish();
  }

  /** Moves the bullet, and stops it at the first thing in its way, or at the top. */
  private flyBullet(): void {
    const { bullet, figures } = this;
    bullet.step();
    let earliest = NEVER;
    let victim: Figure | undefined;
    for (let index = figures.length - 1; index >= 0; index--) {
      const figure = figures[index];
      // Most figures are nowhere near, and that is much quicker to see here.
      const across = (figure.x >> FIXED_SHIFT) - bullet.x;
      if (across > 2 * TARGET_RADIUS || across < -2 * TARGET_RADIUS || !figure.isSolid) continue;
      const time = bullet.timeOfContact(figure);
      if (time >= earliest) continue;
      earliest = time;
      victim = figure;
    }
    if (!victim && bullet.y > RANGE_TOP) return;
    bullet.isFlying = false;
    if (victim && this.isFairGame(victim)) this.hit(victim);
    else this.miss(victim);
  }

  /** Whether hitting a figure would score now. */
  isFairGame({ kind, name, place }: Figure): boolean {
    return kind.role === "prize" && (name !== "letter" || place === this.nextLetter);
  }

  /** Ends the streak, and fines the player for a friend. */
  private miss(figure: Figure | undefined): void {
    this.streak = 0;
    this.listener.onMiss(figure);
    if (figure?.kind.role !== "friend") return;
    this.addBullets(-FINE_BULLETS);
    figure.strike();
  }

  /** Counts a good shot. From the second in a row, each wins its bullet back, and every third one more. */
  private hit(figure: Figure): void {
    const { name } = figure;
    this.hits++;
    if (++this.streak > 1) this.addBullets(1);
    if (this.streak % HITS_PER_MULTIPLE === 0) this.addBullets(1);
    if (this.streak % HITS_PER_SLOW === 0) this.hasSlow = true;
    if (figure instanceof Thief) this.addBullets(figure.loot);
    this.fell(figure);
    if (name === "dynamite") this.blast(figure);
  }

  /** Scores a prize and knocks it down. A bullseye or a duckling wins a bullet more. */
  private fell(figure: Figure): void {
    const { name, kind } = figure;
    const offset = clamp(this.bullet.x - (figure.x >> FIXED_SHIFT), -TARGET_RADIUS, TARGET_RADIUS);
    const ring = kind.points === undefined ? ringAt(offset) : undefined;
    const wordPoints = name === "letter" ? this.spell(figure) : 0;
    const points = ((ring?.points ?? kind.points ?? 0) + wordPoints) * this.multiplier;
    if (ring?.name === "bullseye" || name === "duckling") this.addBullets(1);
    this.score += points;
    this.listener.onHit(figure, points, ring);
    figure.strike();
    const { goal } = this.level;
    if ((kind.countsAs ?? name) === goal.kind && ++this.progress === goal.count) this.listener.onGoal(figure);
    if (figure instanceof Swinger) figure.isBeaten = this.isCleared;
  }

  /** Moves on to the next letter. The last brings them all back, and returns the word's points. */
  private spell(letter: Figure): number {
    letter.isHeldDown = true;
    if (++this.nextLetter < WORD.length) return 0;
    this.nextLetter = 0;
    for (const figure of this.figures) figure.isHeldDown = false;
    return WORD_POINTS;
  }

  /** Fells every prize in sight near some dynamite. */
  private blast({ x, y }: Figure): void {
    for (const figure of this.figures) {
      const across = (figure.x - x) >> FIXED_SHIFT;
      const down = (figure.y - y) >> FIXED_SHIFT;
      const isNear = across * across + down * down <= BLAST_PIXELS * BLAST_PIXELS;
      const isInSight = figure.x >= 0 && figure.x >> FIXED_SHIFT < RANGE_RIGHT;
      if (isNear && isInSight && figure.isSolid && this.isFairGame(figure)) this.fell(figure);
    }
  }

  /** Lets the thief fill his sack. He always leaves one bullet, with which to get the rest back. */
  private payThief(thief: Thief): void {
    thief.loot = clamp(this.bullets - 1, 0, STOLEN_BULLETS);
    this.bullets -= thief.loot;
    if (thief.loot > 0) this.listener.onTheft(thief);
  }

  /** Wins or loses bullets. */
  private addBullets(count: number): void {
    this.bullets = clamp(this.bullets + count, 0, MOST_BULLETS);
  }

  /** Ends the turn, and pays for what a cleared level has left over. */
  private finish(): void {
    this.isOver = true;
    this.slowTicksLeft = 0;
    if (!this.isCleared) return;
    const spareSeconds = this.level.isFinale ? this.secondsLeft : 0;
    this.bonus = this.bullets * POINTS_PER_SPARE_BULLET + spareSeconds * POINTS_PER_SPARE_SECOND;
    this.score += this.bonus;
  }
}
