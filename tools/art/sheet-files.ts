import { Canvas } from "./canvas";
import { pack } from "./pack";
import { toPng } from "./png";

/** What an art source exports: pictures by name, alone, in lists or in groups. */
export type Art = Canvas | readonly Art[] | { readonly [name: string]: Art };

/** What one art source becomes. */
export interface SheetFiles {
  /** PNG files by their path under `assets/generated`. */
  readonly pngs: ReadonlyMap<string, Uint8Array>;
  /** The source of `art.ts`, which says where each picture lies. */
  readonly table: string;
  /** What the sheets take in the firmware. */
  readonly flashBytes: number;
}

/** Pictures with no clear pixel go on a sheet with no mask, which is several times faster to draw. */
const SHEET_KINDS = [
  { folder: "opaque", suffix: "scenery", bytesPerPixel: 2, isMasked: false },
  { folder: "masked", suffix: "sprites", bytesPerPixel: 2.5, isMasked: true },
];

/** Every picture in a source. */
export function picturesOf(art: Art): Canvas[] {
  return art instanceof Canvas ? [art] : Object.values(art).flatMap(picturesOf);
}

/** What two equal pictures have in common. */
function fingerprint(picture: Canvas): string {
  return `${picture.width}:${picture.inks.join("")}`;
}

/** Writes a source's shape again as TypeScript, with a call in place of each picture. */
function writeTable(art: Art, calls: ReadonlyMap<string, string>, indent: string): string {
  if (art instanceof Canvas) return calls.get(fingerprint(art)) ?? "";
  const isList = Array.isArray(art);
  const lines = Object.entries(art).map(
    ([name, part]) => `${indent}  ${isList ? "" : `${name}: `}${writeTable(part, calls, `${indent}  `)},\n`,
  );
  return isList ? `[\n${lines.join("")}${indent}]` : `{\n${lines.join("")}${indent}}`;
}

/** Packs one source's pictures, each only once, and writes the table of their places. */
export function sheetFiles(id: string, art: Art): SheetFiles {
  const distinct = [...new Map(picturesOf(art).map((picture) => [fingerprint(picture), picture])).values()];
  const pngs = new Map<string, Uint8Array>();
  const calls = new Map<string, string>();
  let flashBytes = 0;
  for (const { folder, suffix, bytesPerPixel, isMasked } of SHEET_KINDS) {
    const pictures = distinct.filter((picture) => picture.inks.includes(".") === isMasked);
    if (pictures.length === 0) continue;
    const name = `${id}-${suffix}`;
    const { sheet, places } = pack(pictures);
    pngs.set(`${folder}/${name}.png`, toPng(sheet));
    flashBytes += sheet.width * sheet.height * bytesPerPixel;
    for (const [picture, { x, y }] of places) {
      calls.set(fingerprint(picture), `picture("${name}", ${x}, ${y}, ${picture.width}, ${picture.height})`);
    }
  }
  const table = `// Made by \`npm run assets\` from assets/art/${id}. Change that, not this.
import { frozen } from "engine/frozen";
import { picture } from "engine/picture";

/** Where each picture lies on its sheet. */
export const ART = frozen(${writeTable(art, calls, "")});
`;
  return { pngs, table, flashBytes };
}
