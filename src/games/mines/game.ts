import { TICKS_PER_SECOND } from "engine/clock";
import { REFUSE_CUE } from "engine/cues";
import type { Game, GameContext, Outcome } from "engine/game";
import { DOZE_TICKS, PAUSE_HOLD_TICKS } from "engine/input";
import { divide } from "engine/maths";
import { BoardView } from "./board-view";
import { cellAt, has, NO_CELL, patchOf } from "./cells";
import { Controls, type MoveListener } from "./controls";
import { Cursor } from "./cursor";
import { Ending } from "./ending";
import { HeaderView, type Mood } from "./header-view";
import { MineLayer } from "./mine-layer";
import { Minefield } from "./minefield";
import { readSave, writeSave } from "./save";
import { sizeOf } from "./sizes";
import { DIG, LIFT_FLAG, PLANT_FLAG, RIPPLE, SWEEP } from "./sounds";
import { MAX_TICKS, tenthsOf } from "./time";

/** A clearing spreads by this many cells a tick. */
const CELLS_PER_TICK = 10;

/** Time alone is worth saving this often. Any more would wear the flash for little. */
const CLOCK_SAVE_TICKS = 30 * TICKS_PER_SECOND;

const ADVICE = "Tap to dig, hold to flag";

/** A game of Mines: it joins the controls, the rules, the views and the sounds. */
export class MinesGame implements Game, MoveListener {
  outcome: Outcome | undefined = undefined;
  revision = 0;
  readonly field: Minefield;
  readonly cursor: Cursor;
  /** Whether the mines are all laid, and so the clock runs. */
  hasStarted: boolean;
  /** What lays the mines, while it is at work. */
  layer: MineLayer | null = null;
  ending: Ending | null = null;
  readonly header: HeaderView;
  private ticks: number;
  private readonly board: BoardView;
  private readonly controls: Controls;

  /** Starts on a covered board, or on the saved one. */
  constructor(private readonly context: GameContext) {
    const size = sizeOf(context.mode);
    const saved = context.saved && readSave(size, context.saved);
    this.field = saved?.field ?? new Minefield(size);
    this.cursor = new Cursor(this.field, saved?.cursor ?? cellAt((size.columns + 1) >> 1, (size.rows + 1) >> 1));
    this.hasStarted = saved !== undefined;
    this.ticks = saved?.ticks ?? 0;
    this.board = new BoardView(context.stage, this.field);
    this.header = new HeaderView(context.stage);
    this.controls = new Controls(context, this.field, this.cursor, this.board, this);
    this.header.say(saved ? ADVICE : "The first dig is safe!");
  }

  /** The time so far, in tenths of a second. */
  get score(): number {
    return tenthsOf(this.ticks);
  }

  /** Whether the board is still being laid or opened. */
  get isBusy(): boolean {
    return this.layer !== null || this.field.waitingCount > 0;
  }

  /** Plays one tick. */
  step(): void {
    const { field, ending } = this;
    this.board.step();
    if (ending) {
      if (ending.step()) this.outcome = ending.describe(this.score);
    } else {
      if (this.layer) this.layMines(this.layer);
      if (!field.blownMine && field.safeCellsLeft > 0) this.play();
      if (field.waitingCount > 0) this.spread();
      else if (field.blownMine || field.safeCellsLeft === 0) this.end();
    }
  }

  /** Keeps the clock true through a long frame. */
  skip(ticks: number): void {
    if (this.isClockRunning) this.ticks = Math.min(MAX_TICKS, this.ticks + ticks);
  }

  /** Shows the cursor, the figures and the mole. */
  draw(): void {
    const { ending, layer } = this;
    const pressedCell = ending ? NO_CELL : layer ? layer.first : this.controls.heldCell;
    let mood: Mood = pressedCell ? "tense" : "calm";
    if (ending) mood = ending.isWon ? "proud" : "singed";
    this.board.draw(this.cursor, pressedCell);
    this.header.draw(ending?.isWon ? 0 : this.field.minesLeft, divide(this.ticks, TICKS_PER_SECOND), mood);
  }

  /** The board, once it has mines. A finished one is kept too, so that quitting cannot take back a fatal move. */
  save(): Uint8Array | undefined {
    return this.hasStarted ? writeSave({ field: this.field, cursor: this.cursor.cell, ticks: this.ticks }) : undefined;
  }

  /** Opens a cell, or sweeps round a number. The first dig has the mines laid first. */
  onDig(cell: number): void {
    const { field, context } = this;
    if (this.layer) return;
    if (!this.hasStarted && has(field.covered, cell)) {
      this.layer = new MineLayer(field.size, field.mines, cell, context.random);
      this.header.showProgress(0);
      context.sound.play(DIG);
      return;
    }
    const isSweep = has(field.opened, cell);
    if (!field.open(cell)) {
      this.refuse(cell);
      return;
    }
    context.sound.play(isSweep ? SWEEP : field.numberAt(cell) === 0 ? RIPPLE : DIG);
    this.board.showDig(cell);
    this.noteMove();
  }

  /** Plants or lifts a flag. */
  onFlag(cell: number): void {
    if (this.layer || !this.field.toggleFlag(cell)) return;
    this.context.sound.play(has(this.field.flags, cell) ? PLANT_FLAG : LIFT_FLAG);
    this.board.showFlag(cell);
    this.noteMove();
  }

  /** Whether time counts now. It stops while the arcade dozes. */
  private get isClockRunning(): boolean {
    return this.hasStarted && !this.ending && this.context.input.idleTicks < DOZE_TICKS && this.ticks < MAX_TICKS;
  }

  /** Reads the controls, and runs the clock. */
  private play(): void {
    const go = this.context.input.go;
    this.controls.step();
    if (!this.isClockRunning) return;
    // The arcade saves on a pause only if there is news, and a time that quitting wound back would be unfair.
    const isAboutToPause = go.down && go.heldTicks === PAUSE_HOLD_TICKS - 1;
    if (++this.ticks % CLOCK_SAVE_TICKS === 0 || isAboutToPause) this.revision++;
  }

  /** Lays mines for one slice. When they are ready, it makes the first dig. */
  private layMines(layer: MineLayer): void {
    if (!layer.step()) {
      this.header.showProgress(layer.progress);
      return;
    }
    this.layer = null;
    this.hasStarted = true;
    this.onDig(layer.first);
  }

  /** Shows a few more of the opened cells, which may open others. */
  private spread(): void {
    const { field, board } = this;
    for (let left = CELLS_PER_TICK; left > 0 && field.waitingCount > 0; left--) board.showCell(field.spread());
    if (field.waitingCount === 0) this.controls.labelKeys();
  }

  /** Follows up any move. */
  private noteMove(): void {
    this.revision++;
    this.header.say(ADVICE);
    this.controls.labelKeys();
  }

  /** Says why a cell cannot be dug. */
  private refuse(cell: number): void {
    const { field, header } = this;
    this.context.sound.play(REFUSE_CUE);
    if (has(field.flags, cell)) header.say("Hold to lift the flag");
    else if (patchOf(field.covered, cell) === 0) header.say("Nothing to dig here");
    else header.say(field.flagsRound(cell) < field.numberAt(cell) ? "Too few flags to sweep" : "Too many flags here");
  }

  /** Starts the last moments. */
  private end(): void {
    this.ending = new Ending(this.context, this.field, this.board);
    this.header.say(this.ending.isWon ? "All clear. Well dug!" : "Ouch. That was a mine.");
  }
}
