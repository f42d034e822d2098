import { SCENE_HEIGHT } from "engine/display";
import { frozen } from "engine/frozen";
import { Colour } from "engine/palette";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { FIELD_LEFT, FIELD_RIGHT, FIELD_TOP, GROUND_Y } from "./field";

/** The thickness of the scaffolding round the field. */
export const FRAME_PIXELS = 8;

const CRANE_X = 132;
const CRANE_Y = 122;
const MAST_OFFSET = 52;

/** Where the moon and the stars hang, as `[x, y]`. */
const MOON = frozen([40, 44] as const);
const STARS = frozen([
  [98, 20],
  [202, 26],
  [150, 78],
  [30, 118],
] as const);

/** Sets the city at dusk behind the field. It is dark, so that the ball is the brightest thing there. */
export function addCity(stage: Stage): void {
  const skylineY = GROUND_Y - ART.skyline.height;
  stage.setBackground(Colour.night);
  stage.sprite(ART.moon, MOON[0], MOON[1]);
  for (const [x, y] of STARS) stage.sprite(ART.star, x, y);
  stage.pattern(ART.skyline, FIELD_LEFT, skylineY, FIELD_RIGHT - FIELD_LEFT, ART.skyline.height);
  stage.sprite(ART.craneMast, CRANE_X + MAST_OFFSET, CRANE_Y + ART.craneJib.height);
  stage.sprite(ART.craneJib, CRANE_X, CRANE_Y);
}

/** Sets the scaffolding that the ball bounces off, and the ground. */
export function addFrame(stage: Stage): void {
  const width = FIELD_RIGHT + FRAME_PIXELS;
  stage.pattern(ART.scaffold, FIELD_LEFT - FRAME_PIXELS, FIELD_TOP, FRAME_PIXELS, GROUND_Y - FIELD_TOP);
  stage.pattern(ART.scaffold, FIELD_RIGHT, FIELD_TOP, FRAME_PIXELS, GROUND_Y - FIELD_TOP);
  stage.pattern(ART.topBeam, 0, 0, width, FIELD_TOP);
  stage.pattern(ART.ground, 0, GROUND_Y, width, SCENE_HEIGHT - GROUND_Y);
}
