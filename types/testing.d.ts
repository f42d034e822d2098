import type { Game } from "rifle-range/engine";

/** One of the handheld's buttons. */
export type ButtonName = "LEFT" | "SHOOT" | "RIGHT" | "GO" | "UP" | "DOWN";

/** How a game is started for a test. */
export interface StartOptions {
  /** The same seed and presses give the same game. The default is 1. */
  readonly seed?: number;
  /** The id of a mode. The default is the first. */
  readonly mode?: string;
  /** What `save()` returned in the same mode. The game is then continued, and `startGame` throws if it refuses. */
  readonly saved?: Uint8Array;
}

/** A game on a handheld with no window. Time passes only when the test says so. */
export interface TestGame<State = Game> {
  /** The object that the game's `start` returned, also after the game has ended. */
  readonly state: State;
  readonly score: number;
  /** Whether the game has set its outcome. */
  readonly isOver: boolean;
  /** The screen that is showing, such as "play", "pause", "initials" or "game-over". */
  readonly screen: string;
  /** The same picture always gives the same hash. */
  readonly screenHash: string;
  /** Plays and draws some ticks. There are 60 in a second. */
  step(ticks?: number): void;
  /** Holds a button down, from the next tick. */
  press(button: ButtonName): void;
  release(button: ButtonName): void;
  /** Presses a button and lets it go, in two ticks. */
  tap(button: ButtonName): void;
  /** Taps a point of the screen, in two ticks. */
  touch(x: number, y: number): void;
  /** Has the arcade store the game, as a pause does, and returns what Continue would open. It throws if there is nothing. */
  save(): Uint8Array;
  /** The colour at a point of the screen, to compare with one of `Colour`. */
  pixel(x: number, y: number): number;
  /** Writes the screen to a PNG file. */
  savePng(path: string): void;
}

/** Builds and starts the game that a test file belongs to. Pass it the test's `import.meta`, or the game's folder. */
export function startGame<State = Game>(test: ImportMeta | string, options?: StartOptions): Promise<TestGame<State>>;
