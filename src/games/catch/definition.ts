import type { GameDefinition } from "rifle-range/engine";
import { ART } from "./art";
import { CatchGame } from "./game";

/** The game of the basket and the mystery picture. */
export const catchDefinition: GameDefinition = {
  id: "catch",
  title: "Catch",
  blurb:
    "Tonight's forecast: teapots, with a chance of ducks. Catch the lot, and plank by plank you uncover a picture. The punch line comes last.",
  pace: "action",
  icon: ART.icon,
  cover: ART.cover,
  controls: ["Move the basket left", "Hold to dash", "Move the basket right", "Start, or go on after a win"],
  touchHelp: "Tap Start. Then slide a finger under the basket, and it follows faster than a dash.",
  help: [
    "An item that lands on top of the basket scores 200. One that hits the ground costs one of your three lives. You can always walk from one item to the next.",
    "Bubbles help, and cost nothing if missed: the heart is a life, the arrows widen the basket, and the snail slows the fall.",
    "Every 2,000 points, more items fall, and faster, and a plank comes off the picture. At 15,000 you see the punch line and win. You may then go on, for the record of most items caught.",
    "The basket also follows a finger or a mouse. Held alone, SHOOT dashes the way that you last went.",
  ],
  modes: [{ id: "classic", name: "Classic", ranking: { best: "highest" } }],
  recordName: "Most items caught",
  start: (context) => new CatchGame(context),
};
