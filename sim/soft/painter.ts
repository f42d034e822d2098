import { SCREEN_WIDTH } from "engine/display";
import { OPAQUE } from "engine/map-data";
import { clipTo, type Mark, type PictureMark, type TextMark } from "./marks";
import type { SoftAssets } from "./soft-assets";
import type { Glyph, SoftFont } from "./soft-font";

/** The colour that shows where a faint one lies over another. */
function mix(over: number, under: number, opacity: number): number {
  const channel = (shift: number, most: number): number =>
    Math.round((((over >> shift) & most) * opacity + ((under >> shift) & most) * (OPAQUE - opacity)) / OPAQUE) << shift;
  return channel(11, 31) | channel(5, 63) | channel(0, 31);
}

/** Paints a picture, or as many copies of one as fill the mark. */
function paintPicture(screen: Uint16Array, { x, y, bounds, pixels, isFlipped, opacity = OPAQUE }: PictureMark): void {
  const { width, height, colours } = pixels;
  const isFaint = opacity < OPAQUE;
  for (let row = bounds.top; row < bounds.bottom; row++) {
    const rowStart = ((row - y) % height) * width;
    const screenRowStart = row * SCREEN_WIDTH;
    for (let column = bounds.left; column < bounds.right; column++) {
      const across = (column - x) % width;
      const colour = colours[rowStart + (isFlipped ? width - 1 - across : across)];
      const at = screenRowStart + column;
      // Only a clear pixel is negative.
      if (colour >= 0) screen[at] = isFaint ? mix(colour, screen[at], opacity) : colour;
    }
  }
}

/** Paints a line of text. */
function paintText(screen: Uint16Array, { x, y, bounds, text, colour }: TextMark, font: SoftFont): void {
  let left = x;
  for (const character of text) {
    const glyph = font.glyphs.get(character) as Glyph;
    const top = y + glyph.top;
    const part = clipTo(bounds, left, top, glyph.width, glyph.height);
    for (let row = part?.top ?? 0; part && row < part.bottom; row++) {
      for (let column = part.left; column < part.right; column++) {
        if (font.isInked(glyph.x + column - left, glyph.y + row - top)) screen[row * SCREEN_WIDTH + column] = colour;
      }
    }
    left += glyph.advance;
  }
}

/** Paints every mark, from the back. It compares nothing, so it is what the native renderer is tested against. */
export function paintMarks(screen: Uint16Array, marks: readonly Mark[], assets: SoftAssets): void {
  for (const mark of marks) {
    if (mark.kind === "box") {
      const { left, top, right, bottom } = mark.bounds;
      for (let row = top; row < bottom; row++) {
        screen.fill(mark.colour, row * SCREEN_WIDTH + left, row * SCREEN_WIDTH + right);
      }
    } else if (mark.kind === "text") paintText(screen, mark, assets.font(mark.font));
    else paintPicture(screen, mark);
  }
}
