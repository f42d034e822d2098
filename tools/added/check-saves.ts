import { isDeepStrictEqual } from "node:util";
import { isSavedMode } from "arcade/saved-games";
import type { Session } from "arcade/session";
import type { Game, GameDefinition } from "engine/game";
import { Handheld } from "sim/headless/handheld";
import { handheldFor, namingTheTick } from "sim/headless/play-replay";
import { storeWithSave } from "sim/headless/saved-game";
import { runFramesWhile, withinTimeLimit } from "sim/headless/time-limit";
import { withinWorkLimit } from "sim/soft/probes";
import { hashScreen } from "sim/soft/rgb565";
import { UserError } from "tools/system/user-error";
import { RandomPlayer } from "./check-player";
import type { Lineup } from "./lineup";

/** A game is asked for its save this often, and whenever its revision changes. */
const SAVE_EVERY_TICKS = 30;

/** Long enough for a game to open its save in slices. A continued game is played for twice as long. */
const OPENING_TICKS = 240;

/** How many of the saves that were seen are continued. */
const SAVES_TRIED = 8;

/** What a game's `save()` returned, and in which mode. */
interface Save {
  readonly mode: string;
  readonly bytes: Uint8Array;
}

/** What a game would save now. */
function saveOf(game: Game | undefined): Uint8Array | undefined {
  return withinWorkLimit(() => game?.save?.(0))?.slice();
}

/** Continues a game from some bytes, as the arcade does. What `start` throws is thrown on, and not just shown. */
export function continueFrom(lineup: Lineup, definition: GameDefinition, { mode, bytes }: Save, seed = 1): Handheld {
  const errors: unknown[] = [];
  const start: GameDefinition["start"] = (context) => {
    try {
      return definition.start(context);
    } catch (error) {
      errors.push(error);
      throw error;
    }
  };
  const store = storeWithSave(definition, mode, bytes);
  const options = { game: definition.id, continue: true, seed, store, games: [{ ...definition, start }] };
  return namingTheTick(() => {
    const handheld = withinTimeLimit(() => new Handheld(options, lineup.assets));
    if (errors.length > 0) throw errors[0];
    return handheld;
  });
}

/** Collects a game's saves while it is played, and then says whether a player could continue from them. */
export class SaveCheck {
  private readonly saves: Save[] = [];
  private hasSaveMethod = false;
  private mostBytes = 0;
  /** Whether the bytes ever changed within one game, and whether the arcade was ever told of news. */
  private haveBytesChanged = false;
  private hasNews = false;
  private last: { game: Game; revision: number | undefined; bytes: Uint8Array | undefined } | undefined;

  /** Checks one game of a lineup. */
  constructor(
    private readonly lineup: Lineup,
    private readonly definition: GameDefinition,
  ) {}

  /** Looks at a game after a frame. */
  watch({ game, mode, bookkeeper }: Session, tick: number): void {
    if (game.save === undefined) return;
    this.hasSaveMethod = true;
    if (!isSavedMode(this.definition, mode) || bookkeeper.isDecided) return;
    const last = this.last?.game === game ? this.last : undefined;
    const isRevised = last !== undefined && last.revision !== game.revision;
    if (last && !isRevised && tick % SAVE_EVERY_TICKS !== 0) return;
    const bytes = saveOf(game);
    this.hasNews ||= isRevised || game.skip !== undefined;
    this.last = { game, revision: game.revision, bytes };
    if (bytes === undefined || isDeepStrictEqual(bytes, last?.bytes)) return;
    this.haveBytesChanged ||= last !== undefined;
    this.mostBytes = Math.max(this.mostBytes, bytes.length);
    this.saves.push({ mode: mode.id, bytes });
  }

  /** What is wrong with the game's saving, from all that was watched. */
  faults(): string[] {
    const { saveBytes } = this.definition;
    if (saveBytes === undefined) {
      return this.hasSaveMethod ? ["It is never saved: it has a save(), but its definition has no saveBytes."] : [];
    }
    if (!this.hasSaveMethod) return ["It is never saved: its definition has saveBytes, but the game has no save()."];
    if (this.mostBytes > saveBytes) {
      return [`save() returned ${this.mostBytes} bytes, which is more than saveBytes (${saveBytes}).`];
    }
    if (this.haveBytesChanged && !this.hasNews) {
      return ["It is never saved: give the game a number called revision, and change that with each move."];
    }
    const stride = Math.ceil(this.saves.length / SAVES_TRIED);
    for (const save of this.saves.filter((_, index) => (this.saves.length - 1 - index) % stride === 0)) {
      const fault = this.whyNotContinued(save);
      if (fault !== undefined) return [`It cannot continue from its own save. ${fault}`];
    }
    return [];
  }

  /** Whether the game can be continued, though no play gave a save to try. */
  get isUntried(): boolean {
    return this.definition.saveBytes !== undefined && this.saves.length === 0;
  }

  /** Continues from a save and plays on, and says what went wrong, if anything did. */
  private whyNotContinued(save: Save): string | undefined {
    const { lineup, definition } = this;
    try {
      return lineup.explaining(() => {
        const continued = continueFrom(lineup, definition, save);
        const newGame = { game: definition.id, mode: save.mode, seed: 1, ticks: 0, events: [] };
        const started = handheldFor(newGame, { games: [definition], assets: lineup.assets });
        const [opened, fresh] = [continued, started].map(leaveToOpen);
        if (continued.screen === "notice") {
          return `The player is told: ${[...new Set(continued.display.texts)].join(" ")}`;
        }
        if (isDeepStrictEqual(opened, fresh) && !fresh.saves.some((bytes) => isDeepStrictEqual(bytes, save.bytes))) {
          return "Continue starts a new game. Read context.saved in start().";
        }
        playOn(continueFrom(lineup, definition, save));
        return undefined;
      });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return `${error.message}\nstart() must read all that save() wrote, in the same order and with the same methods.`;
    }
  }
}

/** Leaves a game that has just begun alone for a while. Returns its saves before and after, and then its picture. */
function leaveToOpen(handheld: Handheld): { saves: (Uint8Array | undefined)[]; screen: string } {
  const game = handheld.arcade.session?.game;
  const isOpening = (): boolean => handheld.tick < OPENING_TICKS && handheld.screen === "play";
  return namingTheTick(() => {
    const first = saveOf(game);
    runFramesWhile(isOpening, () => handheld.frame());
    return { saves: [first, game?.outcome ? undefined : saveOf(game)], screen: hashScreen(handheld.display.pixels) };
  }, handheld);
}

/** Plays a continued game at random for a little while. */
function playOn(handheld: Handheld): void {
  const player = new RandomPlayer(handheld, 1, [3, 10]);
  const isPlaying = (): boolean => handheld.tick < 2 * OPENING_TICKS && handheld.arcade.session !== undefined;
  const runFrame = (): void => {
    player.act();
    handheld.frame();
  };
  namingTheTick(() => runFramesWhile(isPlaying, runFrame), handheld);
}
