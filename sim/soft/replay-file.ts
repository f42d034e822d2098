import { CATALOGUE } from "catalogue";
import type { GameDefinition } from "engine/game";
import { ALL_BUTTON_NAMES } from "engine/input";
import { SOURCES } from "engine/origin";
import { isCompiledWorld, WORLD_FILE } from "games/doctor-lucky/compiler/compile";
import * as v from "valibot";
import { BadFile, oneOf, parseJsonFile, strictFields, whole } from "./json-file";
import { MAX_KEY_LENGTH } from "./memory-store";
import { quote } from "./quote";
import { fromBase64, type Replay, type ReplayEvent } from "./replay";

/** Ten hours of play. */
const MAX_TICKS = 2_160_000;
const MAX_EVENTS = 1_000_000;
export const MAX_REPLAY_BYTES = 32 << 20;

/** More than any stored key or compiled world takes. */
const MAX_BASE64_LENGTH = 1 << 17;
const MAX_NAMES = 200;
const MAX_INT32 = 2 ** 31 - 1;

/** Bytes in base64. */
export const BASE64 = v.pipe(
  v.string("must be base64 text"),
  v.maxLength(MAX_BASE64_LENGTH, `must be at most ${MAX_BASE64_LENGTH} characters`),
  v.base64("must be base64 text"),
);

/** Names that match a pattern, each with bytes in base64. */
function namedBytes(pattern: RegExp, rule: string): v.GenericSchema<Record<string, string>> {
  const names = v.record(v.pipe(v.string(), v.regex(pattern, rule)), BASE64, "must be an object");
  return v.pipe(names, v.maxEntries(MAX_NAMES, `must have at most ${MAX_NAMES} names`));
}

/** What a handheld has stored. */
export const STORED_KEYS = namedBytes(new RegExp(`^[\\w.+=-]{1,${MAX_KEY_LENGTH}}$`), "is not a stored key");

const tick = whole(0, MAX_INT32);
const place = whole(-MAX_INT32, MAX_INT32);
const KEY_RULE = 'must be a digit, or a capital letter or "-" in quotes';
const typedKey = v.union([whole(0, 9), v.pipe(v.string(), v.regex(/^[A-Z0-9-]$/, KEY_RULE))], KEY_RULE);

/** The shape of each event that is not a button's, by its second item. */
const EVENTS = new Map<unknown, v.GenericSchema<ReplayEvent>>([
  [
    "POINTER",
    v.strictTuple(
      [tick, v.literal("POINTER"), oneOf(["down", "move", "up", "right"]), place, place],
      'must be [tick, "POINTER", action, x, y]',
    ),
  ],
  ["KEY", v.strictTuple([tick, v.literal("KEY"), typedKey], 'must be [tick, "KEY", key]')],
  ["PAUSE", v.strictTuple([tick, v.literal("PAUSE")], 'must be [tick, "PAUSE"]')],
  ["SUSPEND", v.strictTuple([tick, v.literal("SUSPEND")], 'must be [tick, "SUSPEND"]')],
  ["STALL", v.strictTuple([tick, v.literal("STALL"), whole(0, 3_600_000)], 'must be [tick, "STALL", ms]')],
  ["POWER", v.strictTuple([tick, v.literal("POWER"), oneOf(["cut"])], 'must be [tick, "POWER", "cut"]')],
]);
const button = v.picklist(ALL_BUTTON_NAMES, `must be one of ${[...ALL_BUTTON_NAMES, ...EVENTS.keys()].join(", ")}`);
const BUTTON_EVENT = v.strictTuple([tick, button, oneOf(["down", "up"])], "must be [tick, button, action]");
const SOURCED_EVENT = v.strictTuple(
  [tick, button, oneOf(["down", "up"]), oneOf(SOURCES)],
  "must be [tick, button, action] or [tick, button, action, source]",
);

/** The shape that an event must have. */
function eventShape(event: unknown): v.GenericSchema<ReplayEvent> {
  if (!Array.isArray(event)) return BUTTON_EVENT;
  return EVENTS.get(event[1]) ?? (event.length > 3 ? SOURCED_EVENT : BUTTON_EVENT);
}

const REPLAY = strictFields("a replay", {
  game: v.optional(v.string("must be text")),
  mode: v.optional(v.string("must be text")),
  continue: v.optional(v.boolean("must be true or false")),
  setUp: v.optional(
    v.pipe(v.array(whole(0, 255), "must be a list of bytes"), v.maxLength(512, "must hold at most 512 bytes")),
  ),
  seed: v.optional(whole(-(2 ** 31), 2 ** 32 - 1), 1),
  ticks: whole(0, MAX_TICKS),
  events: v.optional(
    v.pipe(
      v.array(v.unknown(), "must be a list"),
      v.maxLength(MAX_EVENTS, `must be at most ${MAX_EVENTS}`),
      v.array(v.lazy(eventShape)),
    ),
    [],
  ),
  saves: v.optional(STORED_KEYS),
  files: v.optional(namedBytes(/^\w[\w-]{0,40}\.\w{1,8}$/, "is not a plain file name")),
});

/** Reads and checks a replay file. Its events may be in any order. */
export function parseReplay(bytes: Uint8Array, games: readonly GameDefinition[] = CATALOGUE): Replay {
  const replay = parseJsonFile(bytes, REPLAY, MAX_REPLAY_BYTES);
  const modes = games.find((game) => game.id === replay.game)?.modes.map((mode) => mode.id);
  if (modes === undefined && replay.game !== undefined) {
    throw new BadFile(`game must be one of ${games.map(({ id }) => id).join(", ")} (found ${quote(replay.game)})`);
  }
  if (modes === undefined && (replay.mode !== undefined || replay.continue)) {
    throw new BadFile("mode and continue need a game");
  }
  if (replay.mode !== undefined && !modes?.includes(replay.mode)) {
    throw new BadFile(`mode must be one of ${modes?.join(", ")} (found ${quote(replay.mode)})`);
  }
  const world = replay.files?.[WORLD_FILE];
  if (world !== undefined && !isCompiledWorld(fromBase64(world))) {
    throw new BadFile(`its ${WORLD_FILE} is not a compiled world. A recording from the browser carries one`);
  }
  return { ...replay, events: replay.events.toSorted((a, b) => a[0] - b[0]) };
}
