import { type Token, tokenizer, tokTypes } from "acorn";
import type { AddedGame } from "tools/added/added-game";
import { ALLOWED_GLOBALS, ALLOWED_MEMBERS, BUILT_INS, TYPED_ARRAYS } from "./built-ins";

/** A use of something that is not on the list of built-ins. */
export interface UnlistedUse {
  /** The game's own file and line. */
  readonly place: string | undefined;
  /** Such as "Date", "Math.random", "localeCompare" or "async". */
  readonly name: string;
}

/** What the bundler is told to put in place of the nth unlisted global. */
const MARK = /^__unlisted(\d+)$/;

/** The globals of a browser that a game's author may reach for. This program's own supply the rest. */
const BROWSER_GLOBALS = ["window", "document", "localStorage", "requestAnimationFrame", "navigator", "alert"];

/** What every function has of its own. */
const FUNCTION_PARTS = ["length", "name", "prototype", "constructor", "arguments", "caller"];

/** This program's own object of a name on the list, such as "Array.prototype". */
export function builtInNamed(owner: string): object {
  const roots = { TypedArray: Object.getPrototypeOf(Uint8Array) };
  const [name, part] = owner.split(".");
  const root = Reflect.get(roots, name) ?? Reflect.get(globalThis, name);
  return part ? root[part] : root;
}

/** The unlisted globals, and the unlisted members of listed ones, such as "Math.random". */
function unlistedGlobals(): string[] {
  const globals = [...Object.getOwnPropertyNames(globalThis), ...BROWSER_GLOBALS];
  const members = ALLOWED_GLOBALS.filter((name) => /^[A-Z]/.test(name)).flatMap((owner) => {
    const listed = [...(BUILT_INS[TYPED_ARRAYS.includes(owner) ? "TypedArray" : owner] ?? []), ...FUNCTION_PARTS];
    const names = Object.getOwnPropertyNames(builtInNamed(owner));
    return names.filter((name) => !listed.includes(name)).map((name) => `${owner}.${name}`);
  });
  const names = [...globals.filter((name) => !ALLOWED_GLOBALS.includes(name)), ...members];
  return names.filter((name) => /^[\w.]+$/.test(name));
}

/** The methods of listed prototypes that no owner on the list has. */
function unlistedMethods(): string[] {
  const prototypes = Object.keys(BUILT_INS).filter((owner) => owner.endsWith(".prototype"));
  const names = prototypes.flatMap((owner) => Object.getOwnPropertyNames(builtInNamed(owner)));
  return names.filter((name) => !ALLOWED_MEMBERS.includes(name) && !FUNCTION_PARTS.includes(name));
}

/** Finds where a game uses a built-in, or a kind of syntax, that a firmware need not have. */
export async function findUnlistedUses(game: Pick<AddedGame, "asModule">): Promise<UnlistedUse[]> {
  // The bundler knows a global from a local of the same name.
  const globals = unlistedGlobals();
  const marks = globals.flatMap((name, index) =>
    [name, `globalThis.${name}`].map((each) => [each, `__unlisted${index}`]),
  );
  const bundle = await game.asModule(Object.fromEntries(marks));
  const tokens = [...tokenizer(bundle.script, { ecmaVersion: "latest", sourceType: "module" })];
  const textOf = (token: Token | undefined): string => (token ? bundle.script.slice(token.start, token.end) : "");
  const isMember = (at: number): boolean => [".", "?."].includes(textOf(tokens[at - 1]));
  // A method is known by its name alone, so one that the game itself also declares is taken for the game's.
  const declared = new Set(tokens.filter((_, at) => !isMember(at) || textOf(tokens[at + 1]) === "=").map(textOf));
  const methods = unlistedMethods().filter((name) => !declared.has(name));

  /** The unlisted thing that a token is, if it is one. */
  const nameAt = (at: number): string | undefined => {
    const [text, next] = [textOf(tokens[at]), textOf(tokens[at + 1])];
    if (isMember(at)) return next === "(" && methods.includes(text) ? text : undefined;
    if (tokens[at].type === tokTypes.num) return text.endsWith("n") ? "BigInt" : undefined;
    if (text === "import") return next === "(" ? "import()" : undefined;
    if (text === "async" || text === "await") return /^[\w(*]/.test(next) ? text : undefined;
    return tokens[at].type === tokTypes.name ? globals[Number(text.match(MARK)?.[1])] : undefined;
  };
  return tokens.flatMap((token, at) => {
    const name = nameAt(at);
    return name === undefined ? [] : { place: bundle.placeAt(token.start), name };
  });
}

/** Says of a use that it is not allowed. */
export function describeUnlistedUse({ place, name }: UnlistedUse): string {
  return `${place}: ${name} is not among the built-ins that a handheld keeps. docs/cartridges.md lists them.`;
}
