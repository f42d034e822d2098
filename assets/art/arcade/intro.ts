import { Canvas, lettering } from "tools/art/canvas";
import { gradient, noise } from "tools/art/paints";

export const dusk = new Canvas(64, 118, gradient("knVVPro", 0, 124)).rect(0, 0, 64, 52, (x, y) =>
  noise(x, y, 4) < 0.0025 ? "c" : undefined,
);

export const mesas = new Canvas(160, 38, gradient("ooy", 0, 26));
for (const [left, width, height] of [
  [4, 34, 26],
  [44, 8, 33],
  [92, 22, 16],
  [126, 14, 22],
]) {
  mesas.polygon(
    [
      [left, 37 - height],
      [left + width, 37 - height],
      [left + width + 2, 27],
      [left + width + 10, 34],
      [left - 4, 34],
      [left - 2, 27],
    ],
    "V",
  );
}
mesas.rect(0, 28, 160, 10, (x, y) => (y > 32 + 2 * Math.sin((x * Math.PI) / 40) ? "k" : y > 29 ? "V" : undefined));

const face = new Canvas(63, 63)
  .disc(31, 31, 30, "a")
  .disc(31, 31, 29, "w")
  .disc(31, 31, 22, "r")
  .disc(31, 31, 14, "y")
  .disc(31, 31, 6, "k")
  .outlined();
const holed = face.padded(0).disc(31, 31, 3, "S").disc(31, 31, 2, "o");
for (const [x, y] of [
  [40, 24],
  [21, 27],
  [34, 42],
  [27, 20],
]) {
  holed.line(31 + (x - 31) / 3, 31 + (y - 31) / 3, x, y, "u");
}
export const bigTarget = [face, holed];

export const sights = new Canvas(45, 45)
  .disc(22, 22, 17, "l")
  .disc(22, 22, 15, ".")
  .rect(1, 21, 15, 3, "l")
  .rect(29, 21, 15, 3, "l")
  .rect(21, 1, 3, 15, "l")
  .rect(21, 29, 3, 15, "l")
  .outlined();

/** Rays that fly outwards. */
export const spark = [7, 13, 19].map((reach) => {
  const rays = new Canvas(2 * reach + 3, 2 * reach + 3);
  for (let ray = 0; ray < 10; ray++) {
    const [across, down] = [Math.cos((ray * Math.PI) / 5), Math.sin((ray * Math.PI) / 5)];
    const [middle, inner] = [reach + 1, reach - 6];
    rays.line(middle + across * inner, middle + down * inner, middle + across * reach, middle + down * reach, "w", 2);
  }
  return rays;
});

/** The name, a letter at a time, so that the letters can drop in one by one. */
export const logo = [..."RIFLERANGE"].map((letter) =>
  lettering(letter, "title", gradient("YYyyo", 0, 20))
    .scaled(2)
    .padded(2)
    .outlined("O")
    .outlined(),
);
export const subtitle = lettering("A R C A D E", "title", gradient("wcB", 0, 20))
  .padded()
  .outlined();
