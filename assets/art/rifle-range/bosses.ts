import { Canvas, pixels } from "tools/art/canvas";

/** The left half of a hog's face. */
const halfFace = pixels(`
  OO..............
  OpOO............
  OppOO..OOOOOOOOO
  .OppOOOOOOOOOOOO
  .OOOOOOOOOOOOOOO
  ..OOOOOOOOOOOOOO
  ..OOOOOOOOOOOOOO
  .OOOOOOOOOOOOOOO
  .OOOOOOOOOOOOOOO
  OOOOOOOOOOOOOOOO
  OOOOwOOOOOOppppp
  OOOOwOOOOOphhhhh
  OOOwwOOOOpppRRpp
  OOOwwAOOOpppRRpp
  ROOwwAOOOOpppppp
  ROOOwwAOOOOPPPPP
  RROOOOOOOOOOOOOO
  .RROOOOOOOOOOOOO
  ..RRROOOOOOOOOOO
  ....RRRRRRRRRRRR`);

/** The left eye and the left half of the mouth, in each mood. */
const MOODS = {
  cross: ["kk..... .kkkk.. .wwwkkk .wwkkw. ..wkkw.", "kkkkkkkkk ..kwwkwwk"],
  hurt: ["..www.. .wwwww. .wwkww. .wwwww. ..www..", "....kkkkk ...kkRRRR ...kkrrrr"],
  laughing: ["....... ..kkk.. .k...k. k.....k", "kkwwwwwww .kkRRRRRR ..kkkrrrr ....kkkkk"],
};
type Mood = keyof typeof MOODS;

/** A whole picture from its left half, which shares the middle column. */
function symmetric(half: Canvas): Canvas {
  return new Canvas(2 * half.width - 1, half.height).stamp(half, 0, 0).stamp(half.mirrored(), half.width - 1, 0);
}

/** A hog's face, 33 pixels wide with its outline. */
function face(mood: Mood): Canvas {
  const [eye, mouth] = MOODS[mood];
  const half = halfFace.padded(0).stamp(pixels(eye), 6, 4).stamp(pixels(mouth), 7, 16);
  return symmetric(half).padded().outlined();
}

const hat = symmetric(
  pixels(`
    ..........SSS...
    .........SYYSSSS
    .........SYSSSSS
    SS.......SSSSSSS
    SSS......uuuuuuy
    .SSSSSSSSSSSSSSS
    ..ssssssssssssss`),
)
  .padded()
  .outlined();

const crown = symmetric(pixels("y...y...Y yy.yyy.yY yYyyYyyyy yyryyyByy ooooooooo")).padded().outlined();

/** The sheriff, with one foot up. A hit lifts his hat. */
function sheriff(mood: Mood, step: number): Canvas {
  const body = new Canvas(47, 41);
  for (const side of [-1, 1]) {
    const lift = side === step ? 3 : 0;
    const pawY = mood === "hurt" ? 17 : 28 - lift;
    body.rect(20 + 8 * side, 33 - lift, 7, 5, "N").rect(19 + 9 * side, 37 - lift, 9, 3, "d");
    body.line(23 + 12 * side, 27, 23 + 19 * side, pawY, "O", 4).disc(23 + 19 * side, pawY, 2, "e");
  }
  body.ellipse(23, 29, 14, 6, (x) => (Math.abs(x - 23) < 4 ? "w" : "b"));
  body.stamp(pixels("..y.. yyYyy .yyy. .y.y."), 29, 29);
  const nod = mood === "laughing" && step > 0 ? 2 : 0;
  return body
    .outlined()
    .stamp(face(mood), 7, 7 + nod)
    .stamp(mood === "hurt" ? hat.padded(3).rotated(-10 * step) : hat.padded(3), 4, (mood === "hurt" ? -3 : 0) + nod);
}

/** The king in the basket of his balloon. */
function king(mood: Mood): Canvas {
  const craft = new Canvas(43, 55).ellipse(21, 13, 20, 12, (x, y) => {
    const bulge = Math.sqrt(Math.max(0.05, 1 - ((y - 13) / 14) ** 2));
    const isPale = Math.round((x - 21) / (7 * bulge)) % 2 === 0;
    return y > 19 ? (isPale ? "o" : "V") : isPale ? "y" : "v";
  });
  const basket = new Canvas(43, 55).rect(7, 46, 29, 8, (x, y) => (((x >> 1) + (y >> 1)) % 2 ? "s" : "U"));
  return craft
    .outlined()
    .line(3, 20, 6, 45, "S")
    .line(39, 20, 36, 45, "S")
    .stamp(face(mood).recoloured({ O: "a", R: "E" }), 5, 24)
    .stamp(crown, 12, mood === "hurt" ? 17 : 21)
    .stamp(basket.rect(5, 45, 33, 2, "r").outlined(), 0, 0);
}

export const bruno = { poses: [sheriff("cross", -1), sheriff("cross", 1)], fall: [sheriff("hurt", 1)] };
export const tusky = { poses: [king("cross")], fall: [king("hurt")] };

/** Bruno enjoys a lost stage. */
export const laugh = [sheriff("laughing", -1), sheriff("laughing", 1)];

/** The king's face once he has lost his crown. */
export const beatenKing = face("hurt").recoloured({ O: "a", R: "E" });
export { crown };
