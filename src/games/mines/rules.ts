import { divide, formatSeconds, type Random, TICKS_PER_SECOND } from "rifle-range/engine";
import { has } from "./cells";
import { MineLayer } from "./mine-layer";
import { Minefield } from "./minefield";
import type { Position } from "./save";
import type { Size } from "./sizes";
import { later } from "./time";

/** A clearing spreads by this many cells a tick. */
const CELLS_PER_TICK = 10;

/** What a dig did: it had the mines laid, opened one cell or a clearing, swept round a number, or was no move. */
export type Dig = "laying" | "cell" | "clearing" | "sweep" | "refused";

/** A game against the clock: the board, the laying of its mines, and when it is decided. */
export class Rules {
  /** The moves made since the game was started or continued. */
  revision = 0;
  readonly field: Minefield;
  /** What lays the mines, while it is at work. */
  layer: MineLayer | null = null;
  /** Whether the mines are all laid, and so the clock runs. */
  hasStarted: boolean;
  isDecided = false;
  /** The time so far, and the same as the clock shows it. */
  ticks: number;
  clock: string;
  /** How long the winning clearing goes on spreading after its dig. */
  rippleTicks = 0;
  /** The `revision` at which the board was last judged. */
  private judged = -1;

  /** Starts on a covered board, or on a saved one. */
  constructor(
    size: Size,
    private readonly random: Random,
    saved: Position | undefined,
  ) {
    this.field = saved?.field ?? new Minefield(size);
    this.hasStarted = saved !== undefined;
    this.ticks = saved?.ticks ?? 0;
    this.clock = formatSeconds(divide(this.ticks, TICKS_PER_SECOND));
  }

  /** Whether the board is still being laid or opened. */
  get isBusy(): boolean {
    return this.layer !== null || this.field.waitingCount > 0;
  }

  /** Opens a cell, or sweeps round a number. The first dig only starts the laying of the mines. */
  dig(cell: number): Dig {
    const { field } = this;
    if (!this.hasStarted && has(field.covered, cell)) {
      this.layer = new MineLayer(field.size, field.mines, cell, this.random);
      return "laying";
    }
    const isSweep = has(field.opened, cell);
    if (!field.open(cell)) return "refused";
    this.revision++;
    if (isSweep) return "sweep";
    return field.numberAt(cell) === 0 ? "clearing" : "cell";
  }

  /** Plants or lifts a flag. Returns false on an open cell. */
  toggleFlag(cell: number): boolean {
    if (!this.field.toggleFlag(cell)) return false;
    this.revision++;
    return true;
  }

  /** Lays a slice of the mines, if they are being laid. Returns true on the tick when they are ready. */
  lay(): boolean {
    if (!this.layer?.step()) return false;
    this.layer = null;
    this.hasStarted = true;
    return true;
  }

  /** Spreads any clearing by one tick's worth. Returns false if there is none. */
  spread(): boolean {
    const { field } = this;
    if (field.waitingCount === 0) return false;
    for (let left = CELLS_PER_TICK; left > 0 && field.waitingCount > 0; left--) field.spread();
    return true;
  }

  /** Runs the clock on, from the first dig until the game is decided. */
  runClock(ticks: number): void {
    if (!this.hasStarted || this.isDecided) return;
    const before = divide(this.ticks, TICKS_PER_SECOND);
    this.ticks = later(this.ticks, ticks);
    const seconds = divide(this.ticks, TICKS_PER_SECOND);
    if (seconds !== before) this.clock = formatSeconds(seconds);
  }

  /**
   * Judges any new move, and returns true if it decided the game. A win is known before its clearing has opened the
   * last cell, so the clock jumps on by the ticks that this will take.
   */
  judge(): boolean {
    if (this.judged === this.revision) return false;
    this.judged = this.revision;
    const spreads = this.field.blownMine ? 0 : this.field.spreadsToWin();
    if (spreads === null) return false;
    this.rippleTicks = divide(Math.max(0, spreads - 1), CELLS_PER_TICK);
    this.runClock(this.rippleTicks);
    this.isDecided = true;
    return true;
  }
}
