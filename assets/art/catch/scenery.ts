import { Canvas, pixels } from "tools/art/canvas";
import { gradient, noise } from "tools/art/paints";
import { heart } from "./items";

const BILLOWS = [0, 21, 45, 70, 94, 116];

/** The underside of the cloud that everything falls from. Two side by side span the field. */
export const cloud = new Canvas(116, 11).rect(0, 0, 116, 4, "v");
for (const x of BILLOWS) cloud.ellipse(x, 2 + (x % 2), 13, 7, "v");
for (const x of BILLOWS) cloud.ellipse(x - 1, (x % 2) - 1, 13, 7, "V");

/** Draws a house in silhouette, standing on row `foot`, with one window lit. */
function addHouse(scene: Canvas, left: number, foot: number, width: number, height: number): void {
  const eaves = foot - height;
  const roof = [
    [left - 1, eaves],
    [left + (width >> 1), eaves - (width >> 1)],
    [left + width, eaves],
  ] as const;
  scene.rect(left, eaves, width, height, "k").polygon(roof, "k");
  scene.rect(left + width - 4, eaves - (width >> 1), 2, 6, "k");
  scene.rect(left + 3, eaves + 2, 2, 3, "O").rect(left + width - 5, eaves + 2, 2, 3, "N");
}

/** A sleeping village under the last of the dusk. It is dark, so that items show against it, and it repeats. */
export const village = new Canvas(116, 42, gradient("nNN", -2, 22));
village.rect(0, 0, 116, 42, (x, y) => (y > 24 + 4 * Math.sin((x * Math.PI) / 58) ? "n" : undefined));
addHouse(village, 5, 42, 15, 12);
addHouse(village, 23, 42, 11, 19);
addHouse(village, 66, 42, 19, 10);
village.disc(49, 29, 7, "k").disc(44, 33, 4, "k").rect(48, 34, 3, 8, "k");
village.ellipse(101, 28, 3, 10, "k").ellipse(109, 33, 3, 7, "k");
village.rect(0, 38, 116, 4, (x, y) => (x % 4 === 0 || y === 39 ? "k" : undefined));

export const grass = new Canvas(58, 10, (x, y) => {
  if (y < 1 + noise(x) * 2) return "G";
  return y < 5 + noise(x, 1) * 3 ? "g" : "f";
});

/** The moon, with a face. */
function moonWith(face: string): Canvas {
  const disc = new Canvas(25, 25).disc(12, 12, 12, "E");
  disc.disc(10, 11, 11, disc.over("a")).disc(6, 5, 1, "E").disc(17, 4, 1, "E").dot(3, 15, "E");
  return disc.stamp(pixels(face), 5, 8);
}

/** It watches the game, winces at a miss, and dozes while the fall is slowed. */
export const moon = {
  watching: moonWith(`
    .www....www..
    .www....www..
    .wnn....wnn..
    .wnn....wnn..
    .............
    .............
    ..n.......n..
    ...nn...nn...
    .....nnn.....`),
  wincing: moonWith(`
    .nn.......nn.
    ...nn...nn...
    .nn.......nn.
    .............
    .............
    ..nnnnnnnnn..
    ..nwnwnwnwn..
    ..nwnwnwnwn..
    ..nnnnnnnnn..`),
  dozing: moonWith(`
    .............
    .............
    n...n...n...n
    .nnn.....nnn.
    .............
    .........wwww
    .....nn....w.
    ....nnnn..w..
    .....nn..wwww`),
};

/** A patch of stars, solid so that it is one blit. */
export const stars = new Canvas(30, 16, "n").stamp(pixels(".E. EAE .E."), 0, 11).dot(13, 0, "a").dot(29, 8, "E");

/** One life, as a tile for the bar. */
export const life = new Canvas(13, 10, "k").stamp(heart, 0, 0);

/** A plank that hides one part of the mystery picture. */
export const plank = new Canvas(80, 17, (x, y) => {
  if (y === 0) return "s";
  if (y === 16) return "d";
  return y === 15 || (noise((x + y * 5) >> 3, y, 4) < 0.2 && Math.abs(x - 40) > 17) ? "u" : "U";
});
for (const x of [3, 75]) for (const y of [3, 11]) plank.stamp(pixels("Aa ae"), x, y);

/** A tile of the curtain over the punch line. */
export const curtain = new Canvas(16, 11, (x) => (x < 3 ? "R" : x < 5 || x > 13 ? "O" : "r"));
