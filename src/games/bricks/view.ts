import {
  Colour,
  FIXED_SHIFT,
  frozen,
  type NumberStyle,
  type Picture,
  SCENE_HEIGHT,
  type Surface,
  type TextStyle,
} from "rifle-range/engine";
import { ART } from "./art";
import type { Court } from "./court";
import type { BricksGame } from "./game";
import {
  COLUMNS,
  FIELD_CENTRE,
  FIELD_LEFT,
  FIELD_RIGHT,
  FIELD_TOP,
  FRAME_PIXELS,
  GROUND_Y,
  SCOREBOARD_X,
  WALL_TOP,
} from "./layout";
import { PADDLE_TOP, WIDE_HALF_WIDTH } from "./paddle";
import type { Rules } from "./rules";
import { drawScoreboard } from "./scoreboard-view";

const CRANE_X = 132;
const CRANE_Y = 122;
const MAST_OFFSET = 52;

/** The two lines of a notice, in the open air under the wall. */
const HEADING_Y = 120;
const REMARK_Y = 143;

/** The moles take a new stride for every 16 pixels that they run, and a new step of their dance every 8 ticks. */
const STRIDE_SHIFT = 4;
const DANCE_SHIFT = 3;

/** From this gear up, the ball glows. */
const HOT_GEAR = 3;

const REMARK: TextStyle = frozen({ align: "centre", shadow: Colour.ink });
const HEADING: TextStyle = frozen({ ...REMARK, font: "title", colour: Colour.yellow });
const WALL_NUMBER: NumberStyle = frozen({ ...HEADING, prefix: "WALL " });
const BALLS_LEFT: NumberStyle = frozen({ ...REMARK, suffix: " balls left" });

/** Draws a game of Bricks, from the back to the front. */
export function drawGame(surface: Surface, game: BricksGame): void {
  const { rules, effects } = game;
  const { court, phase } = rules;
  drawCity(surface);
  drawScaffolding(surface);
  drawScoreboard(surface, rules, game.progress);
  surface.grid(ART.bricks, court.wall.cells, COLUMNS, FIELD_LEFT, WALL_TOP);
  effects.rubble.draw(surface);
  effects.blast.draw(surface);
  if (phase !== "playing") drawNotice(surface, rules);
  drawCrew(surface, game);
  effects.spark.draw(surface);
  effects.dust.draw(surface);
  if (phase === "playing" || phase === "serving") drawBall(surface, court);
}

/** Draws the city at dusk. It is dark, so that the ball is the brightest thing in the field. */
function drawCity(surface: Surface): void {
  const { moon, star, skyline, craneMast, craneJib } = ART;
  surface.box(Colour.night, 0, 0, SCOREBOARD_X, SCENE_HEIGHT);
  surface.picture(moon, 40, 44);
  surface.picture(star, 98, 20);
  surface.picture(star, 202, 26);
  surface.picture(star, 150, 78);
  surface.picture(star, 30, 118);
  surface.pattern(skyline, FIELD_LEFT, GROUND_Y - skyline.height, FIELD_RIGHT - FIELD_LEFT, skyline.height);
  surface.picture(craneMast, CRANE_X + MAST_OFFSET, CRANE_Y + craneJib.height);
  surface.picture(craneJib, CRANE_X, CRANE_Y);
}

/** Draws the scaffolding that the ball bounces off, and the ground. */
function drawScaffolding(surface: Surface): void {
  surface.pattern(ART.scaffold, FIELD_LEFT - FRAME_PIXELS, FIELD_TOP, FRAME_PIXELS, GROUND_Y - FIELD_TOP);
  surface.pattern(ART.scaffold, FIELD_RIGHT, FIELD_TOP, FRAME_PIXELS, GROUND_Y - FIELD_TOP);
  surface.pattern(ART.topBeam, 0, 0, SCOREBOARD_X, FIELD_TOP);
  surface.pattern(ART.ground, 0, GROUND_Y, SCOREBOARD_X, SCENE_HEIGHT - GROUND_Y);
}

/** Says why play stands still. */
function drawNotice(surface: Surface, { phase, level, ballsLeft, court }: Rules): void {
  if (phase === "serving") {
    surface.number(level + 1, FIELD_CENTRE, HEADING_Y, WALL_NUMBER);
    surface.text(court.plan.name, FIELD_CENTRE, REMARK_Y, REMARK);
  } else if (phase === "cleared") {
    surface.text("WALL DOWN!", FIELD_CENTRE, HEADING_Y, HEADING);
    surface.text("Good work, crew", FIELD_CENTRE, REMARK_Y, REMARK);
  } else {
    surface.text("DROPPED!", FIELD_CENTRE, HEADING_Y, HEADING);
    if (ballsLeft > 1) surface.number(ballsLeft, FIELD_CENTRE, REMARK_Y, BALLS_LEFT);
    else surface.text(ballsLeft === 1 ? "Last ball" : "No balls left", FIELD_CENTRE, REMARK_Y, REMARK);
  }
}

/** Draws the paddle as it is seen: a girder, with a mole under each end. */
function drawCrew(surface: Surface, game: BricksGame): void {
  const { x, halfWidth } = game.rules.court.paddle;
  const { brace, crewVelocity } = game.effects;
  const girder = (halfWidth === WIDE_HALF_WIDTH ? ART.girder.wide : ART.girder.narrow)[brace.isRunning ? 1 : 0];
  const pose = poseOf(game);
  const mole = pose ?? ART.mole.running[(x >> STRIDE_SHIFT) & 1];
  const facesLeft = pose === undefined && crewVelocity < 0;
  surface.picture(mole, x - halfWidth, PADDLE_TOP + girder.height, facesLeft);
  surface.picture(mole, x + halfWidth - mole.width, PADDLE_TOP + girder.height, facesLeft);
  surface.picture(girder, x - halfWidth, PADDLE_TOP);
}

/** The pose that suits the moment, unless the moles are simply running. */
function poseOf({ rules: { phase }, effects, ticks }: BricksGame): Picture | undefined {
  if (phase === "cleared") return ART.mole.dancing[(ticks >> DANCE_SHIFT) & 1];
  if (phase === "dropped") return ART.mole.dismayed;
  if (effects.brace.isRunning) return ART.mole.braced;
  return effects.crewVelocity === 0 ? ART.mole.standing : undefined;
}

/** Draws the ball. */
function drawBall(surface: Surface, { ball, gear }: Court): void {
  surface.picture(gear >= HOT_GEAR ? ART.hotBall : ART.ball, ball.x >> FIXED_SHIFT, ball.y >> FIXED_SHIFT);
}
