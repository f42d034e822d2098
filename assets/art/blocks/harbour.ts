import { Canvas, pixels } from "tools/art/canvas";
import { gradient } from "tools/art/paints";
import { emptyCell } from "./crates";

/** A strip of the morning sky, from the gantry down to the horizon. */
export const sky = new Canvas(8, 160, gradient("nNNbbBcYh", 0, 162));

export const sea = new Canvas(32, 20, "N");
for (const [x, y, length] of [
  [2, 1, 7],
  [18, 3, 9],
  [8, 7, 6],
  [24, 10, 6],
  [1, 13, 8],
  [14, 16, 8],
]) {
  sea.rect(x, y, length, 1, "b").rect(x + 2, y - 1, length - 4, 1, length > 7 ? "T" : "t");
}

export const sun = new Canvas(26, 12).disc(12.5, 13, 12.5, "o").disc(12.5, 13, 10.5, "y");

export const cloud = new Canvas(34, 8)
  .ellipse(13, 5, 7, 4, "w")
  .ellipse(22, 6, 6, 3, "w")
  .rect(2, 6, 30, 1, "w")
  .rect(0, 7, 34, 1, "h");

/** The far shore, with its windows lit. */
export const town = new Canvas(44, 14);
for (const [x, width, height] of [
  [0, 6, 3],
  [6, 8, 7],
  [14, 5, 5],
  [19, 4, 14],
  [23, 9, 8],
  [32, 12, 11],
]) {
  town.rect(x, 14 - height, width, height, (column, row) =>
    column % 3 === 0 && row % 3 === 2 && row > 14 - height && (column + row) % 4 !== 0 ? "Y" : "E",
  );
}

export const lighthouse = new Canvas(30, 64)
  .polygon(
    [
      [10, 15],
      [19, 15],
      [22, 55],
      [7, 55],
    ],
    (x, y) => ((y - 15) % 20 < 10 ? (x > 16 ? "A" : "w") : x > 16 ? "R" : "r"),
  )
  .rect(12, 0, 6, 2, "r")
  .rect(9, 2, 12, 3, "r")
  .rect(17, 2, 4, 3, "R")
  .rect(10, 5, 10, 8, "k")
  .rect(7, 13, 16, 2, "k")
  .rect(14, 19, 2, 4, "n")
  .rect(14, 39, 2, 4, "n")
  .rect(13, 49, 4, 6, "d")
  .rect(4, 55, 23, 4, "E")
  .rect(4, 55, 14, 1, "a")
  .rect(1, 58, 28, 5, "e")
  .rect(2, 58, 7, 2, "E")
  .rect(15, 59, 8, 2, "E")
  .rect(0, 63, 30, 1, (x) => (x % 7 < 5 ? "c" : "b"));

/** The lighthouse's lantern, dark and lit. */
export const lamp = [
  new Canvas(8, 6, "t").rect(3, 1, 2, 4, "s"),
  new Canvas(8, 6, "y").rect(1, 1, 6, 4, "Y").rect(3, 0, 2, 6, "w"),
];

/** A coaster, bow to the right, with room on deck for two tiers of five crates. */
export const ship = new Canvas(86, 35)
  .polygon(
    [
      [0, 22],
      [85, 22],
      [77, 33],
      [4, 33],
    ],
    (_, y) => (y === 22 ? "w" : y < 30 ? "k" : y === 30 ? "w" : "r"),
  )
  .rect(75, 19, 11, 3, "k")
  .rect(75, 18, 11, 1, "w")
  .rect(79, 8, 1, 10, "A")
  .rect(80, 8, 4, 3, "r")
  .rect(3, 14, 20, 8, "w")
  .rect(3, 21, 20, 1, "A")
  .rect(11, 7, 12, 7, "w")
  .rect(10, 6, 13, 1, "r")
  .rect(13, 9, 9, 3, (x) => (x % 3 === 0 ? "w" : "N"))
  .rect(5, 17, 16, 2, (x) => ((x - 5) % 4 < 2 ? "N" : undefined))
  .rect(4, 2, 5, 12, (_, y) => (y < 4 ? "k" : y === 6 || y === 7 ? "w" : "o"))
  .rect(10, 25, 64, 2, (x) => ((x - 10) % 10 < 2 ? "y" : undefined))
  .rect(1, 34, 81, 1, (x) => (x % 9 < 6 ? "c" : "B"));

export const bollard = pixels(`
  aaaaaaaaEE
  EEEEEEEEee
  ..aEEEee..
  ..SsSsSs..
  ..sUsUsU..
  ..aEEEee..
  ..aEEEee..
  .aEEEEEee.`);

const standing = pixels(`
  ...............
  ...............
  .........www...
  ........wwkww..
  ........wwwwyyy
  ........wwww...
  kk..aaaawwww...
  .kaaaaaaawww...
  ..waaaaawwww...
  ...wwwwwwww....
  .....wwwww.....
  ......o.o......
  ......o.oo.....`);

const wingsUp = pixels(`
  .kk............
  .kaa.....www..y
  ..aaa...wwkwwy.
  ..aaaa..wwwwr..
  ...aaaa.wwwwyy.
  ....aaaawwww...
  ww..aaaawwww...
  .wwwwaawwwww...
  ..wwwwwwwwww...
  ...wwwwwwww....
  .....wwwww.....
  ......o.o......
  ......o.oo.....`);

const wingsOut = pixels(`
  ...............
  .........www...
  ........wwkww..
  ........wwwwyyy
  kkaaaa..wwww...
  .kaaaaaawwww...
  ...aaaaawwww...
  .wwwwaawwwww...
  ..wwwwwwwwww...
  ...wwwwwwww....
  .....wwwww.....
  ......o.o......
  ......o.oo.....`);

const lookingBack = standing
  .cropped(0, 0, 15, 13)
  .rect(0, 0, 15, 6, ".")
  .stamp(standing.cropped(8, 2, 7, 4).mirrored(), 5, 2);

export const gull = { standing, lookingBack, flapping: [wingsUp, wingsOut] };

/** The gantry: a length of its beam, and of a leg. */
export const beam = new Canvas(16, 13, "n")
  .line(0, 9, 7, 3, "O", 2)
  .line(8, 3, 15, 9, "O", 2)
  .rect(0, 0, 16, 3, (_, y) => (y === 0 ? "y" : y === 1 ? "o" : "O"))
  .rect(0, 10, 16, 3, (_, y) => (y === 10 ? "y" : y === 11 ? "o" : "d"));

export const leg = new Canvas(8, 10, "d")
  .line(2, 0, 5, 4, "o")
  .line(5, 5, 2, 9, "O")
  .rect(0, 0, 2, 10, (x) => (x === 0 ? "y" : "o"))
  .rect(6, 0, 2, 10, (x) => (x === 6 ? "o" : "O"));

const darkAlarm = pixels(`
  kkkkkkkk
  kkRRRRkk
  kRORRRRk
  kRRRRRRk
  kRRRRRRk
  kkRRRRkk
  kkkkkkkk`);

/** The lamp on each leg, dark and lit. */
export const alarm = [darkAlarm, darkAlarm.recoloured({ k: "r", R: "Y", O: "w" })];

export const chain = pixels(`
  nAn
  aAa
  AnA
  AnA
  aAa
  nAn`);

/** The edge of the quay: a warning stripe over dressed stone. */
export const quay = new Canvas(32, 9, (x, y) => {
  if (y < 3) return (x + y) % 8 < 4 ? "y" : "k";
  return y === 8 || x % 16 === 0 ? "e" : y === 3 ? "a" : "E";
});

export const wellWall = new Canvas(50, 10, (x, y) => emptyCell.get(x % 10, y));
