import type { Picture } from "engine/picture";
import type { FontName } from "engine/surface";
import type { Pixels } from "./sheet-file";

/** Part of the screen. The right and bottom edges are just outside it. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** What every mark has: its top left corner on the screen, and the part of it that shows. */
interface Placed {
  readonly x: number;
  readonly y: number;
  readonly bounds: Area;
}

export interface BoxMark extends Placed {
  readonly kind: "box";
  readonly colour: number;
}

/** A pattern is a picture that repeats. */
export interface PictureMark extends Placed {
  readonly kind: "picture" | "pattern";
  readonly picture: Picture;
  readonly pixels: Pixels;
  readonly isFlipped: boolean;
  /** Only the tiles of a faint layer have one. It runs from 0 to `OPAQUE`. */
  readonly opacity?: number;
}

export interface TextMark extends Placed {
  readonly kind: "text";
  readonly text: string;
  readonly font: FontName;
  readonly colour: number;
}

/** One thing on the screen. A grid or a map is kept as the pictures of its cells. */
export type Mark = BoxMark | PictureMark | TextMark;

/** The part of a rectangle that lies inside an area, if there is any. */
export function clipTo(clip: Area, x: number, y: number, width: number, height: number): Area | undefined {
  const left = Math.max(x, clip.left);
  const top = Math.max(y, clip.top);
  const right = Math.min(x + width, clip.right);
  const bottom = Math.min(y + height, clip.bottom);
  return left < right && top < bottom ? { left, top, right, bottom } : undefined;
}
