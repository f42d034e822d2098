import { Canvas, pixels } from "tools/art/canvas";

export const ball = pixels(`
  .wwww.
  wwwwwA
  wwwwwA
  wwwwAA
  wwwAAa
  .AAAa.`);

export const hotBall = ball.recoloured({ A: "y", a: "o" });

export const spark = [
  pixels(`
    ....Y....
    .y..Y..y.
    ..y...y..
    .........
    YY.....YY
    .........
    ..y...y..
    .y..Y..y.
    ....Y....`),
  new Canvas(11, 11, (x, y) => (x % 5 === 0 && y % 5 === 0 && (x + y) % 10 === 5 ? "o" : ".")),
];

/** Clouds as `[x, y, radius]`, lit from above. */
function cloud(width: number, height: number, puffs: readonly (readonly number[])[]): Canvas {
  const picture = new Canvas(width, height);
  for (const [x, y, radius] of puffs) picture.disc(x, y, radius, (_, row) => (row > y ? "s" : "S"));
  return picture;
}

/** What a dropped ball raises. */
export const dust = [
  cloud(14, 8, [
    [3, 5, 3],
    [10, 5, 3],
    [7, 3, 3],
  ]),
  cloud(22, 12, [
    [4, 7, 4],
    [17, 7, 4],
    [11, 4, 4],
  ]),
  cloud(24, 9, [
    [2, 6, 2],
    [21, 6, 2],
    [12, 2, 2],
  ]),
];

/** A ball that has been lost, and one that has not. */
export const ballMarks = [
  new Canvas(15, 11, "k").disc(7, 5, 5, "E").disc(7, 5, 4, "k"),
  new Canvas(15, 11, "k").disc(7, 5, 5, "a").disc(6.5, 4.5, 4, "A").disc(6, 4, 2, "w"),
];

/** A chevron of the speed gauge, thin while unlit and bold when lit. */
export const speedMarks = [
  new Canvas(12, 13, "k").line(3, 2, 7, 6, "E").line(7, 6, 3, 10, "E"),
  new Canvas(12, 13, "k").polygon(
    [
      [1, 1],
      [5, 1],
      [10, 6],
      [5, 11],
      [1, 11],
      [6, 6],
    ],
    (_, y) => (y > 6 ? "o" : "y"),
  ),
];
