import { ART } from "games/catch/art";
import { RIM_Y } from "games/catch/layout";

const MICE = Object.values(ART.mouse).flat();

/** What the rules say is in the field. See ../drawing.long.test.ts. */
export default function movingThings({ rules: { items, basket } }) {
  const things = items
    .filter((item) => item.isFalling)
    .map(({ x, y, look, bonus }) => {
      const picture = bonus ? ART.bonuses[bonus] : ART.items[look][Math.min(6, Math.floor((y >> 8) / 25))];
      return {
        name: bonus ?? `item ${look}`,
        pictures: [picture],
        x: x - (picture.width >> 1),
        y: (y >> 8) - (picture.height >> 1),
      };
    });
  // A catch pushes the basket down for a moment, which the rules know nothing of. The mouse under it marks its place.
  things.push({ name: "mouse", pictures: MICE, x: basket.x - 10, y: RIM_Y + 12, isFlipped: basket.velocity < 0 });
  return things;
}
