import {
  Colour,
  divide,
  drawTally,
  FIXED_SHIFT,
  frozen,
  type NumberStyle,
  type Picture,
  SCREEN_WIDTH,
  type Surface,
  type TallyStyle,
} from "rifle-range/engine";
import { ART } from "./art";
import type { Bomb } from "./bomb";
import { type Cannon, MAX_DEGREES } from "./cannon";
import { BLOCK_COUNT, BLOCK_WIDTH, HITS_TO_FALL } from "./city";
import type { CityDefenceGame } from "./game";
import { PIVOT_X, PIVOT_Y, WALL_Y } from "./layout";
import { MAX_BOMBS } from "./raid";
import { type Rules, SUPERBOMBS } from "./rules";
import type { Shell } from "./shell";

/** The first row of the city's blocks, and of the glow above them. */
export const SKYLINE_Y = WALL_Y - ART.blocks[0].height;
const GLOW_Y = SKYLINE_Y - ART.glow.height;

const MOON_X = 262;
const MOON_Y = 14;

/** The shell's path is shown as dots, this far from the pivot. */
export const DOT_DISTANCES: readonly number[] = frozen([40, 72, 104, 136, 168]);

const DEGREES_PER_PICTURE = divide(2 * MAX_DEGREES, ART.barrel.length - 1);

/** In every picture of the barrel, the pivot is this far from the bottom, and from the side that it leans away from. */
const BREECH_RADIUS = 4;
const RECOIL_PIXELS = 3;

/** Bombs and their wrecks are all of one size. */
const HALF_BOMB = ART.wreck[0].width >> 1;

/** Each picture of a wreck lasts 8 ticks, and a tail flame flickers with every 2 pixels of the fall. */
const WRECK_SHIFT = 3;
const WRECK_TICKS = ART.wreck.length << WRECK_SHIFT;
const FLICKER_SHIFT = 1;

const CAPTIONS_Y = WALL_Y + 6;
const TOKENS_Y = WALL_Y + 4;

const SCORE: NumberStyle = frozen({ colour: Colour.yellow });
const LIFE_TOKENS: TallyStyle = frozen({ picture: ART.lifeTokens[0], spent: ART.lifeTokens[1] });
const SUPERBOMB_TOKENS: TallyStyle = frozen({ picture: ART.superbombTokens[0], spent: ART.superbombTokens[1] });

/** Draws a game of City Defence, from the back to the front. */
export function drawGame(surface: Surface, { rules, effects, ticks }: CityDefenceGame): void {
  const { city, cannon, shell } = rules;
  drawSky(surface, effects.moonFace);
  drawCity(surface, city.ruins | effects.collapsed, ticks);
  if (!cannon.followsPointer && !city.hasFallen) drawPath(surface, cannon);
  if (shell.isFlying) drawShell(surface, shell);
  drawCannon(surface, rules, effects.recoil.isRunning ? RECOIL_PIXELS : 0);
  effects.burst.draw(surface);
  effects.impact.draw(surface);
  if (rules.isWaveRising) surface.pattern(ART.wave, 0, rules.waveY, SCREEN_WIDTH, ART.wave.height);
  effects.bonus.draw(surface);
  drawWall(surface, rules);
  drawBombs(surface, rules.raid.bombs, ticks);
}

/** Draws the stars, the city's glow and the Moon. */
function drawSky(surface: Surface, moonFace: Picture): void {
  surface.pattern(ART.stars, 0, 0, SCREEN_WIDTH, GLOW_Y);
  surface.pattern(ART.glow, 0, GLOW_Y, SCREEN_WIDTH, ART.glow.height);
  surface.picture(moonFace, MOON_X, MOON_Y);
}

/** Draws the city, block by block. `ruins` has a bit for each block that burns. No ruin is like its neighbours. */
function drawCity(surface: Surface, ruins: number, ticks: number): void {
  const { blocks } = ART;
  for (let block = 0; block < BLOCK_COUNT; block++) {
    surface.picture((ruins >> block) & 1 ? ruinOf(block, ticks) : blocks[block], block * BLOCK_WIDTH, SKYLINE_Y);
  }
}

/** A burning block. A gust runs along the city at a block a tick, and changes the shape of each fire that it passes. */
function ruinOf(block: number, ticks: number): Picture {
  const gusts = divide(ticks + BLOCK_COUNT - 1 - block, BLOCK_COUNT);
  return ART.ruins[block % ART.ruins.length][gusts & 1];
}

/** Draws dots along the line of fire. */
function drawPath(surface: Surface, cannon: Cannon): void {
  for (let index = 0; index < DOT_DISTANCES.length; index++) {
    drawCentred(surface, ART.dot, cannon.xAt(DOT_DISTANCES[index]), cannon.yAt(DOT_DISTANCES[index]));
  }
}

/** Draws the shell, and where it will burst if it has a fuse. */
function drawShell(surface: Surface, shell: Shell): void {
  if (shell.fuseTicks > 0) drawCentred(surface, ART.marker, shell.targetX, shell.targetY);
  drawCentred(surface, ART.shell, shell.x, shell.y);
}

/** Draws the barrel, kicked back along its line by some pixels, then the turret, and the hatch that shows a shell. */
function drawCannon(surface: Surface, { cannon, isLoaded }: Rules, recoil: number): void {
  const barrel = ART.barrel[divide(cannon.degrees + MAX_DEGREES + (DEGREES_PER_PICTURE >> 1), DEGREES_PER_PICTURE)];
  const x = cannon.xAt(-recoil) - (cannon.degrees < 0 ? barrel.width - 1 - BREECH_RADIUS : BREECH_RADIUS);
  surface.picture(barrel, x, cannon.yAt(-recoil) + BREECH_RADIUS + 1 - barrel.height);
  drawCentred(surface, ART.turret, PIVOT_X, PIVOT_Y + 1);
  drawCentred(surface, isLoaded ? ART.hatch.loaded : ART.hatch.empty, PIVOT_X, PIVOT_Y + 14);
}

/** Draws the river wall, which shows the score, the hits that the city can still take, and the superbombs. */
function drawWall(surface: Surface, { score, city, superbombs }: Rules): void {
  const { wall, captions } = ART;
  surface.pattern(wall, 0, WALL_Y, SCREEN_WIDTH, wall.height);
  surface.picture(captions.score, 5, CAPTIONS_Y);
  surface.number(score, 34, WALL_Y + 2, SCORE);
  surface.picture(captions.city, 108, CAPTIONS_Y);
  drawTally(surface, LIFE_TOKENS, 130, TOKENS_Y, HITS_TO_FALL - city.hits, HITS_TO_FALL);
  surface.picture(captions.superbombs, 252, CAPTIONS_Y);
  drawTally(surface, SUPERBOMB_TOKENS, 280, TOKENS_Y, superbombs, SUPERBOMBS);
}

/** Draws each bomb that is falling, nose first, or breaking up. */
function drawBombs(surface: Surface, bombs: readonly Bomb[], ticks: number): void {
  for (let index = 0; index < MAX_BOMBS; index++) {
    const bomb = bombs[index];
    const { isFalling, destroyedAt } = bomb;
    if (!isFalling && (destroyedAt === 0 || ticks - destroyedAt >= WRECK_TICKS)) continue;
    const { slant } = bomb;
    const y = bomb.y >> FIXED_SHIFT;
    const picture = isFalling
      ? ART.bombs[Math.abs(slant)][(y >> FLICKER_SHIFT) & 1]
      : ART.wreck[(ticks - destroyedAt) >> WRECK_SHIFT];
    surface.picture(picture, (bomb.x >> FIXED_SHIFT) - HALF_BOMB, y - HALF_BOMB, isFalling && slant < 0);
  }
}

/** Draws a picture with its middle at a point. */
function drawCentred(surface: Surface, picture: Picture, x: number, y: number): void {
  surface.picture(picture, x - (picture.width >> 1), y - (picture.height >> 1));
}
