import { beginSave, checkSave, openSave } from "rifle-range/engine";
import { MAX_PLIES, type Match } from "./match";
import { PointSet } from "./point-set";

const FORMAT = 1;
const HAS_UNDONE = 1;
const IS_COUNTING = 2;
const IS_MARKED = 4;
const ALL_FLAGS = HAS_UNDONE | IS_COUNTING | IS_MARKED;

/** The format, the flags, when play first went on after a count, and three words of dead stones. */
const HEADER_BYTES = 16;

/** After the header comes a byte for each move. */
export const SAVE_BYTES = HEADER_BYTES + MAX_PLIES;

/** What a save says. Only playing its moves shows whether they are legal. */
export interface SavedMatch {
  readonly moves: Uint8Array;
  readonly hasUndone: boolean;
  readonly isCounting: boolean;
  readonly resumedAt: number;
  /** The dead stones, if the players had begun to mark them. */
  readonly marks: PointSet | null;
}

/** Writes a match down. */
export function writeSave({ history, hasUndone, isCounting, resumedAt, dead }: Match, isMarked: boolean): Uint8Array {
  const flags = (hasUndone ? HAS_UNDONE : 0) | (isCounting ? IS_COUNTING : 0) | (isMarked ? IS_MARKED : 0);
  const writer = beginSave(FORMAT).byte(flags).uint16(resumedAt);
  writer.int32(dead.top).int32(dead.middle).int32(dead.bottom);
  return writer.bytes(history.moves.subarray(0, history.length)).finish();
}

/** Reads a save, or throws `UnusableSave`. */
export function readSave(bytes: Uint8Array): SavedMatch {
  return openSave(bytes, FORMAT, (reader) => {
    const flags = reader.byte();
    const resumedAt = reader.uint16();
    const marks = new PointSet();
    marks.top = reader.int32();
    marks.middle = reader.int32();
    marks.bottom = reader.int32();
    const moves = reader.bytes(reader.remaining);
    checkSave(flags <= ALL_FLAGS && resumedAt <= moves.length && moves.length <= MAX_PLIES);
    return {
      moves,
      resumedAt,
      hasUndone: (flags & HAS_UNDONE) > 0,
      isCounting: (flags & IS_COUNTING) > 0,
      marks: flags & IS_MARKED ? marks : null,
    };
  });
}
