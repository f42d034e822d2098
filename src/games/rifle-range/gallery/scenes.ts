import { SCREEN_WIDTH } from "engine/display";
import { frozen } from "engine/frozen";
import { divide } from "engine/maths";
import type { Picture } from "engine/picture";
import type { Tune } from "engine/sound";
import type { Stage } from "engine/stage";
import { ART } from "../art";
import { RANGE_TOP } from "../field";
import { FAIR_TUNE, GULCH_TUNE, MIDNIGHT_TUNE, MINE_TUNE } from "./sounds";
import { STAGES_PER_SCENE } from "./stages";

/** A backdrop and its tune. */
export interface Scene {
  readonly name: string;
  readonly tune: Tune;
  /** Pictures that repeat across the screen, from the top down. */
  readonly strips: readonly Picture[];
  /** One thing that does not repeat, and its top left corner. */
  readonly prop: Picture;
  readonly propX: number;
  readonly propY: number;
}

const [fair, gulch, mine, midnight] = ART.gallery.scenes;

export const SCENES: readonly Scene[] = frozen([
  { name: "County Fair", tune: FAIR_TUNE, ...fair, propX: 140, propY: 36 },
  { name: "Dry Gulch", tune: GULCH_TUNE, ...gulch, propX: 156, propY: 36 },
  { name: "Glitter Mine", tune: MINE_TUNE, ...mine, propX: 137, propY: 28 },
  { name: "Midnight Show", tune: MIDNIGHT_TUNE, ...midnight, propX: 236, propY: 35 },
]);

/** The scene that a stage belongs to. */
export function sceneOf(stageIndex: number): Scene {
  return SCENES[divide(stageIndex, STAGES_PER_SCENE)];
}

/** A stage's scene and place in it, such as "2-3". */
export function numberOf(stageIndex: number): string {
  return `${divide(stageIndex, STAGES_PER_SCENE) + 1}-${(stageIndex % STAGES_PER_SCENE) + 1}`;
}

/** Empties the screen, and puts up a scene between dark bands at the top and the foot. */
export function setScene(stage: Stage, { strips, prop, propX, propY }: Scene): void {
  stage.clear();
  let y = RANGE_TOP;
  for (const strip of strips) {
    stage.pattern(strip, 0, y, SCREEN_WIDTH, strip.height);
    y += strip.height;
  }
  stage.sprite(prop, propX, propY);
}
