/** One of the handheld's buttons. */
export type ButtonName = "LEFT" | "SHOOT" | "RIGHT" | "GO" | "UP" | "DOWN";

/** How a game is started for a test. */
export interface StartOptions {
  /** The same seed and presses give the same game. The default is 1. */
  readonly seed?: number;
  /** The id of a mode. The default is the first. */
  readonly mode?: string;
}

/** A game on a handheld with no window. Time passes only when the test says so. */
export interface TestGame {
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
  /** The colour at a point of the screen, to compare with one of `Colour`. */
  pixel(x: number, y: number): number;
  /** Writes the screen to a PNG file. */
  savePng(path: string): void;
}

/** Builds and starts the game that a test file belongs to. Pass it the test's `import.meta`, or the game's folder. */
export function startGame(test: ImportMeta | string, options?: StartOptions): Promise<TestGame>;
