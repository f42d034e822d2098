import { TICKS_PER_SECOND } from "engine/clock";
import { REFUSE_CUE } from "engine/cues";
import type { Game, GameContext, Outcome } from "engine/game";
import { divide } from "engine/maths";
import { Ending } from "engine/widgets/ending";
import { BoardView } from "./board-view";
import { cellAt, has, NO_CELL, patchOf } from "./cells";
import { Controls, type MoveListener } from "./controls";
import { Cursor } from "./cursor";
import { HeaderView, type Mood } from "./header-view";
import { MineLayer } from "./mine-layer";
import { Minefield } from "./minefield";
import { outcomeOf } from "./outcome";
import { readSave, writeSave } from "./save";
import { safeCellsOf, sizeOf } from "./sizes";
import { ALL_CLEAR, BLAST, DIG, LIFT_FLAG, PLANT_FLAG, RIPPLE, SWEEP } from "./sounds";
import { later, tenthsOf } from "./time";

/** A clearing spreads by this many cells a tick. */
const CELLS_PER_TICK = 10;

/** At the end the mines are revealed from the top. It takes this long, and no press cuts it short. */
const REVEAL_TICKS = 48;

/** How long the last board stays if nothing is pressed. A lost one is worth a longer look. */
const WON_TICKS = 3 * TICKS_PER_SECOND;
const LOST_TICKS = 8 * TICKS_PER_SECOND;

/** A finger this little below the board was meant for it, and must not press the key that digs at the cursor. */
const MISS_PIXELS = 4;

const ADVICE = "Tap to dig, hold to flag";

/** A game of Mines: it joins the controls, the rules, the views and the sounds. */
export class MinesGame implements Game, MoveListener {
  outcome: Outcome | undefined = undefined;
  /** The moves made since the game was started or continued. */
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
  /** The `revision` at which the board was last judged. */
  private judged = -1;
  /** How long the winning clearing goes on spreading after its dig. */
  private rippleTicks = 0;
  /** What the mole is saying. */
  private speech: string;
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
    this.speech = saved ? ADVICE : "The first dig is safe!";
    this.board = new BoardView(context.stage, this.field);
    this.header = new HeaderView(context.stage);
    this.controls = new Controls(context, this.field, this.cursor, this.board, this);
  }

  /** The time so far, in tenths of a second. */
  get score(): number {
    return tenthsOf(this.ticks);
  }

  get progress(): string {
    const safeCells = safeCellsOf(this.field.size);
    return `${divide(100 * (safeCells - this.field.safeCellsLeft), safeCells)}% clear`;
  }

  /** Whether the board is still being laid or opened. */
  get isBusy(): boolean {
    return this.layer !== null || this.field.waitingCount > 0;
  }

  picksAt(x: number, y: number): boolean {
    return this.board.cellUnder(x, y - MISS_PIXELS) !== NO_CELL;
  }

  step(): void {
    const { field } = this;
    if (this.ending) this.outcome = this.ending.step();
    else this.play();
    if (field.waitingCount === 0) return;
    for (let left = CELLS_PER_TICK; left > 0 && field.waitingCount > 0; left--) field.spread();
    if (!this.ending) this.controls.labelKeys();
  }

  skip(ticks: number): void {
    if (this.hasStarted && !this.ending) this.ticks = later(this.ticks, ticks);
  }

  draw(): void {
    const { ending, layer, field } = this;
    const pressedCell = ending ? NO_CELL : layer ? layer.first : this.controls.heldCell;
    let mood: Mood = pressedCell ? "tense" : "calm";
    if (ending) mood = field.blownMine ? "singed" : "proud";
    const revealedRows = ending ? divide((ending.age - this.rippleTicks) * field.size.rows, REVEAL_TICKS) : 0;
    const minesLeft = mood === "proud" ? 0 : field.minesLeft;
    this.board.draw(ending ? null : this.cursor, pressedCell, revealedRows);
    this.header.draw(minesLeft, divide(this.ticks, TICKS_PER_SECOND), mood, this.speech, layer);
  }

  save(ticksAhead = 0): Uint8Array | undefined {
    if (!this.hasStarted) return undefined;
    return writeSave({ field: this.field, cursor: this.cursor.cell, ticks: later(this.ticks, ticksAhead) });
  }

  /** Opens a cell, or sweeps round a number. The first dig has the mines laid first. */
  onDig(cell: number): void {
    const { field, context, board } = this;
    if (this.layer) return;
    const isSweep = has(field.opened, cell);
    if (!this.hasStarted && has(field.covered, cell)) {
      this.layer = new MineLayer(field.size, field.mines, cell, context.random);
      this.speech = "Laying mines";
      context.sound.play(DIG);
    } else if (field.open(cell)) {
      context.sound.play(isSweep ? SWEEP : field.numberAt(cell) === 0 ? RIPPLE : DIG);
      board.playOn(cell, board.earth);
      this.countMove();
    } else this.refuse(cell);
  }

  /** Plants or lifts a flag. */
  onFlag(cell: number): void {
    if (this.layer || !this.field.toggleFlag(cell)) return;
    this.context.sound.play(has(this.field.flags, cell) ? PLANT_FLAG : LIFT_FLAG);
    this.board.playOn(cell, this.board.glint);
    this.countMove();
  }

  /** Lays a slice of any mines, reads the controls, runs the clock, and judges any move. */
  private play(): void {
    const { field, layer } = this;
    if (layer?.step()) {
      this.layer = null;
      this.hasStarted = true;
      this.onDig(layer.first);
    }
    // A saved board may be finished already.
    if (!field.blownMine && field.safeCellsLeft > 0) {
      this.controls.step();
      this.skip(1);
    }
    if (this.judged === this.revision) return;
    this.judged = this.revision;
    const spreads = field.blownMine ? 0 : field.spreadsToWin();
    if (spreads !== null) this.end(spreads);
  }

  /** Follows up any move. */
  private countMove(): void {
    this.revision++;
    this.speech = ADVICE;
    this.controls.labelKeys();
  }

  /** Says why a cell cannot be dug. */
  private refuse(cell: number): void {
    const { field } = this;
    this.context.sound.play(REFUSE_CUE);
    if (has(field.flags, cell)) this.speech = "Hold to lift the flag";
    else if (patchOf(field.covered, cell) === 0) this.speech = "Nothing to dig here";
    else this.speech = field.flagsRound(cell) < field.numberAt(cell) ? "Too few flags to sweep" : "Too many flags here";
  }

  /** Decides the game, some spreads before its last cell opens. The clock counts the ticks that those will take. */
  private end(spreads: number): void {
    const { context, field, board } = this;
    const { blownMine } = field;
    this.rippleTicks = divide(Math.max(0, spreads - 1), CELLS_PER_TICK);
    this.skip(this.rippleTicks);
    this.speech = blownMine ? "Ouch. That was a mine." : "All clear. Well dug!";
    context.sound.play(blownMine ? BLAST : ALL_CLEAR);
    if (blownMine) board.playOn(blownMine, board.blast);
    const ticks = this.rippleTicks + (blownMine ? LOST_TICKS : WON_TICKS);
    this.ending = new Ending(context, () => outcomeOf(field, this.score), ticks, this.rippleTicks + REVEAL_TICKS);
  }
}
