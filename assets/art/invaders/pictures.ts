import { Canvas, lettering, pixels } from "tools/art/canvas";
import { gradient } from "tools/art/paints";
import { bombs, chomper, peeper, saucer, tinhead } from "./aliens";
import { burst, cannonFiring, hulk, shield, shot } from "./defences";
import { addBase, addGround, addMountains, addStars } from "./scenery";

/** The moon at 120 by 80, under a sky of the given inks. */
function moon(sky: string): Canvas {
  const scene = addStars(new Canvas(120, 80, gradient(sky, 0, 62)), 24, 44);
  return addGround(addMountains(scene, 70, 22), 70);
}

export const icon = addStars(new Canvas(28, 28, gradient("knV", 0, 27)), 5, 20)
  .stamp(chomper[0], 6, 2)
  .stamp(pixels("w c B"), 13, 15)
  .stamp(cannonFiring.cropped(0, 1, 21, 8), 3, 19)
  .frame(0, 0, 28, 28, "k");

export const cover = addBase(moon("knVP"), 70, [88])
  .stamp(saucer[0], 46, 1)
  .stamp(peeper[0].scaled(2), 3, 4)
  .stamp(chomper[0].scaled(2), 85, 10)
  .stamp(tinhead[1], 38, 17)
  .stamp(tinhead[0], 14, 32)
  .stamp(burst[1].scaled(1.5), 55, 16)
  .stamp(bombs[0][0], 98, 40)
  .stamp(bombs[2][0], 40, 36)
  .stamp(shield, 6, 52)
  .stamp(shot, 67, 42)
  .stamp(cannonFiring, 58, 57);

/** The aliens have the moon to themselves. */
export const conquestPicture = moon("kVRO")
  .polygon(
    [
      [23, 17],
      [29, 17],
      [40, 69],
      [12, 69],
    ],
    (x, y) => ((x + y) % 2 === 0 ? "T" : undefined),
  )
  .stamp(saucer[1], 13, 7)
  .stamp(tinhead[1], 18, 38)
  .stamp(peeper[0], 52, 12)
  .stamp(hulk, 94, 65)
  .rect(86, 22, 1, 49, "A")
  .rect(87, 22, 27, 13, "l")
  .stampCentred(lettering("OURS!", "tiny", "f"), 101, 28)
  .stamp(chomper[0].scaled(2), 51, 47);
