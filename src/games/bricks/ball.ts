import { FIXED_SHIFT, frozen } from "rifle-range/engine";

/** The side of the square that the ball fills, in pixels. */
export const BALL_SIZE = 6;
export const BALL_RADIUS = BALL_SIZE >> 1;

/** A tick's flight is taken in four strides, each far shorter than a brick, so the ball can jump over nothing. */
const STRIDES_SHIFT = 2;
export const STRIDES_PER_TICK = 1 << STRIDES_SHIFT;

/**
 * The ball's slants, from 12 to 62 degrees off the vertical in steps of ten, as fixed-point sines and
 * cosines. None is upright or level, so the ball always gets somewhere on both axes.
 */
const SINES: readonly number[] = frozen([53, 96, 136, 171, 202, 226]);
const COSINES: readonly number[] = frozen([250, 237, 217, 190, 158, 120]);
export const SLANTS = SINES.length;

/** The ball. Everything is fixed-point. */
export class Ball {
  /** Its top left corner. */
  x = 0;
  y = 0;
  /** How far it goes in one stride. */
  dx = 0;
  dy = 0;
  /** From 0, the steepest, to `SLANTS - 1`. */
  slant = 0;
  /** How far it goes in one tick. */
  speed = 0;

  /** Sends it off at a slant. Only the signs of `across` and `down` count. */
  head(slant: number, across: number, down: number): void {
    const dx = (SINES[slant] * this.speed) >> (FIXED_SHIFT + STRIDES_SHIFT);
    const dy = (COSINES[slant] * this.speed) >> (FIXED_SHIFT + STRIDES_SHIFT);
    this.slant = slant;
    this.dx = across < 0 ? -dx : dx;
    this.dy = down < 0 ? -dy : dy;
  }

  /** Changes its speed, and keeps its heading. */
  setSpeed(speed: number): void {
    this.speed = speed;
    this.head(this.slant, this.dx, this.dy);
  }
}
