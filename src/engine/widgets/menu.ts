import { Cue } from "engine/cues";
import type { Input } from "engine/input";
import { divide, wrap } from "engine/maths";
import { Colour } from "engine/palette";
import { drawPanel } from "engine/panel";
import type { Sound } from "engine/sound";
import type { Stage, StageThing } from "engine/stage";
import { LINE_HEIGHTS, type Surface, type TextStyle } from "engine/surface";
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
const TEXT_INSET = 6;

const PAGE_NUMBER: TextStyle = Object.freeze({ font: "tiny", colour: Colour.silver, align: "right" });

/** A list to choose from. LEFT and RIGHT, or UP and DOWN, move and wrap, and SHOOT or the pointer chooses. */
export class Menu implements StageThing {
  /** The highlighted item. */
  index = 0;
  visible = false;
  /** The items, shortened to fit. */
  private items: readonly string[] = [];
  private pageNumbers: readonly string[] = [];
  private readonly rowHeight: number;

  /** Puts a menu on the stage. It has no backing of its own, and suits a dark one. */
  constructor(
    private readonly context: MenuContext,
    private readonly layout: MenuLayout,
    items: readonly string[],
    index = 0,
  ) {
    this.rowHeight = layout.rowHeight ?? DEFAULT_ROW_HEIGHT;
    context.stage.add(this);
    this.setItems(items, index);
  }

  /** Replaces the items. An empty list hides the menu. */
  setItems(items: readonly string[], index: number = this.index): void {
    const { width, rows } = this.layout;
    const pages = divide(items.length + rows - 1, rows);
    this.items = items.map((item) => fit(this.context.stage, item, width - 2 * TEXT_INSET));
    this.pageNumbers = pages > 1 ? Array.from({ length: pages }, (_, page) => `PAGE ${page + 1} OF ${pages}`) : [];
    this.index = index < items.length ? index : 0;
    this.visible = items.length > 0;
  }

  /** Reads the input. Returns the index of the item chosen on this tick, or `NOTHING_CHOSEN`. */
  step(): number {
    const { input, sound } = this.context;
    if (this.items.length === 0) return NOTHING_CHOSEN;
    const move = input.listStep;
    if (move !== 0) {
      this.index = wrap(this.index + move, this.items.length);
      sound.play(Cue.move);
    }
    if (!input.shoot.pressed && !this.followPointer()) return NOTHING_CHOSEN;
    sound.play(Cue.choose);
    return this.index;
  }

  /** The item at a point, or `NOTHING_CHOSEN`. */
  itemAt(pointX: number, pointY: number): number {
    const { x, y, width, rows } = this.layout;
    if (pointX < x || pointX >= x + width || pointY < y || pointY >= y + rows * this.rowHeight) return NOTHING_CHOSEN;
    const index = this.index - (this.index % rows) + divide(pointY - y, this.rowHeight);
    return index < this.items.length ? index : NOTHING_CHOSEN;
  }

  /** Highlights the item under the pointer, and says whether it was pressed. */
  private followPointer(): boolean {
    const pointer = this.context.input.pointer;
    if (!pointer.pressed && !pointer.moved) return false;
    const index = this.itemAt(pointer.x, pointer.y);
    if (index === NOTHING_CHOSEN) return false;
    this.index = index;
    return pointer.pressed;
  }

  draw(surface: Surface): void {
    const { x, y, width, rows } = this.layout;
    const { items, index, rowHeight, pageNumbers } = this;
    const chosenRow = index % rows;
    const first = index - chosenRow;
    const textY = y + ((rowHeight - LINE_HEIGHTS.text) >> 1);
    drawPanel(surface, Colour.yellow, Colour.orange, x, y + chosenRow * rowHeight, width, rowHeight);
    for (let row = 0; row < rows && first + row < items.length; row++) {
      const colour = row === chosenRow ? Colour.ink : Colour.white;
      surface.text(items[first + row], x + TEXT_INSET, textY + row * rowHeight, undefined, colour);
    }
    if (pageNumbers.length)
      surface.text(pageNumbers[divide(index, rows)], x + width, y + rows * rowHeight + 1, PAGE_NUMBER);
  }
}
