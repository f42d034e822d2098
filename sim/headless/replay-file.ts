import { CATALOGUE } from "catalogue";
import { BUTTON_NAMES } from "engine/input";
import * as v from "valibot";
import { MAX_KEY_LENGTH } from "./memory-store";
import type { Replay, ReplayEvent } from "./replay";

/** Ten hours of play. */
const MAX_TICKS = 2_160_000;
const MAX_INT32 = 2 ** 31 - 1;

/** Why a file is not a replay. */
export class BadReplay extends Error {}

/** A whole number between two limits. */
function whole(low: number, high: number): v.GenericSchema<number> {
  const message = `must be a whole number from ${low} to ${high}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(low, message), v.maxValue(high, message));
}

/** One of some words. */
function oneOf<const T extends readonly string[]>(words: T): v.PicklistSchema<T, string> {
  return v.picklist(words, `must be one of ${words.join(", ")}`);
}

/** Names that match a pattern, each with bytes in base64. */
function namedBytes(pattern: RegExp, rule: string): v.GenericSchema<Record<string, string>> {
  const bytes = v.pipe(v.string("must be base64 text"), v.base64("must be base64 text"));
  return v.record(v.pipe(v.string(), v.regex(pattern, rule)), bytes, "must be an object");
}

const tick = whole(0, MAX_INT32);
const place = whole(-MAX_INT32, MAX_INT32);
const SOURCES = [...BUTTON_NAMES, "POINTER", "KEY", "STALL", "POWER"] as const;

/** The shape of an event, which its second item decides. */
function eventShape(event: unknown): v.GenericSchema<ReplayEvent> {
  const source = Array.isArray(event) ? event[1] : undefined;
  if (source === "POINTER") {
    const items = [tick, v.literal("POINTER"), oneOf(["down", "move", "up", "right"]), place, place] as const;
    return v.strictTuple(items, 'must be [tick, "POINTER", action, x, y]');
  }
  if (source === "KEY") return v.strictTuple([tick, v.literal("KEY"), whole(1, 9)], 'must be [tick, "KEY", digit]');
  if (source === "STALL")
    return v.strictTuple([tick, v.literal("STALL"), whole(0, 3_600_000)], 'must be [tick, "STALL", ms]');
  if (source === "POWER")
    return v.strictTuple([tick, v.literal("POWER"), oneOf(["cut"])], 'must be [tick, "POWER", "cut"]');
  const button = v.picklist(BUTTON_NAMES, `must be one of ${SOURCES.join(", ")}`);
  return v.strictTuple([tick, button, oneOf(["down", "up"])], "must be [tick, button, action]");
}

const REPLAY = v.strictObject(
  {
    game: v.optional(oneOf(CATALOGUE.map((game) => game.id))),
    mode: v.optional(v.string("must be text")),
    continue: v.optional(v.boolean("must be true or false")),
    seed: v.optional(whole(-(2 ** 31), 2 ** 32 - 1), 1),
    ticks: whole(0, MAX_TICKS),
    events: v.optional(v.array(v.lazy(eventShape), "must be a list"), []),
    saves: v.optional(namedBytes(new RegExp(`^[\\w.+-]{1,${MAX_KEY_LENGTH}}$`), "is not a stored key")),
    files: v.optional(namedBytes(/^\w[\w-]*\.\w+$/, "is not a plain file name")),
  },
  (issue) => (issue.expected === "never" ? "is not a field of a replay" : "is missing"),
);

/** Reads a file as text, in UTF-8 or, as Windows tools write it, UTF-16. */
function decode(bytes: Uint8Array): string {
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/** Says where a fault is and what was there, such as `events[3][1] must be one of ... (found "FIRE")`. */
function describe({ path, message, received, type }: v.BaseIssue<unknown>): string {
  const where = (path ?? []).map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`)).join("");
  const found = type === "strict_object" || type === "strict_tuple" ? "" : ` (found ${received.slice(0, 40)})`;
  return `${where.slice(1)} ${message}${found}`;
}

/** Reads and checks a replay file. Its events may be in any order. */
export function parseReplay(bytes: Uint8Array): Replay {
  const text = decode(bytes);
  if (text.trim() === "") throw new BadReplay("it is empty");
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new BadReplay(`it is not JSON (${error instanceof Error ? error.message : error})`);
  }
  if (typeof json !== "object" || json === null || Array.isArray(json)) throw new BadReplay("it must be a JSON object");
  const result = v.safeParse(REPLAY, json, { abortEarly: true });
  if (!result.success) throw new BadReplay(describe(result.issues[0]));
  const replay = result.output;
  const modes = CATALOGUE.find((game) => game.id === replay.game)?.modes.map((mode) => mode.id);
  if (modes === undefined && (replay.mode !== undefined || replay.continue)) {
    throw new BadReplay("mode and continue need a game");
  }
  if (replay.mode !== undefined && !modes?.includes(replay.mode)) {
    throw new BadReplay(`mode must be one of ${modes?.join(", ")} (found ${JSON.stringify(replay.mode)})`);
  }
  return { ...replay, events: replay.events.toSorted((a, b) => a[0] - b[0]) };
}
