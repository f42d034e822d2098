import { Canvas, lettering } from "tools/art/canvas";
import { gradient, speckle } from "tools/art/paints";
import { beatenKing, crown } from "./bosses";
import { bursts, trophy } from "./effects";
import { bullet, flash, hole, puff, rifle, target } from "./props";
import { addMesas, cactus } from "./scenery";
import { scenes } from "./scenes";
import { bigVarmit, smallVarmit } from "./varmits";

/** The desert at 120 by 80, under a sky of the given inks. */
function desert(sky: string): Canvas {
  const hills = [
    [4, 16, 18],
    [28, 3, 23],
    [92, 20, 13],
  ];
  return addMesas(new Canvas(120, 80, gradient(sky, 0, 42)), 40, hills)
    .rect(0, 41, 120, 39, "S")
    .rect(0, 41, 120, 39, speckle("s", 0.04))
    .rect(0, 41, 120, 1, "s");
}

/** The target on a post, with holes at the given offsets from its centre. */
function postedTarget(scene: Canvas, x: number, y: number, holes: readonly (readonly number[])[]): Canvas {
  scene
    .rect(x - 2, y, 5, 34, "u")
    .rect(x + 2, y, 1, 34, "d")
    .stampCentred(target, x, y);
  for (const [across, down] of holes) scene.stampCentred(hole, x + across, y + down);
  return scene;
}

/** The board that announces a round. */
export const banner = new Canvas(176, 48, "u")
  .rect(0, 0, 176, 48, (_, y) => (y % 16 === 15 ? "d" : undefined))
  .frame(0, 0, 176, 48, "k")
  .frame(1, 1, 174, 46, "U");
for (const x of [5, 169]) banner.rect(x, 5, 2, 2, "S").rect(x, 41, 2, 2, "S");

export const icon = new Canvas(28, 28, gradient("Pro", 0, 27))
  .disc(13.5, 13.5, 12, "k")
  .disc(13.5, 13.5, 11, "w")
  .disc(13.5, 13.5, 8, "r")
  .disc(13.5, 13.5, 5, "y")
  .disc(13.5, 13.5, 2, "k")
  .frame(0, 0, 28, 28, "k");

export const cover = postedTarget(desert("VProy"), 62, 20, [[-1, 0]])
  .stamp(cactus, 104, 32)
  .stamp(bigVarmit[0][0][0], 3, 46)
  .stamp(smallVarmit[0][1][0], 84, 54)
  .stamp(rifle, 57, 60)
  .stampCentred(flash, 62, 56)
  .stampCentred(bullet, 62, 44);

const rosette = new Canvas(40, 56)
  .line(15, 24, 9, 50, "b", 7)
  .line(24, 24, 30, 50, "b", 7)
  .disc(19.5, 18.5, 16, (x, y) => (Math.floor(Math.atan2(y - 18.5, x - 19.5) * 3.82 + 24) % 2 === 0 ? "b" : "B"))
  .disc(19.5, 18.5, 11, "o")
  .disc(19.5, 18.5, 10, "y")
  .stampCentred(lettering("ACE", "tiny", "O"), 20, 19)
  .outlined();

/** A marksman's ending. */
export const medalPicture = postedTarget(desert("bBBc"), 34, 30, [
  [0, 0],
  [3, -4],
  [-3, 3],
]).stamp(rosette, 66, 12);

/** The varmits have the range to themselves. */
export const missedPicture = postedTarget(desert("knVP").disc(96, 12, 6, "Y").disc(93, 10, 5, "n"), 60, 24, [[14, -8]])
  .stamp(puff[3], 62, 50)
  .stamp(bigVarmit[1][0][2], 10, 48)
  .stamp(smallVarmit[1][1][0], 74, 52)
  .stamp(lettering("HA HA!", "tiny", "w").padded().outlined(), 78, 43);

/** The Gallery is won: the cup wears the crown, and the king has none. */
export const championPicture = new Canvas(120, 80, "n")
  .stamp(scenes[3].strips[0], 0, 18)
  .stamp(scenes[3].strips[1], 0, 66)
  .stamp(scenes[3].strips[1], 32, 66)
  .stamp(scenes[3].strips[1], 64, 66)
  .stamp(scenes[3].strips[1], 96, 66)
  .stamp(bursts.pink[1], 6, 0)
  .stamp(bursts.gold[2], 84, 2)
  .stamp(trophy, 37, 21)
  .stamp(crown, 50, 15)
  .stamp(beatenKing, 84, 45)
  .stamp(smallVarmit[0][0][2], 3, 45);
