import type { Screen } from "arcade/screen";
import type { Shell } from "arcade/shell";
import { Cue } from "engine/cues";
import type { Surface } from "engine/surface";
import { Menu, type MenuLayout, NOTHING_CHOSEN } from "engine/widgets/menu";
import { drawPage, fitTitle } from "./page";

/** A line of a menu, and what choosing it does. */
export interface Choice {
  readonly label: string;
  run(): void;
}

/** A screen that is mainly a menu: SHOOT runs a choice, and GO goes back. */
export abstract class MenuScreen implements Screen {
  abstract readonly name: string;
  private readonly title: string;
  private readonly menu: Menu;
  private choices: readonly Choice[] = [];

  /** Starts a page with an empty menu, which the stage draws. */
  constructor(
    protected readonly shell: Shell,
    title: string,
    layout: MenuLayout,
  ) {
    this.title = fitTitle(shell.stage, title);
    this.menu = new Menu(shell, layout, []);
  }

  /** What GO does. */
  protected abstract goBack(): void;

  /** Runs whatever was chosen. */
  step(): void {
    if (this.shell.input.go.pressed) {
      this.shell.sound.play(Cue.back);
      this.goBack();
      return;
    }
    const chosen = this.menu.step();
    if (chosen !== NOTHING_CHOSEN) this.choices[chosen].run();
  }

  draw(surface: Surface): void {
    drawPage(surface, this.title);
  }

  picksAt(x: number, y: number): boolean {
    return this.menu.itemAt(x, y) !== NOTHING_CHOSEN;
  }

  /** The highlighted choice. */
  protected get index(): number {
    return this.menu.index;
  }

  /** Shows choices, in place of any before. */
  protected offer(choices: readonly Choice[], index: number = this.index): void {
    this.choices = choices;
    this.menu.setItems(
      choices.map((choice) => choice.label),
      index,
    );
  }
}
