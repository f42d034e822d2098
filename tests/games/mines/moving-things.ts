import { COLUMN_MASK, has, ROW_SHIFT } from "games/mines/cells";
import { LAYOUTS } from "games/mines/scenery";
import { cellsOf } from "sim/headless/bots/mines-logic";

/** The tiles that a cell may show. After the numbers come turf (three), a flag, a mine, a blast, a cross and a flower. */
function tilesOf({ field, ending }, cell) {
  const isMine = has(field.mines, cell);
  if (has(field.opened, cell)) return [isMine ? 14 : field.numberAt(cell)];
  const isFlagged = has(field.flags, cell);
  const tiles = isFlagged ? [12] : [9, 10, 11];
  if (ending && !field.blownMine && isMine) tiles.push(16);
  if (field.blownMine && isMine !== isFlagged) tiles.push(isMine ? 13 : 15);
  return tiles;
}

/** What the rules say is on the board. See ../drawing.long.test.ts. */
export default function movingThings(game) {
  const { tiles, x, y } = LAYOUTS[game.field.size.id];
  return cellsOf(game.field.size).map((cell) => ({
    name: "cell",
    pictures: tilesOf(game, cell).map((tile) => tiles[tile]),
    x: x + ((cell & COLUMN_MASK) - 1) * tiles[0].width,
    y: y + ((cell >> ROW_SHIFT) - 1) * tiles[0].height,
  }));
}
