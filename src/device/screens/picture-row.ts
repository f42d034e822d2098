import { type BoardSettings, COLOURS_SWAPPED, INVERTED, MIRRORED, UPSIDE_DOWN } from "device/board-settings";
import type { Board } from "device/hardware";
import { LEFT, RIGHT, SHOOT } from "device/switches";
import { frozen } from "engine/frozen";
import { KEY_WIDTH } from "engine/input";
import { clamp, divide } from "engine/maths";
import type { Container as PiuContainer, Label as PiuLabel } from "piu/MC";
import { line, swatch } from "./device-screen";

const OPTIONS = frozen([
  { name: "Invert", bit: INVERTED },
  { name: "Red / blue", bit: COLOURS_SWAPPED },
  { name: "Mirror", bit: MIRRORED },
  { name: "Turn over", bit: UPSIDE_DOWN },
]);

const TOP = 75;
const HEIGHT = 34;

/** The board check's row of picture settings. RIGHT and LEFT pick one, and SHOOT or a touch changes it. */
export class PictureRow {
  /** None is picked at first, so that trying the buttons in their order changes nothing. */
  private picked = -1;
  private readonly highlight = swatch("#f8d838", -KEY_WIDTH, TOP - 2, KEY_WIDTH, HEIGHT + 4);
  private readonly values: PiuLabel[];

  /** Adds the row to a screen. */
  constructor(
    private readonly container: PiuContainer,
    private readonly board: Board,
    private readonly settings: BoardSettings,
  ) {
    container.add(this.highlight);
    this.values = OPTIONS.map(({ name }, index) => {
      const left = index * KEY_WIDTH;
      const value = line(this.textOf(index), "text", "#f8d838", left, TOP + 17, KEY_WIDTH);
      container.add(swatch("#2c3c78", left + 2, TOP, KEY_WIDTH - 4, HEIGHT));
      container.add(line(name, "text", "white", left, TOP + 3, KEY_WIDTH));
      container.add(value);
      return value;
    });
  }

  /** Takes a tap of a button. */
  press(button: number): void {
    if (button === SHOOT && this.picked >= 0) this.toggle();
    else if (button === LEFT || button === RIGHT) this.pick(this.picked + (button === LEFT ? -1 : 1));
  }

  /** Takes a tap, if it was on the row. */
  tap(x: number, y: number): void {
    if (y < TOP || y >= TOP + HEIGHT) return;
    this.pick(divide(x, KEY_WIDTH));
    this.toggle();
  }

  /** Moves the highlight. Before the first setting it is off the screen. */
  private pick(index: number): void {
    this.picked = clamp(index, -1, OPTIONS.length - 1);
    this.highlight.position = { x: this.picked * KEY_WIDTH, y: TOP - 2 };
  }

  /** Changes the picked setting, and draws the whole screen again, since a panel turns only what it is sent next. */
  private toggle(): void {
    const { container, picked, settings } = this;
    settings.togglePicture(OPTIONS[picked].bit);
    this.board.adjustPicture?.(settings);
    this.values[picked].string = this.textOf(picked);
    container.visible = false;
    container.visible = true;
  }

  /** What a setting shows. */
  private textOf(index: number): string {
    return this.settings.picture & OPTIONS[index].bit ? "on" : "off";
  }
}
