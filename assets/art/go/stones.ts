import { CELL } from "games/go/layout";
import { Canvas, pixels } from "tools/art/canvas";
import { MIDDLE, tile } from "./board";

/** The inks of slate and of shell: the rim, the shade, the body, the sheen and the glint. */
const MATERIALS = [
  { rim: "k", shade: "k", body: "n", sheen: "e", glint: "a" },
  { rim: "E", shade: "a", body: "A", sheen: "w", glint: "w" },
] as const;

/** A stone of some radius, lit from the top left. */
export function pebble(side: number, radius: number): Canvas {
  const { rim, shade, body, sheen, glint } = MATERIALS[side];
  const picture = new Canvas(2 * radius + 1, 2 * radius + 1).disc(radius, radius, radius, rim);
  const shine = side === 0 ? 0.3 : 0.2;
  picture.disc(radius, radius, radius - 1, shade).disc(radius - 1, radius - 1, radius - 1, picture.over(body, shade));
  picture.disc(
    radius * (1 - shine),
    radius * (1 - shine),
    radius * (side === 0 ? 0.45 : 0.72),
    picture.over(sheen, body),
  );
  return picture.line(radius * 0.45, radius * 0.65, radius * 0.65, radius * 0.45, glint);
}

/** Each stone fills its square with wood, so that it is a single blit. */
export const stone = [0, 1].map((side) =>
  new Canvas(CELL, CELL, "s").disc(MIDDLE + 1, MIDDLE + 1, MIDDLE, "U").stamp(pebble(side, MIDDLE), 0, 0),
);

const startledFace = pixels(`
  ..kkk...kkk..B.
  .kwwwk.kwwwk.BB
  .kwkwk.kwkwkBcB
  .kwwwk.kwwwk.B.
  ..kkk...kkk....
  ...............
  ...............
  ...............
  ...............
  .....RRR.......
  ....R...R......`);

/** A stone in atari. The mark of the last move makes its nose. */
export const startled = stone.map((plain, side) =>
  plain.padded(0).stamp(startledFace.recoloured({ R: side === 0 ? "w" : "k" }), 4, 4),
);

const crossedEyes = pixels(`
  w.w.w.w
  .w...w.
  w.w.w.w
  .......
  ..www..`);

/** A dead stone has shrunk. */
export const dead = [0, 1].map((side) =>
  tile(
    new Canvas(13, 13, "s")
      .stamp(pebble(side, 6), 0, 0)
      .stamp(crossedEyes.recoloured({ w: side === 0 ? "w" : "k" }), 3, 4),
  ),
);

/** A point of territory. */
export const land = [tile(new Canvas(7, 7, "k")), tile(new Canvas(7, 7, "w").frame(0, 0, 7, 7, "E"))];

/** Four sparks, some way out from the middle on the diagonals. */
function sparks(distance: number, size: number): Canvas {
  const picture = new Canvas(CELL, CELL);
  const spark = new Canvas(size, size, "y").rect(1, 1, size - 2, size - 2, "w");
  for (const across of [-distance, distance]) {
    for (const down of [-distance, distance]) picture.stampCentred(spark, MIDDLE + across, MIDDLE + down);
  }
  return picture;
}

export const burst = [sparks(5, 5), sparks(9, 3)];

/** The stone in the player's hand. */
export const held = [pebble(0, 6), pebble(1, 6)];

const woodenBowl = pixels(`
  .kkkkkkkkkkkkkkkkkkkkkk.
  kSSSSSSSSSSSsssssssUUUuk
  .kuuuuuuuuuuuuuuuuuuddk.
  kUSSsssssssssUUUUUUUuudk
  kUSssssUUUUUUUUUUUUuuudk
  kOOOOOOOOOOOOOOOOORRRRdk
  kUUUUUUUUUUUUUUUuuuuuddk
  .kUUUUUUUUUUUUuuuuuuddk.
  ..kuUUUUUUUuuuuuuuddkk..
  ...kkkuuuuuuuuddddkk....
  ......kkkkkkkkkkkk......`);

/** A bowl heaped with one side's stones. Black's have a pale rim, to show on a dark card. */
export const bowl = [pebble(0, 4).recoloured({ k: "a", n: "k" }), pebble(1, 4)].map((piece) =>
  new Canvas(24, 20).stamp(piece, 8, 0).stamp(piece, 2, 4).stamp(piece, 13, 4).stamp(woodenBowl, 0, 9),
);
