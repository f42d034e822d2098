import type { StoredGame } from "arcade/saved-game";
import { describeSavedGame } from "arcade/saved-games";
import { CATALOGUE } from "catalogue";
import { isSameBytes } from "engine/bytes";
import type { GameDefinition } from "engine/game";
import { doctorLuckyDefinition } from "games/doctor-lucky/definition";
import { BadFile } from "sim/soft/json-file";
import { type Fate, type Keys, mergeSaves } from "sim/soft/merge-saves";
import { formatSavesFile, parseSavesFile, withHeld } from "sim/soft/saves-file";
import { download, refuse, say } from "./page";
import type { WebConsole } from "./web-console";
import { describeWorld, openWorld, storeWorld, type World, type WorldPicker } from "./world-picker";

const LUCKY = doctorLuckyDefinition.id;

/** What the user is told of an unfinished game that is not simply added. */
const NEWS: Readonly<Partial<Record<Fate, (title: string) => string>>> = {
  declined: (title) => `The file's unfinished game of ${title} was left out.`,
  "theirs ended": (title) => `The file's game of ${title} has ended since, so it cannot be continued.`,
  "ours ended": (title) => `This browser's game of ${title} has ended elsewhere, so it cannot be continued.`,
};

/** Compiles the world in a file of saves, or throws `BadFile`. */
async function openWorldOfFile(file: Uint8Array): Promise<World> {
  try {
    return await openWorld(file);
  } catch (error) {
    throw new BadFile(`its world cannot be used: ${error instanceof Error ? error.message : error}`);
  }
}

/** Carries saves between this browser and files. */
export class SavesTransfer {
  /** Takes the parts that hold the saves and the world. */
  constructor(
    private readonly handheld: WebConsole,
    private readonly worlds: WorldPicker,
  ) {}

  /** Hands the user all the saves, the game in progress included. */
  download(): void {
    const saves = this.pauseAndGather();
    if (saves.size === 0) {
      refuse("Nothing is stored in this browser yet.");
      return;
    }
    download("rifle-range-saves.json", formatSavesFile({ saves, world: this.worlds.world?.file }));
    say("Load that file in any other browser to bring your scores and games along.");
  }

  /** Adds a file's saves to this browser's. If it throws, none of them has been added. A game in progress stays paused. */
  async load(bytes: Uint8Array): Promise<void> {
    const { handheld, worlds } = this;
    const file = parseSavesFile(bytes);
    const theirWorld = file.world && (await openWorldOfFile(file.world));
    const isOtherWorld = !isSameBytes(worlds.world?.file, file.world);
    const { keys, fates, hasSavedGame } = mergeSaves(
      this.pauseAndGather(),
      file.saves,
      handheld.lineup.games,
      (id, ours, theirs) => this.askToTake(id, ours, theirs, id === LUCKY && isOtherWorld),
    );
    // A saved game opens only in its own world. With none to think of, the file's world may replace the default one.
    const isWorldFree = worlds.world === undefined && (fates.get(LUCKY) === "same" || !hasSavedGame(LUCKY));
    const takesWorld = isOtherWorld && (fates.get(LUCKY) === "taken" || isWorldFree);
    if (!handheld.store.replaceAll(keys, () => takesWorld && storeWorld(theirWorld))) {
      refuse("The file was not loaded, and nothing was changed: this browser's storage is full or unavailable.");
      return;
    }
    if (takesWorld) worlds.use(theirWorld);
    handheld.followNewSaves();
    const news = [...fates].flatMap(([id, fate]) => NEWS[fate]?.(this.gameOf(id)?.title ?? id) ?? []);
    if (takesWorld) news.push(describeWorld(theirWorld));
    else if (isOtherWorld && theirWorld) news.push(`The file's world, ${theirWorld.name}, was left out.`);
    say(["The file's scores and games have been added to this browser's.", ...news].join(" "));
  }

  /** Stores any game in progress, and returns all the saves, with whatever the storage would not take. */
  private pauseAndGather(): Keys {
    const { handheld } = this;
    handheld.send([0, "SUSPEND"]);
    return withHeld(handheld.store.snapshot(), handheld.arcade.shell.saves);
  }

  /** The game with an id, if it is on the page or is a built-in one that was left out. */
  private gameOf(id: string): GameDefinition | undefined {
    return [...this.handheld.lineup.games, ...CATALOGUE].find((game) => game.id === id);
  }

  /** Whether to take a file's unfinished game. It asks if that would replace a game or a chosen world. */
  private askToTake(id: string, ours: StoredGame | undefined, theirs: StoredGame, changesWorld: boolean): boolean {
    const game = this.gameOf(id);
    const describe = (stored: StoredGame): string => {
      const mode = game?.modes.find((each) => each.id === stored.modeId) ?? { id: stored.modeId, name: stored.modeId };
      return describeSavedGame(game ?? { pace: "turns" }, { ...stored, mode }).join(", ");
    };
    const lostWorld = changesWorld ? this.worlds.world?.name : undefined;
    const losses = [
      ...(ours ? [`this browser's game (${describe(ours)})`] : []),
      ...(lostWorld === undefined ? [] : [`this browser's world (${lostWorld})`]),
    ];
    if (losses.length === 0) return true;
    return confirm(
      `The file has an unfinished game of ${game?.title ?? id} (${describe(theirs)}). Replace ${losses.join(" and ")}?`,
    );
  }
}
