import { BITMAP_BYTES } from "engine/display";
import { MAX_PICTURE_BYTES } from "engine/picture";
import { UserError } from "tools/command-line";
import { bmfont, type Character } from "./bmfont";
import { Canvas } from "./canvas";
import { pack } from "./pack";
import { piecesOf } from "./pieces";
import { toPng } from "./png";

/** What an art source exports: pictures by name, alone, in lists or in groups. */
export type Art = Canvas | readonly Art[] | { readonly [name: string]: Art };

/** What one art source becomes. */
export interface SheetFiles {
  readonly png: Uint8Array;
  /** The pictures' pieces, as the characters of a font. */
  readonly fnt: Uint8Array;
  /** The source of `art.ts`, which says where each picture lies. */
  readonly table: string;
  /** What the sheet takes in the firmware. */
  readonly flashBytes: number;
}

const MAX_PIECES = MAX_PICTURE_BYTES / BITMAP_BYTES;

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
  const { sheet, places } = pack(distinct);
  const characters: Character[] = [];
  const calls = new Map<string, string>();
  for (const [picture, { x, y }] of places) {
    const { width, height } = picture;
    const pieces = piecesOf(picture);
    if (pieces.length > MAX_PIECES) {
      throw new UserError(
        `${id}: a ${width}x${height} picture needs ${pieces.length} blits, and the most is ${MAX_PIECES}. Give it a background, or split it.`,
      );
    }
    const numbers = [x, y, width, height, characters.length + 1, pieces.length];
    calls.set(fingerprint(picture), `picture("${id}", ${numbers.join(", ")})`);
    for (const piece of pieces) {
      const code = characters.length + 1;
      characters.push({ ...piece, code, x: x + piece.x, y: y + piece.y, left: piece.x, top: piece.y, advance: 0 });
    }
  }
  const fnt = bmfont(id, sheet, 0, 0, characters);
  const table = `// Made by \`npm run assets\` from assets/art/${id}. Change that, not this.
import { frozen } from "engine/frozen";
import { picture } from "engine/picture";

/** Where each picture lies on its sheet. */
export const ART = frozen(${writeTable(art, calls, "")});
`;
  return { png: toPng(sheet), fnt, table, flashBytes: 2 * sheet.width * sheet.height + fnt.length };
}
