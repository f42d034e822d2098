import { ART } from "arcade/art";
import type { Screen } from "arcade/screen";
import type { Shell } from "arcade/shell";
import { Cue } from "engine/cues";
import type { GameDefinition } from "engine/game";
import { BUTTON_NAMES } from "engine/input";
import { wrap } from "engine/maths";
import { Colour } from "engine/palette";
import type { Surface } from "engine/surface";
import { wrapText } from "engine/text";
import {
  breakParagraph,
  CENTRE_X,
  CENTRED,
  drawPage,
  drawParagraph,
  fitTitle,
  LINE_HEIGHT,
  MARGIN,
  TEXT_WIDTH,
} from "./page";

const TEXT_TOP = 36;
const TEXT_BOTTOM = 200;
const PARAGRAPH_GAP = 6;

/** Where the list of buttons starts, and the height of its rows. They close up to make room for how to play by touch. */
const BUTTON_LIST = Object.freeze({ top: 48, rowHeight: 27 });
const BUTTON_LIST_UNDER_TOUCH = Object.freeze({ top: 86, rowHeight: 22 });
const TOUCH_LINES = 3;

/** A game's controls, and then its instructions a page at a time. */
export class HelpScreen implements Screen {
  readonly name = "help";
  /** The first paragraph of each page of text seen so far. Text is laid out a page at a time, to keep each frame short. */
  private readonly pageStarts: number[] = [0];
  private page = 0;
  private readonly title: string;
  /** The lines of each paragraph on this page. On the controls page, that is at most how to play by touch. */
  private paragraphs: (readonly string[])[] = [];

  /** Opens on the controls. With `play`, SHOOT starts the game. */
  constructor(
    private readonly shell: Shell,
    readonly game: GameDefinition,
    private readonly back: () => void,
    private readonly play: (() => void) | undefined,
  ) {
    this.title = fitTitle(shell.stage, game.title);
    this.layOutPage();
  }

  /** Turns the pages, plays or goes back. */
  step(): void {
    const { input, sound } = this.shell;
    if (input.go.pressed) {
      sound.play(Cue.back);
      this.back();
    } else if (input.shoot.pressed && this.play !== undefined) {
      sound.play(Cue.choose);
      this.play();
    } else if (input.right.pressed || input.down.pressed || input.shoot.pressed || input.pointer.pressed)
      this.turnTo(this.page + 1);
    else if ((input.left.pressed || input.up.pressed) && this.page > 0) this.turnTo(this.page - 1);
  }

  draw(surface: Surface): void {
    const footer = this.isLastPage
      ? "The end"
      : this.page === 0
        ? "The rules are on the next page"
        : "More on the next page";
    drawPage(surface, this.title);
    if (this.page === 0) this.drawControls(surface);
    else this.drawText(surface);
    surface.text(footer, CENTRE_X, TEXT_BOTTOM + 2, CENTRED, Colour.sky);
  }

  /** Whether no text comes after this page. */
  private get isLastPage(): boolean {
    return this.pageStarts[this.page] >= this.game.help.length;
  }

  /** Turns to a page. After the last comes the first. */
  private turnTo(page: number): void {
    const known = this.pageStarts.filter((start) => start < this.game.help.length).length;
    this.page = wrap(page, known + 1);
    this.shell.sound.play(Cue.move);
    this.layOutPage();
  }

  /** Lays out the current page, and labels the keys. A player who is touching first reads what a finger does. */
  private layOutPage(): void {
    const { stage, keys, input } = this.shell;
    const { touchHelp } = this.game;
    this.paragraphs = [];
    if (this.page > 0) this.layOutText();
    else if (touchHelp && input.isTouching) this.paragraphs.push(breakParagraph(stage, touchHelp, TOUCH_LINES));
    const next = this.isLastPage ? "Controls" : "More";
    keys.setLabels([this.page > 0 ? "Previous" : "", this.play === undefined ? next : "Play", next, "Back"]);
  }

  /** Takes as many whole paragraphs as fit, and notes where the next page starts. */
  private layOutText(): void {
    const { help } = this.game;
    let index = this.pageStarts[this.page - 1];
    for (let y = TEXT_TOP; index < help.length; index++, y += PARAGRAPH_GAP) {
      const lines = wrapText(this.shell.stage, help[index], TEXT_WIDTH);
      y += lines.length * LINE_HEIGHT;
      if (this.paragraphs.length > 0 && y > TEXT_BOTTOM) break;
      this.paragraphs.push(lines);
    }
    this.pageStarts[this.page] = index;
  }

  /** Draws what each button does, and last what holding GO does. */
  private drawControls(surface: Surface): void {
    const touchHelp: readonly string[] | undefined = this.paragraphs[0];
    if (touchHelp) drawParagraph(surface, touchHelp, TEXT_TOP + 2, Colour.lime);
    const { top, rowHeight } = touchHelp ? BUTTON_LIST_UNDER_TOUCH : BUTTON_LIST;
    for (let row = 0; row <= BUTTON_NAMES.length; row++) {
      const button = Math.min(row, BUTTON_NAMES.length - 1);
      const y = top + row * rowHeight;
      surface.picture(ART.keyCaps[button][0], 6, y);
      surface.text(BUTTON_NAMES[button], 52, y + 2, CENTRED);
      if (row === button) surface.text(this.game.controls[button], 92, y + 2);
      else surface.text("Hold it to pause", 92, y + 2, undefined, Colour.yellow);
    }
  }

  /** Draws the page's paragraphs. */
  private drawText(surface: Surface): void {
    const { paragraphs } = this;
    for (let index = 0, y = TEXT_TOP; index < paragraphs.length; index++, y += PARAGRAPH_GAP) {
      const lines = paragraphs[index];
      for (let row = 0; row < lines.length; row++, y += LINE_HEIGHT) surface.text(lines[row], MARGIN, y);
    }
  }
}
