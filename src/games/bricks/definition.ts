import { frozen, type GameDefinition } from "rifle-range/engine";
import { ART } from "./art";
import { BricksGame } from "./game";

/** The bat-and-ball game. */
export const bricksDefinition: GameDefinition = frozen({
  id: "bricks",
  title: "Bricks",
  blurb:
    "Two moles, one girder and a wrecking ball. Keep the ball off the ground, and bring ten walls down by morning.",
  pace: "action",
  icon: ART.icon,
  cover: ART.cover,
  controls: ["Tap to nudge, hold to run", "Serve", "Tap to nudge, hold to run", "Next wall, in Practice"],
  touchHelp: "Touch the field to serve. Keep your finger down and slide it, and the crew follows.",
  help: [
    "Break every brick, with three balls. The middle of the girder sends the ball up steeply, and the ends send it wide.",
    "Bricks with one to four holes score 1, 3, 5 and 7. Concrete takes two hits, and TNT blows up its neighbours: each scores 10. Steel never breaks.",
    "From wall 2, the ball speeds up at your 4th and 12th hits, and at the first 5-point and 7-point bricks. From wall 3, the girder shrinks when the ball touches the top. A new serve undoes both.",
    "Classic is wall 3 twice over: a perfect game is 896. Practice lets you pick any wall, and is not ranked.",
    "The crew also follows a finger or a mouse, and a tap serves.",
  ],
  modes: [
    { id: "ten-walls", name: "Ten walls", ranking: { best: "highest" } },
    { id: "classic", name: "Classic", ranking: { best: "highest" } },
    { id: "practice", name: "Practice" },
  ],
  start: (context) => new BricksGame(context),
});
