import { Canvas } from "./canvas";
import { SheetBuilder } from "./sheet-builder";

/** What an art source exports: pictures by name, alone, in lists or in groups. */
export type Art = Canvas | readonly Art[] | { readonly [name: string]: Art };

/** What one art source becomes. */
export interface ArtFiles {
  readonly sheet: Uint8Array;
  /** The source of `art.ts`, which names the sheet's pictures. */
  readonly table: string;
}

/** Every picture in a source. */
export function picturesOf(art: Art): Canvas[] {
  return art instanceof Canvas ? [art] : Object.values(art).flatMap(picturesOf);
}

/** Writes a source's shape again as TypeScript, with some code in place of each picture. */
function writeTable(art: Art, codeOf: (canvas: Canvas) => string, indent: string): string {
  if (art instanceof Canvas) return codeOf(art);
  const isList = Array.isArray(art);
  const lines = Object.entries(art).map(
    ([name, part]) => `${indent}  ${isList ? "" : `${name}: `}${writeTable(part, codeOf, `${indent}  `)},\n`,
  );
  return isList ? `[\n${lines.join("")}${indent}]` : `{\n${lines.join("")}${indent}}`;
}

/** Makes one source's sheet and table. */
export function artFiles(id: string, art: Art): ArtFiles {
  const builder = new SheetBuilder(id);
  const canvases = picturesOf(art);
  const calls = canvases.map((canvas) => {
    const { index, width, height } = builder.add(canvas.pixels);
    return `picture(${index}, ${width}, ${height})`;
  });
  // A picture that is used more than once is made once, since each takes flash.
  const shared = [...new Set(calls.filter((call, at) => calls.indexOf(call) !== at))];
  const declarations = shared.map((call, index) => `const shared${index} = ${call};\n`).join("");
  const codeOf = (canvas: Canvas): string => {
    const call = calls[canvases.indexOf(canvas)];
    return shared.includes(call) ? `shared${shared.indexOf(call)}` : call;
  };
  const table = `// Made by \`npm run assets\` from assets/art/${id}. Change that, not this.
import { frozen, type Picture } from "rifle-range/engine";

const picture = (index: number, width: number, height: number): Picture => ({ sheet: "${id}", index, width, height });
${declarations && `\n${declarations}`}
/** The pictures of assets/generated/sheets/${id}.sheet. */
export const ART = frozen(${writeTable(art, codeOf, "")});
`;
  return { sheet: builder.finish(), table };
}
