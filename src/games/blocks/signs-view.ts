import { TICKS_PER_SECOND } from "engine/clock";
import { frozen } from "engine/frozen";
import type { Label } from "engine/label";
import { Colour } from "engine/palette";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { CELL, RIGHT_CENTRE, WELL_TOP } from "./layout";
import { PieceSprite } from "./piece-sprite";
import type { Round } from "./round";
import { SHAPES } from "./shapes";
import { Sign } from "./sign";

const SIGN_HEIGHT = 44;
const NEXT_WIDTH = 60;
const NEXT_HEIGHT = 50;
const NEXT_MIDDLE_Y = WELL_TOP + 32;
const NEWS_Y = 74;
const NEWS_TICKS = 2 * TICKS_PER_SECOND;

/** What a clear of one to four lines is called. */
const CLEAR_NAMES: readonly string[] = frozen(["Single", "Double", "Triple!", "FULL LOAD!"]);

/** Shows the signs that hang from the gantry: score, level, lines and the next piece, with news below. */
export class SignsView {
  /** Whether any sign may be behind the round. */
  private isStale = true;
  private newsTicksLeft = 0;
  private headline = "";
  private detail = "";
  private shownKind = -1;
  private readonly score: Sign;
  private readonly level: Sign;
  private readonly lines: Sign;
  private readonly next: PieceSprite;
  private readonly headlineLabel: Label;
  private readonly detailLabel: Label;

  /** Hangs the signs. */
  constructor(
    stage: Stage,
    private readonly round: Round,
  ) {
    this.score = new Sign(stage, "SCORE", Colour.yellow, 2, WELL_TOP, 98, SIGN_HEIGHT);
    this.level = new Sign(stage, "LEVEL", Colour.white, 2, WELL_TOP + SIGN_HEIGHT, 44, SIGN_HEIGHT);
    this.lines = new Sign(stage, "LINES", Colour.white, 48, WELL_TOP + SIGN_HEIGHT, 52, SIGN_HEIGHT);
    this.score.setNumber(round.score);
    this.level.setNumber(round.level);
    this.lines.setNumber(round.lines);
    new Sign(stage, "NEXT", Colour.white, RIGHT_CENTRE - (NEXT_WIDTH >> 1), WELL_TOP, NEXT_WIDTH, NEXT_HEIGHT);
    this.next = new PieceSprite(stage);
    const style = { align: "centre", shadow: Colour.ink } as const;
    this.headlineLabel = stage.label("", RIGHT_CENTRE, NEWS_Y, style);
    this.detailLabel = stage.label("", RIGHT_CENTRE, NEWS_Y + 14, { ...style, font: "title", colour: Colour.yellow });
  }

  /** Notes that the round has something new to show. */
  noteChange(): void {
    this.isStale = true;
  }

  /** Names a clear, and its points. */
  announceClear(lines: number, points: number): void {
    this.announce(CLEAR_NAMES[lines - 1], `+${points}`);
  }

  /** Shows two lines of news for a while. */
  announce(headline: string, detail: string): void {
    this.headline = headline;
    this.detail = detail;
    this.newsTicksLeft = headline ? NEWS_TICKS : 0;
    this.isStale = true;
  }

  /** Moves on one tick. */
  step(): void {
    if (this.newsTicksLeft && --this.newsTicksLeft === 0) this.announce("", "");
  }

  /** Brings one sign up to date, since text is slow to paint. Returns false if none needed it. */
  draw(): boolean {
    if (!this.isStale) return false;
    const { nextKind, score, lines, level } = this.round;
    if (nextKind !== this.shownKind) this.drawNext(nextKind);
    else if (this.score.setNumber(score) || this.lines.setNumber(lines) || this.level.setNumber(level)) return true;
    else if (this.headline !== this.headlineLabel.text) this.headlineLabel.setText(this.headline);
    else if (this.detail !== this.detailLabel.text) this.detailLabel.setText(this.detail);
    else this.isStale = false;
    return this.isStale;
  }

  /** Shows a kind of piece in the middle of its sign. */
  private drawNext(kind: number): void {
    const shape = SHAPES[kind][0];
    const x = RIGHT_CENTRE - shape.left * CELL - ((shape.width * CELL) >> 1);
    this.shownKind = kind;
    this.next.setTile(ART.crates[kind]);
    this.next.place(shape, x, NEXT_MIDDLE_Y - shape.top * CELL - ((shape.height * CELL) >> 1));
  }
}
