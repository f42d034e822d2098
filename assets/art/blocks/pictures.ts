import { KIND_NAMES } from "games/blocks/shapes";
import { Canvas } from "tools/art/canvas";
import { gradient, speckle } from "tools/art/paints";
import { abandoned, crates } from "./crates";
import { beam, chain, gull, lamp, lighthouse, quay, sea, ship, sun } from "./harbour";

/** Crates laid out as rows of their kinds' letters. An `x` is an abandoned crate. */
function stack(...rows: string[]): Canvas {
  const picture = new Canvas(10 * rows[0].length, 10 * rows.length);
  rows.forEach((row, y) => {
    [...row].forEach((letter, x) => {
      if (letter !== ".") picture.stamp(crates[KIND_NAMES.indexOf(letter)] ?? abandoned, 10 * x, 10 * y);
    });
  });
  return picture;
}

/** Repeats a picture over a rectangle of a scene. */
function tile(scene: Canvas, picture: Canvas, x: number, y: number, width: number, height: number): void {
  scene.rect(x, y, width, height, (column, row) =>
    picture.get((column - x) % picture.width, (row - y) % picture.height),
  );
}

/** The harbour at 120 by 80, under a sky of the given inks. */
function harbour(sky: string): Canvas {
  const scene = new Canvas(120, 80, gradient(sky, 0, 56));
  tile(scene, sea, 0, 54, 120, 26);
  return scene;
}

export const icon = new Canvas(28, 28, gradient("NbT", 0, 27))
  .stamp(stack("TTT", ".T.").scaled(0.8), 2, 2)
  .stamp(stack("O.I").scaled(0.8), 2, 19)
  .frame(0, 0, 28, 28, "k");

/** A piece on its way down to the gap that fits it, and a ship putting out. */
export const cover = harbour("NbBcYh")
  .stamp(sun, 40, 42)
  .stamp(stack("ZSL", "OJI"), 93, 42)
  .stamp(ship, 69, 40)
  .stamp(stack("TTT", ".T."), 21, 19)
  .stamp(stack("L...JJ", "LL.OOS"), 11, 54)
  .stamp(stack("I", "I", "I", "I"), 1, 34)
  .stamp(gull.flapping[0].mirrored(), 92, 18);
tile(cover, beam, 0, -3, 120, 13);
tile(cover, chain, 35, 10, 3, 9);
tile(cover, quay, 0, 74, 72, 6);

/** Night has come, the stack has toppled, and the gull has it all to itself. */
export const spillPicture = harbour("knnNV")
  .rect(0, 0, 120, 36, speckle("c", 0.008, 3))
  .stamp(lighthouse, 88, 2)
  .stamp(lamp[1], 99, 8)
  .stamp(stack("..x...", ".xxx..", ".x.xx.", "xxxx.x", "xx.xxx"), 4, 24)
  .stamp(gull.flapping[0], 22, 11)
  .stamp(crates[2].padded(3).rotated(30), 52, 24)
  .stamp(crates[1].padded(3).rotated(-25), 66, 40)
  .stamp(crates[4].padded(3).rotated(20).cropped(0, 0, 16, 10), 76, 62)
  .rect(74, 72, 20, 1, "c")
  .stamp(crates[0].cropped(0, 0, 10, 6), 101, 70)
  .rect(98, 76, 16, 1, "c");
tile(spillPicture, quay, 0, 74, 68, 6);
