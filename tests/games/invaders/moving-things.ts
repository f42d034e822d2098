import { ART } from "games/invaders/art";
import { CANNON_TOP } from "games/invaders/cannon";
import { SAUCER_TOP } from "games/invaders/saucer";
import { aliensOf } from "./setup";

/** What the rules say is on the battlefield. See ../drawing.long.test.ts. */
export default function movingThings({ rules: { field, phase } }) {
  const { fleet, cannon, shot, saucer, bombs } = field;
  const things = aliensOf(fleet).map(({ row, column, x, y }) => {
    const { pose } = fleet.moved.rows[row] & (1 << column) ? fleet.moved : fleet.waiting;
    return { name: `alien ${row},${column}`, pictures: [ART.aliens[row][pose]], x, y };
  });
  if (phase === "fighting" || phase === "cleared") {
    things.push({ name: "cannon", pictures: [...ART.cannon, ART.cannonFiring], x: cannon.x - 10, y: CANNON_TOP });
  }
  if (shot.isFlying) things.push({ name: "shot", pictures: [ART.shot], x: shot.x - 1, y: shot.y });
  if (saucer.isFlying) things.push({ name: "saucer", pictures: ART.saucer, x: saucer.x - 13, y: SAUCER_TOP });
  for (const [index, { isFalling, x, y }] of bombs.entries()) {
    if (isFalling) things.push({ name: `bomb ${index}`, pictures: ART.bombs[index], x: x - 2, y: y - 9 });
  }
  return things;
}
