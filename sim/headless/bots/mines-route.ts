import type { ButtonName } from "engine/input";
import { Cursor } from "games/mines/cursor";
import type { Minefield } from "games/mines/minefield";

/** A way to a cell. */
export interface Route {
  /** The cursor as the presses leave it. */
  readonly cursor: Cursor;
  readonly presses: readonly ButtonName[];
}

/** The shortest run of presses that takes the cursor to a wanted cell. It throws if there is none. */
export function shortestRoute(field: Minefield, from: Cursor, isWanted: (cell: number) => boolean): Route {
  const queue = [{ cursor: from, presses: [] as ButtonName[] }];
  const seen = new Set<number>();
  for (const { cursor, presses } of queue) {
    if (isWanted(cursor.cell)) return { cursor, presses };
    for (const button of ["LEFT", "RIGHT", "GO"] as const) {
      const next = Object.assign(new Cursor(field, cursor.cell), cursor);
      if (button === "GO") next.turn();
      else next.move(button === "LEFT" ? -1 : 1);
      const key = (next.cell * 32 + next.homeColumn) * 2 + Number(next.isVertical);
      if (!seen.has(key)) queue.push({ cursor: next, presses: [...presses, button] });
      seen.add(key);
    }
  }
  throw new Error("the cursor cannot reach any wanted cell");
}
