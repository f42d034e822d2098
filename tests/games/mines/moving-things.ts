import { COLUMN_MASK, has, ROW_SHIFT } from "games/mines/cells";
import { LAYOUTS } from "games/mines/layout";
import { cellsOf } from "sim/headless/bots/mines-logic";

/** The tiles that a cell may show. After the numbers come turf (three), a flag, a mine, a blast, a cross and a flower. */
function tilesOf({ rules: { field }, ending }, cell) {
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
  const { tiles, grid } = LAYOUTS[game.rules.field.size.id];
  return cellsOf(game.rules.field.size).map((cell) => ({
    name: "cell",
    pictures: tilesOf(game, cell).map((tile) => tiles[tile]),
    x: grid.x + ((cell & COLUMN_MASK) - 1) * tiles[0].width,
    y: grid.y + ((cell >> ROW_SHIFT) - 1) * tiles[0].height,
  }));
}
