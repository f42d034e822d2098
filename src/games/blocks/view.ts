import {
  Colour,
  divide,
  frozen,
  type Picture,
  SCENE_HEIGHT,
  SCREEN_WIDTH,
  type Surface,
  type TextStyle,
} from "rifle-range/engine";
import { ART } from "./art";
import { BEAT_TICKS, CHEER_POSES, type Effects, FLASH_TICKS, type Ship } from "./effects";
import type { BlocksGame } from "./game";
import {
  CELL,
  LEG_WIDTH,
  RIGHT_CENTRE,
  RIGHT_SIDE,
  ROW_ZERO_Y,
  SIDE_WIDTH,
  WELL_BOTTOM,
  WELL_HEIGHT,
  WELL_LEFT,
  WELL_TOP,
  WELL_WIDTH,
} from "./layout";
import { CLEAR_TICKS, LINES_PER_LEVEL, Phase, type Rules } from "./rules";
import { KINDS, SHAPES, type Shape } from "./shapes";
import { COLUMNS } from "./well";

const HORIZON_Y = 173;
const BOLLARD_Y = WELL_BOTTOM - ART.bollard.height;

/** How many poses the lighthouse and an idle gull take to repeat. */
const LAMP_POSES = 12;
const GULL_POSES = 36;

/** The cargo stands in two tiers. This is the lower tier's first crate, from the ship's top left corner. */
const SHIP_Y = 166;
const TIER = LINES_PER_LEVEL >> 1;
const CARGO_X = 24;
const CARGO_Y = 12;

/** What a crate in a full row turns into, a beat each, before it is gone. */
const WAVE: readonly Picture[] = frozen([ART.flash, ART.sparkle]);
const HALF_COLUMNS = COLUMNS >> 1;
const WELL_CENTRE = WELL_LEFT + (WELL_WIDTH >> 1);
const GREY_TILES: readonly Picture[] = frozen([ART.abandoned]);

/** A named board that hangs on two chains. Its place and its height include them. */
interface Board {
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A board with a number on it, which is written smaller from `smallFrom` up so that it still fits. */
interface Counter extends Board {
  readonly smallFrom: number;
}

const SCORE: Counter = frozen({ name: "SCORE", x: 2, y: WELL_TOP, width: 98, height: 44, smallFrom: 1_000_000 });
const LEVEL: Counter = frozen({ name: "LEVEL", x: 2, y: WELL_TOP + 44, width: 44, height: 44, smallFrom: 100 });
const LINES: Counter = frozen({ name: "LINES", x: 48, y: WELL_TOP + 44, width: 52, height: 44, smallFrom: 1000 });
const NEXT: Board = frozen({ name: "NEXT", x: RIGHT_CENTRE - 30, y: WELL_TOP, width: 60, height: 50 });

/** Places on a board, from its top left corner. */
const CHAIN_INSET = 9;
const NAME_Y = 9;
const BIG_NUMBER_Y = 17;
const SMALL_NUMBER_Y = 23;
const NEXT_MIDDLE_Y = 32;

const HEADLINE_Y = 74;
const DETAIL_Y = 88;

const NAME: TextStyle = frozen({ font: "tiny", align: "centre", colour: Colour.sand });
const BIG_NUMBER: TextStyle = frozen({ font: "title", align: "centre" });
const SMALL_NUMBER: TextStyle = frozen({ align: "centre" });
const HEADLINE: TextStyle = frozen({ align: "centre", shadow: Colour.ink });
const DETAIL: TextStyle = frozen({ ...HEADLINE, font: "title", colour: Colour.yellow });

/** Draws a game of Blocks, from the back to the front. */
export function drawGame(surface: Surface, { rules, effects, isAlarmed }: BlocksGame): void {
  drawHarbour(surface, effects, isAlarmed);
  // A new ship comes out from behind the well, and the gantry hides what is above the well's brim.
  drawShip(surface, effects.ship);
  drawWell(surface, rules, effects);
  drawGantry(surface, effects.pose, isAlarmed);
  effects.dust.draw(surface);
  drawCounter(surface, SCORE, rules.score, Colour.yellow);
  drawCounter(surface, LEVEL, rules.level, Colour.white);
  drawCounter(surface, LINES, rules.lines, Colour.white);
  drawNext(surface, rules.nextKind);
  if (!effects.news.isRunning) return;
  surface.text(effects.headline, RIGHT_CENTRE, HEADLINE_Y, HEADLINE);
  surface.text(effects.detail, RIGHT_CENTRE, DETAIL_Y, DETAIL);
}

/** Draws the view on both sides of the well, with its lighthouse and its gull. */
function drawHarbour(surface: Surface, { pose, isCheering }: Effects, isAlarmed: boolean): void {
  const { gull, town } = ART;
  drawSeascape(surface, 0);
  drawSeascape(surface, RIGHT_SIDE);
  surface.picture(ART.sun, 50, HORIZON_Y - ART.sun.height);
  surface.picture(ART.cloud, 54, 112);
  surface.picture(ART.cloud, RIGHT_SIDE + 66, 120);
  surface.picture(town, SCREEN_WIDTH - town.width, HORIZON_Y - town.height);
  surface.picture(ART.lighthouse, 6, 118);
  surface.picture(ART.lamp[pose % LAMP_POSES < LAMP_POSES >> 1 ? 1 : 0], 17, 124);
  surface.picture(ART.bollard, 70, BOLLARD_Y);
  const idleGull = pose % GULL_POSES < GULL_POSES - CHEER_POSES ? gull.standing : gull.lookingBack;
  surface.picture(isAlarmed || isCheering ? gull.flapping[pose & 1] : idleGull, 67, BOLLARD_Y - idleGull.height);
}

/** Draws sky and sea, on the side of the well whose left edge is at `x`. */
function drawSeascape(surface: Surface, x: number): void {
  surface.pattern(ART.sky, x, WELL_TOP, SIDE_WIDTH, HORIZON_Y - WELL_TOP);
  surface.pattern(ART.sea, x, HORIZON_Y, SIDE_WIDTH, WELL_BOTTOM - HORIZON_Y);
}

/** Draws the ship and its cargo. */
function drawShip(surface: Surface, { sternX, cargo }: Ship): void {
  for (let index = 0; index < cargo; index++) {
    const y = SHIP_Y + (index < TIER ? CARGO_Y : CARGO_Y - CELL);
    surface.picture(ART.crates[index % KINDS], sternX + CARGO_X + (index % TIER) * CELL, y);
  }
  surface.picture(ART.ship, sternX, SHIP_Y);
}

/** Draws the stack, and the piece with its landing marker. */
function drawWell(surface: Surface, rules: Rules, effects: Effects): void {
  const { phase, piece } = rules;
  const { shape, kind } = piece;
  const x = WELL_LEFT + piece.x * CELL;
  const y = ROW_ZERO_Y + piece.y * CELL;
  surface.pattern(ART.wellWall, WELL_LEFT, WELL_TOP, WELL_WIDTH, WELL_HEIGHT);
  surface.grid(ART.crates, rules.well.cells, COLUMNS, WELL_LEFT, ROW_ZERO_Y);
  if (phase === Phase.falling) {
    drawShape(surface, shape, ART.markers[kind], x, ROW_ZERO_Y + piece.landingY * CELL);
    drawShape(surface, shape, ART.crates[kind], x, y);
    return;
  }
  if (phase === Phase.clearing) drawClear(surface, rules);
  else if (phase === Phase.over) surface.grid(GREY_TILES, effects.greyCells, COLUMNS, WELL_LEFT, ROW_ZERO_Y);
  if (effects.flash.isRunning) drawShape(surface, shape, ART.flash, x, y);
}

/** Draws a tile for each crate of a shape, with the top left corner of the square that it turns in at a point. */
function drawShape(surface: Surface, { cells }: Shape, tile: Picture, x: number, y: number): void {
  for (let index = 0; index < cells.length; index++) {
    surface.picture(tile, x + cells[index].x * CELL, y + cells[index].y * CELL);
  }
}

/** Draws a wave going out from the middle of the full rows: each crate flashes, sparkles and is gone. */
function drawClear(surface: Surface, { fullRows, fullCount, ticksLeft }: Rules): void {
  const beats = divide(CLEAR_TICKS - FLASH_TICKS - ticksLeft, BEAT_TICKS);
  if (beats <= 0) return;
  const reach = Math.min(beats, HALF_COLUMNS);
  for (let index = 0; index < fullCount; index++) {
    const y = ROW_ZERO_Y + fullRows[index] * CELL;
    surface.pattern(ART.wellWall, WELL_CENTRE - reach * CELL, y, 2 * reach * CELL, CELL);
    for (let distance = Math.max(0, beats - WAVE.length); distance < reach; distance++) {
      const tile = WAVE[beats - 1 - distance];
      surface.picture(tile, WELL_CENTRE - (distance + 1) * CELL, y);
      surface.picture(tile, WELL_CENTRE + distance * CELL, y);
    }
  }
}

/** Draws the gantry round the well, and the quay. In an alarm, the gantry's lamps flash by turns. */
function drawGantry(surface: Surface, pose: number, isAlarmed: boolean): void {
  const rightLegX = RIGHT_SIDE - LEG_WIDTH;
  surface.pattern(ART.beam, 0, 0, SCREEN_WIDTH, WELL_TOP);
  surface.pattern(ART.quay, 0, WELL_BOTTOM, SCREEN_WIDTH, SCENE_HEIGHT - WELL_BOTTOM);
  surface.pattern(ART.leg, SIDE_WIDTH, WELL_TOP, LEG_WIDTH, WELL_HEIGHT);
  surface.pattern(ART.leg, rightLegX, WELL_TOP, LEG_WIDTH, WELL_HEIGHT);
  surface.picture(ART.alarm[isAlarmed ? pose & 1 : 0], SIDE_WIDTH, WELL_TOP);
  surface.picture(ART.alarm[isAlarmed ? ~pose & 1 : 0], rightLegX, WELL_TOP);
}

/** Draws a board with its number. */
function drawCounter(surface: Surface, counter: Counter, value: number, colour: number): void {
  const x = counter.x + (counter.width >> 1);
  drawBoard(surface, counter);
  if (value < counter.smallFrom) surface.number(value, x, counter.y + BIG_NUMBER_Y, BIG_NUMBER, colour);
  else surface.number(value, x, counter.y + SMALL_NUMBER_Y, SMALL_NUMBER, colour);
}

/** Draws the board that shows the next piece, which is blank until one has been dealt. */
function drawNext(surface: Surface, kind: number): void {
  drawBoard(surface, NEXT);
  if (kind < 0) return;
  const shape = SHAPES[kind][0];
  const x = RIGHT_CENTRE - ((shape.width * CELL) >> 1) - shape.left * CELL;
  const y = NEXT.y + NEXT_MIDDLE_Y - ((shape.height * CELL) >> 1) - shape.top * CELL;
  drawShape(surface, shape, ART.crates[kind], x, y);
}

/** Draws a blank board with its chains and its name. */
function drawBoard(surface: Surface, { name, x, y, width, height }: Board): void {
  const { chain } = ART;
  surface.picture(chain, x + CHAIN_INSET, y);
  surface.picture(chain, x + width - CHAIN_INSET - chain.width, y);
  surface.box(Colour.tan, x, y + chain.height, width, height - chain.height);
  surface.box(Colour.ink, x + 1, y + chain.height + 1, width - 2, height - chain.height - 2);
  surface.text(name, x + (width >> 1), y + NAME_Y, NAME);
}
