import { frozen } from "engine/frozen";
import type { GameDefinition } from "engine/game";
import { rifleRangeDefinition } from "games/rifle-range/definition";

/** Every game, in the launcher's order. */
export const CATALOGUE: readonly GameDefinition[] = frozen([rifleRangeDefinition]);
