import { ART } from "arcade/art";
import type { KeyLabels } from "arcade/key-bar";
import { SCENE_HEIGHT, SCREEN_WIDTH } from "engine/display";
import type { Label, TextStyle } from "engine/label";
import { Colour } from "engine/palette";
import type { Picture } from "engine/picture";
import type { Stage } from "engine/stage";
import { fit, wrapText } from "engine/text";

export const CENTRE_X = SCREEN_WIDTH >> 1;
export const LINE_HEIGHT = 14;
export const MARGIN = 10;
export const TEXT_WIDTH = SCREEN_WIDTH - 2 * MARGIN;

/** The labels of every menu. */
export const MENU_KEYS: KeyLabels = Object.freeze(["Up", "Choose", "Down", "Back"] as const);

const TITLE_STYLE: TextStyle = Object.freeze({
  font: "title",
  colour: Colour.cream,
  align: "centre",
  shadow: Colour.bark,
});

/** Dresses the stage as one of the arcade's pages: a wooden sign with a title, over wallpaper. */
export function dressPage(stage: Stage, title: string): Label {
  const signHeight = ART.sign.height;
  stage.setBackground(undefined);
  stage.pattern(ART.sign, 0, 0, SCREEN_WIDTH, signHeight);
  stage.pattern(ART.wallpaper, 0, signHeight, SCREEN_WIDTH, SCENE_HEIGHT - signHeight);
  return stage.label(fit(stage, title, SCREEN_WIDTH - 4, "title"), CENTRE_X, 2, TITLE_STYLE);
}

/** Hangs a picture in a frame. */
export function hangPicture(stage: Stage, picture: Picture, x: number, y: number): void {
  stage.panel(Colour.ink, Colour.tan, x - 2, y - 2, picture.width + 4, picture.height + 4);
  stage.sprite(picture, x, y);
}

/** Writes a centred paragraph of at most `maxLines` lines. */
export function writeParagraph(stage: Stage, text: string, y: number, maxLines: number, colour: number): void {
  const style: TextStyle = { colour, align: "centre" };
  const lines = wrapText(stage, text, TEXT_WIDTH);
  if (lines.length > maxLines)
    lines.splice(maxLines - 1, lines.length, fit(stage, lines.slice(maxLines - 1).join(" "), TEXT_WIDTH));
  lines.forEach((line, row) => {
    stage.label(line, CENTRE_X, y + row * LINE_HEIGHT, style);
  });
}
