import type { Input } from "./input";
import type { Picture } from "./picture";
import type { Random } from "./random";
import type { Sound } from "./sound";
import type { Stage } from "./stage";
import type { Surface } from "./surface";

/** How a mode's score table is ordered and written. */
export interface Ranking {
  readonly best: "highest" | "lowest";
  /** Writes a score with its unit, in at most about 12 characters. The default is the bare number. */
  readonly format?: (score: number) => string;
}

/** One way to play a game. */
export interface Mode {
  /** Used in replays and saves, so it never changes. */
  readonly id: string;
  readonly name: string;
  /** Modes with a ranking get a top ten. */
  readonly ranking?: Ranking;
  /** In a game that can be continued: true for a mode that is never saved, and so leaves the saved game alone. */
  readonly isUnsaved?: boolean;
}

/** A named figure on the result screen. */
export interface Standing {
  readonly name: string;
  readonly value: string;
}

/** How a game ended. */
export interface Outcome {
  /** At most about 20 ASCII characters, such as "You win!". */
  readonly headline: string;
  readonly won: boolean;
  /** Up to four lines, each of at most about 40 characters. */
  readonly details: readonly string[];
  /** 120 by 80 pixels. */
  readonly picture: Picture;
  /** For the score table: a whole number, up to `Number.MAX_SAFE_INTEGER`. Leave it out when this result is not ranked. */
  readonly rankedScore?: number;
  /** For a contest of two: each player's figure, shown in place of the score and the best. */
  readonly standings?: readonly [Standing, Standing];
}

/** An entry that a game adds to the pause menu. Play resumes after it has run. */
export interface PauseEntry {
  readonly label: string;
  run(): void;
}

/** Something to ask before doing what cannot be undone. The safe answer is the default. */
export interface Question {
  /** At most about 20 ASCII characters, such as "Resign?". */
  readonly title: string;
  readonly text: string;
  /** The two answers, each in at most about 26 characters. */
  readonly no: string;
  readonly yes: string;
}

/** What the arcade lends a game. */
export interface GameContext {
  readonly stage: Stage;
  readonly input: Input;
  readonly sound: Sound;
  /** Seeded for this game. Draw from it in `step` only, because frames may skip `draw`. */
  readonly random: Random;
  /** The id of the chosen mode. */
  readonly mode: string;
  /** What `save` last returned, when the player chose to continue. */
  readonly saved: Uint8Array | undefined;
  /** The game's extra record so far, or 0. */
  readonly record: number;
  /** The best of each of the game's `stars` so far. It is empty at first. */
  readonly stars: readonly number[];
  /** The last game's `setUp`, when the player chose Again or Restart. */
  readonly setUp: readonly number[] | undefined;
  /** Whoever the manifest names as the author. */
  readonly author: string;
  /** Says what the four buttons do now, in at most about 8 letters each. An empty label means nothing. */
  setKeys(left: string, shoot: string, right: string, go: string): void;
  /** A file that the user added to the build, such as a world. */
  file(name: string): Uint8Array | undefined;
  /**
   * Says that the game is decided, though it may go on showing its ending. The result is stored on this tick, and the
   * game can no longer be continued. A later ranked result of the same game replaces this one.
   */
  decide(outcome: Outcome): void;
  /**
   * After `decide`, says that the game goes on for fun. Its result is then final. It is saved again and can be
   * continued, until it is decided once more.
   */
  goOnUnranked(): void;
  /** Says that nothing needs the player for a moment, so that whatever has been earned is stored on this tick. */
  standStill(): void;
  /** Asks a question on a screen of its own, after this tick. Play resumes either way. */
  confirm(question: Question, onYes: () => void): void;
  /** Starts a new game in a mode, after this tick. */
  restart(mode: string): void;
  /** Goes back to the game's front page, after this tick. A reason is shown first, and leaves the save untouched. */
  leave(reason?: string): void;
}

/** A game in progress. */
export interface Game {
  /** Plays one tick: reads the input and applies the rules. */
  step(): void;
  /** Draws the whole state, from the back to the front. It runs once a frame, after one or more steps, and changes nothing. */
  draw(surface: Surface): void;
  /** The points so far. */
  readonly score: number;
  /**
   * What counts for the table if the game stops now, where that is not yet all of `score`. An action game that is left
   * early is ranked by this, if the highest is best. The default is `score`.
   */
  readonly earnedScore?: number;
  /** Set it to end the game. The arcade then leaves the game's screen at once. */
  readonly outcome: Outcome | undefined;
  /** This game's bid for the extra record. The highest is kept, even when the player quits. */
  readonly record?: number;
  /** This game's bids for further records, such as a rating of each level: up to 64, each to 255. The highest are kept. */
  readonly stars?: readonly number[];
  /** Bytes that say how the player set this game up, for Again and Restart to hand to the next. */
  readonly setUp?: readonly number[];
  /** True while the game shows a menu of its own. A keyboard's Enter then chooses, and its Escape goes back. */
  readonly isInMenu?: boolean;
  /** While the game waits for the player to start it: the button that does. A keyboard's Space and Enter then both press it. */
  readonly startButton?: "SHOOT" | "GO";
  /**
   * Whether something that is picked by touch lies at a point near the key bar. Elsewhere there, a finger presses the
   * key below. Without this, an action game has nothing to pick there, and a turn-based one has something everywhere.
   */
  picksAt?(x: number, y: number): boolean;
  /** The game's own entries in the pause menu. */
  pauseEntries?(): readonly PauseEntry[];
  /** For a turn-based game with a clock: after a long frame it gets one step, and is told how many ticks it missed. It pauses when left alone. */
  skip?(ticks: number): void;
  /** For games that can be continued: a number that changes whenever there is something new to save. */
  readonly revision?: number;
  /** For games that can be continued: how far the saved game has come, in at most 20 characters, such as "Move 12". */
  readonly progress?: string;
  /**
   * For games that can be continued: the whole game so far, or undefined while there is nothing worth keeping.
   * A game with a clock saves it `ticksAhead`, the most that can pass before the next save, so no cut winds it back.
   */
  save?(ticksAhead: number): Uint8Array | undefined;
}

/** Everything that the arcade needs to know of a game. */
export interface GameDefinition {
  /** At most 13 characters. Used in replays and saves, so it never changes. */
  readonly id: string;
  readonly title: string;
  /** A sentence or three for the front page: at most about 170 characters. */
  readonly blurb: string;
  /** An action game catches up after a long frame, and pauses when left alone. */
  readonly pace: "action" | "turns";
  /** 28 by 28 pixels. */
  readonly icon: Picture;
  /** 120 by 80 pixels. */
  readonly cover: Picture;
  /** What LEFT, SHOOT, RIGHT and GO do, each in at most about 32 characters. */
  readonly controls: readonly [string, string, string, string];
  /** How to play with one finger, in at most about 100 characters. A player who is touching sees it with the controls. */
  readonly touchHelp?: string;
  /** What UP and DOWN do in play, in a word each, if anything. */
  readonly upAndDown?: readonly [string, string];
  /** Makes a keyboard's space bar a tap of GO in play, where players expect that, instead of SHOOT. */
  readonly spaceTapsGo?: boolean;
  /** What a keyboard's Z does in play, in a word or two, if anything. The game sees it as `input.typed`. */
  readonly zKey?: string;
  /** The instructions, in paragraphs. */
  readonly help: readonly string[];
  /** The first is the default. */
  readonly modes: readonly Mode[];
  /** The name of the game's extra record, such as "Most items caught". */
  readonly recordName?: string;
  /** For games that can be continued: the most bytes that `save` returns. */
  readonly saveBytes?: number;
  /** Starts a game. With `context.saved`, it throws `UnusableSave` if the save cannot be used. */
  start(context: GameContext): Game;
}

/** Thrown by `start` when a saved game cannot be continued. Its message is shown to the player, and the save is kept. */
export class UnusableSave extends Error {}
