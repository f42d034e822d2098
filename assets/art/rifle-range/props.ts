import { Canvas, lettering, pixels } from "tools/art/canvas";
import type { Ink } from "tools/art/inks";

const rifleShape = pixels(`
  ....a....
  ...AaE...
  ...AaE...
  ...AaE...
  ...AaE...
  ...AaE...
  ...AaE...
  ...AaE...
  ...AaE...
  ...AaE...
  ...AaE...
  ..yYyyo..
  ..oAaEO..
  ..oAaEO..
  ..oAaEO..
  ..oAaEO..
  ..oAaEO..
  ..oAaEO..
  ..yYyyo..
  ..oAaEO..
  ..AwaaE..
  ..AaeaEaA
  ..AaeaE.A
  ..AaeaE..
  ..yYyyo..
  ...oOR...
  ...oOR...
  ..ooOOR..
  ..oOOOR..
  .ooOOORR.
  .oOOOOOR.
  .oOOyOOR.
  .oOOOOOR.
  .yyyyyoo.`);

/** The rifle from above. The barrel is the middle column. */
export const rifle = rifleShape.padded().outlined();

export const flash = pixels(`
  ......y......
  ..o...y...o..
  ...o.yYy.o...
  ...oyYwYyo...
  o...yYwYy...o
  .oo.YwwwY.oo.
  ..oyYwwwYyo..
  ...oyYwYyo...
  ....oywyo....`);

export const bullet = pixels(`
  ..k..
  .kwk.
  kYyok
  kYyok
  kYyok
  .kkk.
  .rOr.
  ..r..
  ..r..`);

/** The rings' radii are those of src/games/rifle-range/target.ts. */
export const target = new Canvas(35, 35)
  .disc(17, 17, 17, "k")
  .disc(17, 17, 16, "w")
  .disc(17, 17, 12, "r")
  .disc(17, 17, 7, "y")
  .disc(17, 17, 3, "k");

/** A hole with a torn rim, which shows on every ring. */
export const hole = pixels(`
  .B.B.
  BcncB
  .nkn.
  BcncB
  .B.B.`);

/** A cloud of dust that swells and thins. */
export const puff = [5, 9, 12, 14].map((reach, frame) => {
  const cloud = new Canvas(2 * reach + 13, 2 * reach + 13);
  const middle = reach + 6;
  for (let lobe = 0; lobe < 7; lobe++) {
    const x = Math.round(middle + reach * Math.cos(lobe * 0.9));
    const y = Math.round(middle + 0.7 * reach * Math.sin(lobe * 0.9));
    cloud.disc(x, y, [5, 5, 3, 1][frame], "A").disc(x - 1, y - 1, [4, 4, 2, 1][frame], "w");
  }
  if (frame < 2) cloud.disc(middle, middle, 4 - frame, "y");
  return cloud.outlined("U").trimmed();
});

/** Points as they float up from a hit. */
function popup(text: string, ink: Ink): Canvas {
  return lettering(text, "text", ink).padded(2).outlined().outlined().trimmed();
}

export const points = {
  varmit: popup("+2", "l"),
  white: popup("+3", "w"),
  red: popup("+5", "p"),
  yellow: popup("+7", "y"),
  bullseye: popup("BULLSEYE +10", "y"),
};

/** One bullet and one target, as the Match counts them. */
export const tally = {
  bullet: pixels("dYdd Yyod Yyod Yyod sUud sUud sUud"),
  target: new Canvas(8, 7, "d").disc(3, 3, 3, "w").disc(3, 3, 2, "r").dot(3, 3, "y"),
};

/** The rifle as it kicks back under the beam. */
export const kick = [6, 4, 2].map((depth) => rifle.cropped(0, -depth, rifle.width, rifle.height));
