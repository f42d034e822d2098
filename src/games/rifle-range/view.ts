import {
  Colour,
  clamp,
  drawSign,
  drawTally,
  FIXED_SHIFT,
  frozen,
  type NumberStyle,
  SCENE_HEIGHT,
  SCREEN_WIDTH,
  type Surface,
  type TallyStyle,
} from "rifle-range/engine";
import { ART } from "./art";
import type { RifleRangeGame } from "./game";
import { RANGE_BOTTOM, RANGE_RIGHT, RANGE_TOP } from "./layout";
import type { Match } from "./match";
import type { Rules } from "./rules";
import { drawRifle } from "./shooting";
import { TARGET_RADIUS, TARGET_Y, type Target } from "./target";
import type { Varmit } from "./varmit";

/** The line of small print under the range, and the room that the author's name has on it. */
const STATUS_Y = RANGE_BOTTOM + 2;
export const AUTHOR_WIDTH = 104;

const HOLE_RADIUS = 2;

/** A varmit takes a new stride for every 8 pixels that it runs, so its feet never skate. */
const STRIDE_SHIFT = 3;

const SCORE: NumberStyle = frozen({ align: "centre", colour: Colour.yellow });
const SMALL_PRINT: NumberStyle = frozen({ font: "tiny" });
const ROUND: NumberStyle = frozen({ font: "tiny", prefix: "ROUND " });
const NEEDED: NumberStyle = frozen({ font: "tiny", colour: Colour.yellow, prefix: "STILL NEED " });
const ADVICE: NumberStyle = frozen({ font: "tiny", colour: Colour.yellow, align: "right" });
const RUN: NumberStyle = frozen({ ...ADVICE, prefix: "BULLSEYE RUN " });
const RECORD: NumberStyle = frozen({ ...ADVICE, prefix: "RECORD " });
const TARGETS: TallyStyle = frozen({ picture: ART.tally.target });
const BULLETS: TallyStyle = frozen({ picture: ART.tally.bullet });

/** Draws a game of Classic or Match, from the back to the front. */
export function drawGame(surface: Surface, game: RifleRangeGame): void {
  const { rules, match, effects } = game;
  drawDesert(surface);
  surface.text(game.author, 3, STATUS_Y, SMALL_PRINT, Colour.tan);
  surface.number(rules.score, 289, 9, SCORE);
  if (rules.target.isCrossing) drawTarget(surface, rules.target);
  for (let index = 0; index < rules.varmits.length; index++) drawVarmit(surface, rules.varmits[index], index);
  effects.dazed.draw(surface);
  drawRifle(surface, rules.rifle, rules.bullet, effects.shooting);
  effects.burst.draw(surface);
  effects.points.draw(surface);
  if (match) drawRound(surface, match);
  else drawRun(surface, rules, game.oldRecord);
  if (match && !match.hasRoundBegun) drawSign(surface, ART.banner, SCREEN_WIDTH >> 1, RANGE_TOP + 2, game.roundSign);
}

/** Draws the sand, and what stands on it. */
function drawDesert(surface: Surface): void {
  const { horizon, boards, bigCactus, cactus, patches } = ART.range;
  surface.box(Colour.sand, 0, 0, SCREEN_WIDTH, SCENE_HEIGHT);
  surface.picture(horizon, 0, 0);
  surface.picture(patches[0], 74, 84);
  surface.picture(patches[1], 190, 92);
  surface.picture(patches[2], 122, 132);
  surface.picture(patches[3], 24, 152);
  surface.picture(patches[1], 214, 164);
  surface.picture(bigCactus, 4, 78);
  surface.picture(cactus, 296, 86);
  surface.picture(cactus, 282, 140);
  surface.picture(boards, 0, SCENE_HEIGHT - boards.height);
}

/** Draws the target with its holes. */
function drawTarget(surface: Surface, { x, holes }: Target): void {
  const left = (x >> FIXED_SHIFT) - TARGET_RADIUS;
  surface.picture(ART.target, left, TARGET_Y - TARGET_RADIUS);
  for (let index = 0; index < holes.length; index++) {
    const across = clamp(TARGET_RADIUS + holes[index] - HOLE_RADIUS, 0, ART.target.width - ART.hole.width);
    surface.picture(ART.hole, left + across, TARGET_Y - HOLE_RADIUS);
  }
}

/** Draws a varmit in its stride. It wears its name, so it has pictures for both ways, and is never flipped. */
function drawVarmit(surface: Surface, varmit: Varmit, index: number): void {
  const x = varmit.x >> FIXED_SHIFT;
  const poses = (index & 1 ? ART.smallVarmit : ART.bigVarmit)[(varmit.generation + (index >> 1)) & 1];
  const picture = varmit.dx > 0 ? poses[0][(x >> STRIDE_SHIFT) & 3] : poses[1][(-x >> STRIDE_SHIFT) & 3];
  surface.picture(picture, x - varmit.halfWidth, (varmit.y >> FIXED_SHIFT) - varmit.halfHeight);
}

/** Draws what Classic adds under the range: how to begin, and then the run of bullseyes beside the record. */
function drawRun(surface: Surface, { target, run, longestRun }: Rules, oldRecord: number): void {
  if (target.speed === 0) surface.text("PRESS GO FOR A TARGET", RANGE_RIGHT - 3, STATUS_Y, ADVICE);
  else {
    surface.number(run, RANGE_RIGHT - 58, STATUS_Y, RUN);
    surface.number(Math.max(longestRun, oldRecord), RANGE_RIGHT - 3, STATUS_Y, RECORD);
  }
}

/** Draws what Match adds under the range: the round, the points still needed, and the targets and bullets left. */
function drawRound(surface: Surface, match: Match): void {
  const needed = match.qualifyingScore - match.roundScore;
  surface.number(match.round, 112, STATUS_Y, ROUND);
  if (needed > 0) surface.number(needed, 156, STATUS_Y, NEEDED);
  else surface.text("QUALIFIED!", 156, STATUS_Y, SMALL_PRINT, Colour.lime);
  drawTally(surface, TARGETS, 230, STATUS_Y, match.targetsLeft);
  drawTally(surface, BULLETS, 277, STATUS_Y, match.bulletsLeft);
}
