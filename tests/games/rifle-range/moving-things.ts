import { ART } from "games/rifle-range/art";
import { DOWN, STRUCK } from "games/rifle-range/gallery/figure";
import { MUZZLE_Y } from "games/rifle-range/rifle";
import { TARGET_RADIUS, TARGET_Y } from "games/rifle-range/target";

const HAVE_A_FRONT = ["duck", "duckling", "knight", "hen", "thief", "engine"];

/** The rifle, and any bullet in the air. */
function rifleAndBullet({ rifle, bullet }) {
  const things = [{ name: "rifle", pictures: [ART.rifle, ...ART.kick], x: rifle.x - 5, y: MUZZLE_Y - 1 }];
  if (bullet.isFlying) things.push({ name: "bullet", pictures: [ART.bullet], x: bullet.x - 2, y: bullet.y });
  return things;
}

/** What is on the range in Classic and Match. */
function onRange({ target, varmits }) {
  const things = varmits.map(({ x, y, halfWidth, halfHeight }, index) => ({
    name: `varmit ${index}`,
    pictures: (index & 1 ? ART.smallVarmit : ART.bigVarmit).flat(2),
    x: (x >> 8) - halfWidth,
    y: (y >> 8) - halfHeight,
  }));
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

/** Each of the Gallery's figures that a bullet could hit. */
function inGallery({ figures }) {
  return figures
    .filter(({ state }) => state !== DOWN && state !== STRUCK)
    .map(({ name, x, y, facesLeft }) => {
      const { poses, rise } = ART.gallery.figures[name];
      const pictures = name === "thief" && facesLeft ? ART.gallery.ladenThief : [...poses, ...rise];
      const isFlipped = facesLeft && HAVE_A_FRONT.includes(name);
      return {
        name,
        pictures,
        isFlipped,
        x: (x >> 8) - (pictures[0].width >> 1),
        y: (y >> 8) - (pictures[0].height >> 1),
      };
    });
}

/** What the rules say is on the screen. See ../drawing.test.ts. */
export default function movingThings({ rules, screen }) {
  if (!screen) return [...onRange(rules), ...rifleAndBullet(rules)];
  const { turn, bill } = screen;
  return turn ? [...inGallery(bill ?? turn), ...rifleAndBullet(turn)] : [];
}
