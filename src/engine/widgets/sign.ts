import type { Card } from "engine/card";
import type { TextStyle } from "engine/label";
import { Colour } from "engine/palette";
import type { Picture } from "engine/picture";
import type { Stage } from "engine/stage";

const HEADLINE_Y = 3;
const HEADLINE_HEIGHT = 25;
const LINE_HEIGHT = 14;
const FOOT_HEIGHT = 5;
const EDGE_PIXELS = 2;

const HEADLINE: TextStyle = Object.freeze({ font: "title", align: "centre", colour: Colour.yellow });
const LINE: TextStyle = Object.freeze({ align: "centre" });

/** What a sign is written on: a picture, or a plain board that is as tall as its words need. */
export type SignBoard = Picture | { readonly width: number; readonly fill: number; readonly edge: number };

/** A headline over up to three lines, which comes up during a game: "Ready?", "Wave 2", "You win!". */
export class Sign {
  private readonly card: Card;

  /** Makes it, hidden, with the middle of its top edge at a point. */
  constructor(
    stage: Stage,
    private readonly board: SignBoard,
    centreX: number,
    y: number,
  ) {
    this.card = stage.card(centreX - (board.width >> 1), y, board.width, 0).show(false);
  }

  /** Shows some words. Saying the same again costs next to nothing, so call it on every frame. */
  say(headline: string, first?: string, second?: string, third?: string): void {
    const { card, board } = this;
    if (!card.show(true).beginIfChanged(headline, first, second, third)) return;
    const lines = [first, second, third].filter((line) => line !== undefined);
    const linesY = HEADLINE_Y + HEADLINE_HEIGHT;
    if ("sheet" in board) {
      card.resize(board.width, board.height);
      card.picture(board, 0, 0);
    } else {
      card.resize(board.width, linesY + lines.length * LINE_HEIGHT + FOOT_HEIGHT);
      card.plate(board.fill, board.edge, 0, 0, card.width, card.height, EDGE_PIXELS);
    }
    card.text(headline, card.width >> 1, HEADLINE_Y, HEADLINE);
    for (const [row, line] of lines.entries()) card.text(line, card.width >> 1, linesY + row * LINE_HEIGHT, LINE);
    card.end();
  }

  /** Takes it down. */
  hide(): void {
    this.card.show(false);
  }
}
