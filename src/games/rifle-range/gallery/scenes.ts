import { divide, frozen, type Picture, type Tune } from "rifle-range/engine";
import { ART } from "../art";
import { LEVELS_PER_SCENE } from "./levels";
import { FAIR_TUNE, GULCH_TUNE, MIDNIGHT_TUNE, MINE_TUNE } from "./sounds";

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

/** The scene that a level belongs to. */
export function sceneOf(levelIndex: number): Scene {
  return SCENES[divide(levelIndex, LEVELS_PER_SCENE)];
}

/** A level's scene and place in it, such as "2-3". */
export function numberOf(levelIndex: number): string {
  return `${divide(levelIndex, LEVELS_PER_SCENE) + 1}-${(levelIndex % LEVELS_PER_SCENE) + 1}`;
}
