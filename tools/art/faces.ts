import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type FontName, LINE_HEIGHTS } from "engine/surface";
import { EXTRA_CHARACTERS } from "engine/text";
import opentype from "opentype.js";

/** One character as pixels, from the pen's position and `top` rows below the top of the line. */
export interface Glyph {
  readonly character: string;
  readonly advance: number;
  readonly top: number;
  readonly rows: readonly (readonly boolean[])[];
}

/** A pixel font at its one true size. */
export interface Face {
  readonly height: number;
  readonly baseline: number;
  readonly glyphs: readonly Glyph[];
}

/** Where a face comes from. These outline fonts are drawn on a grid of `unitsPerPixel`. */
interface Source {
  readonly family: string;
  readonly unitsPerPixel: number;
  readonly height: number;
  readonly baseline: number;
  readonly extras: string;
}

const SOURCES: Record<FontName, Source> = {
  title: { family: "jersey-20", unitsPerPixel: 38, height: LINE_HEIGHTS.title, baseline: 21, extras: "" },
  text: { family: "jersey-10", unitsPerPixel: 75, height: LINE_HEIGHTS.text, baseline: 12, extras: EXTRA_CHARACTERS },
  tiny: { family: "tiny5", unitsPerPixel: 128, height: LINE_HEIGHTS.tiny, baseline: 6, extras: EXTRA_CHARACTERS },
};

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));

/** Whether a point is inside an outline of straight lines, by the non-zero winding rule. */
function isInside(commands: readonly opentype.PathCommand[], x: number, y: number): boolean {
  let winding = 0;
  let start = { x: 0, y: 0 };
  let pen = start;
  for (const command of commands) {
    const next = command.type === "Z" ? start : command;
    if (command.type === "M") start = command;
    else if (pen.y <= y !== next.y <= y && pen.x + ((y - pen.y) * (next.x - pen.x)) / (next.y - pen.y) > x) {
      winding += next.y > pen.y ? 1 : -1;
    }
    pen = next;
  }
  return winding !== 0;
}

/** Samples one character at the centre of each pixel. */
function sample(font: opentype.Font, source: Source, character: string): Glyph {
  const { unitsPerPixel, baseline, height } = source;
  const outline = font.charToGlyph(character);
  if (outline.index === 0) throw new Error(`${source.family} has no "${character}"`);
  const bounds = outline.getBoundingBox();
  const shift = Math.min(0, Math.round(bounds.x1 / unitsPerPixel));
  const width = Math.round(bounds.x2 / unitsPerPixel) - shift;
  const ascent = Math.round(bounds.y2 / unitsPerPixel);
  const descent = Math.max(Math.round(bounds.y1 / unitsPerPixel), baseline - height);
  const rows = Array.from({ length: ascent - descent }, (_, row) =>
    Array.from({ length: width }, (_, column) =>
      isInside(outline.path.commands, (column + shift + 0.5) * unitsPerPixel, (ascent - row - 0.5) * unitsPerPixel),
    ),
  );
  // An accented capital is taller than the line, so it gives up rows that repeat, or else its gap.
  for (let excess = ascent - baseline; excess > 0; excess--) {
    const repeat = rows.findLastIndex((row, index) => index > 0 && row.join() === rows[index - 1].join());
    rows.splice(
      repeat >= 0
        ? repeat
        : Math.max(
            0,
            rows.findIndex((row) => !row.includes(true)),
          ),
      1,
    );
  }
  // The renderer relies on a blank last column, which keeps a shadow inside a text's bounds.
  const advance = Math.max(Math.round((outline.advanceWidth ?? 0) / unitsPerPixel), width + 1);
  return { character, advance, top: Math.max(0, baseline - ascent), rows };
}

const faces = new Map<FontName, Face>();

/** One of the arcade's faces, as pixels. */
export function faceOf(name: FontName): Face {
  const known = faces.get(name);
  if (known !== undefined) return known;
  const source = SOURCES[name];
  const file = `@fontsource/${source.family}/files/${source.family}-latin-400-normal.woff`;
  const font = opentype.parse(new Uint8Array(readFileSync(createRequire(import.meta.url).resolve(file))).buffer);
  const glyphs = [...(ASCII + source.extras)].sort().map((character) => sample(font, source, character));
  const face = { height: source.height, baseline: source.baseline, glyphs };
  faces.set(name, face);
  return face;
}
