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

const SIGN_HEIGHT = 38;
const UPPER_Y = WELL_TOP + 7;
const LOWER_Y = UPPER_Y + SIGN_HEIGHT + 5;
const NEXT_WIDTH = 60;
const NEXT_HEIGHT = 44;
const NEXT_MIDDLE_Y = UPPER_Y + 26;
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
  private shownScore = 0;
  private shownLines = 0;
  private shownLevel: number;
  private readonly score: Label;
  private readonly level: Label;
  private readonly lines: Label;
  private readonly next: PieceSprite;
  private readonly headlineLabel: Label;
  private readonly detailLabel: Label;

  /** Hangs the signs. */
  constructor(
    private readonly stage: Stage,
    private readonly round: Round,
  ) {
    for (const x of [23, 75, RIGHT_CENTRE - 22, RIGHT_CENTRE + 19]) {
      stage.pattern(ART.chain, x, WELL_TOP, ART.chain.width, (x < RIGHT_CENTRE >> 1 ? LOWER_Y : UPPER_Y) - WELL_TOP);
    }
    this.shownLevel = round.level;
    this.score = this.hangNumber("SCORE", 0, 3, UPPER_Y, 96, Colour.yellow);
    this.level = this.hangNumber("LEVEL", round.level, 3, LOWER_Y, 42, Colour.white);
    this.lines = this.hangNumber("LINES", 0, 48, LOWER_Y, 51, Colour.white);
    this.hangSign("NEXT", RIGHT_CENTRE - (NEXT_WIDTH >> 1), UPPER_Y, NEXT_WIDTH, NEXT_HEIGHT);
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
    else if (score !== this.shownScore) {
      this.shownScore = score;
      this.score.setNumber(score);
    } else if (lines !== this.shownLines) {
      this.shownLines = lines;
      this.lines.setNumber(lines);
    } else if (level !== this.shownLevel) {
      this.shownLevel = level;
      this.level.setNumber(level);
    } else if (this.headline !== this.headlineLabel.text) this.headlineLabel.setText(this.headline);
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

  /** Hangs a sign with a number on it, and returns the number's label. */
  private hangNumber(name: string, number: number, x: number, y: number, width: number, colour: number): Label {
    this.hangSign(name, x, y, width, SIGN_HEIGHT);
    return this.stage.label(String(number), x + (width >> 1) + 1, y + 11, { font: "title", align: "centre", colour });
  }

  /** Hangs a board with a name at its top. */
  private hangSign(name: string, x: number, y: number, width: number, height: number): void {
    this.stage.panel(Colour.ink, Colour.tan, x, y, width, height);
    this.stage.label(name, x + (width >> 1), y + 3, { font: "tiny", align: "centre", colour: Colour.sand });
  }
}
