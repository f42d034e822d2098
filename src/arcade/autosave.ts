import { TICKS_PER_SECOND } from "engine/clock";
import type { Game, GameDefinition } from "engine/game";
import type { SavedGames } from "./saved-games";

/** A move is saved this long after it is made, so that a run of quick moves wears the flash once. */
const MOVE_TICKS = 5 * TICKS_PER_SECOND;

/** A game with a clock is saved this often, with the clock set this far ahead and a little more. */
const CLOCK_TICKS = 10 * TICKS_PER_SECOND;
const CLOCK_MARGIN_TICKS = TICKS_PER_SECOND;

/** A continued game counts as safely opened once it has run this long, or an action game one tick. */
const OPENING_TICKS = 3 * TICKS_PER_SECOND;

/** Decides when a game in progress is saved. */
export class Autosave {
  /** False once the game is decided. */
  private isOn = true;
  private savedRevision: number | undefined;
  private unsavedTicks = 0;
  /** The ticks for which the stored clock is still ahead. */
  private clockTicksLeft = 0;
  private openingTicksLeft: number;

  /** Starts to look after a game that is new or continued. It hands the game's bytes to `write`. */
  constructor(
    private readonly savedGames: SavedGames,
    private readonly definition: GameDefinition,
    private readonly game: Game,
    isContinued: boolean,
    private readonly write: (bytes: Uint8Array) => void,
  ) {
    this.savedRevision = game.revision;
    this.openingTicksLeft = isContinued ? OPENING_TICKS : 0;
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

  /** Saves no more. */
  stop(): void {
    this.finishOpening();
    this.isOn = false;
  }

  /** Saves now, with news or without, and from then on as usual. */
  restart(): void {
    this.isOn = true;
    this.store(0);
  }

  /** Notes that the save opened without harm. */
  finishOpening(): void {
    if (this.openingTicksLeft === 0) return;
    this.openingTicksLeft = 0;
    this.savedGames.clearOpening();
  }

  /** Saves the game, with any clock some ticks ahead. */
  private store(ticksAhead: number): void {
    const bytes = this.game.save?.(ticksAhead);
    this.unsavedTicks = 0;
    this.savedRevision = this.game.revision;
    if (bytes === undefined) return;
    this.clockTicksLeft = ticksAhead - CLOCK_MARGIN_TICKS;
    this.write(bytes);
  }
}
