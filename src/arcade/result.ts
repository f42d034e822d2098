import type { GameDefinition, Mode, Outcome } from "engine/game";
import type { Scorekeeper } from "./scorekeeper";

/** What a screen says of a result that the store would not take. */
export const NOT_STORED = "Not saved! It will be lost at power-off.";

/** A game's extra record, named as one, so that nobody takes it for this game's figure. */
export function describeRecord(name: string, record: number, isNew = false): string {
  return `${isNew ? "New record" : "Record"}: ${name}, ${record}`;
}

/** A finished game. It holds nothing of the game itself, whose memory is then free. */
export interface Result {
  readonly game: GameDefinition;
  readonly mode: Mode;
  readonly outcome: Outcome;
  readonly setUp: readonly number[] | undefined;
  /** Knows its place in the table, and whether it was stored. */
  readonly scorekeeper: Scorekeeper;
  /** Undefined in a mode that does not play for the record. */
  readonly isNewRecord: boolean | undefined;
}
