import { ByteWriter } from "engine/bytes";
import type { Glyph } from "sim/soft/soft-font";
import type { Canvas } from "./canvas";

/** One character: its code, and the glyph that the software display reads back. */
export interface Character extends Glyph {
  readonly code: number;
}

const ALL_CHANNELS = 0x0f;

/** Commodetto reads this bit as "the codes have no gaps", and then finds a character without a search. */
const NO_GAPS = 0x40;

/** A text as the zero-ended bytes that BMFont wants. */
function zeroEnded(text: string): Uint8Array {
  return new TextEncoder().encode(`${text}\0`);
}

/** The metrics file that Commodetto reads: binary BMFont, version 3. The characters must be in order of code. */
export function bmfont(
  name: string,
  sheet: Canvas,
  height: number,
  baseline: number,
  characters: readonly Character[],
): Uint8Array {
  const info = new ByteWriter().uint16(height).bytes(new Uint8Array(12)).bytes(zeroEnded(name));
  const common = new ByteWriter().uint16(height).uint16(baseline).uint16(sheet.width).uint16(sheet.height);
  common.uint16(1).bytes(new Uint8Array(5));
  const pages = new ByteWriter().bytes(zeroEnded(`${name}.png`));
  const hasNoGaps = characters.every(({ code }, index) => code === characters[0].code + index);
  const table = new ByteWriter();
  for (const { code, x, y, width, height, left, top, advance } of characters) {
    table.int32(code);
    for (const field of [x, y, width, height, left, top, advance]) table.uint16(field);
    table.byte(0).byte(hasNoGaps ? ALL_CHANNELS | NO_GAPS : ALL_CHANNELS);
  }
  const file = new ByteWriter().bytes(new TextEncoder().encode("BMF")).byte(3);
  [info, common, pages, table].forEach((block, index) => {
    const bytes = block.finish();
    file.byte(index + 1).int32(bytes.length);
    file.bytes(bytes);
  });
  return file.finish();
}
