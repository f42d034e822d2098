import { FACE_X, FACE_Y } from "games/go/layout";
import { Canvas, pixels } from "tools/art/canvas";
import { gradient, noise, speckle } from "tools/art/paints";
import { hand, hat, type Mood, master } from "./master";
import { pebble } from "./stones";

const SHORE_Y = 44;

const lotus = pixels(`
  ....w....
  .p.pwp.p.
  .ppwpwpp.
  P.ppypp.P
  .PPpppPP.`);

/** The pond, under a sky of the given inks, with a sun or a moon. */
function pond(sky: string, light: "Y" | "w", water: string): Canvas {
  const scene = new Canvas(120, 80, gradient(sky, 0, SHORE_Y)).disc(102, 15, 8, light);
  scene.polygon(
    [
      [0, SHORE_Y],
      [0, 34],
      [20, 19],
      [26, 19],
      [56, SHORE_Y],
    ],
    (x, y) => (y < 24 + (x % 4) ? "c" : "N"),
  );
  scene.rect(0, 30, 120, 15, (x, y) => (y > 39 + 2 * Math.sin(x / 4) + 2 * Math.sin(x / 11) ? "f" : undefined));
  scene.rect(0, SHORE_Y, 120, 36, gradient(water, SHORE_Y, 80));
  scene.rect(0, SHORE_Y + 2, 120, 34, (x, y) => (y % 3 === 0 && noise(x >> 2, y) < 0.16 ? "T" : undefined));
  for (const y of [46, 48, 51]) scene.rect(96 + (y % 4), y, 56 - y, 1, light);
  for (const [x, top] of [
    [110, 42],
    [114, 35],
    [117, 46],
  ])
    scene.line(x, top, x - 1, 79, "g").rect(x - 1, top, 3, 7, "u");
  scene.ellipse(17, 60, 9, 2, "g").ellipse(16, 59, 7, 1, "G").stamp(lotus, 12, 54);
  return scene.ellipse(62, 73, 42, 8, "f").ellipse(62, 72, 41, 7, "g");
}

/** A game on a thick board, seen from the player's seat. */
const table = new Canvas(62, 22).polygon(
  [
    [9, 1],
    [52, 1],
    [60, 13],
    [1, 13],
  ],
  "S",
);
for (const y of [3, 7, 11]) table.line(11 - y * 0.6, y, 50 + y * 0.6, y, "U");
for (let line = -3; line <= 3; line++) table.line(30.5 + line * 7, 3, 30.5 + line * 8.6, 11, "U");
table.rect(1, 14, 60, 4, "U").rect(1, 17, 60, 1, "u").rect(6, 18, 5, 3, "u").rect(51, 18, 5, 3, "u");
for (const [x, y, ink] of [
  [23, 3, "k"],
  [38, 3, "w"],
  [15, 7, "k"],
  [30, 7, "k"],
  [38, 7, "w"],
  [22, 11, "k"],
  [30, 11, "w"],
  [48, 11, "w"],
] as const) {
  table.ellipse(x, y + 1, 2, 1, ink === "w" ? "a" : "k").ellipse(x, y, 2, 1, ink === "w" ? "w" : "e");
}

/** Seats the master behind his board. */
function seat(scene: Canvas, mood: Mood, hasHat = true): Canvas {
  return scene
    .stamp(master(mood, hasHat), 32, 4)
    .stamp(table.outlined(), 31, 57)
    .stamp(hand, 39, 54)
    .stamp(hand.mirrored(), 76, 54);
}

/** The evening on which every game is played. */
function evening(mood: Mood): Canvas {
  return seat(pond("VPpoy", "Y", "tN"), mood);
}

/** What changes of the cover with his mood. */
function faceOf(mood: Mood): Canvas {
  return evening(mood).cropped(FACE_X, FACE_Y, 27, 16);
}

export const cover = evening("calm");
export const face = {
  thinking: [faceOf("left"), faceOf("right")],
  pleased: faceOf("pleased"),
  shocked: faceOf("shocked"),
};

/** His hat flies off, in a shower of petals. */
export const wonPicture = seat(pond("bBBc", "Y", "Bb"), "shocked", false)
  .stamp(hat.padded(7).rotated(14).outlined(), 46, -5)
  .rect(0, 0, 120, 80, (x, y) =>
    Math.abs(x - 62) > 22 && noise(x >> 1, y >> 1, 4) < 0.025 ? (y & 2 ? "p" : "y") : undefined,
  );

/** He laughs under the moon, among the fireflies. */
export const lostPicture = seat(
  pond("knnN", "w", "Nn")
    .rect(0, 0, 120, 18, speckle("A", 0.012))
    .rect(0, 28, 120, 40, speckle("y", 0.006, 3)),
  "pleased",
);

export const icon = new Canvas(28, 28, (x, y) => (x % 12 === 8 || y % 12 === 8 ? "u" : "s"))
  .stamp(pebble(0, 6), 2, 2)
  .stamp(pebble(1, 6), 14, 2)
  .stamp(pebble(0, 6), 14, 14)
  .frame(0, 0, 28, 28, "k");
