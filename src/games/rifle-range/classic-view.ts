import type { Label } from "engine/label";
import { Colour } from "engine/palette";
import type { Stage } from "engine/stage";
import { Watch } from "engine/watch";
import { RANGE_BOTTOM, RANGE_RIGHT } from "./field";
import type { Range } from "./range";

/** Shows what Classic adds under the range: how to begin, and then the run of bullseyes beside the record. */
export class ClassicView {
  private readonly line: Label;
  private readonly runs = new Watch();

  /** Says how to call for a target. `record` is the longest run before this game. */
  constructor(
    stage: Stage,
    private readonly range: Range,
    private readonly record: number,
  ) {
    const style = { font: "tiny", colour: Colour.yellow, align: "right" } as const;
    this.line = stage.label("PRESS GO FOR A TARGET", RANGE_RIGHT - 3, RANGE_BOTTOM + 2, style);
  }

  /** Shows the run, from the first target on. */
  draw(): void {
    const { target, run, longestRun } = this.range;
    if (target.speed === 0 || !this.runs.hasChanged(run, longestRun)) return;
    this.line.setText(`BULLSEYE RUN ${run}   BEST ${Math.max(longestRun, this.record)}`);
  }
}
