import { Colour } from "engine/palette";
import type { Picture } from "engine/picture";
import type { Stage, StageThing } from "engine/stage";
import { LINE_HEIGHTS, type Surface, type TextStyle } from "engine/surface";

const HEADLINE_Y = 3;
const LINES_Y = 28;
const FOOT_HEIGHT = 5;
const EDGE_PIXELS = 2;

const HEADLINE: TextStyle = Object.freeze({ font: "title", align: "centre", colour: Colour.yellow });
const LINE: TextStyle = Object.freeze({ align: "centre" });

/** What a sign is written on: a picture, or a plain board that is as tall as its words need. */
export type SignBoard = Picture | { readonly width: number; readonly fill: number; readonly edge: number };

/** A sign's headline, and then its lines. */
export type SignWords = readonly [headline: string, ...lines: string[]];

/** Draws a sign with the middle of its top edge at a point: "Ready?", "Wave 2", "You win!". */
export function drawSign(surface: Surface, board: SignBoard, centreX: number, y: number, words: SignWords): void {
  const { width } = board;
  const x = centreX - (width >> 1);
  const height = "sheet" in board ? board.height : LINES_Y + (words.length - 1) * LINE_HEIGHTS.text + FOOT_HEIGHT;
  if ("sheet" in board) surface.picture(board, x, y);
  else {
    surface.box(board.edge, x, y, width, height);
    surface.box(board.fill, x + EDGE_PIXELS, y + EDGE_PIXELS, width - 2 * EDGE_PIXELS, height - 2 * EDGE_PIXELS);
  }
  surface.clip(x, y, width, height);
  surface.text(words[0], centreX, y + HEADLINE_Y, HEADLINE);
  for (let line = 1; line < words.length; line++) {
    surface.text(words[line], centreX, y + LINES_Y + (line - 1) * LINE_HEIGHTS.text, LINE);
  }
  surface.clip();
}

/** A sign on the stage: a headline over up to three lines. */
export class Sign implements StageThing {
  visible = false;
  private readonly words: [string, ...string[]] = [""];

  /** Puts it on the stage, hidden, with the middle of its top edge at a point. */
  constructor(
    stage: Stage,
    private readonly board: SignBoard,
    private readonly centreX: number,
    private readonly y: number,
  ) {
    stage.add(this);
  }

  /** Shows some words. */
  say(headline: string, first?: string, second?: string, third?: string): void {
    const { words } = this;
    let count = 0;
    words[count++] = headline;
    if (first !== undefined) words[count++] = first;
    if (second !== undefined) words[count++] = second;
    if (third !== undefined) words[count++] = third;
    if (words.length > count) words.length = count;
    this.visible = true;
  }

  /** Takes it down. */
  hide(): void {
    this.visible = false;
  }

  draw(surface: Surface): void {
    drawSign(surface, this.board, this.centreX, this.y, this.words);
  }
}
