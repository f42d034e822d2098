import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, posix, relative, resolve, sep } from "node:path";
import { BadFile, parseJsonFile } from "sim/soft/json-file";
import { findSdk } from "tools/sdk/sdk";
import type { FileSet } from "tools/system/folders";
import { readUserFile } from "tools/system/user-files";
import * as v from "valibot";

/** A JSON object. */
export type Json = Record<string, unknown>;

/** What the SDK's base manifest calls its folders. */
const SDK_FOLDERS = { MODDABLE: "", MODULES: "modules", BUILD: "build", COMMODETTO: "modules/commodetto" };

/** The firmware's manifest takes this in before the board's, so that a board can change what it sets. */
const PANEL_DEFAULTS = "$(MODULES)/drivers/ili9341/manifest.json";

/** Stands for the SDK's folder where there is none. */
const NO_SDK = resolve("/no-moddable-sdk");

/** Whether a value is a JSON object. */
export function isJson(value: unknown): value is Json {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Merges as mcconfig does: objects by key, arrays by index, and otherwise the later value wins. */
function mergeInto(target: object, source: object): void {
  for (const [key, value] of Object.entries(source)) {
    const old = Object.hasOwn(target, key) ? Reflect.get(target, key) : undefined;
    if (old && value && typeof old === "object" && typeof value === "object") mergeInto(old, value);
    else Object.defineProperty(target, key, { value: structuredClone(value), enumerable: true, writable: true });
  }
}

/** The one entry of `platforms` that mcconfig takes for a board. */
function platformOf(platforms: unknown, board: string): Json | undefined {
  const entries = Object.entries(isJson(platforms) ? platforms : {});
  const matching = (target: string): [string, unknown] | undefined =>
    entries.find(([name]) => {
      if (name.endsWith("/*")) return target.startsWith(name.slice(0, -1));
      return name.startsWith("*/") ? target.endsWith(name.slice(1)) : name === target;
    });
  const entry = (matching(`esp32/${board}`) ?? matching("esp32") ?? matching("..."))?.[1];
  return isJson(entry) ? entry : undefined;
}

/** The path of a file from a folder, if it is inside that. */
function pathInside(folder: string, path: string): string | undefined {
  const from = relative(folder, path);
  return from.split(sep)[0] === ".." || isAbsolute(from) ? undefined : from.replaceAll(sep, "/");
}

/** A board's manifest with all that it includes, as mcconfig merges them. */
export class MergedManifest {
  readonly config: Json = {};
  readonly defines: Json = {};
  /** The variables of `build`. */
  readonly build: Json = {};
  /** The parts that count of each manifest that is not the SDK's: its top level, and its entry of `platforms`. */
  readonly ownParts: Json[] = [];
  /** Those manifests and the scripts beside them, arranged so that they build from any one folder. */
  readonly files: FileSet = new Map();
  private readonly sdkRoot = findSdk()?.root ?? NO_SDK;
  private readonly folder: string;
  private readonly seen = new Set<string>();
  /** The folders outside the board's own that it includes from. */
  private readonly otherFolders: string[] = [];

  /** Reads a manifest, or throws `BadFile`. */
  constructor(path: string) {
    this.folder = realpathSync(dirname(path));
    for (const [name, folder] of Object.entries(SDK_FOLDERS)) this.build[name] = join(this.sdkRoot, folder);
    this.include(PANEL_DEFAULTS, path);
    this.read(join(this.folder, basename(path)));
  }

  /** Merges in a manifest. Its variables come before those of what it includes, and all the rest after. */
  private read(path: string): void {
    if (this.seen.has(path)) return;
    this.seen.add(path);
    const manifest = parseJsonFile(readUserFile(path), v.record(v.string(), v.unknown()));
    const platform = platformOf(manifest.platforms, basename(this.folder).toLowerCase());
    const parts = platform ? [manifest, platform] : [manifest];
    for (const { build } of parts) this.takeVariables(isJson(build) ? build : {}, path);
    const included = parts.flatMap(({ include }) => include ?? []).map((include) => this.include(include, path));
    for (const { config, defines } of parts) {
      if (isJson(config)) mergeInto(this.config, config);
      if (isJson(defines)) mergeInto(this.defines, defines);
    }
    if (this.isOfSdk(path)) return;
    this.ownParts.push(...parts);
    const platforms = platform && { esp32: { ...platform, include: undefined } };
    this.stage(path, { ...manifest, include: included, platforms });
  }

  /** Notes the variables that a manifest sets. */
  private takeVariables(build: Json, path: string): void {
    for (const [name, value] of Object.entries(build)) {
      const text = typeof value === "string" ? this.expand(value) : undefined;
      this.build[name] = text?.startsWith("./") ? join(dirname(path), text) : (text ?? value);
    }
  }

  /** Puts each variable's value in its place. */
  private expand(text: string): string {
    return text.replace(/\$\(([^)]+)\)/g, (whole, name) => String(this.build[name] ?? process.env[name] ?? whole));
  }

  /** Merges in what a manifest includes, and returns how its staged copy must name that. */
  private include(include: unknown, from: string): string {
    if (typeof include !== "string") throw new BadFile("each include must be the path of a file on this computer");
    const path = resolve(dirname(from), this.expand(include));
    // What the SDK lacks is for mcconfig to name, so that a board can be checked with no SDK at all.
    if (this.isOfSdk(path) && !existsSync(path)) return include;
    if (!existsSync(path)) throw new BadFile(`it includes ${JSON.stringify(include)}, and there is no ${path}`);
    try {
      this.read(path);
    } catch (error) {
      throw error instanceof BadFile ? new BadFile(`in ${path}, ${error.message}`) : error;
    }
    const inSdk = pathInside(this.sdkRoot, path);
    if (inSdk !== undefined && this.isOfSdk(path)) return `$(MODDABLE)/${inSdk}`;
    return `./${posix.relative(posix.dirname(`/${this.stagedPath(from)}`), `/${this.stagedPath(path)}`)}`;
  }

  /** Whether a file is one of the SDK's own. A board may be kept inside the SDK's folder. */
  private isOfSdk(path: string): boolean {
    return pathInside(this.sdkRoot, path) !== undefined && pathInside(this.folder, path) === undefined;
  }

  /** Where a file goes among the board's files. */
  private stagedPath(path: string): string {
    const inside = pathInside(this.folder, path);
    if (inside !== undefined) return inside;
    if (!this.otherFolders.includes(dirname(path))) this.otherFolders.push(dirname(path));
    return `included-${this.otherFolders.indexOf(dirname(path))}/${basename(path)}`;
  }

  /** Adds a manifest to the board's files, with the scripts beside it. mcconfig reads only plain UTF-8. */
  private stage(path: string, manifest: Json): void {
    this.files.set(this.stagedPath(path), Buffer.from(JSON.stringify(manifest, undefined, 2)));
    for (const name of readdirSync(dirname(path))) {
      const script = join(dirname(path), name);
      if (name.endsWith(".js")) this.files.set(this.stagedPath(script), readFileSync(script));
    }
  }
}
