import {
  Colour,
  drawSign,
  drawTally,
  frozen,
  type NumberStyle,
  SCREEN_WIDTH,
  type SignBoard,
  type SignWords,
  type Surface,
  type TallyStyle,
  type TextStyle,
} from "rifle-range/engine";
import { ART } from "./art";
import { BOMB_LENGTH, BOMB_REACH, type Bomb, MAX_BOMBS } from "./bomb";
import { CANNON_REACH, CANNON_TOP } from "./cannon";
import type { Fleet } from "./fleet";
import { COLUMN_PITCH, type Formation, ROW_PITCH, ROWS } from "./formation";
import type { InvadersGame } from "./game";
import { GROUND_Y, SKY_TOP } from "./layout";
import { type Rules, STARTING_LIVES } from "./rules";
import { SAUCER_REACH, SAUCER_TOP } from "./saucer";
import { CELLS_ACROSS, SHIELD_COUNT, SHIELD_TOP, type Shield } from "./shield";

/** Each band of stars starts this far left of the screen, so that the eye finds no grid in them. */
const STAR_OFFSETS: readonly number[] = frozen([0, 53, 22]);

const HORIZON_Y = GROUND_Y - ART.horizon.height;
const PLANET_X = 262;
const PLANET_Y = 108;

/** A bomb and the saucer change picture every 8 pixels, and the cannon's tracks every 4. */
const FLICKER_SHIFT = 3;
const TRACK_SHIFT = 2;

/** Where the parts of the score bar start. */
const SCORE_X = 6;
const WAVE_X = 138;
const LIVES_X = SCREEN_WIDTH - 4 - (STARTING_LIVES + 1) * ART.life.width;
const CAPTION_GAP = 5;
const CAPTION_Y = 4;
const LIVES_Y = 3;

/** Announcements stand between the lowest new fleet and the shields, and are gone before the first bomb. */
const CENTRE_X = SCREEN_WIDTH >> 1;
const BANNER_Y = 143;
const NEW_WAVE_TICKS = 90;
const NOTICE_TICKS = 150;

/** The last announcement may fall among the aliens, so it stands on a board. */
const SIGN_Y = 134;
const SIGN_BOARD: SignBoard = frozen({ width: 160, fill: Colour.ink, edge: Colour.red });
const LANDED: SignWords = frozen(["Landed!"]);
const GAME_OVER: SignWords = frozen(["Game over"]);

const CAPTION: TextStyle = frozen({ font: "tiny", colour: Colour.sky });
const SCORE: NumberStyle = frozen({ colour: Colour.yellow });
const NOTICE: TextStyle = frozen({ font: "tiny", align: "right", colour: Colour.lime });
const CLEARED: TextStyle = frozen({ font: "title", align: "centre", shadow: Colour.ink, colour: Colour.lime });
const NEW_WAVE: NumberStyle = frozen({ ...CLEARED, colour: Colour.yellow, prefix: "Wave " });
const LIVES: TallyStyle = frozen({ picture: ART.life });

/** Draws a game of Invaders, from the back to the front. */
export function drawGame(surface: Surface, { rules, effects }: InvadersGame): void {
  const { shields, bombs, fleet, saucer, shot, cannon } = rules.field;
  drawMoonBase(surface);
  drawShields(surface, shields);
  drawBombs(surface, bombs);
  drawFleet(surface, fleet);
  if (saucer.isFlying) drawSaucer(surface, saucer.x);
  if (shot.isFlying) surface.picture(ART.shot, shot.x - 1, shot.y);
  // There is no cannon from its wreck until the next arrives.
  if (rules.phase === "fighting" || rules.phase === "cleared") drawCannon(surface, cannon.x, effects.recoil.isRunning);
  effects.burst.draw(surface);
  effects.spark.draw(surface);
  effects.dust.draw(surface);
  effects.wreck.draw(surface);
  effects.prize.draw(surface);
  drawScoreBar(surface, rules);
  drawAnnouncement(surface, rules);
}

/** Draws the sky, the moon base and the ground. */
function drawMoonBase(surface: Surface): void {
  const { stars, glow, horizon, ground, planet } = ART;
  for (let band = 0; band < STAR_OFFSETS.length; band++) {
    const offset = STAR_OFFSETS[band];
    surface.pattern(stars, -offset, SKY_TOP + band * stars.height, SCREEN_WIDTH + offset, stars.height);
  }
  surface.pattern(glow, 0, HORIZON_Y - glow.height, SCREEN_WIDTH, glow.height);
  surface.picture(planet, PLANET_X, PLANET_Y);
  surface.pattern(horizon, 0, HORIZON_Y, SCREEN_WIDTH, horizon.height);
  surface.pattern(ground, 0, GROUND_Y, SCREEN_WIDTH, ground.height);
}

/** Draws the cells that the shields have left. The scene shows through the holes. */
function drawShields(surface: Surface, shields: readonly Shield[]): void {
  for (let index = 0; index < SHIELD_COUNT; index++) {
    const { cells, x } = shields[index];
    surface.grid(ART.shieldTiles, cells, CELLS_ACROSS, x, SHIELD_TOP);
  }
}

/** Draws the bombs that are falling. Each of the three has a shape of its own. */
function drawBombs(surface: Surface, bombs: readonly Bomb[]): void {
  for (let index = 0; index < MAX_BOMBS; index++) {
    const { isFalling, x, y } = bombs[index];
    if (isFalling) surface.picture(ART.bombs[index][(y >> FLICKER_SHIFT) & 1], x - BOMB_REACH, y - BOMB_LENGTH);
  }
}

/** Draws every alien that has arrived. In a row, those who have moved are on the left, so the order never changes. */
function drawFleet(surface: Surface, { moved, waiting, isArriving }: Fleet): void {
  for (let row = 0; row < ROWS; row++) {
    drawRow(surface, moved, row);
    if (!isArriving) drawRow(surface, waiting, row);
  }
}

/** Draws the aliens that a formation has in one row, from the left. */
function drawRow(surface: Surface, formation: Formation, row: number): void {
  const picture = ART.aliens[row][formation.pose];
  const y = formation.y + row * ROW_PITCH;
  for (let bits = formation.rows[row], x = formation.x; bits !== 0; bits >>= 1, x += COLUMN_PITCH) {
    if (bits & 1) surface.picture(picture, x, y);
  }
}

/** Draws the saucer, with its middle at a column. */
function drawSaucer(surface: Surface, x: number): void {
  surface.picture(ART.saucer[(x >> FLICKER_SHIFT) & 1], x - SAUCER_REACH, SAUCER_TOP);
}

/** Draws the cannon, with its barrel at a column. */
function drawCannon(surface: Surface, x: number, isFiring: boolean): void {
  surface.picture(isFiring ? ART.cannonFiring : ART.cannon[(x >> TRACK_SHIFT) & 1], x - CANNON_REACH, CANNON_TOP);
}

/** Draws the score, the wave and the lives. The extra life is announced here, where it hides no bomb. */
function drawScoreBar(surface: Surface, { score, wave, lives, ticks, extraLifeAt }: Rules): void {
  surface.pattern(ART.bar, 0, 0, SCREEN_WIDTH, SKY_TOP);
  drawFigure(surface, "SCORE", SCORE_X, score, SCORE);
  drawFigure(surface, "WAVE", WAVE_X, wave);
  drawTally(surface, LIVES, LIVES_X, LIVES_Y, lives);
  const isNews = extraLifeAt > 0 && ticks - extraLifeAt < NOTICE_TICKS;
  if (isNews) surface.text("EXTRA LIFE", LIVES_X - CAPTION_GAP, CAPTION_Y, NOTICE);
}

/** Draws a caption in the bar, and a figure after it. */
function drawFigure(surface: Surface, caption: string, x: number, figure: number, style?: NumberStyle): void {
  surface.text(caption, x, CAPTION_Y, CAPTION);
  surface.number(figure, x + surface.measure(caption, "tiny") + CAPTION_GAP, 0, style);
}

/** Announces the end of a wave, the start of the next, or the end of the game. */
function drawAnnouncement(surface: Surface, { phase, wave, ticks, waveStartedAt, hasLanded }: Rules): void {
  if (phase === "cleared") surface.text("Cleared!", CENTRE_X, BANNER_Y, CLEARED);
  else if (ticks - waveStartedAt < NEW_WAVE_TICKS) surface.number(wave, CENTRE_X, BANNER_Y, NEW_WAVE);
  if (phase === "defeated") drawSign(surface, SIGN_BOARD, CENTRE_X, SIGN_Y, hasLanded ? LANDED : GAME_OVER);
}
