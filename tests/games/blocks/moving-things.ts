import { ART } from "games/blocks/art";
import { CELL, ROW_ZERO_Y, WELL_LEFT } from "games/blocks/layout";
import { Phase } from "games/blocks/rules";
import { HIDDEN_ROWS, NO_CRATE } from "games/blocks/well";
import { cellsOf, rowsIn } from "./support";

/** What the rules say is in the well. See ../drawing.test.ts. */
export default function movingThings({ rules: { phase, piece, well } }) {
  const things = [];
  const add = (name, pictures, [column, row]) => {
    if (row >= HIDDEN_ROWS) things.push({ name, pictures, x: WELL_LEFT + column * CELL, y: ROW_ZERO_Y + row * CELL });
  };
  for (const [row, kinds] of rowsIn(well).entries()) {
    // A full row is on its way out.
    if (well.isFull(row)) continue;
    for (const [column, kind] of kinds.entries()) {
      if (kind === NO_CRATE) continue;
      add("crate", phase === Phase.over ? [ART.crates[kind], ART.abandoned] : [ART.crates[kind]], [column, row]);
    }
  }
  if (phase !== Phase.falling) return things;
  for (const cell of cellsOf(piece)) add("piece", [ART.crates[piece.kind]], cell);
  for (const cell of cellsOf({ ...piece, y: piece.landingY })) add("marker", [ART.markers[piece.kind]], cell);
  return things;
}
