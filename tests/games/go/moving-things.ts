import { ART } from "games/go/art";
import { CELL, GRID } from "games/go/layout";
import { BLACK, columnOf, nameOf, rowOf, WHITE } from "games/go/point";
import { pointsOf } from "sim/headless/bots/go-random-play";

/** What the rules say is on the board. See ../drawing.long.test.ts. */
export default function movingThings({ rules: { match, outlook, phase } }) {
  const things = [];
  const add = (name, pictures, point) => {
    const [x, y] = [GRID.x + columnOf(point) * CELL, GRID.y + rowOf(point) * CELL];
    things.push({ name: `${name} ${nameOf(point)}`, pictures, x, y });
  };
  for (const side of [BLACK, WHITE]) {
    for (const point of pointsOf(match.board.stones[side])) {
      add("stone", match.dead.has(point) ? [ART.dead[side]] : [ART.stone[side], ART.startled[side]], point);
    }
    for (const point of phase === "marking" ? pointsOf(match.area.points[side]) : []) {
      // The last move's captives may still be vanishing.
      if (match.board.empty.has(point) && !match.board.captured.has(point)) add("land", [ART.land[side]], point);
    }
  }
  for (const point of phase === "choosing" ? pointsOf(outlook.barred) : []) {
    if (!match.board.captured.has(point)) add("cross", [ART.barred], point);
  }
  return things;
}
