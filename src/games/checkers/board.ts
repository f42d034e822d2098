import { Actor } from "engine/actor";
import { countBits, highestBit } from "engine/bits";
import type { Display, Sheet } from "engine/display";
import { frozen } from "engine/frozen";
import type { Picture } from "engine/picture";
import { drawPicture } from "engine/sprite";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { BOARD_PIXELS, centreX, centreY, FRAME_PIXELS, SQUARE_PIXELS } from "./layout";
import { BOARD_SIZE, EVERY_SQUARE, region } from "./squares";

/** The layers of a square, from the bottom. Men and kings have one for each side, and arrows one for each direction. */
export const Coat = frozen({ dark: 0, trail: 1, ready: 2, lit: 3, men: 4, kings: 6, spot: 8, cross: 9, arrows: 10 });

const PICTURES: readonly Picture[] = frozen([
  ART.squares.dark,
  ART.squares.trail,
  ART.squares.ready,
  ART.squares.lit,
  ...ART.men,
  ...ART.kings,
  ART.spot,
  ART.cross,
  ...ART.arrows,
]);

/** With more squares changed than this, the whole board is cheaper than a rectangle for each. */
const MAX_SEPARATE_SQUARES = 14;

/** The masks of the columns from the left, and of the rows from the top. */
const COLUMN_MASKS: readonly number[] = frozen(Array.from({ length: BOARD_SIZE }, (_, at) => region(at, 0, at, 7)));
const ROW_MASKS: readonly number[] = frozen(
  Array.from({ length: BOARD_SIZE }, (_, at) => region(0, 7 - at, 7, 7 - at)),
);

/** The squares of the columns, or of the rows, that a span of pixels touches. */
function touched(lines: readonly number[], start: number, end: number): number {
  let mask = 0;
  let line = start > FRAME_PIXELS ? ((start - FRAME_PIXELS) / SQUARE_PIXELS) | 0 : 0;
  while (line < BOARD_SIZE && FRAME_PIXELS + line * SQUARE_PIXELS < end) mask |= lines[line++];
  return mask;
}

/** The dark squares and all that lies on them. Each coat is one picture, drawn on every square of a mask. */
export class Board extends Actor {
  private readonly masks: number[] = PICTURES.map(() => 0);
  /** The squares that have changed since `flush`. */
  private stale = 0;
  private readonly art: Sheet;

  /** Lays out the empty squares. */
  constructor(private readonly stage: Stage) {
    super(stage, FRAME_PIXELS, FRAME_PIXELS, BOARD_PIXELS, BOARD_PIXELS);
    this.art = stage.sheet(ART.spot.sheet);
    this.masks[Coat.dark] = EVERY_SQUARE;
  }

  /** Puts a coat on the squares of a mask, and takes it off the rest. */
  set(coat: number, mask: number): void {
    this.stale |= this.masks[coat] ^ mask;
    this.masks[coat] = mask;
  }

  /** Has each changed square painted once, however many of its coats changed. */
  flush(): void {
    if (!this.stale) return;
    if (countBits(this.stale) > MAX_SEPARATE_SQUARES) {
      this.stale = 0;
      this.repaint();
    }
    const half = SQUARE_PIXELS >> 1;
    while (this.stale) {
      const square = highestBit(this.stale);
      this.stale ^= 1 << square;
      this.stage.repaint(centreX(square) - half, centreY(square) - half, SQUARE_PIXELS, SQUARE_PIXELS);
    }
  }

  /** Draws the squares that the area touches. */
  override draw(display: Display, left: number, top: number, right: number, bottom: number): number {
    const { masks, art } = this;
    const area = touched(COLUMN_MASKS, left, right) & touched(ROW_MASKS, top, bottom);
    let bytes = 0;
    for (let coat = 0, count = masks.length; coat < count; coat++) {
      for (let waiting = masks[coat] & area; waiting; ) {
        const square = highestBit(waiting);
        const picture = PICTURES[coat];
        const x = centreX(square) - (picture.width >> 1);
        bytes += drawPicture(display, art, picture, x, centreY(square) - (picture.height >> 1));
        waiting ^= 1 << square;
      }
    }
    return bytes;
  }
}
