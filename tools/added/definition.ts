import { join } from "node:path";
import { CATALOGUE } from "catalogue";
import type { GameDefinition } from "engine/game";
import { BadFile, checkShape, oneOf, someFields, whole } from "sim/soft/json-file";
import { quote } from "sim/soft/quote";
import { UserError } from "tools/system/user-error";
import * as v from "valibot";
import { ENTRY_FILE } from "./bundle";

/** A stored key has 15 characters, and two of them follow the id. */
const MAX_ID_LENGTH = 13;

/** The most that a saved game may take of the flash that all saves share. */
const MAX_SAVE_BYTES = 2000;

const text = v.string("must be text");
const picture = v.pipe(
  v.unknown(),
  v.check((value) => v.is(v.object({ sheet: v.string(), index: v.number() }), value), "must be a PNG"),
);
const MODE = someFields({
  id: v.pipe(text, v.regex(/^[\w-]{1,20}$/, "must be up to 20 letters, digits or hyphens")),
  name: text,
});
const DEFINITION = someFields({
  id: text,
  title: text,
  blurb: text,
  pace: oneOf(["action", "turns"]),
  icon: picture,
  cover: picture,
  controls: v.strictTuple([text, text, text, text], "must be four texts"),
  help: v.array(text, "must be a list of texts"),
  modes: v.pipe(
    v.array(MODE, "must be a list"),
    v.minLength(1, "must have a mode"),
    v.check((modes) => new Set(modes.map(({ id }) => id)).size === modes.length, "must each have an id of their own"),
  ),
  saveBytes: v.optional(whole(1, MAX_SAVE_BYTES)),
  start: v.function("must be a function"),
});

/** Why a new game cannot have an id, if it cannot. Saves are stored under it, so no two games may share one. */
export function objectionToId(id: string, others: readonly string[] = []): string | undefined {
  if (id.length > MAX_ID_LENGTH) return `the id ${quote(id)} is too long: the most is ${MAX_ID_LENGTH} characters`;
  if (!/^[a-z][a-z0-9-]*$/.test(id))
    return `the id ${quote(id)} must be a small letter, then small letters, digits or hyphens`;
  const isTaken = [...CATALOGUE.map((game) => game.id), ...others].includes(id);
  return isTaken ? `the id ${quote(id)} is already taken` : undefined;
}

/** What a game's folder exports, unless the arcade could not list it safely. */
export function checkDefinition(folder: string, definition: GameDefinition | undefined): GameDefinition {
  try {
    if (typeof definition !== "object" || definition === null) {
      throw new BadFile("it must end with `export default { id, title, ... }`");
    }
    checkShape(definition, DEFINITION);
    const objection = objectionToId(definition.id);
    if (objection !== undefined) throw new BadFile(objection);
    return definition;
  } catch (error) {
    throw error instanceof BadFile ? new UserError(`${join(folder, ENTRY_FILE)}: ${error.message}.`) : error;
  }
}
