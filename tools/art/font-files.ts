import { ByteWriter } from "engine/bytes";
import type { FontName } from "engine/display";
import { Canvas } from "./canvas";
import { faceOf } from "./faces";
import { pack } from "./pack";
import { toPng } from "./png";

/** A text as the zero-ended bytes that BMFont wants. */
function zeroEnded(text: string): Uint8Array {
  return new TextEncoder().encode(`${text}\0`);
}

/** A face as the two files that Commodetto reads: binary BMFont (version 3) metrics, and a PNG of the glyphs. */
export function fontFiles(name: FontName): { fnt: Uint8Array; png: Uint8Array } {
  const face = faceOf(name);
  const shapes = face.glyphs.map(
    ({ rows }) => new Canvas(rows[0]?.length ?? 0, rows.length, (x, y) => (rows[y][x] ? "w" : ".")),
  );
  const { sheet, places } = pack(shapes);

  const info = new ByteWriter().uint16(face.height).bytes(new Uint8Array(12)).bytes(zeroEnded(name));
  const common = new ByteWriter().uint16(face.height).uint16(face.baseline).uint16(sheet.width).uint16(sheet.height);
  common.uint16(1).bytes(new Uint8Array(5));
  const pages = new ByteWriter().bytes(zeroEnded(`${name}.png`));
  const characters = new ByteWriter();
  face.glyphs.forEach((glyph, index) => {
    const shape = shapes[index];
    const { x, y } = places.get(shape) ?? { x: 0, y: 0 };
    characters.int32(glyph.character.charCodeAt(0)).uint16(x).uint16(y).uint16(shape.width).uint16(shape.height);
    characters.uint16(0).uint16(glyph.top).uint16(glyph.advance).byte(0).byte(15);
  });

  const file = new ByteWriter().bytes(new TextEncoder().encode("BMF")).byte(3);
  [info, common, pages, characters].forEach((block, index) => {
    const bytes = block.finish();
    file
      .byte(index + 1)
      .int32(bytes.length)
      .bytes(bytes);
  });
  return { fnt: file.finish(), png: toPng(sheet) };
}
