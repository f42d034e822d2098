import { Canvas, lettering } from "tools/art/canvas";
import { gradient, speckle } from "tools/art/paints";
import { smash } from "./effects";
import { apple, boot, duck, fish, iceCream, teapot, turned } from "./items";
import { mouse, wicker } from "./mouse";
import { cloud, grass, moon, village } from "./scenery";

/** The village by night, at 120 by 80. */
function night(): Canvas {
  const scene = new Canvas(120, 80, "n").rect(0, 0, 120, 40, speckle("a", 0.006, 3));
  for (const x of [0, village.width]) scene.stamp(village, x, 31).stamp(cloud, x, 0);
  for (const x of [0, grass.width, 2 * grass.width]) scene.stamp(grass, x, 73);
  return scene;
}

export const icon = new Canvas(28, 28, gradient("nNb", 0, 27))
  .stamp(duck, 6, 2)
  .stamp(wicker(24), 2, 15)
  .frame(0, 0, 28, 28, "k");

/** A full basket. It is the winner's picture too. */
export const cover = night()
  .stamp(turned(teapot, 30), 5, 15)
  .stamp(turned(fish, 60), 99, 13)
  .stamp(turned(boot, 150), 99, 42)
  .stamp(turned(apple, 120), 5, 42)
  .stamp(apple, 35, 17)
  .stamp(iceCream, 74, 14)
  .stamp(duck, 53, 14)
  .stamp(mouse.glad.scaled(2), 40, 47)
  .stamp(wicker(32).scaled(2), 28, 26);

/** The mouse hides under the basket, among the wreckage. */
export const lostPicture = night()
  .stamp(moon.wincing, 92, 12)
  .stamp(mouse.sad.scaled(2), 38, 47)
  .stamp(wicker(28).flipped().scaled(2), 30, 30)
  .stamp(turned(iceCream, 180), 54, 15)
  .stamp(turned(teapot, 150), 6, 61)
  .stamp(smash[2], 3, 50)
  .stamp(fish.flipped(), 88, 66)
  .stamp(lettering("OOPS", "text", "w"), 12, 19);
