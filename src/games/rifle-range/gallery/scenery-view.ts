// What the Gallery's screens have in common.
import {
  Colour,
  drawSign,
  frozen,
  SCREEN_WIDTH,
  type SignBoard,
  type SignWords,
  type Surface,
} from "rifle-range/engine";
import { ART } from "../art";
import { RANGE_TOP } from "../layout";
import type { Scene } from "./scenes";

const BULB = ART.gallery.bulb;
const MARQUEE_WIDTH = 264;
const MARQUEE_X = (SCREEN_WIDTH - MARQUEE_WIDTH) >> 1;
const MARQUEE_BOARD: SignBoard = frozen({
  width: MARQUEE_WIDTH - 2 * BULB.width,
  fill: Colour.night,
  edge: Colour.night,
});

/** Draws a scene. It leaves a dark band at the top and at the foot. */
export function drawScene(surface: Surface, { strips, prop, propX, propY }: Scene): void {
  let y = RANGE_TOP;
  for (let index = 0; index < strips.length; index++) {
    const strip = strips[index];
    surface.pattern(strip, 0, y, SCREEN_WIDTH, strip.height);
    y += strip.height;
  }
  surface.picture(prop, propX, propY);
}

/** Draws a sign in a frame of light bulbs. The height must be a whole number of bulbs. */
export function drawMarquee(surface: Surface, y: number, height: number, words: SignWords): void {
  const edge = BULB.width;
  surface.pattern(BULB, MARQUEE_X, y, MARQUEE_WIDTH, edge);
  surface.pattern(BULB, MARQUEE_X, y + height - edge, MARQUEE_WIDTH, edge);
  surface.pattern(BULB, MARQUEE_X, y, edge, height);
  surface.pattern(BULB, MARQUEE_X + MARQUEE_WIDTH - edge, y, edge, height);
  surface.box(Colour.night, MARQUEE_X + edge, y + edge, MARQUEE_BOARD.width, height - 2 * edge);
  drawSign(surface, MARQUEE_BOARD, SCREEN_WIDTH >> 1, y + edge, words);
}
