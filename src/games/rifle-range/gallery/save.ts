import { beginSave, checkSave, openSave } from "rifle-range/engine";
import { LEVELS } from "./levels";
import { Rules, TRIES_PER_RUN } from "./rules";
import { STARS_PER_LEVEL } from "./turn";

/** Format 1 had no tries: it said only whether a player was out, and not whether a turn was half-played. */
const SAVE_FORMAT = 2;
const MOST_PLAYERS = 2;

/** The format, the seed, eleven bytes for each player, and whether a turn is half-played. */
export const SAVE_BYTES = 6 + 11 * MOST_PLAYERS;

/** A run as bytes. */
export function saveRun({ seed, players, isMidTurn }: Rules): Uint8Array {
  const writer = beginSave(SAVE_FORMAT).int32(seed);
  for (const { score, shots, hits, stars, cleared, tries } of players) {
    writer.int32(score).uint16(shots).uint16(hits);
    writer.byte(stars).byte(cleared).byte(tries);
  }
  return writer.byte(Number(isMidTurn)).finish();
}

/** Reads what `saveRun` wrote. */
export function openRun(bytes: Uint8Array, playerCount: number): Rules {
  return openSave(bytes, SAVE_FORMAT, (reader, format) => {
    const rules = new Rules(reader.int32(), playerCount);
    for (const player of rules.players) {
      player.score = reader.int32();
      player.shots = reader.uint16();
      player.hits = reader.uint16();
      player.stars = reader.byte();
      player.cleared = reader.byte();
      if (format > 1) player.tries = reader.byte();
      else if (reader.byte() !== 0) player.tries = 0;
      checkSave(player.score >= 0 && player.hits <= player.shots && player.cleared <= LEVELS.length);
      checkSave(player.stars <= STARS_PER_LEVEL * player.cleared && player.tries <= TRIES_PER_RUN);
    }
    rules.isMidTurn = format > 1 && reader.byte() !== 0;
    checkSave(rules.next !== undefined);
    // An unranked run has no try to forfeit, and format 1 never saved a lone player who was out.
    if (rules.isUnranked) checkSave(format > 1 && !rules.isMidTurn);
    return rules;
  });
}
