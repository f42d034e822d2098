import { Canvas, lettering, pixels } from "tools/art/canvas";
import { gradient, speckle } from "tools/art/paints";
import { buildings, rubble } from "./city";
import { moon } from "./sky";
import { barrelAt, bombs, burst, dot, turret, wreck } from "./weapons";

/** A starry sky at 120 by 80, in the given inks. */
function night(inks: string): Canvas {
  return new Canvas(120, 80, gradient(inks, 10, 78)).rect(0, 0, 120, 44, speckle("a", 0.006, 3));
}

export const icon = new Canvas(28, 28, gradient("nNVP", 0, 27))
  .stamp(buildings[1].cropped(0, 6, 15, 12), -5, 16)
  .stamp(buildings[2].cropped(10, 0, 13, 22), 16, 9)
  .stamp(buildings[3].cropped(0, 12, 15, 12), 6, 19)
  .stamp(bombs[2][0], 3, 1)
  .frame(0, 0, 28, 28, "k");

export const cover = night("nNVvP")
  .stamp(moon.scowling, 87, 4)
  .stamp(buildings[2], -4, 42)
  .stamp(buildings[4], 28, 42)
  .stamp(buildings[5], 60, 42)
  .stamp(buildings[9], 90, 42)
  .stamp(barrelAt(-40), 45, 42)
  .stampCentred(turret, 60, 59)
  .stampCentred(burst[1].scaled(0.75), 28, 20)
  .stampCentred(wreck[0], 25, 17)
  .stampCentred(dot, 43, 38)
  .stamp(bombs[1][0].mirrored(), 68, 21)
  .stamp(bombs[2][1].mirrored(), 56, 3);

const nightcap = pixels(`
  ...........bbbbbbb............
  ........bbbBBwwBBbbbb.........
  ......bbwwBBBwwBBBwwbbb.......
  .....bBBwwBBBwwBBBwwBBBbb.....
  ....bBBwwBBBwwBBBBwwBBBwwb....
  ...bBBBwwBBBwwBBBBwwbbBwwBb...
  ..bwBBwwBBBBwwBBBBwwBBbbwBb...
  .wwwwwwwwwwwwwwwwwwwwwww.bBb..
  wwAwwAwwAwwAwwAwwAwwAwwAw.www.
  .AAAAAAAAAAAAAAAAAAAAAAA.wwwww
  .........................wwwwA
  ..........................AAA.`);

/** The city is dark at last, and the Moon sleeps. */
export const fallenPicture = night("knnVR")
  .stamp(moon.asleep, 66, 13)
  .stamp(nightcap, 68, 8)
  .stamp(lettering("Z", "tiny", "B"), 57, 27)
  .stamp(lettering("z", "text", "c"), 47, 18)
  .stamp(lettering("Z", "text", "w"), 35, 7);
for (const x of [14, 100]) {
  for (let puff = 0; puff < 7; puff++) {
    fallenPicture.disc(x + 3 * Math.sin(puff * 1.3), 68 - 5 * puff, 4 - puff * 0.4, puff % 2 === 0 ? "e" : "E");
  }
}
fallenPicture.stamp(barrelAt(-88).flipped(), 38, 65).stampCentred(turret.rotated(-12), 59, 70);
for (let block = 0; block < 4; block++) {
  fallenPicture.stamp(rubble(block & 1), block * 32 - 4, block === 1 || block === 2 ? 50 : 42);
}
fallenPicture.rect(0, 76, 120, 4, "k").rect(0, 74, 120, 6, speckle("o", 0.02, 1));
