import type { Screen } from "arcade/screen";
import type { Shell } from "arcade/shell";
import { CHOOSE_CUE } from "engine/cues";
import { Colour } from "engine/palette";
import { printable } from "engine/text";
import { dressPage, writeParagraph } from "./page";

/** More than fits the page. A message is cut to this before the slow work on it. */
const MAX_CHARACTERS = 400;

/** A message that any press dismisses. */
export class NoticeScreen implements Screen {
  readonly name = "notice";

  /** Shows the message. */
  constructor(
    private readonly shell: Shell,
    title: string,
    text: string,
    private readonly next: () => void,
  ) {
    dressPage(shell.stage, title);
    writeParagraph(shell.stage, printable(text.slice(0, MAX_CHARACTERS)), 84, 8, Colour.white);
    shell.keys.setLabels(["", "OK", "", "OK"]);
  }

  /** Waits for a press. */
  step(): void {
    if (!this.shell.input.anyPressed) return;
    this.shell.sound.play(CHOOSE_CUE);
    this.next();
  }
}
