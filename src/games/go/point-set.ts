import { NO_POINT } from "./point";

/** The bits of three rows, without their unused tenth column. */
const ROWS = 0b0111111111_0111111111_0111111111;
const SIDE_EDGES = 0b0100000001_0100000001_0100000001;
const TOP_EDGES = SIDE_EDGES | 0b0111111111;
const BOTTOM_EDGES = SIDE_EDGES | (0b0111111111 << 20);

const leadingZeros = Math.clz32;

/** How many bits are set in each group of four bits of a word. */
function nibbleCounts(word: number): number {
  const pairs = word - ((word >> 1) & 0x15555555);
  return (pairs & 0x33333333) + ((pairs >> 2) & 0x03333333);
}

/** For one word: the points with two stones on their diagonals, or with one if they are on an edge. */
function flanked(before: number, word: number, after: number, edges: number): number {
  const above = ((word << 10) | (before >> 20)) & ROWS;
  const below = ((word >> 10) | (after << 20)) & ROWS;
  const either = above | below;
  const both = above & below;
  const left = either << 1;
  const right = either >> 1;
  return ((left & right) | (both << 1) | (both >> 1) | ((left | right) & edges)) & ROWS;
}

/** For one word: the points with no neighbour among some others. */
function apartFrom(before: number, word: number, after: number): number {
  return ~((word << 1) | (word >> 1) | (word << 10) | (word >> 10) | (before >> 20) | (after << 20)) & ROWS;
}

/**
 * A set of points, as three words of three rows each. A shift by 1 steps along a row, by 10 to the next
 * row, and by 20 to the next word. On XS, that moves a whole board for the price of a few array reads.
 * The methods change the set and return it, so that none of them allocates.
 */
export class PointSet {
  top = 0;
  middle = 0;
  bottom = 0;

  /** Becomes empty. */
  clear(): this {
    this.top = this.middle = this.bottom = 0;
    return this;
  }

  /** Becomes one point. */
  only(point: number): this {
    this.top = point < 30 ? 1 << point : 0;
    this.middle = point >= 30 && point < 60 ? 1 << (point - 30) : 0;
    this.bottom = point >= 60 ? 1 << (point - 60) : 0;
    return this;
  }

  /** Becomes the same as another set. */
  copy(other: PointSet): this {
    this.top = other.top;
    this.middle = other.middle;
    this.bottom = other.bottom;
    return this;
  }

  /** Becomes every point that another set lacks. */
  allBut(other: PointSet): this {
    this.top = other.top ^ ROWS;
    this.middle = other.middle ^ ROWS;
    this.bottom = other.bottom ^ ROWS;
    return this;
  }

  /** Adds a point that it lacks, or removes one that it has. */
  flip(point: number): this {
    if (point < 30) this.top ^= 1 << point;
    else if (point < 60) this.middle ^= 1 << (point - 30);
    else this.bottom ^= 1 << (point - 60);
    return this;
  }

  /** Adds the points of another set. */
  add(other: PointSet): this {
    this.top |= other.top;
    this.middle |= other.middle;
    this.bottom |= other.bottom;
    return this;
  }

  /** Removes the points of another set. */
  drop(other: PointSet): this {
    this.top &= ~other.top;
    this.middle &= ~other.middle;
    this.bottom &= ~other.bottom;
    return this;
  }

  /** Keeps only the points that are also in another set. */
  keep(other: PointSet): this {
    this.top &= other.top;
    this.middle &= other.middle;
    this.bottom &= other.bottom;
    return this;
  }

  /** Becomes the points of `source` and their neighbours: all of them, or those that are in `within`. */
  around(source: PointSet, within: PointSet | null): this {
    const { top, middle, bottom } = source;
    this.top =
      (top | (top << 1) | (top >> 1) | (top << 10) | (top >> 10) | (middle << 20)) & (within ? within.top : ROWS);
    this.middle =
      (middle | (middle << 1) | (middle >> 1) | (middle << 10) | (middle >> 10) | (top >> 20) | (bottom << 20)) &
      (within ? within.middle : ROWS);
    this.bottom =
      (bottom | (bottom << 1) | (bottom >> 1) | (bottom << 10) | (bottom >> 10) | (middle >> 20)) &
      (within ? within.bottom : ROWS);
    return this;
  }

  /** Becomes the points whose neighbours are all in another set. */
  enclosedBy(walls: PointSet): this {
    const { top, middle, bottom } = this.allBut(walls);
    this.top = apartFrom(0, top, middle);
    this.middle = apartFrom(top, middle, bottom);
    this.bottom = apartFrom(middle, bottom, 0);
    return this;
  }

  /** Becomes the points where an eye would be false, because of the enemy stones on its diagonals. */
  spoiltBy({ top, middle, bottom }: PointSet): this {
    this.top = flanked(0, top, middle, TOP_EDGES);
    this.middle = flanked(top, middle, bottom, SIDE_EDGES);
    this.bottom = flanked(middle, bottom, 0, BOTTOM_EDGES);
    return this;
  }

  /** Spreads as far as it can through a set that holds it. Returns how many rounds that took. */
  flood(within: PointSet): number {
    let { top, middle, bottom } = this;
    const { top: topRoom, middle: middleRoom, bottom: bottomRoom } = within;
    let rounds = 0;
    let before: number;
    // The words only gain bits, so their sum stands still only when they all do.
    do {
      before = top + middle + bottom;
      if (top | middle) top = (top | (top << 1) | (top >> 1) | (top << 10) | (top >> 10) | (middle << 20)) & topRoom;
      middle |= (middle << 1) | (middle >> 1) | (middle << 10) | (middle >> 10) | (top >> 20) | (bottom << 20);
      middle &= middleRoom;
      if (bottom | middle) {
        bottom =
          (bottom | (bottom << 1) | (bottom >> 1) | (bottom << 10) | (bottom >> 10) | (middle >> 20)) & bottomRoom;
      }
      rounds++;
    } while (top + middle + bottom !== before);
    this.top = top;
    this.middle = middle;
    this.bottom = bottom;
    return rounds;
  }

  /** Whether it holds a point of the board. */
  has(point: number): boolean {
    return (
      ((point < 30 ? this.top >> point : point < 60 ? this.middle >> (point - 30) : this.bottom >> (point - 60)) & 1) >
      0
    );
  }

  /** One row, as a bit for each column from the left. */
  rowBits(row: number): number {
    return ((row < 3 ? this.top : row < 6 ? this.middle : this.bottom) >> (10 * (row % 3))) & 0b111111111;
  }

  /** Whether it shares a point with another set. */
  meets(other: PointSet): boolean {
    return ((this.top & other.top) | (this.middle & other.middle) | (this.bottom & other.bottom)) !== 0;
  }

  /** Whether it holds the same points as another set. */
  equals(other: PointSet): boolean {
    return this.top === other.top && this.middle === other.middle && this.bottom === other.bottom;
  }

  /** Its first point in reading order, or `NO_POINT`. */
  first(): number {
    const { top, middle, bottom } = this;
    if (top) return 31 - leadingZeros(top & -top);
    if (middle) return 61 - leadingZeros(middle & -middle);
    return bottom ? 91 - leadingZeros(bottom & -bottom) : NO_POINT;
  }

  /** Removes its first point and returns it, or `NO_POINT`. */
  take(): number {
    const point = this.first();
    if (point >= 0) this.flip(point);
    return point;
  }

  /** How many points it holds. */
  count(): number {
    const { top, middle, bottom } = this;
    const nibbles = (top && nibbleCounts(top)) + (middle && nibbleCounts(middle)) + (bottom && nibbleCounts(bottom));
    return ((nibbles & 0x0f0f0f0f) + ((nibbles >> 4) & 0x0f0f0f0f)) % 255;
  }
}

/** One set for each side. */
export type SetPair = readonly [PointSet, PointSet];

/** Makes an empty set for each side. */
export function setPair(): SetPair {
  return [new PointSet(), new PointSet()];
}
