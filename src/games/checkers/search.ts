import { type Position, RED } from "./position";
import { CROWNING_ROWS, jumpers, ONE_AWAY, SQUARE_COUNT, STRIDES, steppers, TWO_AWAY } from "./squares";
import { KINGS_OFFSET, scoreOf } from "./worths";

/** A won game scores this, plus the depth that was left, so that the sooner win is the better. */
export const WIN = 10_000;

/** Beyond every score. */
export const UNBEATABLE = 20_000;

const leadingZeros = Math.clz32;

/** One level of the search's stack: a position, and how far its hops have been tried. Scores are the mover's. */
class Level {
  alpha = 0;
  beta = 0;
  /** The piece being tried, its latest direction, and how many directions it has left. */
  square = 0;
  direction = 0;
  directionsLeft = 0;
  own = 0;
  foes = 0;
  kings = 0;
  side = 0;
  score = 0;
  depth = 0;
  isJumping = false;
  /** The pieces still to try. */
  waiting = 0;
  /** The last piece to refute a line at this level. It often refutes the next, so it is tried first. */
  killer = 0;
  deeper: Level | null = null;

  /** Makes a level under another. Levels are kept and reused. */
  constructor(readonly shallower: Level | null) {}

  /** Moves on to the next legal hop. Returns false when there is none. */
  nextHop(): boolean {
    const empty = ~(this.own | this.foes);
    let { square, direction, directionsLeft } = this;
    for (;;) {
      if (directionsLeft === 0) {
        const waiting = this.waiting;
        if (waiting === 0) return false;
        square = 31 - leadingZeros(waiting & this.killer || waiting);
        this.waiting = waiting ^ (1 << square);
        this.square = square;
        directionsLeft = (this.kings >> square) & 1 ? 4 : 2;
        // A side's forward directions come first, and a man has no others.
        direction = this.side << 1;
      } else direction = (direction + 1) & 3;
      directionsLeft--;
      const at = (square << 2) | direction;
      if (this.isJumping ? ONE_AWAY[at] & this.foes && TWO_AWAY[at] & empty : ONE_AWAY[at] & empty) break;
    }
    this.direction = direction;
    this.directionsLeft = directionsLeft;
    return true;
  }

  /** Takes in the value of the hop just tried. */
  weigh(value: number): void {
    if (value <= this.alpha) return;
    this.alpha = value;
    if (value >= this.beta) this.killer = 1 << this.square;
  }
}

/**
 * An alpha-beta search that can stop after any hop and go on in a later tick, because it keeps its own stack.
 * Jumps use up no depth, so a position is never scored in the middle of an exchange.
 * Scores are negated as `0 - score`: on XS, `-0` is a slow double.
 */
export class Search {
  /** The level being worked on, or null once the value is known. */
  private level: Level | null = null;
  private worths: Int16Array = new Int16Array(0);
  /** Stands for the player who moved into the position, and collects its value. */
  private readonly top = new Level(null);

  /** Whether the value is known. */
  get isDone(): boolean {
    return this.level === null;
  }

  /** What the position is worth to the side that moved into it, or the floor if it is worth no more. */
  get value(): number {
    return this.top.alpha;
  }

  /** Starts to look some plies ahead of a position. */
  start(position: Position, worths: Int16Array, depth: number, floor: number): void {
    const { red, white, kings, turn } = position;
    const top = this.top;
    this.worths = worths;
    this.level = null;
    top.side = turn ^ 1;
    top.alpha = floor;
    top.beta = UNBEATABLE;
    top.depth = depth;
    top.isJumping = true;
    const score = 0 - scoreOf(position, worths);
    this.passTurn(top, turn === RED ? white : red, turn === RED ? red : white, kings, score);
  }

  /** Tries at most so many hops, and returns how many it tried. */
  run(hops: number): number {
    let left = hops;
    for (let level = this.level; level && left > 0; level = this.level) {
      if (level.alpha < level.beta && level.nextHop()) {
        this.hop(level);
        left--;
      } else {
        const shallower = level.shallower as Level;
        shallower.weigh(shallower.side === level.side ? level.alpha : 0 - level.alpha);
        this.level = shallower === this.top ? null : shallower;
      }
    }
    return hops - left;
  }

  /** Makes a level's current hop. */
  private hop(level: Level): void {
    const worths = this.worths;
    const { square, side, isJumping } = level;
    let { foes, kings, score } = level;
    const stride = STRIDES[level.direction];
    let landing = (square + stride) & 31;
    if (isJumping) {
      const jumped = 1 << landing;
      score += worths[(side ^ 1) * SQUARE_COUNT + (kings & jumped ? KINGS_OFFSET + landing : landing)];
      foes ^= jumped;
      kings &= ~jumped;
      landing = (landing + stride) & 31;
    }
    const to = 1 << landing;
    const both = (1 << square) | to;
    const own = level.own ^ both;
    const isKing = kings & both;
    const table = isKing ? side * SQUARE_COUNT + KINGS_OFFSET : side * SQUARE_COUNT;
    const crown = isKing ? 0 : to & CROWNING_ROWS;
    kings ^= isKing ? both : crown;
    score += worths[crown ? table + KINGS_OFFSET + landing : table + landing] - worths[table + square];
    if (isJumping && jumpers(isKing || side === RED ? to : 0, isKing || side !== RED ? to : 0, foes, ~(own | foes))) {
      const next = this.open(level, own, foes, kings, score, to);
      next.side = side;
      next.alpha = level.alpha;
      next.beta = level.beta;
      next.depth = level.depth;
      next.isJumping = true;
    } else this.passTurn(level, own, foes, kings, score);
  }

  /** Ends the move of a level's side, which now has `own`. It scores the result, or opens a level for the reply. */
  private passTurn(level: Level, own: number, foes: number, kings: number, score: number): void {
    const depth = level.isJumping ? level.depth : level.depth - 1;
    const side = level.side;
    const empty = ~(own | foes);
    const up = side === RED ? foes & kings : foes;
    const down = side === RED ? foes : foes & kings;
    const jumping = jumpers(up, down, own, empty);
    if (depth <= 0 && jumping === 0 && foes !== 0) {
      if (score > level.alpha) level.weigh(score);
      return;
    }
    const movers = jumping || steppers(up, down, empty);
    if (movers === 0) {
      level.weigh(WIN + depth);
      return;
    }
    const next = this.open(level, foes, own, kings, 0 - score, movers);
    next.side = side ^ 1;
    next.alpha = 0 - level.beta;
    next.beta = 0 - level.alpha;
    next.depth = depth;
    next.isJumping = jumping !== 0;
  }

  /** Goes down a level, to try the hops of some pieces. */
  private open(level: Level, own: number, foes: number, kings: number, score: number, movers: number): Level {
    level.deeper ??= new Level(level);
    const next = level.deeper;
    next.own = own;
    next.foes = foes;
    next.kings = kings;
    next.score = score;
    next.waiting = movers;
    next.directionsLeft = 0;
    this.level = next;
    return next;
  }
}
