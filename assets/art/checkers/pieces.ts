import { Canvas, pixels } from "tools/art/canvas";
import type { Ink } from "tools/art/inks";

/** How one side's pieces are painted. Each side has an emblem of its own, so that colour is not the only cue. */
interface Livery {
  readonly light: Ink;
  readonly face: Ink;
  readonly shade: Ink;
  readonly ridge: Ink;
  readonly emblem: Canvas;
}

const star = pixels(`
  ...hh...
  ...hh...
  hhhhhhhh
  .RhhhhR.
  ..hhhh..
  .hhRRhh.
  .RR..RR.`);

const horseshoe = pixels(`
  EE....EE
  .E....E.
  EE....EE
  EE....EE
  EEE..EEE
  .EEEEEE.
  ..aaaa..`);

export const crown = pixels(`
  w....ww....w
  yy...yy...yy
  yyy.yyyy.yyy
  yyyyyyyyyyyy
  yybyyrryybyy
  .yyyyyyyyyy.
  .oooooooooo.`)
  .padded()
  .outlined();

/** Red's and White's. */
const LIVERIES: readonly Livery[] = [
  { light: "p", face: "r", shade: "R", ridge: "O", emblem: star },
  { light: "w", face: "w", shade: "a", ridge: "A", emblem: horseshoe },
];

/** A plain disc with a milled edge, seen a little from the front. */
function disc({ light, face, shade, ridge }: Livery): Canvas {
  return new Canvas(22, 20)
    .ellipse(10.5, 11, 9.5, 7, (x) => (x % 2 ? shade : ridge))
    .ellipse(10.5, 8, 9.5, 7, (x, y) => (x + 2 * y < 17 ? light : face))
    .ellipse(10.5, 8, 7.5, 5.4, (x, y) => (x + 2 * y < 29 ? shade : ridge))
    .ellipse(10.5, 8.4, 6.8, 4.8, face)
    .outlined();
}

export const men = LIVERIES.map((livery) => disc(livery).stamp(livery.emblem, 7, 5));

/** A king is two discs high, and wears a crown. */
export const kings = LIVERIES.map((livery) =>
  new Canvas(22, 24).stamp(disc(livery), 0, 4).stamp(disc(livery), 0, 0).stamp(crown, 4, 3),
);

/** A captured piece of each side, on its edge in the taker's rack. */
export const tallies = LIVERIES.map(({ light, face, shade }) =>
  new Canvas(7, 8, "k")
    .ellipse(2.5, 3.5, 2.5, 3, shade)
    .ellipse(2, 3.5, 2, 3, face)
    .dot(1, 2, light)
    .rect(2, 3, 1, 2, shade),
);

/** A ring of blobs about the middle of a picture. */
function ring(size: number, radius: number, blob: Canvas, count: number): Canvas {
  const picture = new Canvas(size, size);
  for (let index = 0; index < count; index++) {
    const angle = ((index + 0.5) * 2 * Math.PI) / count;
    picture.stampCentred(blob, size / 2 + radius * Math.sin(angle), size / 2 + radius * Math.cos(angle));
  }
  return picture.trimmed();
}

/** A ball of dust. */
function cloud(radius: number): Canvas {
  const size = 2 * radius + 1;
  return new Canvas(size, size).disc(radius, radius, radius, (x, y) => (x + y > 2.6 * radius ? "s" : "Y"));
}

/** The dust in which a captured piece vanishes. */
export const puff = [ring(24, 4, cloud(5), 5), ring(28, 8, cloud(3), 6), ring(28, 10, cloud(1), 6)];

export const glint = pixels(`
  ..y..
  ..w..
  ywwwy
  ..w..
  ..y..`);

/** The glints round a new king. */
export const sparkle = [ring(24, 7, glint, 4), ring(32, 12, glint, 5)];
