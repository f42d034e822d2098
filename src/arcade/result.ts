import type { GameDefinition, Mode, Outcome } from "engine/game";

/** A result screen ignores presses for half a second, so that a player still firing does not skip it. */
export const RESULT_DEAF_TICKS = 30;

/** A finished game. It holds nothing of the game itself, whose memory is then free. */
export interface Result {
  readonly game: GameDefinition;
  readonly mode: Mode;
  readonly outcome: Outcome;
  readonly score: number;
  /** Where it entered the table, from 0, if it did. */
  readonly place: number | undefined;
  readonly isNewRecord: boolean;
}
