import type { Actor } from "./actor";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "./display";

/** The screen is cut into bands of 16 pixels each way. */
export const BAND_SHIFT = 4;

/** A band lists the actors that may touch this many pixels, starting anywhere inside it. */
export const SIGHT_PIXELS = 32;

/** A layer holds one actor for each bit of an integer. */
export const LAYER_SIZE = 32;

export const SIGHT_BANDS = SIGHT_PIXELS >> BAND_SHIFT;
export const COLUMN_BANDS = SCREEN_WIDTH >> BAND_SHIFT;
export const ROW_BANDS = SCREEN_HEIGHT >> BAND_SHIFT;

/**
 * Flips an actor's bit in every band from which it may be seen. Only the band of its corner counts,
 * and not where in that band it is, so most moves change nothing here.
 */
export function flip(bands: number[], bit: number, start: number, length: number): void {
  let band = (start >> BAND_SHIFT) - SIGHT_BANDS;
  let last = (start >> BAND_SHIFT) + ((length - 2) >> BAND_SHIFT) + 1;
  if (band < 0) band = 0;
  if (last >= bands.length) last = bands.length - 1;
  while (band <= last) bands[band++] ^= bit;
}

/**
 * Up to 32 actors, filed so that those near a small rectangle are found in two reads, with no search:
 * they are the bits that the band of its left edge and the band of its top edge have in common.
 */
export class Layer {
  /** The bits of the actors that are showing. The first actor has the highest bit. */
  visible = 0;
  readonly actors: Actor[] = [];
  /** Plain arrays, which XS reads twice as fast as typed ones. */
  readonly columns: number[] = new Array<number>(COLUMN_BANDS).fill(0);
  readonly rows: number[] = new Array<number>(ROW_BANDS).fill(0);
  /** The layer drawn after this one. */
  above: Layer | null = null;

  /** Takes a new actor, and returns its bit. */
  add(actor: Actor): number {
    return 1 << (LAYER_SIZE - this.actors.push(actor));
  }
}
