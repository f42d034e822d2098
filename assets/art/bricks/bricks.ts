import { Canvas, pixels } from "tools/art/canvas";
import type { Ink } from "tools/art/inks";
import { noise, speckle } from "tools/art/paints";

/** The lit edge, the face and the shade of a kind of brick. */
type Clay = readonly [Ink, Ink, Ink];

const PLAIN_CLAYS: readonly Clay[] = [
  ["Y", "S", "U"],
  ["c", "T", "t"],
  ["B", "b", "N"],
  ["p", "r", "R"],
];
const CONCRETE_CLAY: Clay = ["A", "a", "E"];

/** A bevelled block, with its mortar to the right and below. */
function block([light, face, shade]: Clay): Canvas {
  return new Canvas(16, 8, "k")
    .rect(0, 0, 15, 7, shade)
    .rect(0, 0, 14, 6, light)
    .rect(1, 1, 13, 5, face)
    .dot(14, 0, face)
    .dot(0, 6, face);
}

/** A plain brick. Its holes tell its worth without its colour. */
function plainBrick(clay: Clay, index: number): Canvas {
  const brick = block(clay);
  const left = 6 - Math.floor(1.5 * index);
  for (let hole = 0; hole <= index; hole++) {
    brick.rect(left + 3 * hole, 2, 2, 2, index === 0 ? "u" : "k").rect(left + 3 * hole, 4, 2, 1, clay[0]);
  }
  return brick;
}

const concrete = block(CONCRETE_CLAY)
  .rect(1, 1, 13, 5, speckle("E", 0.14, 3))
  .rect(1, 1, 13, 5, speckle("A", 0.12, 8));

const cracked = block(CONCRETE_CLAY).stamp(
  pixels(`
    .....kk.......
    ......kA...k..
    .kk..kkA..kA..
    ..Akkk.kkkk...
    ....kA...Akk..
    ...kA......kk.
    ...k..........`),
  0,
  0,
);

const dynamite = pixels(`
  yyyyyyyyyyyyyyok
  ykkkokookokkkoOk
  yokookkokookooOk
  yokookokkookooOk
  yokookookookooOk
  yoooooooooooooOk
  oOOOOOOOOOOOOOOk
  kkkkkkkkkkkkkkkk`);

const steel = pixels(`
  wwwwwwwwwwwwwwAk
  weeeeeEAEeeeeeEk
  wewaeEAEeeewaeEk
  weakEAEeEeeakeEk
  weeEAEeEeeeeeeEk
  weEAEeEeeeeeeeEk
  AEEEEEEEEEEEEEEk
  kkkkkkkkkkkkkkkk`);

/** In the order of the game's kinds of brick, from sandstone. */
export const bricks = [
  ...PLAIN_CLAYS.map(plainBrick),
  concrete,
  cracked,
  dynamite,
  dynamite.recoloured({ o: "w", y: "w", O: "y", k: "r" }),
  steel,
];

/** A brick breaking: it splits in a flash, and then its chunks fly apart and fall. */
function shatter([light, face, shade]: Clay): Canvas[] {
  const chunks = (width: number, height: number, size: number, corners: readonly (readonly number[])[]): Canvas => {
    const picture = new Canvas(width, height);
    for (const [x, y] of corners)
      picture
        .rect(x, y, size + 1, size, face)
        .rect(x, y + size - 1, size + 1, 1, shade)
        .dot(x, y, light);
    return picture;
  };
  return [
    new Canvas(16, 8, (x, y) => (x === (y < 4 ? 6 : 9) || y === 4 ? "." : x < 7 === y < 4 ? "w" : "Y")),
    chunks(19, 11, 3, [
      [0, 1],
      [8, 0],
      [15, 2],
      [3, 7],
      [11, 8],
    ]),
    chunks(22, 13, 2, [
      [0, 5],
      [10, 3],
      [19, 6],
      [4, 11],
      [15, 11],
    ]),
  ];
}

/** For each plain kind, and then for concrete. */
export const rubble = [...PLAIN_CLAYS, CONCRETE_CLAY].map(shatter);

/** A ragged ball of fire, in inks from its heart outwards. */
function fireball(width: number, height: number, inks: readonly Ink[]): Canvas {
  return new Canvas(width, height, (x, y) => {
    const across = (2 * x + 1) / width - 1;
    const down = (2 * y + 1) / height - 1;
    const reach = 0.87 + 0.13 * Math.cos(8 * Math.atan2(down, across)) + 0.03 * noise(x >> 1, y >> 1);
    return inks[Math.floor((Math.hypot(across, down) / reach) * inks.length)] ?? ".";
  });
}

export const blast = [
  fireball(22, 14, ["w", "w", "y"]),
  fireball(44, 26, ["w", "Y", "y", "o", "r"]),
  fireball(26, 16, ["o", "O", "E"]),
];
