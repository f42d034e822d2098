import { isSameBytes } from "engine/bytes";
import { TICKS_PER_SECOND } from "engine/clock";
import type { Game, GameDefinition, Mode } from "engine/game";
import type { SavedGames } from "./saved-games";

/** A move is saved this long after it is made, so that a run of quick moves wears the flash once. */
const MOVE_TICKS = 5 * TICKS_PER_SECOND;

/** A game with a clock is saved this often, with the clock set this far ahead and a little more. */
const CLOCK_TICKS = 10 * TICKS_PER_SECOND;
const CLOCK_MARGIN_TICKS = TICKS_PER_SECOND;

/** A continued game counts as safely opened once it has run this long, or an action game one tick. */
const OPENING_TICKS = 3 * TICKS_PER_SECOND;

/** What an autosave tells its session. */
export interface AutosaveListener {
  /** This game is about to be stored for the first time. */
  onFirstSave(): void;
  /** Another browser tab has stored a game of its own, which this one would replace. */
  onRivalSave(): void;
  /** Another browser tab has gone on with this very game, so what is here is out of date. */
  onOvertaken(): void;
}

/** Stores one game in progress, and never over anything that it has not seen. */
export class Autosave {
  /** False once the game is decided, or the player has chosen to keep another save. */
  private isOn = true;
  /** Whether the stored game is this one. */
  private isOwner: boolean;
  /** The stored game, as last seen. */
  private seen: Uint8Array | undefined;
  private savedRevision: number | undefined;
  private unsavedTicks = 0;
  /** The ticks for which the stored clock is still ahead. */
  private clockTicksLeft = 0;
  private openingTicksLeft: number;

  /** Starts to look after a game that is new, or was continued from some bytes. */
  constructor(
    private readonly savedGames: SavedGames,
    private readonly definition: GameDefinition,
    private readonly mode: Mode,
    private readonly game: Game,
    saved: Uint8Array | undefined,
    private readonly listener: AutosaveListener,
  ) {
    this.isOwner = saved !== undefined;
    this.seen = saved ?? savedGames.load(definition)?.bytes;
    this.savedRevision = game.revision;
    this.openingTicksLeft = saved === undefined ? 0 : OPENING_TICKS;
  }

  /** Saves when it is time, some ticks on. An action game is left alone, since a write would make it stutter. */
  step(ticks: number): void {
    const isAction = this.definition.pace === "action";
    if (this.openingTicksLeft > ticks && !isAction) this.openingTicksLeft -= ticks;
    else this.finishOpening();
    if (!this.isOn || isAction) return;
    const { game } = this;
    if (game.skip) {
      this.clockTicksLeft -= ticks;
      if (this.clockTicksLeft <= 0) this.store(CLOCK_TICKS + CLOCK_MARGIN_TICKS);
    }
    if (game.revision === this.savedRevision) return;
    this.unsavedTicks += ticks;
    if (this.unsavedTicks >= MOVE_TICKS) this.store(game.skip ? CLOCK_TICKS + CLOCK_MARGIN_TICKS : 0);
  }

  /** Saves now, with any clock as it stands, if there is news. */
  flush(): void {
    this.finishOpening();
    if (this.isOn && (this.game.skip || this.game.revision !== this.savedRevision)) this.store(0);
  }

  /** Erases this game's save, now that it is decided, and saves no more. */
  end(): void {
    this.finishOpening();
    if (this.isOn && this.isOwner) this.savedGames.erase(this.definition);
    this.isOn = false;
  }

  /** Takes the player's answer about a rival save: this game replaces it, or is not saved. */
  settleRivalry(shouldReplace: boolean): void {
    this.isOn = shouldReplace;
    this.seen = this.savedGames.load(this.definition)?.bytes;
    this.flush();
  }

  /** Whether another tab has changed this game's own save. If so, the listener is told. */
  isOvertaken(): boolean {
    if (!this.isOn || !this.isOwner || isSameBytes(this.savedGames.load(this.definition)?.bytes, this.seen))
      return false;
    this.isOn = false;
    this.listener.onOvertaken();
    return true;
  }

  /** Notes that the save opened without harm. */
  finishOpening(): void {
    if (this.openingTicksLeft === 0) return;
    this.openingTicksLeft = 0;
    this.savedGames.clearOpening();
  }

  /** Stores the game, with any clock some ticks ahead. */
  private store(ticksAhead: number): void {
    const { savedGames, definition, game } = this;
    const bytes = game.save?.(ticksAhead);
    this.unsavedTicks = 0;
    if (bytes !== undefined) {
      if (this.isOvertaken() || !this.claim()) return;
      if (savedGames.save(definition, this.mode, bytes)) {
        this.seen = bytes.slice();
        this.isOwner = true;
      }
      this.clockTicksLeft = ticksAhead - CLOCK_MARGIN_TICKS;
    }
    this.savedRevision = game.revision;
  }

  /** Whether this game may be stored, which it may not over one that came while it was being played. */
  private claim(): boolean {
    if (this.isOwner) return true;
    const stored = this.savedGames.load(this.definition)?.bytes;
    const isFree = stored === undefined || isSameBytes(stored, this.seen);
    if (isFree) this.listener.onFirstSave();
    else this.listener.onRivalSave();
    return isFree;
  }
}
