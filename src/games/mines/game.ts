import {
  Cue,
  divide,
  Ending,
  type Flipbook,
  frozen,
  type Game,
  type GameContext,
  type Outcome,
  type Surface,
  TICKS_PER_SECOND,
  type Tune,
} from "rifle-range/engine";
import { cellAt, has, NO_CELL } from "./cells";
import { Controls, type MoveListener } from "./controls";
import { Cursor } from "./cursor";
import { Effects, REVEAL_TICKS } from "./effects";
import { LAYOUTS, type Layout } from "./layout";
import { type Dig, Rules } from "./rules";
import { readSave, writeSave } from "./save";
import { safeCellsOf, sizeOf } from "./sizes";
import { ALL_CLEAR, BLAST, DIG, LIFT_FLAG, PLANT_FLAG, RIPPLE, SWEEP } from "./sounds";
import { later, tenthsOf } from "./time";
import { drawGame } from "./view";
import { outcomeOf, refusal, SPEECHES } from "./words";

/** How long the last board stays if nothing is pressed. A lost one is worth a longer look. */
const WON_TICKS = 3 * TICKS_PER_SECOND;
const LOST_TICKS = 8 * TICKS_PER_SECOND;

/** A finger this little below the board was meant for it, and must not press the key that digs at the cursor. */
const MISS_PIXELS = 4;

const DIG_SOUNDS: Readonly<Record<Dig, Tune>> = frozen({
  laying: DIG,
  cell: DIG,
  clearing: RIPPLE,
  sweep: SWEEP,
  refused: Cue.refuse,
});

/** A game of Mines: it joins the controls, the rules, the view and the sounds. */
export class MinesGame implements Game, MoveListener {
  outcome: Outcome | undefined = undefined;
  readonly rules: Rules;
  readonly layout: Layout;
  readonly cursor: Cursor;
  readonly effects: Effects;
  ending: Ending | null = null;
  /** What the mole is saying. */
  speech: string;
  private readonly controls: Controls;

  /** Starts on a covered board, or on the saved one. */
  constructor(private readonly context: GameContext) {
    const size = sizeOf(context.mode);
    const saved = context.saved && readSave(size, context.saved);
    this.rules = new Rules(size, context.random, saved);
    this.layout = LAYOUTS[size.id];
    this.cursor = new Cursor(this.rules.field, saved?.cursor ?? cellAt((size.columns + 1) >> 1, (size.rows + 1) >> 1));
    this.effects = new Effects(context.stage, this.layout.grid);
    this.speech = saved ? SPEECHES.advice : SPEECHES.welcome;
    this.controls = new Controls(context, this.rules.field, this.cursor, this.layout.grid, this);
  }

  /** The time so far, in tenths of a second. */
  get score(): number {
    return tenthsOf(this.rules.ticks);
  }

  get revision(): number {
    return this.rules.revision;
  }

  get progress(): string {
    const { size, safeCellsLeft } = this.rules.field;
    const safeCells = safeCellsOf(size);
    return `${divide(100 * (safeCells - safeCellsLeft), safeCells)}% clear`;
  }

  /** The cell that is being pressed, or whose dig waits for the mines, or else `NO_CELL`. */
  get pressedCell(): number {
    return this.ending ? NO_CELL : (this.rules.layer?.first ?? this.controls.heldCell);
  }

  picksAt(x: number, y: number): boolean {
    return this.layout.grid.contains(x, y - MISS_PIXELS);
  }

  step(): void {
    const { rules, ending } = this;
    if (ending) {
      this.outcome = ending.step();
      this.effects.reveal(rules.field, ending.age - rules.rippleTicks);
    } else this.play();
    if (rules.spread() && !rules.isDecided) this.controls.labelKeys();
  }

  skip(ticks: number): void {
    this.rules.runClock(ticks);
  }

  draw(surface: Surface): void {
    drawGame(surface, this);
  }

  save(ticksAhead = 0): Uint8Array | undefined {
    const { field, hasStarted, ticks } = this.rules;
    return hasStarted ? writeSave({ field, cursor: this.cursor.cell, ticks: later(ticks, ticksAhead) }) : undefined;
  }

  /** Digs, or says why a cell cannot be dug. */
  onDig(cell: number): void {
    const { rules } = this;
    if (rules.layer) return;
    const dig = rules.dig(cell);
    this.context.sound.play(DIG_SOUNDS[dig]);
    if (dig === "laying") this.speech = SPEECHES.laying;
    else if (dig === "refused") this.speech = refusal(rules.field, cell);
    else this.answerMove(cell, this.effects.earth);
  }

  /** Plants or lifts a flag. */
  onFlag(cell: number): void {
    const { rules } = this;
    if (rules.layer || !rules.toggleFlag(cell)) return;
    this.context.sound.play(has(rules.field.flags, cell) ? PLANT_FLAG : LIFT_FLAG);
    this.answerMove(cell, this.effects.glint);
  }

  /** Lays a slice of any mines, reads the controls, runs the clock, and judges any move. */
  private play(): void {
    const { rules } = this;
    const { field, layer } = rules;
    if (layer && rules.lay()) this.onDig(layer.first);
    // A saved board may be finished already.
    if (!field.blownMine && field.safeCellsLeft > 0) {
      this.controls.step();
      rules.runClock(1);
    }
    if (rules.judge()) this.end();
  }

  /** Follows up a move on a cell. */
  private answerMove(cell: number, flipbook: Flipbook): void {
    this.effects.playOn(cell, flipbook);
    this.speech = SPEECHES.advice;
    this.controls.labelKeys();
  }

  /** Starts the ending of a board that has just been decided. */
  private end(): void {
    const { context, effects } = this;
    const { field, rippleTicks } = this.rules;
    const { blownMine } = field;
    this.speech = blownMine ? SPEECHES.lost : SPEECHES.won;
    context.sound.play(blownMine ? BLAST : ALL_CLEAR);
    if (blownMine) effects.playOn(blownMine, effects.blast);
    const ticks = rippleTicks + (blownMine ? LOST_TICKS : WON_TICKS);
    this.ending = new Ending(context, () => outcomeOf(field, this.score), ticks, rippleTicks + REVEAL_TICKS);
  }
}
