import { ByteReader, ByteWriter } from "engine/bytes";
import { SaveFile, type Saves } from "engine/saves";
import { SAVED_GAME } from "./file-names";
import { sequelOf } from "./identity";

const HAS_SCORE_BIT = 1;
const UNRANKED_BIT = 2;

/** What the arcade knows of a saved game without opening it. */
export interface SaveLabel {
  /** The game's identity. */
  readonly id: number;
  /** Whether its result is in the table already, and it only goes on for fun. */
  readonly isUnranked: boolean;
  readonly score: number | undefined;
  /** How far it has come, or "". */
  readonly progress: string;
}

/** An unfinished game as it is stored. */
export interface StoredGame extends SaveLabel {
  readonly modeId: string;
  /** The game's own bytes. */
  readonly bytes: Uint8Array;
}

/** The identity whose ending makes a save worthless. */
export function lifeOf({ id, isUnranked }: Pick<SaveLabel, "id" | "isUnranked">): number {
  return isUnranked ? sequelOf(id) : id;
}

/** The payload of a saved game. */
export function writeStoredGame({ modeId, id, isUnranked, score, progress, bytes }: StoredGame): Uint8Array {
  const flags = (score === undefined ? 0 : HAS_SCORE_BIT) | (isUnranked ? UNRANKED_BIT : 0);
  const writer = new ByteWriter().text(modeId).int32(id).byte(flags);
  if (score !== undefined) writer.integer(score);
  return writer.text(progress).bytes(bytes).finish();
}

/** Reads the payload of a saved game. It throws if that ends too soon. */
export function readStoredGame(payload: Uint8Array): StoredGame {
  const reader = new ByteReader(payload);
  const modeId = reader.text();
  const id = reader.int32();
  const flags = reader.byte();
  const score = flags & HAS_SCORE_BIT ? reader.integer() : undefined;
  const progress = reader.text();
  return {
    modeId,
    id,
    isUnranked: (flags & UNRANKED_BIT) !== 0,
    score,
    progress,
    bytes: reader.bytes(reader.remaining),
  };
}

/** Whether a payload starts with a whole text. */
export function startsWithText(payload: Uint8Array): boolean {
  return payload.length > payload[0];
}

/** Whether a payload holds all that comes before the game's own bytes. In version 1 that is only the mode. */
function isStoredGame(payload: Uint8Array, version: number): boolean {
  if (version === 1) return startsWithText(payload);
  let at = 1 + payload[0] + 4;
  if (payload[at++] & HAS_SCORE_BIT) at += 1 + payload[at];
  return startsWithText(payload.subarray(at));
}

/** The file of a game's unfinished game. */
export function savedGameFile(saves: Saves, gameId: string): SaveFile {
  return new SaveFile(saves, gameId + SAVED_GAME, isStoredGame);
}
