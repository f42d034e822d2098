import type { Card } from "engine/card";
import { TICKS_PER_SECOND } from "engine/clock";
import { frozen } from "engine/frozen";
import type { Label, TextStyle } from "engine/label";
import { Colour } from "engine/palette";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { CELL, RIGHT_CENTRE, WELL_TOP } from "./layout";
import { PieceView } from "./piece-view";
import type { Round } from "./round";
import { SHAPES } from "./shapes";

/** A sign hangs on two chains, this far in from its ends. Its height, and the places on it, count from their tops. */
const CHAIN_INSET = 9;
const SIGN_HEIGHT = 44;
const NAME_Y = 9;
const BIG_NUMBER_Y = 17;
const SMALL_NUMBER_Y = 23;

const NEXT_WIDTH = 60;
const NEXT_HEIGHT = 50;
const NEXT_MIDDLE_Y = WELL_TOP + 32;
const NEWS_Y = 74;
const NEWS_TICKS = 2 * TICKS_PER_SECOND;

const NAME: TextStyle = frozen({ font: "tiny", align: "centre", colour: Colour.sand });
const BIG_NUMBER: TextStyle = frozen({ font: "title", align: "centre" });
const SMALL_NUMBER: TextStyle = frozen({ align: "centre" });

/** Shows the signs that hang from the gantry: score, level, lines and the next piece, with news below. */
export class SignsView {
  private newsTicksLeft = 0;
  private headline = "";
  private detail = "";
  private readonly score: Card;
  private readonly level: Card;
  private readonly lines: Card;
  private readonly next: PieceView;
  private readonly headlineLabel: Label;
  private readonly detailLabel: Label;

  /** Hangs the signs. */
  constructor(
    private readonly stage: Stage,
    private readonly round: Round,
  ) {
    this.score = this.hang("SCORE", 2, WELL_TOP, 98, SIGN_HEIGHT);
    this.level = this.hang("LEVEL", 2, WELL_TOP + SIGN_HEIGHT, 44, SIGN_HEIGHT);
    this.lines = this.hang("LINES", 48, WELL_TOP + SIGN_HEIGHT, 52, SIGN_HEIGHT);
    this.hang("NEXT", RIGHT_CENTRE - (NEXT_WIDTH >> 1), WELL_TOP, NEXT_WIDTH, NEXT_HEIGHT);
    this.next = new PieceView(stage);
    const style = { align: "centre", shadow: Colour.ink } as const;
    this.headlineLabel = stage.label("", RIGHT_CENTRE, NEWS_Y, style);
    this.detailLabel = stage.label("", RIGHT_CENTRE, NEWS_Y + 14, { ...style, font: "title", colour: Colour.yellow });
  }

  /** Shows two lines of news for a while. */
  announce(headline: string, detail: string): void {
    this.headline = headline;
    this.detail = detail;
    this.newsTicksLeft = NEWS_TICKS;
  }

  /** Moves on one tick. */
  step(): void {
    if (this.newsTicksLeft && --this.newsTicksLeft === 0) this.headline = this.detail = "";
  }

  /** Shows the numbers, the news and the next piece. */
  draw(): void {
    const { score, level, lines, nextKind } = this.round;
    if (this.score.beginIfChanged(score)) this.write(this.score, score, Colour.yellow);
    if (this.level.beginIfChanged(level)) this.write(this.level, level, Colour.white);
    if (this.lines.beginIfChanged(lines)) this.write(this.lines, lines, Colour.white);
    this.headlineLabel.setText(this.headline);
    this.detailLabel.setText(this.detail);
    if (nextKind < 0) return;
    const shape = SHAPES[nextKind][0];
    const x = RIGHT_CENTRE - ((shape.width * CELL) >> 1);
    this.next.draw(shape, ART.crates[nextKind], x, NEXT_MIDDLE_Y - ((shape.height * CELL) >> 1));
  }

  /** Hangs a named board, and returns a blank card over it for its number. */
  private hang(name: string, x: number, y: number, width: number, height: number): Card {
    const chain = ART.chain;
    this.stage
      .card(x, y, width, height)
      .picture(chain, CHAIN_INSET, 0)
      .picture(chain, width - CHAIN_INSET - chain.width, 0)
      .plate(Colour.ink, Colour.tan, 0, chain.height, width, height - chain.height)
      .text(name, width >> 1, NAME_Y, NAME)
      .end();
    return this.stage.card(x + 1, y, width - 2, height);
  }

  /** Writes a number on a card, in smaller digits if it has outgrown the board. */
  private write(card: Card, number: number, colour: number): void {
    const digits = String(number);
    const isBig = this.stage.measure(digits, "title") <= card.width;
    card.text(
      digits,
      card.width >> 1,
      isBig ? BIG_NUMBER_Y : SMALL_NUMBER_Y,
      isBig ? BIG_NUMBER : SMALL_NUMBER,
      colour,
    );
    card.end();
  }
}
