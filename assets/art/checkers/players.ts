import { Canvas, pixels } from "tools/art/canvas";
import type { Ink } from "tools/art/inks";
import { gradient } from "tools/art/paints";

const SIZE = 38;
const MIDDLE = 18.5;

/** Every face has its eyes here, so that one set of moods serves them all. */
const EYES_X = 10;
const EYES_Y = 15;

/** Both eyes, from the left one. The right is its mirror image unless it is given. */
function pair(left: Canvas, right: Canvas = left.mirrored()): Canvas {
  return new Canvas(18, 7).stamp(left, 0, 0).stamp(right, 11, 0);
}

/** An open eye with its pupil at a point. */
function eye(x: number, y: number): Canvas {
  return pixels(".kkkkk. kwwwwwk kwwwwwk kwwwwwk kwwwwwk kwwwwwk .kkkkk.").rect(x, y, 2, 3, "k");
}

export const eyes = {
  calm: pair(eye(3, 2)),
  watching: pair(eye(1, 3), eye(1, 3)),
  pondering: pair(eye(4, 1), eye(4, 1)),
  glad: pair(pixels("....... ..kkk.. .kkkkk. kk...kk k.....k")),
  hurt: pair(pixels("kk..... .kkk... ...kkk. .....kk ...kkk. .kkk... kk.....")),
};

/** Makes a bust whole from its left half, and outlines it. */
function completed(half: Canvas): Canvas {
  return new Canvas(SIZE, SIZE, (x, y) => half.get(Math.min(x, SIZE - 1 - x), y)).outlined();
}

const hare = completed(
  new Canvas(SIZE, SIZE)
    .ellipse(MIDDLE, 39, 12, 7, "b")
    .rect(11, 33, 2, 5, "y")
    .ellipse(12, 7, 3, 6, "a")
    .ellipse(12, 8, 1, 4, "p")
    .ellipse(MIDDLE, 21, 11, 10, "a")
    .ellipse(MIDDLE, 26, 13, 5, "a")
    .ellipse(15, 26, 4, 3, "A")
    .rect(17, 23, 2, 2, "P")
    .line(14, 28, 18, 27, "k")
    .rect(16, 28, 3, 5, "k")
    .rect(17, 28, 2, 4, "w")
    .line(7, 25, 11, 26, "E")
    .line(8, 28, 11, 28, "E"),
);

const hog = completed(
  new Canvas(SIZE, SIZE)
    .ellipse(MIDDLE, 39, 16, 7, "v")
    .polygon(
      [
        [2, 8],
        [11, 12],
        [6, 19],
      ],
      "O",
    )
    .line(4, 10, 7, 14, "p", 2)
    .ellipse(MIDDLE, 22, 13, 11, (_, y) => (y > 29 ? "O" : "o"))
    .ellipse(MIDDLE, 8, 7.5, 6, "e")
    .rect(11, 8, 8, 2, "r")
    .rect(8, 10, 11, 3, "e")
    .rect(14, 4, 2, 2, "E")
    .ellipse(MIDDLE, 26, 5.5, 3, "R")
    .ellipse(MIDDLE, 25.6, 4.8, 2.6, "p")
    .rect(16, 25, 2, 2, "R")
    .line(12, 30, 18, 31, "R")
    .stamp(pixels("w... ww.. ww.. www. .wwA ..AA"), 8, 24),
);

const owl = completed(
  new Canvas(SIZE, SIZE)
    .ellipse(MIDDLE, 36, 15, 11, "u")
    .ellipse(MIDDLE, 37, 8, 8, (x, y) => ((x + 2 * (y >> 1)) % 4 === 0 && y % 2 ? "U" : "S"))
    .polygon(
      [
        [5, 2],
        [16, 9],
        [6, 15],
      ],
      "u",
    )
    .ellipse(MIDDLE, 18, 14, 11, "U")
    .disc(13, 18, 6, "y")
    .disc(13, 18, 5, "Y")
    .line(7, 7, 17, 12, "w", 2)
    .stamp(pixels("Ooo Ooo Ooo .Oo .Oo ..O"), 16, 22)
    .stamp(pixels("rr.... rrrr.. rrrrRR rrrr.. rr...."), 13, 29),
);

/** A cowhand whose hat and neckerchief show the side. */
function cowhand(hat: Ink, shade: Ink, skin: Ink, hair: Ink): Canvas {
  return completed(
    new Canvas(SIZE, SIZE)
      .ellipse(MIDDLE, 39, 14, 6, "N")
      .ellipse(MIDDLE, 32, 8, 3, hat)
      .rect(16, 35, 3, 2, shade)
      .ellipse(MIDDLE, 18, 12, 7, hair)
      .disc(7, 21, 1, skin)
      .ellipse(MIDDLE, 21, 10, 9, skin)
      .ellipse(15, 6, 4, 4, hat)
      .rect(11, 4, 8, 7, hat)
      .rect(11, 8, 8, 2, shade)
      .line(2, 8, 6, 11, hat, 2)
      .rect(6, 10, 13, 3, hat)
      .rect(6, 13, 13, 1, shade)
      .rect(18, 23, 1, 1, "O")
      .stamp(pixels("R.... .RRRR ..Rww"), 14, 25),
  );
}

export const busts = { hare, hog, owl, red: cowhand("r", "R", "h", "u"), white: cowhand("w", "a", "U", "d") };

/** A bust with its eyes in. */
export function looking(bust: Canvas, mood: keyof typeof eyes): Canvas {
  return new Canvas(SIZE, SIZE).stamp(bust, 0, 0).stamp(eyes[mood], EYES_X, EYES_Y);
}

/** A bust before a sky, with no eyes: the game adds them. */
function portrait(bust: Canvas, sky: string): Canvas {
  return new Canvas(SIZE, SIZE, gradient(sky, 0, SIZE)).stamp(bust, 0, 0);
}

export const portraits = {
  hare: portrait(hare, "gG"),
  hog: portrait(hog, "tT"),
  owl: portrait(owl, "Vv"),
  red: portrait(busts.red, "Bc"),
  white: portrait(busts.white, "bB"),
};
