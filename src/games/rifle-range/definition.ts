import type { GameDefinition } from "engine/game";
import { ART } from "./art";
import { RifleRangeGame } from "./game";

/** The shooting gallery. */
export const rifleRangeDefinition: GameDefinition = {
  id: "rifle-range",
  title: "Rifle Range",
  blurb:
    "Call for a target, lead it, and squeeze. The rifle kicks after every shot, and the varmits keep getting in the way.",
  pace: "action",
  icon: ART.icon,
  cover: ART.cover,
  controls: ["Tap to nudge, hold to slide", "Fire", "Tap to nudge, hold to slide", "Send a new target"],
  help: [
    "The bullseye scores 10, yellow 7, red 5 and white 3. A target can be hit again and again. A varmit scores 2, and stops the bullet.",
    "The bullet takes a moment to get there, so fire just before the target is over your barrel. After each shot the rifle jumps.",
    "Classic has no end: try for a long run of bullseyes. Pause it to add a varmit.",
    "A round of Match is 5 targets and 10 bullets. Reach its score and you go on, to faster targets and a higher score. Only Match is ranked.",
    "Hold a finger on the range, and the rifle slides to it.",
  ],
  modes: [
    { id: "classic", name: "Classic" },
    { id: "match", name: "Match", ranking: { best: "highest" } },
  ],
  recordName: "Bullseyes in a row",
  start: (context) => new RifleRangeGame(context),
};
