import { divide, Flipbook, NO_TILE, SCREEN_WIDTH, type Stage, TICKS_PER_SECOND, Timer } from "rifle-range/engine";
import { ART } from "./art";
import { CELL, RIGHT_SIDE, ROW_ZERO_Y, WELL_LEFT } from "./layout";
import type { Piece } from "./piece";
import { LINES_PER_LEVEL } from "./rules";
import { COLUMNS, NO_CRATE, ROWS, type Well } from "./well";

/** How long a piece shines as it locks. */
export const FLASH_TICKS = 3;

/** In each beat, a clear spreads by a column each way, and a lost stack turns grey by a row. */
export const BEAT_TICKS = 2;

/** The harbour changes its pose once in this many ticks, and the gull flaps for this many poses after a clear. */
const POSE_TICKS = 10;
export const CHEER_POSES = 8;

const NEWS_TICKS = 2 * TICKS_PER_SECOND;

const BERTH_X = RIGHT_SIDE + 9;
const LOADING_TICKS = 10;

/** The ship that shows how far the level has got. It takes a crate for each line, sails with ten, and another comes. */
export class Ship {
  sternX = BERTH_X;
  cargo = 0;
  /** Crates put on this ship and all before it. */
  private loaded = 0;
  private waitTicks = LOADING_TICKS;

  /** Moves on one tick, given all the lines cleared so far. */
  step(lines: number): void {
    if (this.cargo === LINES_PER_LEVEL || this.sternX !== BERTH_X) {
      if (++this.sternX < SCREEN_WIDTH) return;
      this.sternX = RIGHT_SIDE - ART.ship.width + 1;
      this.cargo = 0;
    } else if (this.loaded < lines && --this.waitTicks === 0) {
      this.waitTicks = LOADING_TICKS;
      this.loaded++;
      this.cargo++;
    }
  }
}

/** What is only for show. The game starts each effect as something happens, the view draws it, and no rule reads it. */
export class Effects {
  readonly ship = new Ship();
  readonly flash = new Timer();
  readonly dust: Flipbook;
  /** Two lines of news, which show while the timer runs. */
  readonly news = new Timer();
  headline = "";
  detail = "";
  /** The cells of a lost stack: 0 for a crate that has turned grey, and `NO_TILE` elsewhere. */
  readonly greyCells = new Uint8Array(ROWS * COLUMNS).fill(NO_TILE);
  private cheerEndPose = 0;

  /** Makes them, with none playing. */
  constructor(private readonly stage: Stage) {
    this.dust = new Flipbook(stage, ART.dust, 4);
  }

  /** Counts the harbour's poses, for the gull and the lamps. */
  get pose(): number {
    return divide(this.stage.ticks, POSE_TICKS);
  }

  /** Whether the gull is flapping for a clear. */
  get isCheering(): boolean {
    return this.pose < this.cheerEndPose;
  }

  /** Moves on one tick, given all the lines cleared so far. */
  step(lines: number): void {
    this.ship.step(lines);
    this.flash.step();
    this.news.step();
  }

  /** Makes a piece that has just locked shine, and raises dust under one that was dropped. */
  showLock({ x, y, shape }: Piece, wasDropped: boolean): void {
    this.flash.start(FLASH_TICKS);
    if (!wasDropped) return;
    const middleX = WELL_LEFT + (x + shape.left) * CELL + ((shape.width * CELL) >> 1);
    this.dust.play(middleX, ROW_ZERO_Y + (y + shape.top + shape.height) * CELL - (CELL >> 1));
  }

  /** Makes the gull flap for a while, from the pose that the next frame shows. */
  cheer(): void {
    this.cheerEndPose = divide(this.stage.ticks + 1, POSE_TICKS) + CHEER_POSES;
  }

  /** Shows two lines of news for a while. */
  announce(headline: string, detail: string): void {
    this.headline = headline;
    this.detail = detail;
    this.news.start(NEWS_TICKS);
  }

  /** Turns a lost stack grey from the floor up. Call it on every tick after the loss, with their count. */
  showLoss(well: Well, ticks: number): void {
    const row = ROWS - divide(ticks, BEAT_TICKS);
    if (row < 0 || row === ROWS) return;
    for (let cell = row * COLUMNS; cell < (row + 1) * COLUMNS; cell++) {
      if (well.cells[cell] !== NO_CRATE) this.greyCells[cell] = 0;
    }
  }
}
