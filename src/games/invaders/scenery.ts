import { SCREEN_WIDTH } from "engine/display";
import { frozen } from "engine/frozen";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { GROUND_Y, SKY_TOP } from "./field";

/** Each band of stars starts this far left of the screen, so that the eye finds no grid in them. */
const STAR_OFFSETS: readonly number[] = frozen([0, 53, 22]);

const PLANET_X = 262;
const PLANET_Y = 108;

/** Covers the stage below the score bar with the sky, the moon base and the ground. */
export function addScenery(stage: Stage): void {
  const { stars, glow, horizon, ground, planet } = ART;
  const horizonY = GROUND_Y - horizon.height;
  const glowY = horizonY - glow.height;
  stage.setBackground(undefined);
  STAR_OFFSETS.forEach((offset, band) => {
    stage.pattern(stars, -offset, SKY_TOP + band * stars.height, SCREEN_WIDTH + offset, stars.height);
  });
  stage.pattern(glow, 0, glowY, SCREEN_WIDTH, glow.height);
  stage.sprite(planet, PLANET_X, PLANET_Y);
  stage.pattern(horizon, 0, horizonY, SCREEN_WIDTH, horizon.height);
  stage.pattern(ground, 0, GROUND_Y, SCREEN_WIDTH, ground.height);
}
