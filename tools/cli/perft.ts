import { Command } from "@commander-js/extra-typings";
import { OPENING } from "games/checkers/position";
import { countMoves } from "tools/games/checkers/count-moves";
import { readFen } from "tools/games/checkers/fen";
import { wholeNumber } from "./command-line";

/** From the opening, a count this deep would already take years. */
const MAX_DEPTH = 20;

/** `npm run -s perft`. */
export default new Command("perft")
  .description("Count the ways to play some plies of checkers, from the opening or from a position")
  .argument("<depth>", "How many plies", wholeNumber("The depth", 0, MAX_DEPTH))
  .argument("[fen...]", 'The position, such as B:W26,27:B22, B:Wa3,c3:Bb6 or [FEN "B:W21-32:B1-12"]')
  .action((depth, words) => {
    // A tag that was not quoted comes as several words.
    const position = words.length === 0 ? OPENING : readFen(words.join(" "));
    console.log(String(countMoves(position, depth)));
  });
