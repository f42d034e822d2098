import { ART } from "arcade/art";
import type { KeyLabels } from "arcade/key-bar";
import { SCENE_HEIGHT, SCREEN_WIDTH } from "engine/display";
import { frozen } from "engine/frozen";
import { Colour } from "engine/palette";
import { drawPanel } from "engine/panel";
import type { Picture } from "engine/picture";
import { LINE_HEIGHTS, type Ruler, type Surface, type TextStyle } from "engine/surface";
import { fit, wrapText } from "engine/text";

export const CENTRE_X = SCREEN_WIDTH >> 1;
export const LINE_HEIGHT = LINE_HEIGHTS.text;
export const MARGIN = 10;
export const TEXT_WIDTH = SCREEN_WIDTH - 2 * MARGIN;

export const CENTRED: TextStyle = frozen({ align: "centre" });
export const RIGHT_ALIGNED: TextStyle = frozen({ align: "right" });

/** The labels of every menu. */
export const MENU_KEYS: KeyLabels = frozen(["Up", "Choose", "Down", "Back"] as const);

const TITLE: TextStyle = frozen({ font: "title", colour: Colour.cream, align: "centre", shadow: Colour.bark });

/** Shortens a page's title to fit its sign. */
export function fitTitle(ruler: Ruler, title: string): string {
  return fit(ruler, title, SCREEN_WIDTH - 4, "title");
}

/** Breaks a text into at most `maxLines` lines of a page. */
export function breakParagraph(ruler: Ruler, text: string, maxLines: number): string[] {
  const lines = wrapText(ruler, text, TEXT_WIDTH);
  if (lines.length > maxLines) lines.push(fit(ruler, lines.splice(maxLines - 1).join(" "), TEXT_WIDTH));
  return lines;
}

/** Draws what all of the arcade's pages start from: a wooden sign with a title, over wallpaper. */
export function drawPage(surface: Surface, title: string): void {
  const signHeight = ART.sign.height;
  surface.pattern(ART.sign, 0, 0, SCREEN_WIDTH, signHeight);
  surface.pattern(ART.wallpaper, 0, signHeight, SCREEN_WIDTH, SCENE_HEIGHT - signHeight);
  surface.text(title, CENTRE_X, 2, TITLE);
}

/** Draws a picture in a frame. */
export function drawFramed(surface: Surface, picture: Picture, x: number, y: number): void {
  drawPanel(surface, Colour.ink, Colour.tan, x - 2, y - 2, picture.width + 4, picture.height + 4);
  surface.picture(picture, x, y);
}

/** Draws some lines, centred on the page. */
export function drawParagraph(surface: Surface, lines: readonly string[], y: number, colour: number): void {
  for (let row = 0; row < lines.length; row++)
    surface.text(lines[row], CENTRE_X, y + row * LINE_HEIGHT, CENTRED, colour);
}
