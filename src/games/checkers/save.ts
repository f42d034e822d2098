import { beginSave, checkSave, openSave } from "rifle-range/engine";
import { MAX_HOPS, type Match } from "./match";
import { hopByte, squareOfHop } from "./move-log";
import type { Move } from "./position";

/* A save is the format, then 1 if undo was used or else 0, and then the move log. */
const FORMAT = 1;
const HEADER_BYTES = 2;

export const SAVE_BYTES: number = HEADER_BYTES + MAX_HOPS;

/** The bytes of a game that began from the opening. */
export function writeSave(match: Match, hasUndone: boolean): Uint8Array {
  return beginSave(FORMAT)
    .byte(hasUndone ? 1 : 0)
    .bytes(match.log.bytes())
    .finish();
}

/** Plays a save's moves again, one at a time and by the rules, so that no impossible game can be opened. */
export class SaveReader {
  readonly hasUndone: boolean;
  private readonly hops: Uint8Array;

  /** Checks the header of a save that is to be played into a new match. */
  constructor(
    bytes: Uint8Array,
    private readonly match: Match,
  ) {
    const { undoByte, hops } = openSave(bytes, FORMAT, (reader) => ({
      undoByte: reader.byte(),
      hops: reader.bytes(reader.remaining),
    }));
    checkSave(undoByte <= 1);
    this.hasUndone = undoByte === 1;
    this.hops = hops;
  }

  /** Whether every move has been played. */
  get isDone(): boolean {
    return this.match.log.length === this.hops.length;
  }

  /** Plays the next move. Returns false instead if the bytes spell no legal one. */
  playNext(): boolean {
    const match = this.match;
    if (match.ending) return false;
    const moves = match.position.moves(1 << squareOfHop(this.hops[match.log.length]));
    const move = moves.find((each) => this.isNext(each));
    if (!move) return false;
    match.play(move);
    return true;
  }

  /** Whether the unread bytes begin with a move. */
  private isNext(move: Move): boolean {
    const start = this.match.log.length;
    for (let hop = 0; hop < move.length - 1; hop++) if (this.hops[start + hop] !== hopByte(move, hop)) return false;
    return true;
  }
}
