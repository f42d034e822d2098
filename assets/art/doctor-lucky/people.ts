import { Canvas, pixels } from "tools/art/canvas";
import type { Ink } from "tools/art/inks";

/** Each seat's coat and its shade, its skin, and a hat that tells it apart without colour. The hat is drawn in r and R. */
const SEATS: readonly { coat: Ink; shade: Ink; skin: Ink; hat: string }[] = [
  { coat: "r", shade: "R", skin: "h", hat: ".....w. ..rrw.. .rrrrr. rrRRRrr" },
  { coat: "B", shade: "b", skin: "s", hat: "....... ..rrr.. .rrrrr. RRRRRRR" },
  { coat: "y", shade: "o", skin: "U", hat: "....... r..r..r rr.r.rr rrrRrrr" },
  { coat: "p", shade: "P", skin: "h", hat: "....... rr...rr rrrRrrr rr...rr" },
  { coat: "T", shade: "t", skin: "U", hat: "...r... ..rrr.. ..rwr.. .RRRRR." },
  { coat: "o", shade: "O", skin: "h", hat: "....... ....... .rrrr.. .rrrRRR" },
  { coat: "w", shade: "a", skin: "s", hat: "rrrrrrr rrrrrrr .rrrrr. .RRRRR." },
  { coat: "v", shade: "V", skin: "h", hat: "w.....w w.rrr.w wrrrrrw .RRRRR." },
];

const HUMAN = pixels(".hhhhh. .hkhkh. ..hhh.. .rrwrr. rrrrrrr hRrrrRh .RRRRR. .e...e.");
const ROBOT = pixels(".AAAAA. akrkrka .AAAAA. ..aaa.. arrrrra aRryrRa .RRRRR. .aa.aa.");

/** A player's piece, without its outline. */
function body(seat: number, isRobot: boolean): Canvas {
  const { coat, shade, skin, hat } = SEATS[seat];
  return new Canvas(7, 12)
    .stamp(pixels(hat), 0, 0)
    .stamp(isRobot ? ROBOT : HUMAN, 0, 4)
    .recoloured({ r: coat, R: shade, h: skin });
}

/** A head and shoulders on a plain ground. */
function bust(figure: Canvas, y: number): Canvas {
  return new Canvas(16, 18, "E").stamp(figure, (16 - figure.width) >> 1, y);
}

/** A player's likeness: the piece at twice the size, with a finer face. */
function portrait(seat: number, isRobot: boolean): Canvas {
  const large = body(seat, isRobot).scaled(2);
  const face = isRobot
    ? "........ ........ ........ ........ .k.k.k.k"
    : "dd....dd .dd..dd. wk....wk ........ ...RRR.. ";
  if (!isRobot) large.rect(2, 10, 10, 2, SEATS[seat].skin);
  return bust(large.stamp(pixels(face), 3, 8).padded().outlined(), -2);
}

export const humanPawns = SEATS.map((_, seat) => body(seat, false).padded().outlined().trimmed());
export const robotPawns = SEATS.map((_, seat) => body(seat, true).padded().outlined().trimmed());
export const humanPortraits = SEATS.map((_, seat) => portrait(seat, false));
export const robotPortraits = SEATS.map((_, seat) => portrait(seat, true));

const SMALL_DOCTOR = `
  ..GGGGg.. ..GGGGg.. ..yyyyo.. .GGGGGgg. wwhhhhhww wwckhckww .whhphhw. ..wwwww..
  .GGwrwGg. GGGGwGGgg hGGGyGGgh .GGGGGGg. .gg...gg.`;

/** The doctor on the map, standing and striding. His pale halo finds him at a glance. */
export const doctor = ["..d...d..", ".d.....d."].map((feet) =>
  pixels(`${SMALL_DOCTOR} ${feet}`).padded(2).outlined().outlined("Y"),
);

/** The cat, sitting and trotting. */
export const pet = [
  "o..o..... oooo...o. lolo....o owwoOoO.o .oooOoOo. .wooooo.. .w.w.oo..",
  "o..o....o oooo....o lolo....o owwoOoOo. .oooOoOo. .wooooo.. w..w..oo.",
].map((rows) => pixels(rows).padded().outlined());

/** The doctor's tall hat, with its clover. */
export const hat = new Canvas(24, 14)
  .rect(5, 1, 14, 10, "G")
  .rect(15, 1, 4, 10, "g")
  .rect(5, 7, 14, 3, "y")
  .rect(1, 10, 22, 2, "G")
  .rect(15, 10, 8, 2, "g")
  .stamp(pixels("ll.ll ll.ll ..f.. ll.ll ll.ll"), 7, 2)
  .outlined();

/** His bald head: content, or seeing stars. */
export function head(isStruck: boolean): Canvas {
  const face = new Canvas(28, 22).disc(4, 8, 3, "w").disc(23, 8, 3, "w").ellipse(13.5, 10, 8, 9, "h");
  for (const x of [9, 18]) {
    face.disc(x, 8, 3, "u").disc(x, 8, 2, "c");
    face.stamp(pixels(isStruck ? "k.k .k. k.k" : "... .kk .kk"), x - 1, 7);
  }
  face.rect(13, 8, 2, 1, "u").ellipse(13.5, 12, 2, 1, "p");
  if (isStruck) face.ellipse(13.5, 17, 2, 2, "R");
  return face.stamp(pixels("w...www..www...w wwwwwwwwwwwwwwww .wwwwwA..Awwwww."), 6, 13).outlined();
}

/** The whole doctor, 38 by 52: out for a stroll, or just struck. */
function wholeDoctor(isStruck: boolean): Canvas {
  const figure = new Canvas(38, 52);
  figure.line(15, 42, isStruck ? 9 : 13, 48, "e", 3).line(21, 42, 24, 48, "e", 3);
  figure.rect(isStruck ? 7 : 12, 49, 6, 2, "u").rect(23, 49, 6, 2, "u");
  figure.ellipse(18, 36, 9, 8, (x) => (x > 23 ? "g" : "G")).ellipse(19, 36, 3, 7, "Y");
  figure.dot(19, 35, "o").dot(19, 38, "o").dot(19, 41, "o");
  if (isStruck)
    figure.line(10, 32, 3, 27, "G", 3).disc(3, 26, 1, "h").line(27, 32, 33, 27, "g", 3).disc(34, 26, 1, "h");
  else {
    figure.line(10, 32, 7, 39, "g", 3).disc(7, 41, 1, "h").line(27, 32, 31, 36, "g", 3);
    figure.line(33, 36, 34, 50, "s").disc(32, 37, 1, "h");
  }
  const whole = figure.outlined().stamp(head(isStruck), 5, 9).stamp(pixels("rr.rr rrRrr rr.rr"), 17, 29);
  return isStruck ? whole.stamp(hat.padded(3).rotated(25).trimmed(), 12, -2) : whole.stamp(hat, 7, 1);
}

export const strolling = wholeDoctor(false).trimmed();
export const struck = wholeDoctor(true);
export const doctorPortrait = bust(new Canvas(28, 28).stamp(head(false), 0, 7).stamp(hat, 2, -1), -5);
