import { SCENE_HEIGHT } from "engine/display";
import { frozen } from "engine/frozen";
import { Colour } from "engine/palette";
import type { Stage } from "engine/stage";
import { ART } from "./art";

const { horizon, boards, bigCactus, cactus, patches } = ART.range;

/** What stands on the sand, and where. */
const SCENERY = frozen([
  [horizon, 0, 0],
  [patches[0], 74, 84],
  [patches[1], 190, 92],
  [patches[2], 122, 132],
  [patches[3], 24, 152],
  [patches[1], 214, 164],
  [bigCactus, 4, 78],
  [cactus, 296, 86],
  [cactus, 282, 140],
  [boards, 0, SCENE_HEIGHT - boards.height],
] as const);

/** Sets out the desert that Classic and Match are played in. */
export function setRange(stage: Stage): void {
  stage.setBackground(Colour.sand);
  for (const [picture, x, y] of SCENERY) stage.sprite(picture, x, y);
}
