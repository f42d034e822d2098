import { SCREEN_WIDTH } from "engine/display";
import { frozen } from "engine/frozen";
import type { Stage } from "engine/stage";
import { ART } from "./art";

const { header, bank, sand, boards, bigCactus, cactus, skull, rock, hayBale } = ART.range;

/** From the top down, each picture with the height that it fills. */
const STRIPS = frozen([
  [bank, bank.height],
  [sand, 2 * sand.height],
  [boards, boards.height],
] as const);

/** What lies about on the sand, and where. */
const PROPS = frozen([
  [bigCactus, 4, 78],
  [cactus, 296, 86],
  [cactus, 282, 148],
  [skull, 44, 158],
  [rock, 196, 132],
  [hayBale, 1, 192],
  [hayBale, 291, 192],
] as const);

/** Sets out the desert that Classic and Match are played in. */
export function setRange(stage: Stage): void {
  let y = stage.sprite(header).height;
  for (const [strip, height] of STRIPS) y += stage.pattern(strip, 0, y, SCREEN_WIDTH, height).height;
  for (const [prop, x, top] of PROPS) stage.sprite(prop, x, top);
}
