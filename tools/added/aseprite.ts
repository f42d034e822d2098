import { existsSync } from "node:fs";
import { decodeText } from "sim/soft/user-text";
import { UserError } from "tools/system/user-error";
import { readUserFile } from "tools/system/user-files";
import * as v from "valibot";
import { checkFrameCount, type FrameLayout, type FramePlace, MAX_FRAMES } from "./frame-layout";
import type { Bitmap } from "./png-file";

const WHOLE = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const SIZE = v.object({ w: WHOLE, h: WHOLE });
const RECTANGLE = v.object({ x: WHOLE, y: WHOLE, ...SIZE.entries });

const FRAME = v.object({
  frame: RECTANGLE,
  rotated: v.optional(v.literal(false, "a frame is rotated, so export the sheet without rotation")),
  spriteSourceSize: v.optional(RECTANGLE),
  sourceSize: v.optional(SIZE),
});

const TAG = v.object({
  name: v.string(),
  from: WHOLE,
  to: WHOLE,
  direction: v.optional(v.picklist(["forward", "reverse", "pingpong", "pingpong_reverse"]), "forward"),
});

/** What marks a JSON file as the data of a sheet. A game may keep data of its own beside a picture, too. */
const ANY_SHEET = v.object({ frames: v.unknown(), meta: v.unknown() });

const SHEET = v.object({
  // Aseprite's Array form is a list, and its Hash form has the same frames under their names.
  frames: v.pipe(
    v.record(v.string(), FRAME),
    v.transform((frames) => Object.values(frames)),
  ),
  meta: v.object({
    size: v.optional(SIZE),
    frameTags: v.optional(v.pipe(v.array(TAG), v.maxLength(MAX_FRAMES, `the most tags is ${MAX_FRAMES}`)), []),
  }),
});

/** Where a frame is, with any margins that were trimmed put back, and any inner padding left out. */
function placeOf({ frame, spriteSourceSize, sourceSize }: v.InferOutput<typeof FRAME>): FramePlace {
  const part = spriteSourceSize ?? { ...frame, x: 0, y: 0 };
  const [width, height] = [Math.min(part.w, frame.w), Math.min(part.h, frame.h)];
  const kept = { x: frame.x + ((frame.w - width) >> 1), y: frame.y + ((frame.h - height) >> 1), width, height };
  const { w, h } = sourceSize ?? { w: part.x + width, h: part.y + height };
  return { kept, whole: { x: kept.x - part.x, y: kept.y - part.y, width: w, height: h } };
}

/** The indexes of one loop of a tag. A ping-pong shows the frame at each end once. */
function orderOf({ from, to, direction }: v.InferOutput<typeof TAG>): number[] {
  const order = Array.from({ length: to - from + 1 }, (_, index) => from + index);
  if (direction.endsWith("reverse")) order.reverse();
  return direction.startsWith("pingpong") ? [...order, ...order.slice(1, -1).reverse()] : order;
}

/** Reads a JSON file, or says why not. */
function readJson(path: string): unknown {
  const text = decodeText(readUserFile(path));
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new UserError(`${path} is not JSON (${error instanceof Error ? error.message : error}). Export it again.`);
  }
}

/** The layout in the JSON file that Aseprite exports beside a PNG file, under the same name, if there is one. */
export function asepriteLayout(pngPath: string, bitmap: Bitmap): FrameLayout | undefined {
  const path = pngPath.replace(/\.png$/i, ".json");
  const json = existsSync(path) ? readJson(path) : undefined;
  if (!v.is(ANY_SHEET, json)) return undefined;
  const { success, output, issues } = v.safeParse(SHEET, json, { abortEarly: true });
  if (!success) throw new UserError(`${path}: at ${v.getDotPath(issues[0])}: ${issues[0].message}.`);

  const { frames, meta } = output;
  checkFrameCount(path, frames.length);
  const { w, h } = meta.size ?? { w: bitmap.width, h: bitmap.height };
  const isOutside = frames.some(({ frame }) => frame.x + frame.w > w || frame.y + frame.h > h);
  if (isOutside || w !== bitmap.width || h !== bitmap.height) {
    const picture = `${pngPath}, which is ${bitmap.width}x${bitmap.height}`;
    throw new UserError(`${path} does not match ${picture}. Export the two again together.`);
  }
  const tags = new Map<string, number[]>();
  for (const tag of meta.frameTags) {
    const name = JSON.stringify(tag.name);
    if (tags.has(tag.name)) throw new UserError(`${path} has two tags named ${name}. Rename one.`);
    if (tag.from > tag.to || tag.to >= frames.length) {
      const range = `runs from frame ${tag.from} to ${tag.to}, and the last frame is ${frames.length - 1}`;
      throw new UserError(`${path}: the tag ${name} ${range}. Export all frames, with Ignore Empty off.`);
    }
    tags.set(tag.name, orderOf(tag));
  }
  return { places: frames.map(placeOf), tags };
}
