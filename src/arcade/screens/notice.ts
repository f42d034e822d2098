import type { Screen } from "arcade/screen";
import type { Shell } from "arcade/shell";
import { Cue } from "engine/cues";
import { Colour } from "engine/palette";
import type { Surface } from "engine/surface";
import { printable } from "engine/text";
import { breakParagraph, drawPage, drawParagraph, fitTitle } from "./page";

/** More than fits the page. A message is cut to this before the slow work on it. */
const MAX_CHARACTERS = 400;

/** A message that any press dismisses. */
export class NoticeScreen implements Screen {
  readonly name = "notice";
  private readonly title: string;
  private readonly lines: readonly string[];

  /** Shows the message. */
  constructor(
    private readonly shell: Shell,
    title: string,
    text: string,
    private readonly next: () => void,
  ) {
    this.title = fitTitle(shell.stage, title);
    this.lines = breakParagraph(shell.stage, printable(text.slice(0, MAX_CHARACTERS)), 8);
    shell.keys.setLabels(["", "OK", "", "OK"]);
  }

  /** Waits for a press. */
  step(): void {
    if (!this.shell.input.anyPressed) return;
    this.shell.sound.play(Cue.choose);
    this.next();
  }

  draw(surface: Surface): void {
    drawPage(surface, this.title);
    drawParagraph(surface, this.lines, 84, Colour.white);
  }
}
