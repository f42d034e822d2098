import { Canvas, lettering } from "tools/art/canvas";
import { gradient, speckle } from "tools/art/paints";
import { cloud } from "./effects";
import { mole } from "./mole";
import { props } from "./scenery";
import { bigFigures, tiles } from "./tiles";

/** A field at 120 by 80, under a sky of the given inks. */
function field(sky: string): Canvas {
  return new Canvas(120, 80, gradient(sky, 0, 40))
    .ellipse(20, 44, 44, 11, "t")
    .ellipse(96, 44, 40, 15, "t")
    .rect(0, 42, 120, 38, "g")
    .rect(0, 42, 120, 38, speckle("G", 0.05));
}

/** Puts the mole, at twice his size, in a heap of earth. */
function addMole(scene: Canvas, face: Canvas, x: number, y: number): Canvas {
  scene.ellipse(x + 23, y + 46, 30, 9, "d").ellipse(x + 23, y + 45, 29, 8, "u");
  return scene.rect(0, y, 120, 60, scene.over(speckle("U", 0.15), "u")).stamp(face.scaled(2), x, y);
}

export const icon = new Canvas(28, 28, gradient("bBc", 0, 20))
  .rect(0, 22, 28, 6, "g")
  .stamp(mole.calm, 2, 4)
  .frame(0, 0, 28, 28, "k");

/** The front page's picture, and a winner's: the mole behind a row that he has solved. */
export const cover = field("bBBc")
  .disc(104, 8, 6, "Y")
  .ellipse(24, 8, 10, 2, "w")
  .ellipse(19, 6, 5, 3, "w")
  .stamp(props.tree, 0, 16)
  .stamp(props.sign, 92, 26);
addMole(cover, mole.proud, 36, 8).stamp(bigFigures.flower, 14, 41);
[0, 1, 12, 2, 12, 1].forEach((tile, index) => {
  cover.stamp(tiles.big[tile], 20 * index, 60);
});

/** The mole after a mistake. */
export const lostPicture = field("VRro").stamp(cloud(64, 12, ["R", "r", "o", "y"], "Y"), 54, -2);
lostPicture.stampCentred(lettering("BOOM", "text", "r").padded().outlined("k"), 87, 30);
addMole(lostPicture, mole.singed, 10, 22)
  .disc(22, 16, 4, "E")
  .disc(28, 9, 3, "a")
  .disc(24, 3, 2, "A")
  .ellipse(90, 68, 18, 5, "d")
  .ellipse(90, 69, 14, 3, "k")
  .stamp(bigFigures.flag.rotated(35), 100, 52);
