import { Canvas, pixels } from "tools/art/canvas";

/** A wicker basket with a checked cloth over its rim. The widths are those of src/games/catch/basket.ts. */
export function wicker(width: number): Canvas {
  const weave = (x: number, y: number) => (y % 3 === 0 ? "u" : (x + (Math.floor(y / 3) % 2) * 3) % 6 < 4 ? "s" : "U");
  const basket = new Canvas(width, 12).rect(2, 3, width - 4, 4, weave).rect(4, 7, width - 8, 3, weave);
  basket.rect(6, 10, width - 12, 1, "s").rect(6, 11, width - 12, 1, "u");
  basket.rect(0, 0, width, 3, (x, y) => ((x + y) % 4 === 0 ? "s" : y === 0 ? "Y" : "S"));
  return basket.rect((width >> 1) - 6, 0, 12, 6, (x, y) => (((x >> 1) + (y >> 1)) % 2 === 0 ? "r" : "w"));
}

export const basket = {
  narrow: wicker(36),
  wide: wicker(60),
  /** Shown by turns with the wide one when its time is nearly up. Only the part that will stay has colour. */
  fading: wicker(60).recoloured({ s: "E", U: "e", u: "e", S: "a", Y: "a" }).stamp(wicker(36), 12, 0),
};

const front = pixels(`
  ..AA............AA..
  ..AaAAA......AAAaA..
  ..AAppAA....AAppAA..
  ..AApppAAAAAApppAA..
  ...AApAAAAAAAApAA...
  ...AAAAwkAAkwAAAA...
  ...A.AAkkAAkkAA.A...
  ...AA.AAAppAAA.AA...
  ....AA.AAwwAA.AA....
  .....AbbbbbbbbA.....
  .......bybbyb.......
  .......bbbbbb.pp....
  .......bbbbbbp..p...
  .......bb..bb.......
  .....pppp..pppp.....`);

const side = pixels(`
  ......AA............
  ......AA.AAA........
  ......AAAppAA.......
  ......AAApppAAA.....
  ......AAAApAAAAAA...
  ......AA.AAAAwkAAA..
  .......AAAAAAkkAAApp
  .......AAAAAAAAAAApp
  pp......AAAAAAww....
  ..p....bbbbbb.......
  ..p....bbbbyb.......
  ...ppppbbbbbb.......`);

/** How far forward of the hips each foot is, and its lift, through a stride. */
const STRIDES = [
  [-5, 1, 4, 1],
  [-2, 2, 1, 0],
  [-2, 0, 2, 2],
];

const running = STRIDES.map(([backReach, backLift, frontReach, frontLift]) =>
  new Canvas(20, 15)
    .stamp(side, 0, 0)
    .line(8, 11, 8 + backReach, 13 - backLift, "b", 2)
    .rect(7 + backReach, 14 - backLift, 3, 1, "p")
    .line(10, 11, 10 + frontReach, 13 - frontLift, "b", 2)
    .rect(10 + frontReach, 14 - frontLift, 4, 1, "p"),
);

/** At a dash the legs are a whirl. */
const dashing = [0, 1].map((turn) =>
  new Canvas(20, 15)
    .stamp(side, 0, 0)
    .ellipse(9.5, 12.5, 6, 1.5, (x, y) => ((x + 2 * y + 2 * turn) % 4 < 2 ? "w" : "p"))
    .rect(0, 2 + turn, 4, 1, "w")
    .rect(1, 5 + turn, 4, 1, "w"),
);

/** The front view with other eyes and mouth. */
function pulling(face: string): Canvas {
  return front.padded(0).stamp(pixels(face), 6, 4);
}

/** The mouse under the basket. Its strides face right. */
export const mouse = {
  standing: front,
  glad: pulling("AkAAAAkA kAkAAkAk AAAppAAA AAkkkkAA .AArrAA."),
  sad: pulling("AAAAAAAA kkkAAkkk ABAAAABA ABAppABA .BkkkkB."),
  running,
  dashing,
};
