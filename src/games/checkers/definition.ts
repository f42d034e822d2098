import type { GameDefinition, Ranking } from "rifle-range/engine";
import { ART } from "./art";
import { CheckersGame } from "./game";
import { SAVE_BYTES } from "./save";
import { formatMoves } from "./words";

const FEWEST_MOVES: Ranking = Object.freeze({ best: "lowest", format: formatMoves });

/** Checkers, by the American rules. */
export const checkersDefinition: GameDefinition = {
  id: "checkers",
  title: "Checkers",
  blurb:
    "Pull up a barrel on the store porch. Pip is hasty, Bruno is stubborn, and old Hoot has seen it all. Beat them in as few moves as you can, or play a friend.",
  pace: "turns",
  icon: ART.icon,
  cover: ART.cover,
  controls: ["Show the previous move", "Make the move that is shown", "Show the next move", "Undo"],
  upAndDown: ["Up", "Down"],
  help: [
    "Red starts, from the bottom. Take every piece of the other side, or leave it with no move.",
    "A man steps forward to a dark square. It takes a piece by jumping forward over it, to an empty square.",
    "If you can jump you must, and that piece keeps jumping while it can. You may choose a shorter jump over a longer one.",
    "A man that reaches the far row is crowned, which ends its move. A king steps and jumps backward too.",
    "It is a draw when a position comes up a third time, after 40 moves each with no piece taken and no man moved, or after 200 moves each.",
    "Pieces that can move have bright corners. By touch, tap one and then where it should land, or drag it there.",
    "A win against the computer is ranked by fewest moves, unless you used undo. The move that ends a game cannot be undone.",
  ],
  modes: [
    { id: "easy", name: "Easy: Pip", ranking: FEWEST_MOVES },
    { id: "medium", name: "Medium: Bruno", ranking: FEWEST_MOVES },
    { id: "hard", name: "Hard: Hoot", ranking: FEWEST_MOVES },
    { id: "two-players", name: "Two players" },
  ],
  saveBytes: SAVE_BYTES,
  start: (context) => new CheckersGame(context),
};
