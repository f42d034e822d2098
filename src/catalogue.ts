import { frozen } from "engine/frozen";
import type { GameDefinition } from "engine/game";
import { blocksDefinition } from "games/blocks/definition";
import { bricksDefinition } from "games/bricks/definition";
import { catchDefinition } from "games/catch/definition";
import { checkersDefinition } from "games/checkers/definition";
import { cityDefenceDefinition } from "games/city-defence/definition";
import { doctorLuckyDefinition } from "games/doctor-lucky/definition";
import { goDefinition } from "games/go/definition";
import { invadersDefinition } from "games/invaders/definition";
import { minesDefinition } from "games/mines/definition";
import { rifleRangeDefinition } from "games/rifle-range/definition";

/** Every game, in the launcher's order. */
export const CATALOGUE: readonly GameDefinition[] = frozen([
  rifleRangeDefinition,
  catchDefinition,
  cityDefenceDefinition,
  doctorLuckyDefinition,
  bricksDefinition,
  blocksDefinition,
  invadersDefinition,
  minesDefinition,
  checkersDefinition,
  goDefinition,
]);
