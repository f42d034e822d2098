import type { CAC } from "cac";
import { CATALOGUE } from "catalogue";
import type { GameDefinition } from "engine/game";
import { textOption, UserError } from "./command-line";

/** The one game that `--game` names, or else every game. */
export function gamesOption(cli: CAC): readonly GameDefinition[] {
  const id = textOption(cli, "game");
  const games = CATALOGUE.filter((game) => id === undefined || game.id === id);
  if (games.length > 0) return games;
  throw new UserError(`There is no game "${id}". Known: ${CATALOGUE.map((game) => game.id).join(", ")}.`);
}
