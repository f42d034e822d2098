import { Actor } from "engine/actor";
import { lowestBit } from "engine/bits";
import { type Bitmap, type Display, PATTERN_BYTES } from "engine/display";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { CELL_SHIFT, cellsBetween, SHIELD_HEIGHT, SHIELD_TOP, SHIELD_WIDTH, type Shield } from "./shield";

const CELL_PIXELS = 1 << CELL_SHIFT;

/** A shield on screen. It copies only the parts of its picture that are left, so the scene shows through the holes. */
export class ShieldView extends Actor {
  private readonly pixels: Bitmap;

  /** Shows a shield. */
  constructor(
    stage: Stage,
    private readonly shield: Shield,
  ) {
    super(stage, shield.x, SHIELD_TOP, SHIELD_WIDTH, SHIELD_HEIGHT);
    this.pixels = stage.sheet(ART.shield.sheet).bitmap;
  }

  /** Draws the cells that the area touches. Neighbouring columns that are alike are drawn together. */
  override draw(display: Display, left: number, top: number, right: number, bottom: number): number {
    const x = this.x;
    const cells = this.shield.cells;
    const wanted = cellsBetween(top, bottom);
    const end = right < x + SHIELD_WIDTH ? right - x : SHIELD_WIDTH;
    let from = left > x ? (left - x) & -CELL_PIXELS : 0;
    let bits = cells[from >> CELL_SHIFT] & wanted;
    let bytes = 0;
    for (let to = from + CELL_PIXELS; from < end; to += CELL_PIXELS) {
      const next = to < end ? cells[to >> CELL_SHIFT] & wanted : -1;
      if (next === bits) continue;
      if (bits !== 0) bytes += this.drawColumns(display, from, to - from, bits);
      from = to;
      bits = next;
    }
    return bytes;
  }

  /** Copies each unbroken run of cells in some columns. */
  private drawColumns(display: Display, across: number, width: number, cells: number): number {
    const { x, y } = ART.shield;
    let bytes = 0;
    for (let bits = cells; bits !== 0; bytes += PATTERN_BYTES) {
      // Adding a run's lowest bit carries through it, and sets the bit just past its end.
      const carried = bits + (bits & -bits);
      const down = lowestBit(bits) << CELL_SHIFT;
      const height = (lowestBit(carried) << CELL_SHIFT) - down;
      const left = this.x + across;
      display.fillPattern(this.pixels, left, SHIELD_TOP + down, width, height, x + across, y + down, width, height);
      bits &= carried;
    }
    return bytes;
  }
}
