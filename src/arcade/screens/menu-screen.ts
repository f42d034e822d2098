import type { Screen } from "arcade/screen";
import type { Shell } from "arcade/shell";
import { BACK_CUE } from "engine/cues";
import { Menu, type MenuLayout, NOTHING_CHOSEN } from "engine/widgets/menu";

/** A line of a menu, and what choosing it does. */
export interface Choice {
  readonly label: string;
  run(): void;
}

/** A screen that is mainly a menu: SHOOT runs a choice, and GO goes back. */
export abstract class MenuScreen implements Screen {
  abstract readonly name: string;
  private menu: Menu | undefined = undefined;
  private choices: readonly Choice[] = [];

  /** Starts with no menu, so that the page can be dressed beneath it first. */
  constructor(
    protected readonly shell: Shell,
    private readonly layout: MenuLayout,
  ) {}

  /** What GO does. */
  protected abstract goBack(): void;

  /** Runs whatever was chosen. */
  step(): void {
    if (this.shell.input.go.pressed) {
      this.shell.sound.play(BACK_CUE);
      this.goBack();
      return;
    }
    const chosen = this.menu?.step() ?? NOTHING_CHOSEN;
    if (chosen !== NOTHING_CHOSEN) this.choices[chosen].run();
  }

  picksAt(x: number, y: number): boolean {
    return this.menu !== undefined && this.menu.itemAt(x, y) !== NOTHING_CHOSEN;
  }

  /** The highlighted choice. */
  protected get index(): number {
    return this.menu?.index ?? 0;
  }

  /** Shows choices, in place of any before. */
  protected offer(choices: readonly Choice[], index: number = this.index): void {
    const labels = choices.map((choice) => choice.label);
    this.choices = choices;
    if (this.menu === undefined) this.menu = new Menu(this.shell, this.layout, labels, index);
    else this.menu.setItems(labels, index);
  }
}
