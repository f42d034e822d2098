import { BITMAP_BYTES } from "engine/display";
import { MAX_PICTURE_BYTES, type Picture, picture as placedPicture } from "engine/picture";
import { UserError } from "tools/system/user-error";
import { bmfont, type Character } from "./bmfont";
import { Canvas } from "./canvas";
import { packShared } from "./pack";
import { type Piece, piecesOf } from "./pieces";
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
  /** What the table says of one of the source's pictures. */
  pictureOf(canvas: Canvas): Picture;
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

/** A picture's pieces, unless it needs more than the display list can spare. */
export function checkedPiecesOf(id: string, picture: Canvas): Piece[] {
  const pieces = piecesOf(picture);
  if (pieces.length <= MAX_PIECES) return pieces;
  throw new UserError(
    `${id}: a ${picture.width}x${picture.height} picture needs ${pieces.length} blits, and the most is ${MAX_PIECES}. Give it a background, or split it.`,
  );
}

/** Packs one source's pictures, and writes their table. The sheet holds only the solid pieces, so clear pixels take no flash. */
export function sheetFiles(id: string, art: Art): SheetFiles {
  const distinct = new Map(picturesOf(art).map((picture) => [fingerprint(picture), picture]));
  const cut = [...distinct.values()].map((picture) => ({
    picture,
    pieces: checkedPiecesOf(id, picture).map((piece) => ({
      ...piece,
      pixels: picture.cropped(piece.x, piece.y, piece.width, piece.height),
    })),
  }));
  const { sheet, placeOf } = packShared(cut.flatMap(({ pieces }) => pieces.map(({ pixels }) => pixels)));
  const characters: Character[] = [];
  const calls = new Map<string, string>();
  const placed = new Map<string, Picture>();
  for (const { picture, pieces } of cut) {
    const first = characters.length;
    for (const { x: left, y: top, width, height, pixels } of pieces) {
      characters.push({ code: characters.length + 1, ...placeOf(pixels), width, height, left, top, advance: 0 });
    }
    const { x = 0, y = 0 } = characters[first] ?? {};
    const numbers = [x, y, picture.width, picture.height, first + 1, pieces.length] as const;
    placed.set(fingerprint(picture), placedPicture(id, ...numbers));
    calls.set(fingerprint(picture), `picture("${id}", ${numbers.join(", ")})`);
  }
  const fnt = bmfont(id, sheet, 0, 0, characters);
  // A picture that is used more than once is made once, since each takes flash.
  const uses = picturesOf(art).map(fingerprint);
  const shared = [...calls].filter(([key]) => uses.indexOf(key) !== uses.lastIndexOf(key));
  const declarations = shared.map(([, call], index) => `const shared${index} = ${call};\n`).join("");
  for (const [index, [key]] of shared.entries()) calls.set(key, `shared${index}`);
  const table = `// Made by \`npm run assets\` from assets/art/${id}. Change that, not this.
import { frozen } from "engine/frozen";
import { picture } from "engine/picture";
${declarations && `\n${declarations}`}
/** Where each picture lies on its sheet. */
export const ART = frozen(${writeTable(art, calls, "")});
`;
  const pictureOf = (canvas: Canvas): Picture => placed.get(fingerprint(canvas)) as Picture;
  return { png: toPng(sheet), fnt, table, pictureOf, flashBytes: 2 * sheet.width * sheet.height + fnt.length };
}
