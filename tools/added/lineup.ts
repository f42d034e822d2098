import { CATALOGUE } from "catalogue";
import type { GameDefinition } from "engine/game";
import { diskAssets } from "sim/headless/disk-assets";
import { FaultInPlay } from "sim/headless/play-replay";
import type { GameConsole, PageLineup } from "sim/soft/added-game";
import { NeverEnds } from "sim/soft/probes";
import { quote } from "sim/soft/quote";
import type { SoftAssets } from "sim/soft/soft-assets";
import { describeGamesOnNameplate } from "tools/cartridge/nameplate";
import type { FileSet } from "tools/system/folders";
import { UserError } from "tools/system/user-error";
import { AddedGame } from "./added-game";
import { objectionToId } from "./definition";

/** What `--games` and `--add` said. */
export interface LineupOptions {
  readonly games?: string;
  readonly add?: readonly string[];
}

/** The built-in games that a list such as "bricks,go" names, in the launcher's order. */
export function builtInGames(list: string | undefined): readonly GameDefinition[] {
  if (list === undefined) return CATALOGUE;
  const ids = list.split(/[\s,]+/).filter((id) => id !== "" && id !== "none");
  const known = CATALOGUE.map(({ id }) => id);
  const unknown = ids.find((id) => !known.includes(id));
  if (unknown === undefined) return CATALOGUE.filter(({ id }) => ids.includes(id));
  throw new UserError(`There is no built-in game ${quote(unknown)}. Known: ${known.join(", ")}, or none.`);
}

/** The games of one build: some of the built-in ones, and any from the user's folders, which come first. */
export class Lineup {
  readonly games: readonly GameDefinition[];
  readonly assets: SoftAssets;

  /** Lines up some games. By default those are the built-in ones. */
  constructor(
    private readonly builtIn: readonly GameDefinition[] = CATALOGUE,
    readonly added: readonly AddedGame[] = [],
  ) {
    this.games = [...added.map(({ definition }) => definition), ...builtIn];
    this.assets = diskAssets.withSheets(added.map(({ name, sheet }) => ({ name, file: sheet })));
  }

  /** Builds the lineup that a command's options ask for. */
  static async open({ games, add = [] }: LineupOptions): Promise<Lineup> {
    const builtIn = builtInGames(games);
    if (builtIn.length + add.length === 0) throw new UserError("--games leaves no game. Name one, or use --add.");
    const added: AddedGame[] = [];
    for (const [index, folder] of add.entries()) {
      const game = await AddedGame.open(folder, index);
      const earlier = added.map(({ definition }) => definition.id);
      const objection = objectionToId(game.definition.id, earlier);
      if (objection !== undefined) throw new UserError(`${folder}: ${objection}.`);
      added.push(game);
    }
    return new Lineup(builtIn, added);
  }

  /** Does some playing on Node. If a game throws, the error names its own file and line, and the tick. */
  explaining<T>(play: () => T): T {
    try {
      return play();
    } catch (fault) {
      if (!(fault instanceof FaultInPlay)) throw fault;
      const { cause, tick } = fault;
      const builtInPlace =
        cause instanceof Error ? cause.stack?.match(/src[\\/]games[\\/][^:\s]+:\d+/)?.[0] : undefined;
      const place = this.added.map((game) => game.placeOfError(cause)).find(Boolean) ?? builtInPlace;
      if (cause instanceof NeverEnds) {
        throw new UserError(`${place ?? "The game"} was stopped at tick ${tick}: ${cause.message}.`);
      }
      throw new UserError(`${place ?? "The game"} threw at tick ${tick}: ${cause}`);
    }
  }

  /** The same games, loaded afresh so that their `console` prints somewhere. Otherwise it is silent. */
  gamesPrintingTo(output: GameConsole): GameDefinition[] {
    return [...this.added.map((game) => game.load(output).definition), ...this.builtIn];
  }

  /** What the page needs to show these games. */
  forPage(): PageLineup {
    const base64 = (bytes: Uint8Array): string => Buffer.from(bytes).toString("base64");
    return {
      builtIn: this.builtIn.map(({ id }) => id),
      added: this.added.map(({ script, name, sheet }) => ({ script, name, sheet: base64(sheet) })),
    };
  }

  /** Makes the firmware's sources hold these games, and no code or art of any other. */
  async applyTo(sources: FileSet): Promise<void> {
    const leftOut = CATALOGUE.filter((game) => !this.builtIn.includes(game)).map(({ id }) => id);
    if (leftOut.length + this.added.length === 0) return;
    const isLeftOut = (path: string): boolean =>
      leftOut.some((id) => path.startsWith(`src/games/${id}/`) || path.startsWith(`assets/generated/sheets/${id}.`));
    const manifest: { modules: Record<string, string> } = JSON.parse(String(sources.get("src/games/manifest.json")));
    for (const path of sources.keys()) if (isLeftOut(path)) sources.delete(path);
    for (const name of Object.keys(manifest.modules)) if (isLeftOut(`src/${name}`)) delete manifest.modules[name];
    for (const game of this.added) {
      manifest.modules[`games/${game.name}/*`] = `./${game.name}/*`;
      sources.set(`src/games/${game.name}/definition.js`, Buffer.from((await game.asModule()).script));
      sources.set(`assets/generated/sheets/${game.name}.sheet`, game.sheet);
    }
    sources.set("src/games/manifest.json", Buffer.from(JSON.stringify(manifest)));
    describeGamesOnNameplate(sources, this.games);
    sources.delete("src/catalogue.ts");
    sources.set("src/catalogue.js", Buffer.from(this.catalogueScript()));
  }

  /** The firmware's list of games. Each folder names its definition as it likes, so it is found by its id. */
  private catalogueScript(): string {
    const folders = [...this.added.map(({ name }) => name), ...this.builtIn.map(({ id }) => id)];
    const imports = folders.map((folder, index) => `import * as game${index} from "games/${folder}/definition";`);
    const entries = this.games.map(
      ({ id }, index) => `Object.values(game${index}).find((each) => each?.id === "${id}")`,
    );
    return `${imports.join("\n")}\nexport const CATALOGUE = Object.freeze([${entries.join(",\n")}]);\n`;
  }
}
