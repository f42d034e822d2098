import type { History } from "games/go/history";
import { BLACK, COLUMN_LETTERS, pointAt, SIZE, WHITE } from "games/go/point";

/** Draws a position as text, with the names of the lines all round it. */
export function diagramOf({ board, captures }: History): string {
  const letters = `  ${[...COLUMN_LETTERS].join(" ")}`;
  const rows = Array.from({ length: SIZE }, (_, row) => {
    const points = Array.from({ length: SIZE }, (_, column) => pointAt(column, row));
    const marks = points.map((point) => (board.empty.has(point) ? "." : "XO"[board.ownerOf(point)]));
    return `${SIZE - row} ${marks.join(" ")} ${SIZE - row}`;
  });
  const tally = `Black (X) has captured ${captures[BLACK]}, and White (O) ${captures[WHITE]}`;
  return [letters, ...rows, letters, tally].join("\n");
}
