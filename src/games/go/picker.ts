import { wrap } from "rifle-range/engine";
import { columnOf, isPoint, NO_POINT, POINT_LIMIT, pointAt, rowOf, SIZE } from "./point";
import { PointSet } from "./point-set";

/** A step backwards (up or left) or forwards. */
type Direction = -1 | 1;

const CENTRE = pointAt(SIZE >> 1, SIZE >> 1);

/** The buttons' cursor. It wraps round, and until it is freed, rests only on the points that it is offered. */
export class Picker {
  /** Where it rests, or `NO_POINT` if nothing is offered. */
  point = NO_POINT;
  /** It moves from row to row, along one row, or through every point in reading order. */
  range: "rows" | "row" | "all" = "rows";
  /** Once a player has shown that they have UP and DOWN, it goes a point at a time, anywhere, and stays where it is left. */
  isFree = false;
  private readonly offered = new PointSet();
  private homeColumn = 0;

  /** Offers some points, and starts as near as it can to a move. After a pass, that is the centre. */
  offer(points: PointSet, near: number, range: "rows" | "all"): void {
    if (this.isFree) return;
    const home = isPoint(near) ? near : CENTRE;
    this.offered.copy(points);
    this.range = range;
    this.homeColumn = columnOf(home);
    this.point = NO_POINT;
    for (let tries = 0; tries < SIZE && this.point < 0; tries++) {
      this.point = this.nearestIn(outwards(rowOf(home), tries));
    }
  }

  /** Frees it, and moves it up or down from a point. From `NO_POINT`, it starts at the centre. */
  moveVertically(from: number, rows: number): void {
    this.isFree = true;
    // Running on from one row into the next keeps every point within reach of LEFT and RIGHT alone.
    this.range = "all";
    this.offered.allBut(this.offered.clear());
    this.point = from < 0 ? CENTRE : pointAt(columnOf(from), wrap(rowOf(from) + rows, SIZE));
  }

  /** Moves to the next offer in its range. */
  move(direction: Direction): void {
    if (this.point < 0) return;
    let point = NO_POINT;
    for (let distance = direction; point < 0; distance += direction) point = this.offerAt(distance);
    this.point = point;
  }

  /** What is offered some steps from the cursor, or `NO_POINT`. */
  private offerAt(distance: number): number {
    const { point, range } = this;
    if (range === "rows") return this.nearestIn(wrap(rowOf(point) + distance, SIZE));
    const other =
      range === "row"
        ? pointAt(wrap(columnOf(point) + distance, SIZE), rowOf(point))
        : wrap(point + distance, POINT_LIMIT);
    return this.offered.has(other) ? other : NO_POINT;
  }

  /** The offer in a row that is nearest to the home column, or `NO_POINT`. */
  private nearestIn(row: number): number {
    for (let tries = 0; tries < SIZE; tries++) {
      const point = pointAt(outwards(this.homeColumn, tries), row);
      if (this.offered.has(point)) return point;
    }
    return NO_POINT;
  }
}

/** The lines in order of distance from one of them, wrapping round: itself, the next, the one before, and so on. */
function outwards(line: number, index: number): number {
  return wrap(index & 1 ? line + ((index + 1) >> 1) : line - (index >> 1), SIZE);
}
