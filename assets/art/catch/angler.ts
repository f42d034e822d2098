import { Canvas, lettering, pixels } from "tools/art/canvas";
import { speckle } from "tools/art/paints";
import { fish } from "./items";

/** An angler heaving on a rod that is bent double. */
const boat = new Canvas(80, 36)
  .line(27, 24, 20, 16, "y", 8)
  .line(24, 18, 34, 17, "y", 3)
  .disc(18, 10, 5, "h")
  .ellipse(17, 4, 4, 2, "r")
  .line(10, 8, 25, 4, "r", 2)
  .stamp(pixels("wk.... wk.pp. ...pp. kkkk.. kwwk.."), 19, 8)
  .disc(35, 17, 1, "h")
  .polygon(
    [
      [7, 23],
      [48, 25],
      [42, 32],
      [13, 32],
    ],
    (_, y) => (y % 3 === 0 ? "u" : "U"),
  )
  .outlined();

const setUp = new Canvas(80, 36, "c").ellipse(62, 22, 8, 2, "w").ellipse(60, 19, 3, 2, "w").stamp(boat, 0, 0);
for (let step = 0; step <= 60; step++) {
  const angle = (step / 60) * 2.5;
  setUp.rect(53 - 22 * Math.cos(angle + 0.2), 22 - 19 * Math.sin(angle + 0.2), step < 35 ? 2 : 1, 2, "d");
}
setUp.rect(0, 28, 80, 8, (x, y) => {
  const crest = 30 + Math.round(Math.sin(x / 2.5));
  return y < crest ? undefined : y === crest ? "w" : "b";
});
setUp.rect(73, 14, 1, 16, "E").rect(73, 30, 1, 6, "w");

/** The line, and the fish that would like a word, each more alarmed than the last. */
const middle = new Canvas(16, 68, "b").rect(9, 0, 1, 68, "w");
const minnow = pixels(`
  ....ooo.....
  ..ooooooo..y
  .owwooOoooyy
  ookwooOoooyy
  kkooooooo..y
  .ooooooo....`);
middle
  .stamp(minnow, 1, 6)
  .stamp(minnow.recoloured({ o: "l", O: "g" }), 1, 23)
  .stamp(minnow.recoloured({ o: "p", O: "P" }), 1, 40)
  .stamp(pixels(".www. wwwww wwkww wwwww .www."), 2, 39)
  .stamp(pixels(".cc. c..c c..c .cc."), 2, 58)
  .stamp(pixels(".c. c.c .c."), 12, 53);

/** The hook is through the ring of an enormous bath plug, which has just come out. */
const plug = new Canvas(80, 52)
  .ellipse(52, 27, 15, 4, "R")
  .rect(37, 20, 31, 7, "R")
  .ellipse(52, 18, 18, 5, "r")
  .line(39, 17, 45, 15, "p")
  .disc(54, 11, 5, "y")
  .disc(54, 11, 2.6, ".")
  .rect(52, 16, 5, 2, "o")
  .outlined();

const signpost = new Canvas(33, 22)
  .rect(15, 14, 3, 8, "u")
  .rect(0, 0, 33, 15, "Y")
  .frame(0, 0, 33, 15, "u")
  .stampCentred(lettering("DO NOT", "tiny", "r"), 16, 4)
  .stampCentred(lettering("PULL", "tiny", "r"), 16, 10);

const punchLine = new Canvas(80, 52, "b")
  .rect(0, 33, 80, 19, (x, y) => (y > 35 + 2 * Math.sin(x / 7) ? "S" : undefined))
  .rect(0, 39, 80, 13, speckle("s", 0.08))
  .ellipse(52, 44, 20, 6, "E")
  .ellipse(52, 43, 19, 5, "A")
  .ellipse(52, 44, 15, 4, "k")
  .stamp(plug, 0, 0)
  .line(73, 0, 61, 5, "w")
  .stamp(pixels("....AA ...AA. A.AA.. AAA..."), 55, 5)
  .stamp(signpost, 0, 3)
  .rect(15, 25, 3, 15, "u");
for (const [fromX, fromY, toX] of [
  [30, 31, 43],
  [76, 28, 63],
  [72, 28, 58],
  [40, 33, 47],
]) {
  punchLine.line(fromX, fromY, (fromX + 3 * toX) / 4, 36, "c").line((fromX + 3 * toX) / 4, 36, toX + 1, 44, "c");
}
punchLine.stamp(fish.mirrored().padded().outlined(), 4, 35).stamp(pixels(".uu. u..u OOOOO OOyOO OOOOO"), 10, 46);

export const angler = { setUp, middle, punchLine };
