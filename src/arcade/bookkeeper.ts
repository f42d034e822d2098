import type { Game, GameDefinition, Mode, Outcome } from "engine/game";
import { Autosave } from "./autosave";
import type { Identity } from "./identity";
import { lifeOf, type StoredGame } from "./saved-game";
import { isSavedMode, type SavedGame } from "./saved-games";
import type { Scorekeeper } from "./scorekeeper";
import type { Shell } from "./shell";

/** The most characters of a game's `progress` that are saved. */
export const MAX_PROGRESS_LENGTH = 20;

/** Has the last word on what a game stores, for a host on which something else can change the saves meanwhile. */
export interface SaveGuard {
  /** Whether the game may store anything at all. If not, the guard has sent the player elsewhere. */
  mayStore(): boolean;
  /** Whether the game may take the place of the saved one. */
  maySave(): boolean;
}

/** Writes what one game has earned, and the game itself, in an order that no power cut can make a wrong one. */
export class Bookkeeper {
  readonly autosave: Autosave | undefined;
  /** This game as it was last saved or continued. Undefined while the saved game is not this one. */
  lastSaved: StoredGame | undefined;
  guard: SaveGuard | undefined = undefined;
  /** Whether the game has had a result. */
  isDecided: boolean;
  /** Whether the game goes on after its result, which nothing may then change. */
  private isUnranked: boolean;
  /** Whether the score so far is ranked. Only a high score can be part of the way to a better one. */
  private ranksEarly: boolean;

  /** Keeps the books of a game that is new, or was continued from a save. */
  constructor(
    private readonly shell: Shell,
    private readonly definition: GameDefinition,
    private readonly mode: Mode,
    private readonly game: Game,
    private readonly identity: Identity,
    private readonly scorekeeper: Scorekeeper,
    saved: SavedGame | undefined,
  ) {
    this.lastSaved = saved;
    this.isDecided = this.isUnranked = saved?.isUnranked ?? false;
    this.ranksEarly = definition.pace === "action" && mode.ranking?.best === "highest" && !this.isUnranked;
    if (saved && (this.ranksEarly || this.isUnranked)) scorekeeper.findEntry();
    if (isSavedMode(definition, mode)) {
      this.autosave = new Autosave(shell.savedGames, definition, game, saved !== undefined, (bytes) =>
        this.save(bytes),
      );
    }
  }

  /** Stores the stars, the game in progress, and then its score so far, which is thus never ahead of its save. */
  storeProgress(): void {
    const { game, scorekeeper } = this;
    if (this.guard?.mayStore() === false) return;
    scorekeeper.keepStars(game.stars);
    this.autosave?.flush();
    const earned = this.ranksEarly ? this.checkScore(Math.floor(game.earnedScore ?? game.score)) : 0;
    const ranked = scorekeeper.entry?.score ?? 0;
    // Playing on after a result can only improve it.
    const isNews = this.ranksEarly && (this.isDecided ? earned > ranked : Math.max(earned, 0) !== ranked);
    if (isNews) scorekeeper.rank({ score: earned > 0 ? earned : undefined, record: this.record });
    else scorekeeper.keepRecord(this.record);
  }

  /** Stores a result. Its first write ends the save: that of the entry, or else the erasing. Returns false if the guard forbade it. */
  storeResult({ rankedScore }: Outcome): boolean {
    const { scorekeeper, lastSaved, record } = this;
    if (this.guard?.mayStore() === false) return false;
    const ranking = this.mode.ranking;
    const isRanked = rankedScore !== undefined && ranking !== undefined && !this.isUnranked;
    const score = isRanked && (this.checkScore(rankedScore) > 0 || ranking.best === "lowest") ? rankedScore : undefined;
    if (this.isDecided && !isRanked) {
      // An earlier result stands.
      scorekeeper.end(lastSaved && lifeOf(lastSaved), record);
    } else {
      const hasOlderCopies = lastSaved !== undefined || scorekeeper.wouldFall(score);
      scorekeeper.rank({ score, record, ended: hasOlderCopies ? this.identity.value : undefined });
    }
    this.isDecided = true;
    this.ranksEarly &&= isRanked;
    if (lastSaved) this.eraseSave(lastSaved);
    scorekeeper.keepStars(this.game.stars);
    this.autosave?.stop();
    return true;
  }

  /** Makes the result final, and saves the game again, so that it can be continued for fun. */
  goOnUnranked(): void {
    if (!this.isDecided || this.isUnranked) return;
    this.isUnranked = true;
    this.ranksEarly = false;
    this.autosave?.restart();
  }

  /** Notes that a game is left for good, if an older copy of its entry could otherwise come back and beat it. */
  close(): void {
    if (this.scorekeeper.hasFallen && !this.lastSaved) this.scorekeeper.end(this.identity.value);
  }

  /** The game's bid for the extra record. */
  private get record(): number | undefined {
    const { record } = this.game;
    return record === undefined ? undefined : this.checkScore(Math.floor(record));
  }

  /** Stores the game's bytes, with what Continue will say of them. */
  private save(bytes: Uint8Array): void {
    const { game, guard, isUnranked } = this;
    if (guard && !(guard.mayStore() && guard.maySave())) return;
    const score = this.checkScore(Math.floor(game.earnedScore ?? game.score));
    const progress = game.progress?.slice(0, MAX_PROGRESS_LENGTH) ?? "";
    const label = { id: this.identity.value, isUnranked, score, progress };
    this.lastSaved = this.shell.savedGames.save(this.definition, this.mode, bytes, label);
  }

  /** Erases this game's save, unless another game has been saved in its place. */
  private eraseSave({ id }: StoredGame): void {
    const { savedGames } = this.shell;
    const stored = savedGames.find(this.definition.id);
    this.lastSaved = undefined;
    if (stored === undefined || stored.id === id) savedGames.erase(this.definition.id);
  }

  /** Passes a score on, or throws if a table could not hold it exactly. */
  private checkScore(score: number): number {
    if (Number.isSafeInteger(score)) return score;
    const rule = `a whole number no further from 0 than ${Number.MAX_SAFE_INTEGER}`;
    throw new RangeError(`${this.definition.id} gave the score ${score}, which must be ${rule}`);
  }
}
