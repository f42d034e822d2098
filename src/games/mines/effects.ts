import { divide, Flipbook, type Grid, type Stage } from "rifle-range/engine";
import { ART } from "./art";
import { columnOf, rowOf } from "./layout";
import type { Minefield } from "./minefield";
import { revealRow } from "./tiles";

/** At the end the mines are revealed from the top. It takes this long, and no press cuts it short. */
export const REVEAL_TICKS = 48;

/** What is only for show. The game starts each effect as something happens, the view draws it, and no rule reads it. */
export class Effects {
  readonly earth: Flipbook;
  readonly glint: Flipbook;
  readonly blast: Flipbook;
  private revealedRows = 0;

  /** Makes them, with none playing. */
  constructor(
    stage: Stage,
    private readonly grid: Grid,
  ) {
    this.earth = new Flipbook(stage, ART.earth, 5);
    this.glint = new Flipbook(stage, ART.glint, 5);
    this.blast = new Flipbook(stage, ART.blast, 8);
  }

  /** Plays one of its flipbooks on the middle of a cell. */
  playOn(cell: number, flipbook: Flipbook): void {
    flipbook.play(this.grid.centreX(columnOf(cell)), this.grid.centreY(rowOf(cell)));
  }

  /** Reveals a decided board, down to the row that is due some ticks after the revealing began. */
  reveal(field: Minefield, ticks: number): void {
    const dueRows = divide(Math.min(ticks, REVEAL_TICKS) * field.size.rows, REVEAL_TICKS);
    while (this.revealedRows < dueRows) revealRow(field, ++this.revealedRows);
  }
}
