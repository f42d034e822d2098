import { Colour } from "engine/palette";

/** The letter that stands for each colour of the palette in art sources. A full stop is clear. */
export const INKS = {
  k: Colour.ink,
  n: Colour.night,
  N: Colour.navy,
  b: Colour.blue,
  B: Colour.sky,
  c: Colour.ice,
  t: Colour.teal,
  T: Colour.aqua,
  f: Colour.forest,
  g: Colour.green,
  G: Colour.grass,
  l: Colour.lime,
  y: Colour.yellow,
  Y: Colour.cream,
  o: Colour.orange,
  O: Colour.rust,
  r: Colour.red,
  R: Colour.maroon,
  p: Colour.pink,
  P: Colour.magenta,
  v: Colour.violet,
  V: Colour.plum,
  d: Colour.bark,
  u: Colour.brown,
  U: Colour.wood,
  s: Colour.tan,
  S: Colour.sand,
  h: Colour.peach,
  e: Colour.charcoal,
  E: Colour.slate,
  a: Colour.grey,
  A: Colour.silver,
  w: Colour.white,
} as const;

/** A colour's letter, or the full stop for clear. */
export type Ink = keyof typeof INKS | ".";

/** Whether a character may stand in an art source. */
export function isInk(character: string): character is Ink {
  return character === "." || character in INKS;
}
