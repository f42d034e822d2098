import { type Button, Cue, type GameContext, type Grid } from "rifle-range/engine";
import { has, NO_CELL } from "./cells";
import type { Cursor } from "./cursor";
import { cellUnder, columnOf, rowOf } from "./layout";
import type { Minefield } from "./minefield";

/** Holding SHOOT or the pointer for this long (0.3 s) plants a flag. A shorter press digs. */
export const FLAG_HOLD_TICKS = 18;

/** A finger may slip this far outside the cell that it pressed. Any further calls the press off. */
const SLIP_PIXELS = 4;

/** What the player asks for. */
export interface MoveListener {
  onDig(cell: number): void;
  onFlag(cell: number): void;
}

/** Turns the buttons and the pointer into cursor moves, digs and flags, and keeps the key labels true. */
export class Controls {
  /** The closed cell that is being pressed, while it is too soon to tell a dig from a flag. */
  heldCell = NO_CELL;
  private holder: Button | null = null;

  /** Takes charge of the keys. */
  constructor(
    private readonly context: GameContext,
    private readonly field: Minefield,
    private readonly cursor: Cursor,
    private readonly grid: Grid,
    private readonly listener: MoveListener,
  ) {
    this.labelKeys();
  }

  /** Reads one tick of input. */
  step(): void {
    const { input, sound } = this.context;
    if (!input.isActive && !this.holder) return;
    const { left, right, shoot, go, pointer, verticalStep } = input;
    const cursor = this.cursor;
    const isSideways = left.repeated !== right.repeated;
    if (verticalStep) cursor.moveVertically(verticalStep);
    if (isSideways) cursor.move(left.repeated ? -1 : 1);
    if (verticalStep || isSideways) {
      sound.play(Cue.move);
      this.labelKeys();
    }
    if (go.released) {
      cursor.turn();
      sound.play(Cue.choose);
      this.labelKeys();
    }
    if (this.holder) this.followHold(this.holder);
    else if (shoot.pressed) this.press(shoot);
    if (!this.holder && (pointer.moved || pointer.pressed || pointer.rightClicked)) this.followPointer();
  }

  /** Says what the buttons would do on the cursor's cell. */
  labelKeys(): void {
    const { field, context } = this;
    const { cell, isVertical } = this.cursor;
    let action = field.canOpenRound(cell) ? "Sweep" : "";
    if (has(field.covered, cell)) action = "Dig/Flag";
    else if (has(field.flags, cell)) action = "Unflag";
    if (isVertical) context.setKeys("Up", action, "Down", "Across");
    else context.setKeys("Left", action, "Right", "Up/Down");
  }

  /** Keeps the cursor under the pointer, and passes on its clicks. */
  private followPointer(): void {
    const pointer = this.context.input.pointer;
    const cell = cellUnder(this.grid, pointer.x, pointer.y);
    if (!cell) return;
    if (cell !== this.cursor.cell) {
      this.cursor.jumpTo(cell);
      this.labelKeys();
    }
    if (pointer.rightClicked) this.listener.onFlag(cell);
    else if (pointer.pressed) this.press(pointer);
  }

  /** Starts a press on the cursor's cell. An open cell takes no flag, so there it acts at once. */
  private press(button: Button): void {
    const cell = this.cursor.cell;
    if (has(this.field.opened, cell)) this.listener.onDig(cell);
    else {
      this.holder = button;
      this.heldCell = cell;
    }
  }

  /** Ends a press as a dig or a flag. One that slid away, or that a pause cut short, ends as nothing. */
  private followHold(holder: Button): void {
    const pointer = this.context.input.pointer;
    const cell = this.heldCell;
    const hasSlipped = holder === pointer && !this.isPointerNear(cell);
    if (holder.down && holder.heldTicks < FLAG_HOLD_TICKS && !hasSlipped) return;
    this.holder = null;
    this.heldCell = NO_CELL;
    if (hasSlipped) return;
    if (holder.released) this.listener.onDig(cell);
    else if (holder.down) this.listener.onFlag(cell);
  }

  /** Whether the pointer is on a cell, or has slipped only a little way off it. */
  private isPointerNear(cell: number): boolean {
    const { grid } = this;
    const reach = (grid.side >> 1) + SLIP_PIXELS;
    const left = grid.centreX(columnOf(cell)) - reach;
    return this.context.input.pointer.isIn(left, grid.centreY(rowOf(cell)) - reach, 2 * reach, 2 * reach);
  }
}
