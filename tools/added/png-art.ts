import { basename } from "node:path";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "engine/display";
import { Colour } from "engine/palette";
import { PNG } from "pngjs";
import { toRgb565, writeRgba } from "sim/soft/rgb565";
import { Canvas } from "tools/art/canvas";
import { INKS, type Ink } from "tools/art/inks";
import { checkedPiecesOf } from "tools/art/sheet";
import { UserError } from "tools/system/user-error";
import { readUserFile } from "tools/system/user-files";

const MAX_FILE_BYTES = 4 << 20;
const MAX_FRAMES = 64;
const MOVES_SHOWN = 6;

/** A PNG file starts with these bytes, and has its width and height at this offset. */
const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
const SIZE_AT = 16;

/** The palette, as editors see it. */
const SWATCHES = Object.entries(Colour).map(([name, colour]) => {
  const rgba = new Uint8Array(4);
  writeRgba(colour, rgba, 0);
  const ink = (Object.keys(INKS) as (keyof typeof INKS)[]).find((letter) => INKS[letter] === colour) as Ink;
  return { name, colour, ink, rgb: [...rgba.subarray(0, 3)] };
});

/** A PNG file in the palette's colours. */
export interface PngArt {
  readonly frames: readonly Canvas[];
  /** Says which of its colours were not in the palette, if any. */
  readonly note: string | undefined;
}

/** The palette as a GIMP palette file, which Aseprite and Piskel load too. */
export function paletteFile(): string {
  const lines = SWATCHES.map(
    ({ name, rgb }) => `${rgb.map((level) => String(level).padStart(3)).join(" ")}\t${name}\n`,
  );
  return `GIMP Palette\nName: Rifle Range Arcade\nColumns: 11\n#\n${lines.join("")}`;
}

/** The colour of the palette that is nearest to another. */
function nearestSwatch(rgb: readonly number[]): (typeof SWATCHES)[number] {
  const distance = (other: readonly number[]): number => Math.hypot(...rgb.map((level, at) => level - other[at]));
  return SWATCHES.reduce((best, each) => (distance(each.rgb) < distance(best.rgb) ? each : best));
}

/** Decodes a file of some frames side by side. Its size is checked first, since a small file can hold a vast picture. */
function decode(path: string, count: number): PNG {
  const bytes = Buffer.from(readUserFile(path, MAX_FILE_BYTES));
  if (bytes.length < SIZE_AT + 8 || !bytes.subarray(0, 8).equals(SIGNATURE)) {
    throw new UserError(`${path} is not a PNG file. Export it again as PNG.`);
  }
  const [width, height] = [bytes.readUInt32BE(SIZE_AT), bytes.readUInt32BE(SIZE_AT + 4)];
  if (count < 1 || count > MAX_FRAMES) throw new UserError(`${path}: a strip has from 1 to ${MAX_FRAMES} frames.`);
  if (width % count !== 0) throw new UserError(`${path} is ${width} pixels wide, which is not ${count} equal frames.`);
  if (width / count > SCREEN_WIDTH || height > SCREEN_HEIGHT) {
    const hint = "If it is a strip of frames, end its name with their number, as in walk-strip4.png.";
    const most = `${SCREEN_WIDTH}x${SCREEN_HEIGHT}`;
    throw new UserError(`${path} is too big: ${width / count}x${height}, and the most is ${most}. ${hint}`);
  }
  try {
    return PNG.sync.read(bytes);
  } catch (error) {
    throw new UserError(`${path} is damaged (${error instanceof Error ? error.message : error}). Export it again.`);
  }
}

/** Reads a picture, or a strip named like `walk-strip4.png`. A pixel that is less than half opaque is clear. */
export function readPngArt(path: string): PngArt {
  const count = Number(basename(path).match(/strip(\d+)\.png$/i)?.[1] ?? 1);
  const { width, height, data } = decode(path, count);
  const strip = new Canvas(width, height);
  const inks = new Map<string, Ink>();
  const moves: string[] = [];
  for (let at = 0; at < width * height; at++) {
    if (data[4 * at + 3] < 128) continue;
    const hex = data.toString("hex", 4 * at, 4 * at + 3);
    let ink = inks.get(hex);
    if (ink === undefined) {
      const [red, green, blue] = data.subarray(4 * at, 4 * at + 3);
      const swatch = nearestSwatch([red, green, blue]);
      if (swatch.colour !== toRgb565(red, green, blue)) moves.push(`#${hex} to ${swatch.name}`);
      ink = swatch.ink;
      inks.set(hex, ink);
    }
    strip.inks[at] = ink;
  }
  const frames = Array.from({ length: count }, (_, index) =>
    strip.cropped((index * width) / count, 0, width / count, height),
  );
  for (const frame of frames) checkedPiecesOf(path, frame.pixels);
  const more = moves.length > MOVES_SHOWN ? `, and ${moves.length - MOVES_SHOWN} more` : "";
  const note = `${path}: colours moved to the palette: ${moves.slice(0, MOVES_SHOWN).join(", ")}${more}.`;
  return { frames, note: moves.length > 0 ? note : undefined };
}
