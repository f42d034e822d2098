import {
  Colour,
  divide,
  drawPanel,
  drawSign,
  drawTally,
  FIXED_SHIFT,
  frozen,
  type NumberStyle,
  SCENE_HEIGHT,
  SCREEN_WIDTH,
  type Surface,
  type TallyStyle,
  type TextStyle,
} from "rifle-range/engine";
import { ART } from "./art";
import { WALK_PIXELS } from "./basket";
import type { ScreenButton } from "./controls";
import type { Effects } from "./effects";
import type { CatchGame } from "./game";
import type { Item } from "./item";
import { drawMysteryPicture } from "./joke-view";
import { BUTTON_HEIGHT, BUTTON_WIDTH, BUTTON_Y, FIELD_HEIGHT, FIELD_WIDTH, RIM_Y } from "./layout";
import { MAX_ITEMS, type Rules } from "./rules";

const GRASS_Y = FIELD_HEIGHT - ART.grass.height;
const CLOUD_HEIGHT = 15;
const SIGN_Y = 66;
const CAUGHT_X = 71;

/** An item turns by 30 degrees for each of these pixels that it falls, and is upside down before it lands. */
const PIXELS_PER_TURN = 25;
const LAST_TURN = 6;

/** The mouse takes a new stride for every 8 pixels that it runs. */
const STRIDE_SHIFT = 3;

/** How far a catch pushes the basket down. */
const DIP_PIXELS = 2;

/** A wide basket flickers for its last 1.5 s, changing every 8 ticks. */
const WARNING_TICKS = 90;
const FLICKER_BIT = 8;

export const SIGN_BOARD = frozen({ width: 204, fill: Colour.ink, edge: Colour.violet });
const SCORE: NumberStyle = frozen({ colour: Colour.yellow, prefix: "Score " });
const LEVEL: NumberStyle = frozen({ align: "right", prefix: "Level " });
const CAUGHT: NumberStyle = frozen({ prefix: "Caught " });
const RECORD: NumberStyle = frozen({ align: "right", colour: Colour.sky, prefix: "Record " });
const NEW_RECORD: TextStyle = frozen({ align: "right", colour: Colour.yellow });
const BUTTON_TEXT: TextStyle = frozen({ align: "centre" });
const HEARTS: TallyStyle = frozen({ picture: ART.life });

/** Draws a game of Catch, from the back to the front. */
export function drawGame(surface: Surface, game: CatchGame): void {
  const { rules, effects } = game;
  drawNight(surface, rules, effects);
  effects.tag.draw(surface);
  drawItems(surface, rules.items);
  drawMouse(surface, rules, effects);
  drawBasket(surface, rules, effects);
  effects.smash.draw(surface);
  effects.pop.draw(surface);
  drawCloud(surface, rules);
  drawMysteryPicture(surface, game.joke, effects.slidPixels);
  drawBottomBar(surface, rules, game.oldRecord);
  drawButton(surface, game.start, "Start", Colour.green, game.isWaiting);
  drawButton(surface, game.exit, "Exit", Colour.maroon, game.canExit);
  if (game.isWaiting) drawSign(surface, SIGN_BOARD, FIELD_WIDTH >> 1, SIGN_Y, game.signWords);
}

/** Draws the sky, the village and the Moon, who winces at a miss and dozes while the fall is slow. */
function drawNight(surface: Surface, { slowTicksLeft }: Rules, { mood }: Effects): void {
  const { stars, moon, village, grass } = ART;
  surface.box(Colour.night, 0, 0, FIELD_WIDTH, FIELD_HEIGHT);
  surface.picture(stars, 16, 44);
  surface.picture(stars, 84, 92);
  surface.picture(stars, 180, 116);
  surface.picture(mood === "sad" ? moon.wincing : slowTicksLeft > 0 ? moon.dozing : moon.watching, 188, 36);
  surface.pattern(village, 0, GRASS_Y - village.height, FIELD_WIDTH, village.height);
  surface.pattern(grass, 0, GRASS_Y, FIELD_WIDTH, grass.height);
}

/** Draws each item that is in the air, turned as far as it has fallen. */
function drawItems(surface: Surface, items: readonly Item[]): void {
  for (let index = 0; index < MAX_ITEMS; index++) {
    const item = items[index];
    if (!item.isFalling) continue;
    const y = item.y >> FIXED_SHIFT;
    const turn = Math.min(divide(y, PIXELS_PER_TURN), LAST_TURN);
    const picture = item.bonus ? ART.bonuses[item.bonus] : ART.items[item.look][turn];
    surface.picture(picture, item.x - (picture.width >> 1), y - (picture.height >> 1));
  }
}

/** Draws the mouse under the basket: in its stride, or else with the face of its mood. */
function drawMouse(surface: Surface, { basket: { x, velocity } }: Rules, { mood }: Effects): void {
  const strides = Math.abs(velocity) > WALK_PIXELS ? ART.mouse.dashing : ART.mouse.running;
  const picture = velocity ? strides[(x >> STRIDE_SHIFT) % strides.length] : ART.mouse[mood];
  surface.picture(picture, x - (picture.width >> 1), RIM_Y + ART.basket.narrow.height, velocity < 0);
}

/** Draws the basket, as wide as the rules have it. */
function drawBasket(surface: Surface, { basket, wideTicksLeft }: Rules, { isDipping }: Effects): void {
  const isFading = wideTicksLeft < WARNING_TICKS && (wideTicksLeft & FLICKER_BIT) !== 0;
  const picture = isFading ? ART.basket.fading : wideTicksLeft > 0 ? ART.basket.wide : ART.basket.narrow;
  surface.picture(picture, basket.x - basket.halfWidth, isDipping ? RIM_Y + DIP_PIXELS : RIM_Y);
}

/** Draws the cloud that everything falls from, with the score and the level on it. */
function drawCloud(surface: Surface, { score, level }: Rules): void {
  surface.box(Colour.plum, 0, 0, FIELD_WIDTH, CLOUD_HEIGHT);
  surface.pattern(ART.cloud, 0, CLOUD_HEIGHT, FIELD_WIDTH, ART.cloud.height);
  surface.number(score, 4, 1, SCORE);
  surface.number(level, FIELD_WIDTH - 4, 1, LEVEL);
}

/** Draws the bar under the field: the lives, the items caught, and any earlier record or that it is beaten. */
function drawBottomBar(surface: Surface, { lives, caught }: Rules, oldRecord: number): void {
  surface.box(Colour.ink, 0, FIELD_HEIGHT, SCREEN_WIDTH, SCENE_HEIGHT - FIELD_HEIGHT);
  drawTally(surface, HEARTS, 4, FIELD_HEIGHT + 4, lives);
  surface.number(caught, CAUGHT_X, BUTTON_Y, CAUGHT);
  if (oldRecord === 0) return;
  if (caught > oldRecord) surface.text("New record!", FIELD_WIDTH - 4, BUTTON_Y, NEW_RECORD);
  else surface.number(oldRecord, FIELD_WIDTH - 4, BUTTON_Y, RECORD);
}

/** Draws a button in the bar: lit while it is held, and greyed out while it cannot be used. */
function drawButton(surface: Surface, button: ScreenButton, text: string, colour: number, isEnabled: boolean): void {
  const { x, isHeld } = button;
  const fill = !isEnabled ? Colour.ink : isHeld ? Colour.yellow : colour;
  const ink = !isEnabled ? Colour.slate : isHeld ? Colour.ink : Colour.white;
  drawPanel(surface, fill, isEnabled ? Colour.silver : Colour.charcoal, x, BUTTON_Y, BUTTON_WIDTH, BUTTON_HEIGHT);
  surface.text(text, x + (BUTTON_WIDTH >> 1), BUTTON_Y, BUTTON_TEXT, ink);
}
