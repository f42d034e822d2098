import { ART } from "games/city-defence/art";
import { BLOCK_COUNT, BLOCK_WIDTH } from "games/city-defence/city";
import { DOT_DISTANCES, SKYLINE_Y } from "games/city-defence/view";

/** Something whose centre is at a point. */
function centred(name, pictures, x, y) {
  return { name, pictures, x: x - (pictures[0].width >> 1), y: y - (pictures[0].height >> 1) };
}

/** What the rules say is over the city, and in it. See ../drawing.long.test.ts. */
export default function movingThings({ rules: { raid, shell, cannon, city } }) {
  const things = raid.bombs.flatMap(({ isFalling, slant, x, y }, index) =>
    isFalling
      ? [{ ...centred(`bomb ${index}`, ART.bombs[Math.abs(slant)], x >> 8, y >> 8), isFlipped: slant < 0 }]
      : [],
  );
  if (shell.isFlying) things.push(centred("shell", [ART.shell], shell.x, shell.y));
  if (shell.isFlying && shell.fuseTicks > 0) things.push(centred("marker", [ART.marker], shell.targetX, shell.targetY));
  if (!cannon.followsPointer && !city.hasFallen) {
    for (const far of DOT_DISTANCES) things.push(centred(`dot ${far}`, [ART.dot], cannon.xAt(far), cannon.yAt(far)));
  }
  for (let block = 0; block < BLOCK_COUNT; block++) {
    if (((city.ruins >> block) & 1) === 0) continue;
    things.push({ name: `ruin ${block}`, pictures: ART.ruins.flat(), x: block * BLOCK_WIDTH, y: SKYLINE_Y });
  }
  return things;
}
