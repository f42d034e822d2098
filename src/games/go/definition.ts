import type { GameDefinition, Ranking } from "rifle-range/engine";
import { ART } from "./art";
import { GoGame } from "./game";
import { formatHalves } from "./match";
import { SAVE_BYTES } from "./save";

/** Wins are ranked by their margin, in half points. */
const BY_MARGIN: Ranking = Object.freeze({ best: "highest", format: (halves: number) => `+${formatHalves(halves)}` });

/** Go on a board of nine lines. */
export const goDefinition: GameDefinition = {
  id: "go",
  title: "Go",
  blurb:
    "Surround more of the board than Master Moss, who has sat by this pond for a very long time. Or play a friend, and he will watch.",
  pace: "turns",
  icon: ART.icon,
  cover: ART.cover,
  controls: [
    "Row above, or point to the left",
    "Pick the row, then place a stone",
    "Row below, or point to the right",
    "Back, or Pass, Undo and Resign",
  ],
  upAndDown: ["Up", "Down"],
  help: [
    "Take turns to place a stone. Stones joined by lines are a group.",
    "The empty points beside a group are its liberties. Fill the last to capture it.",
    "A group with one liberty is in atari, and looks worried. Two separate eyes, or spaces inside it, keep it safe for good.",
    "A red cross bars a point: a stone there would have no liberty, or would bring back an earlier position (ko).",
    "Pass when nothing is left to gain. Two passes, or 400 moves, start the count.",
    "Mark the groups that cannot escape as dead. If you disagree, play on and capture them.",
    "You score your living stones and the points that they surround. White adds 7.5 komi for going second.",
    "Beat Moss with no undo to be ranked, by your margin.",
    "If you have up and down keys, press one. From then on the cursor moves freely, and one press places a stone.",
    "With a pointer, press on the board, slide to a point and let go.",
  ],
  modes: [
    { id: "black", name: "Black against Moss", ranking: BY_MARGIN },
    { id: "white", name: "White against Moss", ranking: BY_MARGIN },
    { id: "two", name: "Two players" },
  ],
  saveBytes: SAVE_BYTES,
  start: (context) => new GoGame(context),
};
