import type { Actor } from "./actor";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "./display";

/** The screen is cut into bands of 16 pixels each way. */
export const BAND_SHIFT = 4;

/** A layer holds one actor for each bit of an integer. */
export const LAYER_SIZE = 32;

const COLUMN_BANDS = SCREEN_WIDTH >> BAND_SHIFT;
const ROW_BANDS = SCREEN_HEIGHT >> BAND_SHIFT;

/** Flips an actor's bit in every band that one of its edges crossed. */
function cross(bands: Int32Array, count: number, bit: number, from: number, to: number): void {
  let band = (from < to ? from : to) >> BAND_SHIFT;
  let end = (from < to ? to : from) >> BAND_SHIFT;
  if (band < 0) band = 0;
  if (end > count) end = count;
  while (band < end) bands[band++] ^= bit;
}

/**
 * Up to 32 actors, filed so that those near a rectangle are found in four reads, with no search.
 *
 * Each table has a bit for each actor in each band. `leftBeyond[b]` holds the actors whose left edge
 * is beyond band b, and so on. An actor is near a rectangle when its left edge is not beyond the
 * rectangle's last band, its right edge reaches the first, and likewise from top to bottom.
 */
export class Layer {
  /** The bits of the actors that are showing. The first actor has the highest bit. */
  visible = 0;
  readonly leftBeyond = new Int32Array(COLUMN_BANDS);
  readonly topBeyond = new Int32Array(ROW_BANDS);
  /** These two are shifted by one band: entry b holds the actors whose edge reaches band b. */
  readonly rightReaches = new Int32Array(COLUMN_BANDS);
  readonly bottomReaches = new Int32Array(ROW_BANDS);
  readonly actors: Actor[] = [];
  /** The layer drawn after this one. */
  above: Layer | undefined = undefined;

  /** Files a new actor as a point at the origin, and returns its bit. */
  add(actor: Actor): number {
    const bit = 1 << (LAYER_SIZE - this.actors.push(actor));
    this.rightReaches[0] |= bit;
    this.bottomReaches[0] |= bit;
    return bit;
  }

  /** Notes that an actor's left and right edges moved. */
  moveAcross(bit: number, oldLeft: number, left: number, oldRight: number, right: number): void {
    if ((left ^ oldLeft) >> BAND_SHIFT !== 0) cross(this.leftBeyond, COLUMN_BANDS, bit, oldLeft, left);
    if ((right ^ oldRight) >> BAND_SHIFT !== 0) {
      cross(this.rightReaches, COLUMN_BANDS, bit, oldRight + (1 << BAND_SHIFT), right + (1 << BAND_SHIFT));
    }
  }

  /** Notes that an actor's top and bottom edges moved. */
  moveDown(bit: number, oldTop: number, top: number, oldBottom: number, bottom: number): void {
    if ((top ^ oldTop) >> BAND_SHIFT !== 0) cross(this.topBeyond, ROW_BANDS, bit, oldTop, top);
    if ((bottom ^ oldBottom) >> BAND_SHIFT !== 0) {
      cross(this.bottomReaches, ROW_BANDS, bit, oldBottom + (1 << BAND_SHIFT), bottom + (1 << BAND_SHIFT));
    }
  }
}
