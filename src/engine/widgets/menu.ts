import { CHOOSE_CUE, MOVE_CUE } from "engine/cues";
import type { Input } from "engine/input";
import type { Label } from "engine/label";
import { divide, wrap } from "engine/maths";
import { Colour } from "engine/palette";
import type { Panel } from "engine/panel";
import type { Sound } from "engine/sound";
import type { Stage } from "engine/stage";
import { fit } from "engine/text";

/** What a menu needs around it. A game's context will do. */
export interface MenuContext {
  readonly stage: Stage;
  readonly input: Input;
  readonly sound: Sound;
}

/** Where a menu stands. Longer lists are shown a page of `rows` at a time. */
export interface MenuLayout {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly rows: number;
  readonly rowHeight?: number;
}

/** What `Menu.step` returns while nothing is chosen. */
export const NOTHING_CHOSEN = -1;

const DEFAULT_ROW_HEIGHT = 20;
const TEXT_HEIGHT = 14;
const TEXT_INSET = 6;

/** A list to choose from. LEFT and RIGHT, or UP and DOWN, move and wrap, and SHOOT or the pointer chooses. */
export class Menu {
  /** The highlighted item. */
  index = 0;
  private items: readonly string[] = [];
  private firstShown = -1;
  private readonly rowHeight: number;
  private readonly highlight: Panel;
  private readonly labels: Label[] = [];
  private readonly pageNumber: Label;

  /** Puts a menu on the stage. It has no backing of its own, and suits a dark one. */
  constructor(
    private readonly context: MenuContext,
    private readonly layout: MenuLayout,
    items: readonly string[],
    index = 0,
  ) {
    const { x, y, width, rows, rowHeight = DEFAULT_ROW_HEIGHT } = layout;
    const stage = context.stage;
    this.rowHeight = rowHeight;
    this.highlight = stage.panel(Colour.yellow, Colour.orange, x, y, width, rowHeight);
    for (let row = 0; row < rows; row++) {
      this.labels.push(stage.label("", x + TEXT_INSET, y + row * rowHeight + ((rowHeight - TEXT_HEIGHT) >> 1)));
    }
    const style = { font: "tiny", colour: Colour.silver, align: "right" } as const;
    this.pageNumber = stage.label("", x + width, y + rows * rowHeight + 1, style);
    this.setItems(items, index);
  }

  /** Replaces the items. An empty list hides the menu. */
  setItems(items: readonly string[], index: number = this.index): void {
    this.items = items;
    this.firstShown = -1;
    this.highlight.show(items.length > 0);
    this.select(index < items.length ? index : 0);
  }

  /** Reads the input. Returns the index of the item chosen on this tick, or `NOTHING_CHOSEN`. */
  step(): number {
    const { input, sound } = this.context;
    if (this.items.length === 0) return NOTHING_CHOSEN;
    const move = input.listStep;
    if (move !== 0) {
      this.select(wrap(this.index + move, this.items.length));
      sound.play(MOVE_CUE);
    }
    if (!input.shoot.pressed && !this.followPointer()) return NOTHING_CHOSEN;
    sound.play(CHOOSE_CUE);
    return this.index;
  }

  /** The item at a point, or `NOTHING_CHOSEN`. */
  itemAt(pointX: number, pointY: number): number {
    const { x, y, width, rows } = this.layout;
    if (pointX < x || pointX >= x + width || pointY < y || pointY >= y + rows * this.rowHeight) return NOTHING_CHOSEN;
    const index = this.firstShown + divide(pointY - y, this.rowHeight);
    return index < this.items.length ? index : NOTHING_CHOSEN;
  }

  /** Highlights the item under the pointer, and says whether it was pressed. */
  private followPointer(): boolean {
    const pointer = this.context.input.pointer;
    if (!pointer.pressed && !pointer.moved) return false;
    const index = this.itemAt(pointer.x, pointer.y);
    if (index === NOTHING_CHOSEN) return false;
    this.select(index);
    return pointer.pressed;
  }

  /** Highlights an item, turning the page if need be. */
  private select(index: number): void {
    const { x, y, width, rows } = this.layout;
    const { items, labels } = this;
    const row = index % rows;
    this.highlight.moveTo(x, y + row * this.rowHeight);
    if (index - row !== this.firstShown) {
      this.firstShown = index - row;
      labels.forEach((label, offset) => {
        label.setText(fit(this.context.stage, items[index - row + offset] ?? "", width - 2 * TEXT_INSET));
      });
      const pages = divide(items.length + rows - 1, rows);
      this.pageNumber.setText(pages > 1 ? `PAGE ${divide(index, rows) + 1} OF ${pages}` : "");
    }
    labels[this.index % rows].setColour(Colour.white);
    labels[row].setColour(Colour.ink);
    this.index = index;
  }
}
