import { Canvas, lettering, pixels } from "tools/art/canvas";
import type { Ink } from "tools/art/inks";
import { gradient, noise } from "tools/art/paints";

/** The barrel at an angle from upright. Its breech is a disc of radius 4, by which the game places it. */
export function barrelAt(degrees: number): Canvas {
  const sine = Math.sin((degrees * Math.PI) / 180);
  const cosine = Math.cos((degrees * Math.PI) / 180);
  const tube = new Canvas(45, 45, (x, y) => {
    const along = (x - 22) * sine - (y - 22) * cosine;
    const across = (x - 22) * cosine + (y - 22) * sine;
    const isMuzzle = along > 14.5;
    if (along < 0 || along > 18.4 || Math.abs(across) > (isMuzzle ? 3.2 : 2.4)) return ".";
    if (isMuzzle) return across < -1.5 ? "o" : "y";
    return across < -1.2 ? "E" : across > 0.6 ? "w" : "A";
  });
  return tube.disc(22, 22, 3, "E").outlined().trimmed();
}

/** From 88 degrees left to 88 degrees right, in steps of 11. */
export const barrel = Array.from({ length: 17 }, (_, index) => barrelAt(11 * index - 88));

export const turret = pixels(`
  ......kkkkkkk......
  ....kkgGGGllGkk....
  ...kggGGGGGlllGk...
  ..kfggGGGyGGGlGGk..
  .kffggGGyyyGGGGGGk.
  .kffgggGGyGGGGGGGk.
  kfffggggGGGGGGGGGgk
  kffffggggggggggggfk
  kkkkkkkkkkkkkkkkkkk
  kEaEaAaAaAaAaAaAaEk
  kkkkkkkkkkkkkkkkkkk`);

const emptyHatch = new Canvas(9, 11, "k").frame(0, 0, 9, 11, "a");

/** The hatch under the cannon, which shows a shell when one is loaded. */
export const hatch = {
  empty: emptyHatch,
  loaded: emptyHatch.padded(0).stamp(pixels("..w.. .lwl. llwll llwll llwll GGlGG yyyyy"), 2, 2),
};

/** Whatever crosses the sky has a dark edge, so that it also shows against the Moon and the city. */
function edged(picture: Canvas): Canvas {
  return picture.padded().outlined();
}

export const shell = edged(pixels(".yyy. ywwwy ywwwy ywwwy .ooo."));
export const dot = edged(pixels("lll lwl lll"));
export const marker = edged(pixels("ll...ll lll.lll .lllll. ..lwl.. .lllll. lll.lll ll...ll"));

/** A bomb that falls straight, one that slants, and one at 45 degrees. `o` and `y` are the tail flame. */
const BOMB_SHAPES = [
  `......o......
   ......y......
   ...r.oyo.r...
   ...rr.a.rr...
   ...rrrArrr...
   .....aAw.....
   ....aAAww....
   ...EaAAwwA...
   ...EaAAwwA...
   ...EaAAAAA...
   ...Rrrrprr...
   ....Rrrrr....
   .....Rrr.....`,
  `...o.........
   ...oy..r.....
   ....yo.rr....
   .r...arrr....
   .rrrrAAw.....
   ..rraAAwwA...
   ....aAAwwAA..
   ....EaAAwAA..
   ....EaAAAAr..
   ....EaArrpr..
   .....Rrrrrr..
   ......RRrr...
   .............`,
  `.............
   .oo..r.......
   .oyy.rr......
   ..yyarr......
   ...aArAww....
   .rrrrAAwwA...
   ..rraAAAwAA..
   ....aaAAAArr.
   ....EaaAArpr.
   .....EaArrrr.
   ......ERrrrr.
   .......RRRr..
   .............`,
].map((text) => edged(pixels(text)));

/** By slant, from straight down to hard right, each with the two colours of its flame. */
export const bombs = BOMB_SHAPES.map((bomb) => [bomb, bomb.recoloured({ o: "y", y: "w" })]);

/** Four pieces of a bomb, some way from its centre. */
function shards(distance: number, size: number, ink: Ink): Canvas {
  const picture = new Canvas(13, 13);
  for (const [across, down] of [
    [-1, -0.7],
    [0.7, -1],
    [1, 0.7],
    [-0.7, 1],
  ]) {
    picture.rect(6 + across * distance - 1, 6 + down * distance - 1, size, size, ink);
  }
  return picture;
}

/** A bomb breaking up, at the size of a bomb. */
export const wreck = [
  new Canvas(13, 13)
    .rect(5, 0, 3, 13, "r")
    .rect(0, 5, 13, 3, "r")
    .disc(6, 6, 4, "r")
    .disc(6, 6, 3, "k")
    .disc(6, 6, 1, "w"),
  shards(4, 3, "w").rect(5, 5, 3, 3, "y"),
  shards(5, 2, "o"),
].map((picture) => picture.padded());

/** A round blaze in rings of ink from the centre out, whose inner edges billow. */
function blaze(radius: number, inks: readonly Ink[], seed: number): Canvas {
  return new Canvas(2 * radius + 1, 2 * radius + 1, (x, y) => {
    const distance = Math.hypot(x - radius, y - radius) / (radius + 0.45);
    if (distance > 1) return ".";
    const billow = 0.13 * Math.abs(Math.sin(Math.atan2(y - radius, x - radius) * 4.5 + seed)) - 0.04;
    return inks[Math.max(0, Math.min(inks.length - 1, Math.floor((distance - billow) * inks.length)))];
  });
}

/** A shell's burst. After the first flash, it is as wide as the harm that it does. */
export const burst = [
  blaze(15, ["w", "w", "w", "Y", "y"], 0),
  blaze(22, ["w", "Y", "Y", "y", "y", "o", "r"], 1),
  blaze(22, [".", ".", ".", ".", ".", "R", "O", "o"], 2),
];

/** A bomb going off in the city. */
export const impact = [
  blaze(8, ["w", "w", "y"], 0),
  burst[0],
  blaze(13, ["o", "r", "R", "e"], 2).rect(4, 4, 19, 19, (x, y) => (noise(x, y, 3) < 0.04 ? "y" : undefined)),
].map((picture) => picture.trimmed());

/** What a burst earns for two bombs, three, four, and any more. */
export const bonus = ["×2", "×3", "×4", "WOW"].map((text) => edged(lettering(text, "text", gradient("wly", 0, 9))));
