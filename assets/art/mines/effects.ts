import { Canvas, pixels } from "tools/art/canvas";
import type { Ink } from "tools/art/inks";

/** Calls back with points spaced evenly round the centre of a picture. */
function ring(picture: Canvas, radius: number, count: number, mark: (x: number, y: number) => void): Canvas {
  const centre = (picture.width - 1) / 2;
  for (let index = 0; index < count; index++) {
    const angle = ((index + 0.5) * 2 * Math.PI) / count;
    mark(Math.round(centre + radius * Math.sin(angle)), Math.round(centre + radius * Math.cos(angle)));
  }
  return picture;
}

/** Clods flying out from a dig. */
export const earth = [5, 8].map((radius) => {
  const clods = new Canvas(2 * radius + 3, 2 * radius + 3);
  const side = radius < 8 ? 3 : 2;
  return ring(clods, radius, 6, (x, y) => clods.rect(x - 1, y - 1, side, side, "u").dot(x - 1, y - 1, "G")).trimmed();
});

/** Sparks round a flag. */
export const glint = [5, 7].map((radius) => {
  const sparks = new Canvas(2 * radius + 3, 2 * radius + 3);
  return ring(sparks, radius, 4, (x, y) => sparks.stampCentred(pixels(".y. ywy .y."), x, y)).trimmed();
});

/** A ring of puffs, each in layers from the outside in, round a core if there is one. */
export function cloud(side: number, puffRadius: number, inks: readonly Ink[], core?: Ink): Canvas {
  const picture = new Canvas(side, side);
  const centre = (side - 1) / 2;
  const radius = centre - puffRadius;
  inks.forEach((ink, layer) => {
    ring(picture, radius - layer, 7, (x, y) => picture.disc(x, y, puffRadius - layer, ink));
  });
  return core ? picture.disc(centre, centre, radius - 2, core) : picture;
}

/** A flash, a fireball and its smoke. */
export const blast = [
  cloud(13, 2, ["y", "w"], "w"),
  cloud(27, 5, ["r", "o", "y"], "Y"),
  cloud(19, 4, ["e", "E", "a"], "E"),
];

/** An arrow that points left, and the same turned up and down. The game flips the first to point right. */
function turned(left: Canvas): Record<"left" | "up" | "down", Canvas> {
  const up = new Canvas(left.height, left.width, (x, y) => left.get(y, x));
  return { left, up, down: up.flipped() };
}

/** The cursor's arrows, for the biggest cells and for the others. */
export const arrows = {
  big: turned(
    pixels(`
      ....kk
      ...kyk
      ..kyyk
      .kyyyk
      kyyyyk
      .kyyyk
      ..kyyk
      ...kyk
      ....kk`),
  ),
  little: turned(
    pixels(`
      ...kk
      ..kyk
      .kyyk
      kyyyk
      .kyyk
      ..kyk
      ...kk`),
  ),
};

/** What labels the counter and the clock, and the tail of the mole's speech bubble. */
export const badges = {
  mine: new Canvas(13, 13)
    .line(6, 0, 6, 12, "A")
    .line(0, 6, 12, 6, "A")
    .line(2, 2, 10, 10, "A")
    .line(10, 2, 2, 10, "A")
    .disc(6, 6, 4, "a")
    .rect(4, 4, 2, 2, "w")
    .rect(7, 7, 2, 2, "r"),
  clock: new Canvas(11, 13)
    .rect(4, 0, 3, 2, "A")
    .disc(5, 7, 5, "a")
    .disc(5, 7, 4, "w")
    .line(5, 4, 5, 7, "k")
    .line(5, 7, 7, 7, "r"),
  bubbleTail: pixels("....kw ..kkww kkwwww ..kkkk"),
};
