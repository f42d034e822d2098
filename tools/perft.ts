import { cac } from "cac";
import { OPENING } from "games/checkers/position";
import { countMoves } from "./checkers/count-moves";
import { readFen } from "./checkers/fen";
import { runCommandLine, UserError } from "./command-line";

/** From the opening, a count this deep would already take years. */
const MAX_DEPTH = 20;

/** Reads the depth, or says what is wrong with it. */
function readDepth(text: string | undefined): number {
  if (text === undefined) throw new UserError("Give a depth, as in: npm run -s perft -- 7 [FEN]");
  if (/^\d+$/.test(text) && Number(text) <= MAX_DEPTH) return Number(text);
  throw new UserError(`The depth must be a whole number from 0 to ${MAX_DEPTH}, not "${text}".`);
}

const cli = cac("npm run -s perft --");
cli
  .command("[...words]", "Count the ways to play DEPTH plies of checkers, from the opening or from a FEN")
  .usage("DEPTH [FEN]")
  .example("npm run -s perft -- 7")
  .example("npm run -s perft -- 3 B:W26,27:B22")
  // The words are read as typed, since the parser would take a negative depth for an option.
  .allowUnknownOptions()
  .action(() => {
    const [depthText, fen, extra] = cli.rawArgs.slice(2);
    const depth = readDepth(depthText);
    if (extra !== undefined) throw new UserError(`Only a depth and one FEN are wanted, not "${extra}" as well.`);
    console.log(String(countMoves(fen === undefined ? OPENING : readFen(fen), depth)));
  });
await runCommandLine(cli);
