// On Node and in a browser, an added game's script reports each statement that it runs. That stops a loop that never
// ends, shows which code was reached, and measures a frame's work. tools/added/probed-script.ts puts the calls in.

/** Work is counted in statements. On a board, a turn of a loop costs at least as much as this many. */
const WORK_PER_TURN = 3;

/** The most work of one frame, or of loading a game. A board would be frozen for ten seconds or more. */
const MOST_WORK = 40_000_000;

const TOO_LONG = "never ends, or runs for far too long for a board";

/** The work of all games so far, and where it stood when the present frame began. */
let work = 0;
let workAtStart = 0;

/** Why the present frame was stopped. */
let stop: NeverEnds | undefined;

/** Thrown from inside a game's code when that has run for too long. */
export class NeverEnds extends Error {
  override name = "Stopped";
}

/** Stops the game's code. The first reason stands, even if the game catches it. */
function stopWith(reason: string): never {
  stop ??= new NeverEnds(reason);
  throw stop;
}

/** The work that games have done since the program began. */
export function workSoFar(): number {
  return work;
}

/** Runs a frame, or anything else that enters a game's code. If that never ends, this throws `NeverEnds`. */
export function withinWorkLimit<T>(run: () => T): T {
  workAtStart = work;
  try {
    const result = run();
    if (stop) throw stop;
    return result;
  } finally {
    workAtStart = work;
    stop = undefined;
  }
}

/** What one game's script reports to. A statement is known by its offset in the script that has no probes. */
export class Probes {
  /** The count of work when each statement last began, or 0 if it never has. */
  readonly lastRun: Float64Array;

  /** Makes room for the statements of a script. */
  constructor(scriptLength: number) {
    this.lastRun = new Float64Array(scriptLength);
  }

  /** Notes that a statement begins. It gives the loops the first chance to take the blame. */
  statement(at: number): void {
    this.lastRun[at] = ++work;
    if (work - workAtStart > 2 * MOST_WORK) stopWith(`this code ${TOO_LONG}`);
  }

  /** Notes a turn of a loop. Only a loop that has itself run for long is blamed, and not the short ones inside it. */
  turn(at: number): void {
    work += WORK_PER_TURN;
    if (work - workAtStart > MOST_WORK && work - this.lastRun[at] > MOST_WORK / 2) stopWith(`this loop ${TOO_LONG}`);
  }
}
