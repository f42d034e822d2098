import { clamp, divide, highestBit, lowestBit, SCENE_HEIGHT, SCREEN_WIDTH } from "rifle-range/engine";
import {
  ALIEN_WIDTH,
  type Alien,
  COLUMN_PITCH,
  COLUMNS,
  FORMATION_WIDTH,
  Formation,
  ROW_PITCH,
  ROWS,
} from "./formation";
import { FIELD_LEFT, FIELD_RIGHT } from "./layout";

/** How far an alien steps sideways. */
export const STRIDE_PIXELS = 2;

const START_X = (SCREEN_WIDTH - FORMATION_WIDTH) >> 1;

/**
 * The aliens. One moves on each tick, from the bottom left to the top right, so a thinner fleet is a faster one.
 * In the middle of such a sweep they stand in two formations: those who have moved, and those who have yet to.
 */
export class Fleet {
  moved = new Formation();
  waiting = new Formation();
  /** How far every alien drops in this sweep, in pixels. */
  stepY = 0;
  /** 1 while it marches right, and -1 while it marches left. */
  direction = 1;
  /** The first sweep of a wave brings the aliens on from above the screen. */
  isArriving = false;
  /** No row below this one has an alien still waiting. */
  private row = ROWS - 1;

  /** How many are alive. */
  get count(): number {
    return this.moved.count + this.waiting.count;
  }

  /** Calls up a full fleet, whose top row will arrive at a height. */
  muster(top: number): void {
    this.waiting.reset(START_X, -SCENE_HEIGHT, true);
    this.moved.reset(START_X, top, false);
    this.stepY = 0;
    this.direction = 1;
    this.isArriving = true;
    this.row = ROWS - 1;
  }

  /** Moves the next alien, and says where it is now. There must be one alive. */
  step(): Alien {
    if (this.waiting.count === 0) this.beginSweep();
    const { waiting, moved } = this;
    let row = this.row;
    while (waiting.rows[row] === 0) row--;
    this.row = row;
    const column = lowestBit(waiting.rows[row]);
    waiting.remove(row, column);
    moved.rows[row] |= 1 << column;
    moved.count++;
    return moved.at(row, column);
  }

  /** Kills and returns the lowest alien that touches an upright line. In any column, those who moved are lower. */
  strike(x: number, top: number, bottom: number): Alien | null {
    return this.moved.strike(x, top, bottom) ?? this.waiting.strike(x, top, bottom);
  }

  /** The lowest alien of the living column that is nearest to a point. */
  lowestNear(x: number): Alien | null {
    const { moved, waiting } = this;
    const living = moved.livingColumns() | waiting.livingColumns();
    if (living === 0) return null;
    const gap = COLUMN_PITCH - ALIEN_WIDTH;
    const over = clamp(divide(x - moved.x + (gap >> 1), COLUMN_PITCH), 0, COLUMNS - 1);
    const onLeft = living & ((1 << over) - 1);
    const onRight = living - onLeft;
    const isLeftNearer = onRight === 0 || (onLeft !== 0 && over - highestBit(onLeft) < lowestBit(onRight) - over);
    const column = isLeftNearer ? highestBit(onLeft) : lowestBit(onRight);
    return moved.lowestIn(column) ?? waiting.lowestIn(column);
  }

  /** Chooses everyone's next step: sideways, or down a row if the outermost living column has reached the edge. */
  private beginSweep(): void {
    const from = this.moved;
    const to = this.waiting;
    const living = from.livingColumns();
    const stride = this.direction * STRIDE_PIXELS;
    const leaderX = from.x + (stride > 0 ? highestBit(living) : lowestBit(living)) * COLUMN_PITCH + stride;
    const turns = leaderX < FIELD_LEFT || leaderX + ALIEN_WIDTH > FIELD_RIGHT;
    if (turns) this.direction = -this.direction;
    this.stepY = turns ? ROW_PITCH : 0;
    to.x = turns ? from.x : from.x + stride;
    to.y = from.y + this.stepY;
    to.pose = from.pose ^ 1;
    this.moved = to;
    this.waiting = from;
    this.row = ROWS - 1;
    this.isArriving = false;
  }
}
