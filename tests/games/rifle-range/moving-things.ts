import { ART } from "games/rifle-range/art";
import { MUZZLE_Y } from "games/rifle-range/rifle";
import { TARGET_RADIUS, TARGET_Y } from "games/rifle-range/target";

/** What the rules say is on the range. See ../drawing.test.ts. */
export default function movingThings({ range: { rifle, bullet, target, varmits } }) {
  const things = varmits.map(({ x, y, halfWidth, halfHeight }, index) => ({
    name: `varmit ${index}`,
    pictures: (index & 1 ? ART.smallVarmit : ART.bigVarmit).flat(2),
    x: (x >> 8) - halfWidth,
    y: (y >> 8) - halfHeight,
  }));
  things.push({ name: "rifle", pictures: [ART.rifle], x: rifle.x - 5, y: MUZZLE_Y - 1 });
  if (bullet.isFlying) things.push({ name: "bullet", pictures: [ART.bullet], x: bullet.x - 2, y: bullet.y });
  if (target.isCrossing) {
    things.push({
      name: "target",
      pictures: [ART.target],
      x: (target.x >> 8) - TARGET_RADIUS,
      y: TARGET_Y - TARGET_RADIUS,
    });
  }
  return things;
}
