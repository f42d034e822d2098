import { Canvas, lettering } from "tools/art/canvas";
import type { Ink } from "tools/art/inks";

/** Words on a solid tag, which is far fewer blits than loose letters. */
function tag(text: string, ink: Ink): Canvas {
  const letters = lettering(text, "text", "k");
  const { width, height } = letters;
  return new Canvas(width + 4, height + 4)
    .rect(1, 0, width + 2, height + 4, ink)
    .rect(0, 1, width + 4, height + 2, ink)
    .stamp(letters, 2, 2);
}

export const tags = {
  points: tag("+200", "y"),
  level: tag("LEVEL UP!", "w"),
  life: tag("+1 LIFE", "p"),
  wide: tag("WIDE", "l"),
  slow: tag("SLOW", "c"),
};

/** A missed bubble bursts into a ring of drops, which must not look like the smash that costs a life. */
export const pop = new Canvas(15, 8);
for (const [x, y] of [
  [0, 6],
  [2, 2],
  [6.5, 0],
  [11, 2],
  [13, 6],
]) {
  pop.rect(x, y, 2, 2, "c");
}

/** An item smashing: a flash, and then bits that fly apart. */
export const smash = [
  new Canvas(19, 13).polygon(
    [
      [0, 12],
      [4, 9],
      [1, 3],
      [7, 6],
      [9, 0],
      [12, 6],
      [17, 2],
      [15, 9],
      [18, 12],
    ],
    (x, y) => (Math.hypot(x - 9, y - 12) < 6 ? "w" : "o"),
  ),
  ...[8, 11].map((reach, frame) => {
    const bits = new Canvas(27, 15).ellipse(13, 13, 8 - 2 * frame, 2 - frame, "A");
    for (let bit = 0; bit < 5; bit++) {
      const angle = 0.4 + bit * 0.58;
      const size = 3 - frame;
      bits.rect(12 + reach * Math.cos(angle), 11 - reach * Math.sin(angle), size, size, bit % 2 ? "w" : "o");
    }
    return bits.trimmed();
  }),
];
