import { Canvas, pixels } from "tools/art/canvas";
import type { Ink } from "tools/art/inks";
import { gradient, noise } from "tools/art/paints";

const triangle = pixels(`
  ....w
  ...ww
  ..www
  .wwww
  wwwww
  .wwww
  ..www
  ...ww
  ....w`);

const bullseye = pixels(`
  ..wwwww..
  .w.....w.
  w.......w
  w..www..w
  w..www..w
  w..www..w
  w.......w
  .w.....w.
  ..wwwww..`);

const star = pixels(`
  ....w....
  ...www...
  ...www...
  wwwwwwwww
  .wwwwwww.
  ..wwwww..
  ..wwwww..
  .www.www.
  .w.....w.`);

/** One key label's cap, at rest and lit. Each button has a symbol of its own, so colour is not the only cue. */
function keyCap(symbol: Canvas, ink: Ink): Canvas[] {
  const cap = (face: Ink, top: Ink, bottom: Ink, mark: Ink): Canvas =>
    new Canvas(80, 18, "k")
      .rect(1, 2, 78, 14, face)
      .rect(2, 1, 76, 1, top)
      .rect(2, 16, 76, 1, bottom)
      .stampCentred(symbol.recoloured({ w: mark }), 9, 9);
  return [cap("e", "E", "n", ink), cap("y", "o", "Y", "k")];
}

export const keyCaps = [
  keyCap(triangle, "B"),
  keyCap(bullseye, "p"),
  keyCap(triangle.mirrored(), "B"),
  keyCap(star, "l"),
];

/** A plank that repeats every 80 pixels. */
export const sign = new Canvas(80, 29, (x, y) => (noise(((x + y * 23) % 80) >> 4, y, 3) < 0.16 ? "d" : "u"))
  .rect(0, 3, 80, 21, (x, y) => (noise(((x + y * 7) % 80) >> 1, y, 5) < 0.55 ? "u" : undefined))
  .rect(0, 0, 80, 1, "s")
  .rect(0, 1, 80, 1, "U")
  .rect(0, 26, 80, 2, "d")
  .rect(0, 28, 80, 1, "k");

export const wallpaper = new Canvas(64, 32, (x, y) => {
  const isLattice = (x + y) % 32 === 0 || (x - y + 32) % 32 === 0;
  return isLattice && x % 2 === 0 ? "k" : "n";
});

const arrow = triangle.recoloured({ w: "y" }).padded().outlined();
const arrowUp = new Canvas(15, 10)
  .polygon(
    [
      [7, 1],
      [13, 8],
      [1, 8],
    ],
    "y",
  )
  .outlined();
export const arrows = { left: arrow, right: arrow.mirrored(), up: arrowUp, down: arrowUp.flipped() };

const medal = pixels(`
  .rr...bb.
  .rrr.bbb.
  ..rrbbb..
  ...ooo...
  ..oYyyo..
  .oYyyyyo.
  .oyyoyyo.
  .oyyoyyo.
  .oyyyyyo.
  ..oyyyo..
  ...ooo...`);
export const medals = [
  medal,
  medal.recoloured({ y: "A", o: "a", Y: "w" }),
  medal.recoloured({ y: "U", o: "u", Y: "s" }),
];

/** The framed square that stands behind a launcher icon. */
function iconTile(): Canvas {
  return new Canvas(28, 28, gradient("bN", 0, 27)).frame(0, 0, 28, 28, "k");
}

const trophy = pixels(`
  ...yyyyyyyyyyyy...
  yyyYYyyyyyyyyooyyy
  y..YYyyyyyyyyoo..y
  y..YYyyyyyyyyoo..y
  y..YYyyyyyyyyoo..y
  .y.YYyyyyyyyyoo.y.
  ..yyYYyyyyyyooyy..
  ....YYyyyyyyoo....
  .....Yyyyyyoo.....
  ......yyyyoo......
  ........yo........
  ........yo........
  .......yyoo.......
  .....yyyyyooo.....
  ....UUUUUUUUuu....
  ....UUSSSSSUuu....
  ....UUUUUUUUuu....`);
export const scoresIcon = iconTile().stampCentred(trophy.padded().outlined(), 14, 14);

const cog = new Canvas(25, 25).disc(12, 12, 7, "A");
for (let tooth = 0; tooth < 8; tooth++) {
  const angle = (tooth * Math.PI) / 4;
  cog.disc(Math.round(12 + 8.6 * Math.cos(angle)), Math.round(12 + 8.6 * Math.sin(angle)), 1, "A");
}
cog
  .rect(
    0,
    0,
    25,
    25,
    cog.over((x, y) => (x + y > 27 ? "a" : undefined)),
  )
  .disc(12, 12, 3, ".");
export const settingsIcon = iconTile().stamp(cog.outlined(), 2, 2);
