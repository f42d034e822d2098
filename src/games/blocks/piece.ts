import { TICKS_PER_SECOND } from "rifle-range/engine";
import { QUARTER_TURNS, SHAPES, type Shape } from "./shapes";
import { HIDDEN_ROWS, type Well } from "./well";

/** A piece that has landed can still be moved for this long. */
const LOCK_DELAY_TICKS = TICKS_PER_SECOND >> 1;

/** So many moves start that delay again. Reaching a lower row than ever gives them all back. */
const LOCK_RESETS = 15;

/** Where the square that a piece turns in enters the well. */
export const ENTRY_X = 3;

const TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND;

/** The piece in play: how it shifts, turns, falls and comes to rest. One object serves for each piece in turn. */
export class Piece {
  /** The top left corner of the square that it turns in, in the well's cells. */
  x = 0;
  y = 0;
  /** The `y` at which it would come to rest. Every move keeps this true. */
  landingY = 0;
  shape: Shape = SHAPES[0][0];
  /** The part of a row that it has fallen, out of `TICKS_PER_MINUTE`. */
  private fallen = 0;
  private restingTicks = 0;
  private resetsLeft = 0;
  private lowestY = 0;
  kind = 0;
  /** Quarter turns clockwise from the way it entered. */
  turns = 0;

  /** Plays in a well. */
  constructor(private readonly well: Well) {}

  /** Becomes a new piece at the top, half over the brim if it must. Returns false if there is no room even so. */
  enter(kind: number): boolean {
    const shape = SHAPES[kind][0];
    const y = this.well.fits(shape, ENTRY_X, HIDDEN_ROWS) ? HIDDEN_ROWS : HIDDEN_ROWS - 1;
    this.kind = kind;
    this.turns = this.fallen = 0;
    this.place(shape, ENTRY_X, y);
    this.noteNewDepth();
    return this.well.fits(shape, ENTRY_X, y);
  }

  /** Moves one column left (-1) or right (1), if there is room. */
  shift(direction: number): boolean {
    if (!this.well.fits(this.shape, this.x + direction, this.y)) return false;
    this.place(this.shape, this.x + direction, this.y);
    if (this.restingTicks) this.spendReset();
    return true;
  }

  /** Turns clockwise (1) or back (-1), with the first kick that makes room, if any does. */
  turn(direction = 1): boolean {
    const turns = (this.turns + QUARTER_TURNS + direction) % QUARTER_TURNS;
    const turned = SHAPES[this.kind][turns];
    // Turning back tries the opposite of each kick that would lead from there to here.
    const kicks = direction > 0 ? this.shape.kicks : turned.kicks;
    for (let index = 0; index < kicks.length; index++) {
      const x = (kicks[index].x * direction) | 0;
      const y = (kicks[index].y * direction) | 0;
      // Climbing costs a reset, or a piece could be kept in the air for ever.
      if (y < 0 && this.resetsLeft === 0) continue;
      if (!this.well.fits(turned, this.x + x, this.y + y)) continue;
      this.turns = turns;
      this.place(turned, this.x + x, this.y + y);
      if (this.restingTicks || y < 0) this.spendReset();
      return true;
    }
    return false;
  }

  /** Goes straight down as far as it can. */
  drop(): void {
    this.y = this.landingY;
  }

  /** Falls for one tick, at some rows a minute. Returns true once it has rested for the whole lock delay. */
  fall(rowsPerMinute: number): boolean {
    const landingY = this.landingY;
    let y = this.y;
    let fallen = this.fallen + rowsPerMinute;
    for (; fallen >= TICKS_PER_MINUTE && y < landingY; fallen -= TICKS_PER_MINUTE) y++;
    this.y = y;
    this.fallen = y < landingY ? fallen : 0;
    if (y > this.lowestY) this.noteNewDepth();
    return y === landingY && ++this.restingTicks > LOCK_DELAY_TICKS;
  }

  /** Takes a shape and a place, and finds where it would land from there. */
  private place(shape: Shape, x: number, y: number): void {
    this.shape = shape;
    this.x = x;
    this.y = y;
    this.landingY = this.well.landing(shape, x, y);
  }

  /** Starts the lock delay again, if a reset is left. */
  private spendReset(): void {
    if (this.resetsLeft === 0) return;
    this.resetsLeft--;
    this.restingTicks = 0;
  }

  /** Gives back the whole lock delay and every reset. */
  private noteNewDepth(): void {
    this.lowestY = this.y;
    this.restingTicks = 0;
    this.resetsLeft = LOCK_RESETS;
  }
}
