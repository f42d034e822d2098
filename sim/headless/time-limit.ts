import { createContext, Script } from "node:vm";
import { NeverEnds } from "sim/soft/probes";

/** Probes stop a game's own loops far sooner. This is for work that they cannot see, such as a regular expression's. */
const LIMIT_SECONDS = 15;

/** Setting the limit starts a thread, so one limit covers all the frames that begin within this time. */
const BATCH_MS = 200;

/** The status that shells give a program that Ctrl-C ended. */
const INTERRUPTED_STATUS = 130;

const CALL = new Script("run()");
const context = createContext();

/** Thrown when code was cut off from outside, so its stack says nothing of where. */
export class OutOfTime extends NeverEnds {}

/** Runs something, and cuts it off if it takes too long. Ctrl-C ends the program even if a library listens for it. */
export function withinTimeLimit<T>(run: () => T): T {
  try {
    const options = { timeout: 1000 * LIMIT_SECONDS, breakOnSigint: true, displayErrors: false };
    return CALL.runInContext(Object.assign(context, { run }), options);
  } catch (error) {
    const code = (error as NodeJS.ErrnoException | undefined)?.code;
    if (code === "ERR_SCRIPT_EXECUTION_INTERRUPTED") process.exit(INTERRUPTED_STATUS);
    if (code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new OutOfTime(`this was the last line to run, and ${LIMIT_SECONDS} seconds later the work had not ended`);
  }
}

/** Runs frames for as long as a condition holds, and cuts off any one of them that takes too long. */
export function runFramesWhile(isWanted: () => boolean, runFrame: () => void): void {
  while (isWanted()) {
    const endMs = Date.now() + BATCH_MS;
    withinTimeLimit(() => {
      do runFrame();
      while (isWanted() && Date.now() < endMs);
    });
  }
}
