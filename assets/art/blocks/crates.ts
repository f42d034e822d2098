import { Canvas, pixels } from "tools/art/canvas";
import type { Ink } from "tools/art/inks";

/** A steel container, ribbed. */
const container = pixels(`
  lllllllllg
  lGGGGGGGGf
  lGlgGlgGGf
  lGlgGlgGGf
  lGlgGlgGGf
  lGlgGlgGGf
  lGlgGlgGGf
  lGlgGlgGGf
  lGGGGGGGGf
  gfffffffff`);

/** A case with a lifebelt on it. */
const lifebelt = pixels(`
  pppppppppr
  prrrrrrrrR
  prrwwwwrrR
  prwwrrwwrR
  prwrRRrwrR
  prwrRRrwrR
  prwwrrwwrR
  prrwwwwrrR
  prrrrrrrrR
  rRRRRRRRRR`);

/** A wooden crate, cross-braced. */
const timber = pixels(`
  SSSSSSSSSo
  SooooooooO
  SoSOOOOSoO
  SoOSOOSOoO
  SoOOSSOOoO
  SoOOSSOOoO
  SoOSOOSOoO
  SoSOOOOSoO
  SooooooooO
  oOOOOOOOOO`);

/** A box of fish. */
const fish = pixels(`
  cccccccccB
  cBBBBBBBBb
  cBBBBBBBBb
  cBBwwwBBwb
  cBwNwwwwwb
  cBwwwwwwwb
  cBBwwwBBwb
  cBBBBBBBBb
  cBBBBBBBBb
  Bbbbbbbbbb`);

/** This way up. */
const arrow = pixels(`
  YYYYYYYYYs
  YyyyyyyyyU
  YyyyuuyyyU
  YyyuuuuyyU
  YyuuuuuuyU
  YyyyuuyyyU
  YyyyuuyyyU
  YyyyuuyyyU
  YyyyyyyyyU
  sUUUUUUUUU`);

/** A parcel, tied. */
const parcel = pixels(`
  hhhhwwhhhp
  hpppwYpppP
  hpppwYpppP
  hpppwYpppP
  wwwwwwwwwP
  YYYYwYYYYP
  hpppwYpppP
  hpppwYpppP
  hpppwYpppP
  pPPPPPPPPP`);

/** A strongbox, with a diamond on it. */
const strongbox = pixels(`
  AAAAAAAAAv
  AvvvvvvvvV
  AvvvccvvvV
  AvvcwwcvvV
  AvcwwwwcvV
  AvcwwcccvV
  AvvccccvvV
  AvvvccvvvV
  AvvvvvvvvV
  vVVVVVVVVV`);

/** Each kind of piece has its own mark as well as its own colour. They are in the order I, O, T, S, Z, J, L. */
export const crates = [container, lifebelt, timber, fish, arrow, parcel, strongbox];

const MARKER_INKS: readonly Ink[] = ["G", "r", "o", "B", "y", "p", "A"];

/** One empty cell of the well. */
export const emptyCell = new Canvas(10, 10, "k")
  .rect(9, 0, 1, 10, (_, y) => (y & 1 ? "n" : "k"))
  .dot(0, 9, "n")
  .dot(8, 9, "n");

/** The outlines that show where a piece will land. */
export const markers = MARKER_INKS.map((ink) =>
  new Canvas(10, 10, "k").rect(0, 0, 9, 9, "n").frame(0, 0, 9, 9, (x, y) => (x === 4 || y === 4 ? undefined : ink)),
);

export const flash = new Canvas(10, 10, "w").rect(9, 0, 1, 10, "c").rect(0, 9, 10, 1, "c");

export const sparkle = pixels(`
  kkkkykkkkk
  kokkYkkokk
  kkkkwkkkkk
  kkkYwYkkkk
  yYwwwwwYyk
  kkkYwYkkkk
  kkkkwkkkkk
  kokkYkkokk
  kkkkykkkkk
  kkkkkkkkkk`);

/** What every crate becomes when the game is lost. */
export const abandoned = timber.recoloured({ S: "a", o: "E", O: "e" });

/** Two puffs of dust, some way apart. */
function puffs(width: number, radius: number, ink: Ink): Canvas {
  return new Canvas(width, 5).disc(2, 2, radius, ink).disc(width - 3, 2, radius, ink);
}

/** The dust of a dropped piece, spreading from its middle. */
export const dust = [puffs(28, 2, "w"), puffs(38, 2, "A"), puffs(44, 1, "a")];
