import type { Board } from "./board";
import { BLACK, type Side, WHITE } from "./point";
import { PointSet, setPair } from "./point-set";

/** Area scoring: a side has its living stones, and the points from which only its own stones can be reached. */
export class Area {
  readonly points = setPair();
  private readonly room = new PointSet();

  /** Shares out a board, as if its dead stones had been lifted. */
  measure(board: Board, dead: PointSet): this {
    const { points, room } = this;
    const black = points[BLACK].copy(board.stones[BLACK]).drop(dead);
    const white = points[WHITE].copy(board.stones[WHITE]).drop(dead);
    black.flood(room.allBut(white));
    white.flood(room.copy(board.empty).add(dead).add(white));
    room.copy(black).keep(white);
    black.drop(room);
    white.drop(room);
    return this;
  }

  /** How many points a side has. */
  of(side: Side): number {
    return this.points[side].count();
  }
}
