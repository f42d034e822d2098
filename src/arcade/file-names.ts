// The names of the stored files. Each kind ends in a character that no game's id may hold, so a game's files never
// meet the arcade's own, whatever either is called.

/** The ending of the arcade's own files. */
const ARCADE = ".";

/** The endings of a game's files: its scores, its stars and its unfinished game. */
export const CARD = "_";
export const STARS = "=";
export const SAVED_GAME = "+";
export const GAME_ENDINGS: readonly string[] = Object.freeze([CARD, STARS, SAVED_GAME]);

/** The name of one of the arcade's own files. */
export function arcadeFile(name: string): string {
  return name + ARCADE;
}
