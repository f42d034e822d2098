import * as v from "valibot";
import { quote, visible } from "./quote";
import { decodeText } from "./user-text";

const USUAL_LIMIT_BYTES = 1 << 20;

/** What is wrong with a file that a user wrote. */
export class BadFile extends Error {}

/** A whole number between two limits. */
export function whole(low: number, high: number): v.GenericSchema<number> {
  const message = `must be a whole number from ${low} to ${high}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(low, message), v.maxValue(high, message));
}

/** One of some words. */
export function oneOf<const T extends readonly string[]>(words: T): v.PicklistSchema<T, string> {
  return v.picklist(words, `must be one of ${words.join(", ")}`);
}

/** Why an object does not have the fields that it should. */
function fieldMessage(owner: string, { expected }: v.BaseIssue<unknown>): string {
  if (expected === "Object") return "must be an object";
  return expected === "never" ? `is not a field of ${owner}` : "is missing";
}

/** An object with these fields and no others, so that a misspelt one is noticed. */
export function strictFields<T extends v.ObjectEntries>(
  owner: string,
  entries: T,
): v.StrictObjectSchema<T, v.ErrorMessage<v.StrictObjectIssue>> {
  return v.strictObject(entries, (issue) => fieldMessage(owner, issue));
}

/** An object with at least these fields. */
export function someFields<T extends v.ObjectEntries>(entries: T): v.ObjectSchema<T, v.ErrorMessage<v.ObjectIssue>> {
  return v.object(entries, (issue) => fieldMessage("", issue));
}

/** Says where a fault is and what was there, such as `events[3][1] must be one of ... (found "FIRE")`. */
function describe({ path, message, input, received, type }: v.BaseIssue<unknown>): string {
  const step = (key: unknown): string =>
    typeof key === "number" ? `[${key}]` : /^[\w.+=-]{1,40}$/.test(String(key)) ? `.${key}` : `.${quote(String(key))}`;
  const where = (path ?? []).map(({ key }) => step(key)).join("");
  const value = typeof input === "string" ? quote(input) : received;
  const found = type.endsWith("object") || type === "strict_tuple" ? "" : ` (found ${value})`;
  return `${where.slice(1)} ${message}${found}`;
}

/** A value that has a shape. It throws `BadFile` with the first fault. */
export function checkShape<T>(value: unknown, shape: v.GenericSchema<unknown, T>): T {
  const result = v.safeParse(shape, value, { abortEarly: true });
  if (!result.success) throw new BadFile(describe(result.issues[0]));
  return result.output;
}

/** Reads a JSON object of a given shape, or throws `BadFile` with the first fault. */
export function parseJsonFile<T>(
  bytes: Uint8Array,
  shape: v.GenericSchema<unknown, T>,
  maxBytes: number = USUAL_LIMIT_BYTES,
): T {
  if (bytes.length > maxBytes) throw new BadFile(`it is too big: the limit is ${maxBytes >> 20} MB`);
  const text = decodeText(bytes);
  if (text.trim() === "") throw new BadFile("it is empty");
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    // The parser quotes the file, whose line ends and terminal codes have no place in a message.
    const cause = visible(String(error instanceof Error ? error.message : error).replace(/\s+/g, " "));
    const lineOf = (_: string, at: string): string => `on line ${text.slice(0, Number(at)).split("\n").length}`;
    throw new BadFile(`it is not JSON (${cause.replace(/in JSON at position (\d+).*/, lineOf)})`);
  }
  if (typeof json !== "object" || json === null || Array.isArray(json)) throw new BadFile("it must be a JSON object");
  return checkShape(json, shape);
}
