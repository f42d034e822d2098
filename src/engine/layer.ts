import { SCREEN_HEIGHT, SCREEN_WIDTH } from "./display";

/** The screen is cut into bands of 16 pixels each way. */
export const BAND_SHIFT = 4;

/** A band lists the actors that may touch this many pixels, starting anywhere inside it. */
export const REACH_PIXELS = 32;

/** A layer holds one actor for each bit of an integer. */
export const LAYER_SIZE = 32;

const REACH_BANDS = REACH_PIXELS >> BAND_SHIFT;
const COLUMN_BANDS = SCREEN_WIDTH >> BAND_SHIFT;
const ROW_BANDS = SCREEN_HEIGHT >> BAND_SHIFT;

/**
 * Flips an actor's bit in its run of bands: every band from which it may be seen. Only the band of its corner
 * counts, and not where in that band it is, so most moves change nothing here.
 */
export function flipBands(bands: number[], bit: number, start: number, length: number): void {
  let band = (start >> BAND_SHIFT) - REACH_BANDS;
  let last = (start >> BAND_SHIFT) + ((length - 2) >> BAND_SHIFT) + 1;
  if (band < 0) band = 0;
  if (last >= bands.length) last = bands.length - 1;
  while (band <= last) bands[band++] ^= bit;
}

/** Whether an actor has the same run of bands at two places and sizes. */
export function isSameRun(start: number, length: number, otherStart: number, otherLength: number): boolean {
  return ((start ^ otherStart) | ((length - 2) ^ (otherLength - 2))) >> BAND_SHIFT === 0;
}

/** What the index needs to know of an actor. */
interface Indexed {
  readonly bit: number;
  readonly width: number;
  readonly height: number;
}

/**
 * An index of up to 32 actors, in which those near a small rectangle are found in two reads, with no search:
 * they are the bits that the band of its left edge and the band of its top edge have in common.
 */
export class Layer<Member> {
  /** Plain arrays, which XS reads twice as fast as typed ones. */
  readonly columns: number[] = new Array<number>(COLUMN_BANDS).fill(0);
  readonly rows: number[] = new Array<number>(ROW_BANDS).fill(0);
  /** The bits of the actors that are showing. The first actor has the highest bit. */
  visible = 0;
  readonly actors: Member[] = [];
  /** The layer drawn after this one. */
  above: Layer<Member> | null = null;

  /** Takes a new actor, and returns its bit. */
  add(actor: Member): number {
    return 1 << (LAYER_SIZE - this.actors.push(actor));
  }

  /**
   * Follows an actor whose corner moved between two points, either way. Each run of bands shifts by one at most, so
   * only its two ends change. For a longer move it does nothing, and returns false.
   */
  shift(actor: Indexed, lowX: number, lowY: number, highX: number, highY: number): boolean {
    const across = (highX >> BAND_SHIFT) - (lowX >> BAND_SHIFT);
    const down = (highY >> BAND_SHIFT) - (lowY >> BAND_SHIFT);
    if ((across | down) > 1) return false;
    if (across) {
      let band = (lowX >> BAND_SHIFT) - REACH_BANDS;
      if (band >= 0 && band < COLUMN_BANDS) this.columns[band] ^= actor.bit;
      band += ((actor.width - 2) >> BAND_SHIFT) + REACH_BANDS + 2;
      if (band >= 0 && band < COLUMN_BANDS) this.columns[band] ^= actor.bit;
    }
    if (down) {
      let band = (lowY >> BAND_SHIFT) - REACH_BANDS;
      if (band >= 0 && band < ROW_BANDS) this.rows[band] ^= actor.bit;
      band += ((actor.height - 2) >> BAND_SHIFT) + REACH_BANDS + 2;
      if (band >= 0 && band < ROW_BANDS) this.rows[band] ^= actor.bit;
    }
    return true;
  }
}
