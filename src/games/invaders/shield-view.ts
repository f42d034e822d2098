import { lowestBit } from "engine/bits";
import type { Card } from "engine/card";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { CELL_SHIFT, CELLS_ACROSS, SHIELD_HEIGHT, SHIELD_TOP, SHIELD_WIDTH, type Shield } from "./shield";

/** A shield on screen. It has only the parts of its picture that are left, so the scene shows through the holes. */
export class ShieldView {
  private readonly card: Card;

  /** Makes room for a shield. */
  constructor(
    stage: Stage,
    private readonly shield: Shield,
  ) {
    this.card = stage.card(shield.x, SHIELD_TOP, SHIELD_WIDTH, SHIELD_HEIGHT);
  }

  /** Shows the cells that are left. Neighbouring columns that are alike share their parts. */
  draw(): void {
    if (!this.card.beginIfChanged(this.shield.cellsLost)) return;
    const cells = this.shield.cells;
    for (let first = 0, end = 1; end <= CELLS_ACROSS; end++) {
      if (end < CELLS_ACROSS && cells[end] === cells[first]) continue;
      this.drawColumns(first << CELL_SHIFT, (end - first) << CELL_SHIFT, cells[first]);
      first = end;
    }
    this.card.end();
  }

  /** Adds a part for each unbroken run of cells in some columns. */
  private drawColumns(across: number, width: number, cells: number): void {
    for (let bits = cells; bits !== 0; ) {
      // Adding a run's lowest bit carries through it, and sets the bit just past its end.
      const carried = bits + (bits & -bits);
      const down = lowestBit(bits) << CELL_SHIFT;
      this.card.part(ART.shield, across, down, width, (lowestBit(carried) << CELL_SHIFT) - down, across, down);
      bits &= carried;
    }
  }
}
