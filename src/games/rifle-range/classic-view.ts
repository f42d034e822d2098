import type { Label } from "engine/label";
import { Colour } from "engine/palette";
import type { Stage } from "engine/stage";
import { RANGE_BOTTOM, RANGE_RIGHT } from "./field";
import type { Range } from "./range";

/** Shows what Classic adds under the range: how to begin, and then the run of bullseyes beside the record. */
export class ClassicView {
  private isStale = false;
  private readonly line: Label;

  /** Says how to call for a target. `record` is the longest run before this game. */
  constructor(
    stage: Stage,
    private readonly range: Range,
    private readonly record: number,
  ) {
    const style = { font: "tiny", colour: Colour.yellow, align: "right" } as const;
    this.line = stage.label("PRESS GO FOR A TARGET", RANGE_RIGHT - 3, RANGE_BOTTOM + 2, style);
  }

  /** Notes a shot, a hit or a new target, for the next `draw`. */
  noteMove(): void {
    this.isStale = true;
  }

  /** Counts again once a shot has landed. */
  draw(): void {
    if (!this.isStale) return;
    const { bullet, target, run, longestRun } = this.range;
    if (bullet.isFlying || target.speed === 0) return;
    this.isStale = false;
    this.line.setText(`BULLSEYE RUN ${run}   BEST ${Math.max(longestRun, this.record)}`);
  }
}
