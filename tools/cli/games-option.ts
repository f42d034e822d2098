import { CATALOGUE } from "catalogue";
import type { GameDefinition } from "engine/game";
import { quote } from "sim/soft/quote";
import { UserError } from "tools/system/user-error";

/** The one game that `--game` names, or else every game. */
export function gamesOption(id: string | undefined): readonly GameDefinition[] {
  const games = CATALOGUE.filter((game) => id === undefined || game.id === id);
  if (games.length > 0) return games;
  throw new UserError(`There is no game ${quote(id ?? "")}. Known: ${CATALOGUE.map((game) => game.id).join(", ")}.`);
}
