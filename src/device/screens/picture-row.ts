import { type BoardSettings, COLOURS_SWAPPED, INVERTED, MIRRORED, SIDEWAYS, UPSIDE_DOWN } from "device/board-settings";
import type { Board } from "device/hardware";
import { LEFT, RIGHT, SHOOT } from "device/switches";
import { SCREEN_WIDTH } from "engine/display";
import { frozen } from "engine/frozen";
import { clamp, divide } from "engine/maths";
import type { Container as PiuContainer, Label as PiuLabel } from "piu/MC";
import { line, repaint, swatch } from "./device-screen";

/** A sideways panel cuts off the last of these, so the one that cures it is the first. */
const OPTIONS = frozen([
  { name: "Sideways", bit: SIDEWAYS },
  { name: "Invert", bit: INVERTED },
  { name: "Red/blue", bit: COLOURS_SWAPPED },
  { name: "Mirror", bit: MIRRORED },
  { name: "Turn 180", bit: UPSIDE_DOWN },
]);

const CELL_WIDTH = divide(SCREEN_WIDTH, OPTIONS.length);
const TOP = 75;
const HEIGHT = 34;

/** The board check's row of picture settings. RIGHT and LEFT pick one, and SHOOT or a touch changes it. */
export class PictureRow {
  /** None is picked at first, so that trying the buttons in their order changes nothing. */
  private picked = -1;
  private readonly highlight = swatch("#f8d838", -CELL_WIDTH, TOP - 2, CELL_WIDTH, HEIGHT + 4);
  private readonly values: PiuLabel[];

  /** Adds the row to a screen. */
  constructor(
    private readonly container: PiuContainer,
    private readonly board: Board,
    private readonly settings: BoardSettings,
  ) {
    container.add(this.highlight);
    this.values = OPTIONS.map(({ name }, index) => {
      const left = index * CELL_WIDTH;
      const value = line(this.textOf(index), "text", "#f8d838", left, TOP + 17, CELL_WIDTH);
      container.add(swatch("#2c3c78", left + 2, TOP, CELL_WIDTH - 4, HEIGHT));
      container.add(line(name, "text", "white", left, TOP + 3, CELL_WIDTH));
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
    this.pick(divide(x, CELL_WIDTH));
    this.toggle();
  }

  /** Moves the highlight. Before the first setting it is off the screen. */
  private pick(index: number): void {
    this.picked = clamp(index, -1, OPTIONS.length - 1);
    this.highlight.position = { x: this.picked * CELL_WIDTH, y: TOP - 2 };
  }

  /** Changes the picked setting. */
  private toggle(): void {
    const { container, picked, settings } = this;
    settings.togglePicture(OPTIONS[picked].bit);
    this.board.adjustPicture?.(settings);
    this.values[picked].string = this.textOf(picked);
    repaint(container);
  }

  /** What a setting shows. */
  private textOf(index: number): string {
    return this.settings.picture & OPTIONS[index].bit ? "on" : "off";
  }
}
