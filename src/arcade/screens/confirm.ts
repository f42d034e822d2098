import type { Shell } from "arcade/shell";
import type { Question } from "engine/game";
import { Colour } from "engine/palette";
import type { Surface } from "engine/surface";
import { printable } from "engine/text";
import type { MenuLayout } from "engine/widgets/menu";
import { MenuScreen } from "./menu-screen";
import { breakParagraph, drawParagraph, MENU_KEYS } from "./page";

const ANSWERS: MenuLayout = Object.freeze({ x: 50, y: 124, width: 220, rows: 2, rowHeight: 28 });
const ROW_HEIGHT = 28;

/** A finger may land this far from where it did a moment ago. */
const SLIP_PIXELS = 8;

/** Where the answers go, so that a second click in the place that led here is never a yes. */
function placeAnswers({ input: { pointer } }: Shell): MenuLayout {
  const isOverYes = pointer.y >= ANSWERS.y + ROW_HEIGHT - SLIP_PIXELS;
  if (!isOverYes) return ANSWERS;
  // They move down, to put the safe answer under the pointer, or else up and away from it.
  const y = pointer.y < ANSWERS.y + 2 * ROW_HEIGHT - SLIP_PIXELS ? ANSWERS.y + ROW_HEIGHT : ANSWERS.y - 2 * SLIP_PIXELS;
  return { ...ANSWERS, y };
}

/** Asks before something that cannot be undone. The safe answer comes first, and GO gives it too. */
export class ConfirmScreen extends MenuScreen {
  private readonly lines: readonly string[];

  /** Asks a question. */
  constructor(
    shell: Shell,
    readonly name: string,
    { title, text, no, yes }: Question,
    private readonly onNo: () => void,
    onYes: () => void,
  ) {
    super(shell, title, placeAnswers(shell));
    this.lines = breakParagraph(shell.stage, printable(text), 4);
    shell.keys.setLabels(MENU_KEYS);
    this.offer([
      { label: no, run: onNo },
      { label: yes, run: onYes },
    ]);
  }

  override draw(surface: Surface): void {
    super.draw(surface);
    drawParagraph(surface, this.lines, 46, Colour.white);
  }

  protected goBack(): void {
    this.onNo();
  }
}
