import { Canvas, lettering, pixels } from "tools/art/canvas";
import { gradient } from "tools/art/paints";
import { blast, bricks, rubble } from "./bricks";
import { girder, mole } from "./crew";
import { ball } from "./props";
import { addBuildings, ground, moon } from "./scenery";

/** The building site at 120 by 80, under a sky of the given inks. */
function site(sky: string): Canvas {
  const picture = new Canvas(120, 80).stamp(addBuildings(new Canvas(120, 76, gradient(sky, 0, 58))), 0, 0);
  for (let x = 0; x < picture.width; x += ground.width) picture.stamp(ground, x, 76);
  return picture;
}

/** Lays rows of bricks, written as their places in `bricks`. Every other row is set over by half a brick. */
function addWall(picture: Canvas, left: number, top: number, rows: readonly string[]): Canvas {
  rows.forEach((letters, row) => {
    [...letters].forEach((letter, column) => {
      if (letter !== ".") picture.stamp(bricks[Number(letter)], left + 16 * column - 8 * (row % 2), top + 8 * row);
    });
  });
  return picture;
}

const bigBall = new Canvas(13, 13).disc(6, 6, 5, "a").disc(5, 5, 4, "A").disc(4, 4, 2, "w").outlined();

export const icon = addWall(new Canvas(28, 28, gradient("nV", 8, 28)), -2, 0, ["33", "2.2"])
  .stamp(ball, 13, 12)
  .stamp(girder.narrow[0], 2, 21)
  .frame(0, 0, 28, 28, "k");

/** The crew sends the ball through a wall. */
export const cover = addWall(site("nnVP"), 0, 0, ["33333.33", "22222..2", "1111...1"])
  .stampCentred(blast[1], 88, 17)
  .stamp(rubble[1][1], 92, 30)
  .stamp(rubble[2][2], 62, 20)
  .line(60, 38, 80, 22, "Y")
  .line(69, 36, 83, 25, "w")
  .stampCentred(bigBall, 88, 17)
  .stamp(girder.wide[0].scaled(2), 14, 40)
  .stamp(mole.running[0].scaled(2), 14, 50)
  .stamp(mole.dancing[0].scaled(2), 70, 50);

const mug = pixels(`
  .a..a..
  a..a...
  .a..a..
  .......
  wwwwA..
  wrrrAww
  wwwwA.w
  wwwwAww
  .wwA...`);

/** A mole whose paws are down, at twice the size. */
const resting = new Canvas(12, 14)
  .stamp(mole.dismayed, 0, 0)
  .rect(0, 0, 2, 4, ".")
  .rect(10, 0, 2, 4, ".")
  .stamp(pixels(".U........U. .U........U. .p........p."), 0, 9)
  .scaled(2);

/** The wall still stands, and the crew has knocked off. */
export const teaBreak = addWall(site("knnV").stamp(moon.recoloured({ a: "Y", E: "S" }), 8, 6), 72, 20, [
  "..3",
  "..33",
  ".22",
  ".222",
  "111",
  ".111",
  "000",
])
  .stamp(resting, 4, 48)
  .stamp(resting, 40, 48)
  .stamp(mug, 31, 67)
  .stamp(bigBall, 64, 66)
  .stamp(lettering("TEA BREAK", "tiny", "w").padded().outlined(), 14, 36);
