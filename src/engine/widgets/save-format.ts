import { ByteReader, ByteWriter } from "engine/bytes";
import { UnusableSave } from "engine/game";

/** What the player is told of a saved game whose bytes make no sense. */
export const DAMAGED_SAVE = "The saved game is damaged.";

/** Starts a saved game with its format byte. Raise the format when the bytes after it change their meaning. */
export function beginSave(format: number): ByteWriter {
  return new ByteWriter().byte(format);
}

/**
 * Reads a saved game of any format from 1 up to `newestFormat`. It throws `UnusableSave` for another format, for bytes
 * that end too soon, and for any that `read` leaves over.
 */
export function openSave<T>(
  bytes: Uint8Array,
  newestFormat: number,
  read: (reader: ByteReader, format: number) => T,
): T {
  const reader = new ByteReader(bytes);
  try {
    const format = reader.byte();
    if (format > newestFormat) throw new UnusableSave("A newer version of the arcade saved this game.");
    checkSave(format > 0);
    const game = read(reader, format);
    checkSave(reader.remaining === 0);
    return game;
  } catch (error) {
    throw error instanceof RangeError ? new UnusableSave(DAMAGED_SAVE) : error;
  }
}

/** Throws `UnusableSave` unless something that was read makes sense. */
export function checkSave(makesSense: boolean): asserts makesSense {
  if (!makesSense) throw new UnusableSave(DAMAGED_SAVE);
}
