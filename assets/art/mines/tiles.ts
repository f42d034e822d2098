import { Canvas, pixels } from "tools/art/canvas";
import type { Ink } from "tools/art/inks";

/** The digits from 1 to 8, side by side. Their strokes are two pixels wide, to read in a 10-pixel cell. */
const DIGITS = pixels(`
  ..kk...kkkk.kkkkk.kk.kk.kkkkkk.kkkk.kkkkkk.kkkk.
  .kkk..kk..kk....kkkk.kk.kk....kk........kkkk..kk
  ..kk......kk....kkkk.kk.kkkkk.kk.......kk.kk..kk
  ..kk....kkk..kkkk.kk.kk.....kkkkkkk....kk..kkkk.
  ..kk...kk.......kkkkkkkk....kkkk..kk..kk..kk..kk
  ..kk..kk........kk...kk.kk..kkkk..kk..kk..kk..kk
  .kkkk.kkkkkkkkkkk....kk..kkkk..kkkk...kk...kkkk.`);
const DIGIT_WIDTH = 6;
const DIGIT_INKS: readonly Ink[] = ["b", "g", "r", "N", "R", "t", "k", "E"];

/** The things that stand on a cell. */
interface Figures {
  readonly flag: Canvas;
  readonly mine: Canvas;
  readonly flower: Canvas;
}

const smallFigures: Figures = {
  flag: pixels(`
    .krr....
    .krrrr..
    .krrrrrR
    .krrrRR.
    .kRRR...
    .k......
    .k......
    kkkk....`),
  mine: pixels(`
    ....k....
    .k.kkk.k.
    ..kkkkk..
    .kkwakkk.
    kkkaekkkk
    .kkkkkkk.
    ..kkkkk..
    .k.kkk.k.
    ....k....`),
  flower: pixels(`
    ..ww.ww..
    .wwwwwww.
    .wwyyyww.
    ..wyyow..
    .wwyooww.
    .wwwwwww.
    ..ww.ww..
    .l..l..l.
    ..lllll..`),
};

export const bigFigures: Figures = {
  flag: pixels(`
    ...yy..........
    ...kkrrr.......
    ...kkrpprrR....
    ...kkrrrpprRrrr
    ...kkrrrrrrRrr.
    ...kkrrrrrrRr..
    ...kkrrrrrrRrr.
    ...kkRRRrrrRrrr
    ...kk...RRRRRRR
    ...kk..........
    ...kk..........
    ...kk..........
    ..ukkU.........
    .uuUUUU........
    duuuuuUU.......`),
  mine: new Canvas(17, 17)
    .line(8, 0, 8, 16, "k")
    .line(0, 8, 16, 8, "k")
    .line(2, 2, 14, 14, "k")
    .line(14, 2, 2, 14, "k")
    .disc(8, 8, 6, "k")
    .disc(7.5, 7.5, 4.5, "e")
    .disc(6.5, 6.5, 2, "E")
    .rect(5, 5, 2, 2, "w")
    .rect(9, 9, 2, 2, "r"),
  flower: bigFlower(),
};

/** A daisy with two leaves. */
function bigFlower(): Canvas {
  const flower = new Canvas(17, 18).line(8, 10, 8, 17, "l").line(4, 15, 7, 17, "l", 2).line(12, 14, 9, 16, "l", 2);
  for (let petal = 0; petal < 5; petal++) {
    const angle = (petal * 2 * Math.PI) / 5;
    const [x, y] = [Math.round(8 + 4.4 * Math.sin(angle)), Math.round(7 - 4.4 * Math.cos(angle))];
    flower.disc(x, y, 2, (_, row) => (row > y + 1 ? "p" : "w"));
  }
  return flower.disc(8, 7, 2, "o").disc(7.5, 6.5, 1, "y");
}

/** A raised sod. */
function turf(side: number, hasTuft = false): Canvas {
  const sod = new Canvas(side, side, "G").rect(0, 0, side, 1, "l").rect(0, 0, 1, side, "l");
  sod.rect(0, side - 1, side, 1, "f").rect(side - 1, 0, 1, side, "f");
  if (side > 12) sod.rect(1, side - 2, side - 2, 1, "g").rect(side - 2, 1, 1, side - 2, "g");
  if (!hasTuft) return sod;
  if (side <= 12) return sod.stampCentred(pixels("g.g .g."), side >> 1, side >> 1);
  return sod.stamp(pixels("g.l.g .g.g. .ggg."), 4, 5).stamp(pixels("g.g .g."), 12, 12);
}

/** Dug ground, with a line along its top and left. */
function ground(side: number, ink: Ink = "Y"): Canvas {
  return new Canvas(side, side, ink).rect(0, 0, side, 1, "s").rect(0, 0, 1, side, "s");
}

/** Every tile of one size, in the order that the board's view expects. */
function tileSet(side: number, { flag, mine, flower }: Figures): Canvas[] {
  const middle = side >> 1;
  const scale = side > 12 ? 2 : 1;
  const digits = DIGIT_INKS.map((ink, index) => {
    const digit = DIGITS.cropped(index * DIGIT_WIDTH, 0, DIGIT_WIDTH, DIGITS.height).recoloured({ k: ink });
    return ground(side).stampCentred(digit.scaled(scale), middle, middle);
  });
  const [low, high] = [scale + 1, side - scale - 1];
  const dented = turf(side).recoloured({ G: "g", l: "f", f: "G" });
  dented.ellipse(middle - 0.5, middle - 0.5, side / 4, side / 7, (_, y) => (y < middle ? "d" : "u"));
  return [
    ground(side)
      .dot(side * 0.3, side * 0.7, "S")
      .dot(side * 0.7, side * 0.35, "S"),
    ...digits,
    turf(side),
    turf(side, true),
    dented,
    turf(side).recoloured({ G: "l" }).stampCentred(flag, middle, middle),
    ground(side, "S").stampCentred(mine, middle, middle),
    ground(side, "r")
      .disc(middle, middle, middle - 2, "y")
      .stampCentred(mine, middle, middle),
    ground(side, "w")
      .stampCentred(flag.recoloured({ r: "a", R: "a", k: "a" }), middle, middle)
      .line(low, low, high, high, "r", scale)
      .line(high, low, low, high, "r", scale),
    new Canvas(side, side, "g").stampCentred(flower, middle, middle),
  ];
}

export const tiles = {
  big: tileSet(20, bigFigures),
  middling: tileSet(12, smallFigures),
  little: tileSet(10, smallFigures),
};
