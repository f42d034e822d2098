import { Canvas, type Paint, pixels } from "tools/art/canvas";
import { heart } from "./items";

/** The stones of the tower. */
const stones: Paint = (x, y) => (y % 6 === 5 || (x + (Math.floor(y / 6) % 2) * 6) % 12 === 0 ? "e" : "E");

/** Draws a golden plait down some rows. */
function addPlait(scene: Canvas, x: number, top: number, bottom: number): Canvas {
  for (let y = bottom; y >= top - 4; y -= 4) {
    const lean = (y >> 2) % 2 === 0 ? -1 : 1;
    scene.ellipse(x + 2 * lean, y, 3, 3, "O").ellipse(x + 2 * lean, y - 1, 3, 2, "y");
    scene.dot(x + 2 * lean - 1, y - 2, "Y");
  }
  return scene;
}

/** A prince on his way up, with his eyes shut and his lips ready. */
const prince = new Canvas(80, 36)
  .polygon(
    [
      [47, 18],
      [27, 21],
      [32, 25],
      [29, 31],
      [46, 28],
    ],
    "r",
  )
  .line(52, 28, 62, 27, "w", 3)
  .line(62, 27, 68, 31, "w", 3)
  .line(49, 29, 57, 33, "w", 3)
  .rect(67, 28, 3, 5, "u")
  .rect(57, 31, 4, 4, "u")
  .ellipse(50, 24, 5, 6, "b")
  .rect(45, 26, 11, 1, "y")
  .line(53, 21, 68, 18, "b", 3)
  .disc(70, 17, 2, "h")
  .disc(50, 12, 6, "h")
  .rect(43, 7, 5, 9, "u")
  .rect(44, 6, 11, 2, "u")
  .stamp(pixels("y...y...y yy.yyy.yy yyyyyyyyy yryyByyry"), 45, 2)
  .stamp(pixels("k..k.... .kk..hh. .....h.. pp..rrrr pp...rr. ....rrrr"), 51, 10)
  .outlined();

const setUp = addPlait(new Canvas(80, 36, stones), 71, 0, 28)
  .rect(0, 0, 15, 36, "B")
  .ellipse(3, 36, 12, 9, "g")
  .ellipse(5, 10, 6, 2, "w")
  .rect(15, 0, 1, 36, "k")
  .stamp(pixels("rr...rr rrrrrrr rr.r.rr ..yyy.. .yyyyy."), 68, 30)
  .stamp(prince, 0, 0)
  .stamp(heart, 24, 4);

const friedEgg = pixels("..wwww.. .wwwwww. wwwoowww wwwoowww .wwwwww. ..www...").padded().outlined("u");

const middle = addPlait(new Canvas(16, 68, "E"), 7, 0, 68).stamp(friedEgg, 2, 21);

/** The plait is the beard of a Viking, who is not amused. */
const viking = new Canvas(80, 52)
  .ellipse(36, 44, 22, 9, "u")
  .line(24, 13, 16, 9, "w", 4)
  .line(15, 9, 14, 2, "w", 2)
  .line(47, 13, 55, 9, "w", 4)
  .line(57, 9, 58, 2, "w", 2)
  .ellipse(36, 14, 12, 10, "a")
  .rect(30, 7, 3, 2, "w")
  .rect(24, 16, 25, 14, "h")
  .rect(23, 13, 27, 3, "O")
  .ellipse(36, 34, 14, 9, "y")
  .rect(23, 22, 3, 10, "y")
  .rect(47, 22, 3, 10, "y")
  .polygon(
    [
      [26, 39],
      [49, 32],
      [62, 42],
      [75, 46],
      [75, 51],
      [52, 50],
    ],
    "y",
  )
  .stamp(pixels("kkkkkkk.....kkkkkkk .wwkkw.......wwkkw. .wwkkw.......wwkkw. ..www.........www.."), 27, 18)
  .ellipse(36, 24, 3, 3, "p")
  .line(34, 28, 26, 32, "o", 2)
  .line(38, 28, 45, 32, "o", 2)
  .rect(33, 31, 7, 2, "k")
  .line(30, 37, 44, 44, "o")
  .line(44, 44, 58, 48, "o")
  .line(40, 37, 54, 43, "o")
  .line(49, 36, 66, 47, "o")
  .line(18, 40, 10, 31, "h", 5)
  .disc(9, 28, 3, "h")
  .rect(1, 26, 7, 2, "h")
  .outlined();

const punchLine = new Canvas(80, 52, stones)
  .ellipse(36, 22, 26, 21, "A")
  .rect(10, 22, 53, 24, "A")
  .ellipse(36, 22, 23, 19, "V")
  .rect(13, 22, 47, 24, "V")
  .stamp(viking, 0, 0);
punchLine.rect(7, 46, 59, 6, punchLine.over("A", "EeukV"));

export const rapunzel = { setUp, middle, punchLine };
