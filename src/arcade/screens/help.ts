import { ART } from "arcade/art";
import type { Screen } from "arcade/screen";
import type { Shell } from "arcade/shell";
import { BACK_CUE, CHOOSE_CUE, MOVE_CUE } from "engine/cues";
import type { GameDefinition } from "engine/game";
import { BUTTON_NAMES } from "engine/input";
import { wrap } from "engine/maths";
import { Colour } from "engine/palette";
import { wrapText } from "engine/text";
import { CENTRE_X, dressPage, LINE_HEIGHT, MARGIN, TEXT_WIDTH, writeParagraph } from "./page";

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

  /** Opens on the controls. With `play`, SHOOT starts the game. */
  constructor(
    private readonly shell: Shell,
    readonly game: GameDefinition,
    private readonly back: () => void,
    private readonly play: (() => void) | undefined,
  ) {
    this.showPage();
  }

  /** Turns the pages, plays or goes back. */
  step(): void {
    const { input, sound } = this.shell;
    if (input.go.pressed) {
      sound.play(BACK_CUE);
      this.back();
    } else if (input.shoot.pressed && this.play !== undefined) {
      sound.play(CHOOSE_CUE);
      this.play();
    } else if (input.right.pressed || input.down.pressed || input.shoot.pressed || input.pointer.pressed)
      this.turnTo(this.page + 1);
    else if ((input.left.pressed || input.up.pressed) && this.page > 0) this.turnTo(this.page - 1);
  }

  /** Turns to a page. After the last comes the first. */
  private turnTo(page: number): void {
    const known = this.pageStarts.filter((start) => start < this.game.help.length).length;
    this.page = wrap(page, known + 1);
    this.shell.sound.play(MOVE_CUE);
    this.showPage();
  }

  /** Draws the current page. */
  private showPage(): void {
    const { stage, keys } = this.shell;
    stage.clear();
    dressPage(stage, this.game.title);
    if (this.page === 0) this.showControls();
    else this.showText();
    const isLast = this.pageStarts[this.page] >= this.game.help.length;
    const next = isLast ? "Controls" : "More";
    keys.setLabels([this.page > 0 ? "Previous" : "", this.play === undefined ? next : "Play", next, "Back"]);
    const footer = isLast ? "The end" : this.page === 0 ? "The rules are on the next page" : "More on the next page";
    stage.label(footer, CENTRE_X, TEXT_BOTTOM + 2, { colour: Colour.sky, align: "centre" });
  }

  /** Lists what each button does. A player who is touching first reads what a finger does. */
  private showControls(): void {
    const { stage, input } = this.shell;
    const touchHelp = input.isTouching ? this.game.touchHelp : undefined;
    if (touchHelp) writeParagraph(stage, touchHelp, TEXT_TOP + 2, TOUCH_LINES, Colour.lime);
    const { top, rowHeight } = touchHelp ? BUTTON_LIST_UNDER_TOUCH : BUTTON_LIST;
    const rows = [...this.game.controls, "Hold it to pause"];
    rows.forEach((text, row) => {
      const button = row < BUTTON_NAMES.length ? row : BUTTON_NAMES.length - 1;
      const y = top + row * rowHeight;
      stage.sprite(ART.keyCaps[button][0], 6, y);
      stage.label(BUTTON_NAMES[button], 52, y + 2, { align: "centre" });
      stage.label(text, 92, y + 2, { colour: row === button ? Colour.white : Colour.yellow });
    });
  }

  /** Writes as many whole paragraphs as fit, and notes where the next page starts. */
  private showText(): void {
    const stage = this.shell.stage;
    const paragraphs = this.game.help;
    let index = this.pageStarts[this.page - 1];
    for (let y = TEXT_TOP; index < paragraphs.length; index++, y += PARAGRAPH_GAP) {
      const lines = wrapText(stage, paragraphs[index], TEXT_WIDTH);
      if (y > TEXT_TOP && y + lines.length * LINE_HEIGHT > TEXT_BOTTOM) break;
      for (const line of lines) {
        stage.label(line, MARGIN, y);
        y += LINE_HEIGHT;
      }
    }
    this.pageStarts[this.page] = index;
  }
}
