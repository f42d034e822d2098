import type { Random } from "rifle-range/engine";
import { divide, frozen } from "rifle-range/engine";
import { Bag } from "./bag";
import { Piece } from "./piece";
import { HIDDEN_ROWS, Well } from "./well";

export const LINES_PER_LEVEL = 10;

/** What clearing no line, and one to four, scores on level 1. */
const LINE_POINTS: readonly number[] = frozen([0, 100, 300, 500, 800]);

/** Gravity on each level from 1, in rows a minute. The last crosses the whole well in one tick. */
const ROWS_PER_MINUTE: readonly number[] = frozen([
  60, 75, 95, 120, 150, 190, 240, 300, 380, 480, 600, 760, 960, 1200, 1600, 2400, 3600, 7200, 18_000, 72_000,
]);

/** The wait before each piece, and how long full rows stay before they go. */
export const ENTRY_TICKS = 7;
export const CLEAR_TICKS = 20;

/** How fast a piece is lowered, in rows a minute, unless gravity is faster. */
const LOWERING_SPEED = 1800;

/** The most lines that one piece can clear. */
const FULL_LOAD = 4;

/** What the game is doing. */
export const Phase = Object.freeze({ falling: 0, waiting: 1, clearing: 2, over: 3 } as const);
export type Phase = (typeof Phase)[keyof typeof Phase];

/** Told of all that happens in a game. */
export interface RulesListener {
  onEnter(): void;
  onShift(): void;
  onTurn(): void;
  /** The piece has joined the stack. `Rules.fullCount` says how many rows it filled. */
  onLock(wasDropped: boolean, points: number): void;
  /** The full rows have gone, and the stack above them has come down. */
  onCollapse(): void;
  onLevelUp(): void;
  onTopOut(): void;
}

/** The rules of one game, from the first piece until the well overflows. */
export class Rules {
  phase: Phase = Phase.waiting;
  readonly piece: Piece;
  /** How long waiting or clearing has still to run. */
  ticksLeft = 1;
  private gravity: number;
  readonly well = new Well();
  /** The rows that the last piece filled, from the top. Only the first `fullCount` are meant. */
  readonly fullRows: number[] = new Array<number>(FULL_LOAD).fill(0);
  fullCount = 0;
  /** The kind that enters next. It is dealt on the first tick. */
  nextKind = -1;
  score = 0;
  lines = 0;
  level: number;
  /** Pieces that have entered. */
  pieces = 0;
  /** Clears of four lines at once. */
  fullLoads = 0;
  private readonly bag: Bag;

  /** Starts with an empty well. */
  constructor(
    random: Random,
    private readonly firstLevel: number,
    private readonly listener: RulesListener,
  ) {
    this.piece = new Piece(this.well);
    this.bag = new Bag(random);
    this.level = firstLevel;
    this.gravity = gravityOf(firstLevel);
  }

  /** What `pieces` is while the piece in play, or else the one about to enter, is falling. */
  get pieceToPlay(): number {
    return this.phase === Phase.falling ? this.pieces : this.pieces + 1;
  }

  /** Shifts the falling piece left (-1) or right (1). */
  shift(direction: number): void {
    if (this.phase === Phase.falling && this.piece.shift(direction)) this.listener.onShift();
  }

  /** Turns the falling piece clockwise (1) or back (-1). */
  turn(direction = 1): void {
    if (this.phase === Phase.falling && this.piece.turn(direction)) this.listener.onTurn();
  }

  /** Drops the falling piece, and locks it at once. */
  drop(): void {
    if (this.phase !== Phase.falling) return;
    this.piece.drop();
    this.lock(true);
  }

  /** Plays one tick. */
  step(isLowering: boolean): void {
    const phase = this.phase;
    if (phase === Phase.falling) {
      const speed = isLowering && this.gravity < LOWERING_SPEED ? LOWERING_SPEED : this.gravity;
      if (this.piece.fall(speed)) this.lock(false);
    } else if (phase !== Phase.over && --this.ticksLeft === 0) {
      if (phase === Phase.waiting) this.enterPiece();
      else this.collapse();
    }
  }

  /** Brings on the next piece, or ends the game if there is no room for it. */
  private enterPiece(): void {
    const kind = this.pieces === 0 ? this.bag.deal() : this.nextKind;
    if (!this.piece.enter(kind)) {
      this.topOut();
      return;
    }
    this.nextKind = this.bag.deal();
    this.pieces++;
    this.phase = Phase.falling;
    this.listener.onEnter();
  }

  /** Adds the piece to the stack, and scores the rows that it fills. */
  private lock(wasDropped: boolean): void {
    const { well, piece } = this;
    const { shape, x, y, kind } = piece;
    const cells = shape.cells;
    for (let index = 0; index < cells.length; index++) well.put(x + cells[index].x, y + cells[index].y, kind);
    const end = y + shape.top + shape.height;
    let count = 0;
    for (let row = y + shape.top; row < end; row++) if (well.isFull(row)) this.fullRows[count++] = row;
    const points = pointsFor(count, this.level);
    this.fullCount = count;
    this.score += points;
    this.lines += count;
    if (count === FULL_LOAD) this.fullLoads++;
    if (count) this.begin(Phase.clearing, CLEAR_TICKS);
    else this.begin(Phase.waiting, ENTRY_TICKS);
    this.listener.onLock(wasDropped, points);
    if (count === 0 && end <= HIDDEN_ROWS) this.topOut();
  }

  /** Takes the full rows out, and raises the level if that is due. */
  private collapse(): void {
    for (let index = 0; index < this.fullCount; index++) this.well.remove(this.fullRows[index]);
    this.begin(Phase.waiting, ENTRY_TICKS);
    this.listener.onCollapse();
    const level = this.firstLevel + divide(this.lines, LINES_PER_LEVEL);
    if (level === this.level) return;
    this.level = level;
    this.gravity = gravityOf(level);
    this.listener.onLevelUp();
  }

  /** Ends the game. */
  private topOut(): void {
    this.phase = Phase.over;
    this.listener.onTopOut();
  }

  /** Starts a phase that lasts some ticks. */
  private begin(phase: Phase, ticks: number): void {
    this.phase = phase;
    this.ticksLeft = ticks;
  }
}

/** How fast a piece falls on a level, in rows a minute. */
export function gravityOf(level: number): number {
  return ROWS_PER_MINUTE[(level < ROWS_PER_MINUTE.length ? level : ROWS_PER_MINUTE.length) - 1];
}

/** What some lines cleared at once score on a level. */
export function pointsFor(lines: number, level: number): number {
  return LINE_POINTS[lines] * level;
}
