import { Canvas, lettering, pixels } from "tools/art/canvas";
import type { Ink } from "tools/art/inks";

/** For each frame of a gallop: the body's lift, and how far forward the hind and the front feet reach. */
const GALLOP = [
  { lift: 0, hind: -6, front: 6 },
  { lift: 1, hind: -2, front: 2 },
  { lift: 0, hind: 4, front: -4 },
  { lift: -1, hind: 0, front: 3 },
];

const hogHead = pixels(`
  .OO..........
  .OpO.........
  .OppOOO......
  OOOOOOOOO....
  OOOOOwwOOO...
  OOOOOwkOOOOpp
  OOOOOOOOOwOpR
  OOOOOOOOOwOpp
  OOOOOOORwwRp.
  .OOOOOOORRR..
  ..RRRRRRR....`);

const hareHead = pixels(`
  Ea..Ea....
  EpE.EpE...
  .EpE.EpE..
  ..EpEEpE..
  ...EEEEE..
  ..EEEEwwE.
  ..EEEEwkEE
  ..EEEEEEAp
  ...EEAAAw.`);

/** Draws one leg, bent at the knee, with a dark foot. */
function addLeg(body: Canvas, hipX: number, hipY: number, reach: number, ink: Ink, thickness: number): void {
  const footY = body.height - 3 - (Math.abs(reach) > 4 ? 1 : 0);
  body.line(hipX, hipY, hipX + reach * 0.7, footY - 2, ink, thickness + 1);
  body.line(hipX + reach * 0.7, footY - 2, hipX + reach, footY, ink, thickness).rect(hipX + reach, footY, 3, 2, "e");
}

/** A wild hog, running right. */
export function hog(frame: number): Canvas {
  const { lift, hind, front } = GALLOP[frame];
  const y = 12 + lift;
  const body = new Canvas(44, 27);
  addLeg(body, 13, y + 4, hind + 2, "R", 2);
  addLeg(body, 27, y + 4, front - 3, "R", 2);
  body.line(4, y - 2, 2, y - 4 - (frame % 2) * 2, "p").ellipse(19, y, 15, 7, (_, row) => (row > y + 4 ? "R" : "O"));
  for (let x = 10; x < 30; x += 3) body.line(x, y - 7, x - 1, y - 9, "d", 2);
  addLeg(body, 10, y + 5, hind, "O", 2);
  addLeg(body, 29, y + 5, front, "O", 2);
  return body.stamp(hogHead, 30, y - 7).outlined();
}

/** A jackrabbit, running right. */
export function hare(frame: number): Canvas {
  const { lift, hind, front } = GALLOP[frame];
  const y = 11 + lift;
  const body = new Canvas(32, 22);
  body.disc(3, y - 3, 2, "w").ellipse(14, y, 10, 4, (_, row) => (row > y + 3 ? "A" : "E"));
  addLeg(body, 8, y + 4, Math.round(hind * 0.8), "E", 1);
  addLeg(body, 21, y + 4, Math.round(front * 0.8), "E", 1);
  return body.stamp(hareHead, 21, y - 9).outlined();
}

/** `[name][facing][frame]`, facing right and then left. The name is added last, so that it is never mirrored. */
function herd(draw: (frame: number) => Canvas, names: readonly string[], hideX: number, hideY: number): Canvas[][][] {
  return names.map((name) =>
    [false, true].map((facesLeft) =>
      GALLOP.map(({ lift }, frame) => {
        const body = facesLeft ? draw(frame).mirrored() : draw(frame);
        const x = facesLeft ? body.width - 1 - hideX : hideX;
        return body.stampCentred(lettering(name, "tiny", "w"), x, hideY + lift);
      }),
    ),
  );
}

export const bigVarmit = herd(hog, ["BRUNO", "TUSKY"], 19, 12);
export const smallVarmit = herd(hare, ["ZIP", "PIP"], 14, 11);

/** A varmit that has been bowled over, and sees stars. */
function bowledOver(body: Canvas): Canvas[] {
  const star = pixels("..y.. .yYy. yYwYy .yYy. ..y..");
  const frames = [0, 1].map((turn) => {
    const frame = new Canvas(body.width, body.height + 6).stamp(body.flipped(), 0, 6);
    for (const x of [4, 14, 24]) frame.stamp(star, x + 3 * turn, (x / 2 + turn) % 2 === 0 ? 0 : 3);
    return frame;
  });
  return [...frames, ...frames, ...frames];
}

export const dazed = { big: bowledOver(hog(0)), small: bowledOver(hare(0)) };
