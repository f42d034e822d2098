import { Lineup, type LineupOptions } from "tools/added/lineup";
import { gather, printMessage } from "./command-line";

/** The options of every command that runs or builds the arcade. */
export const ADD_OPTION = ["--add <folder>", "Add a game of your own. It may be given several times", gather] as const;
export const GAMES_OPTION = ["--games <ids>", "Keep only these built-in games, such as bricks,go, or none"] as const;

/** Builds the games that those options ask for, and says what was guessed about their art. */
export async function openLineup(options: LineupOptions): Promise<Lineup> {
  const lineup = await Lineup.open(options);
  for (const game of lineup.added) for (const note of game.notes) printMessage(note);
  return lineup;
}
