import type { Game, GameContext, GameDefinition } from "rifle-range/engine";
import { ART } from "./art";
import { GalleryGame } from "./gallery/game";
import { PracticeGame } from "./gallery/practice";
import { SAVE_BYTES } from "./gallery/save";
import { RifleRangeGame } from "./game";

/** Starts the game that a mode names. Classic and Match are in this folder, and the rest in gallery/. */
function start(context: GameContext): Game {
  if (context.mode === "gallery") return new GalleryGame(context, 1);
  if (context.mode === "two-players") return new GalleryGame(context, 2);
  return context.mode === "practice" ? new PracticeGame(context) : new RifleRangeGame(context);
}

/** The shooting gallery. */
export const rifleRangeDefinition: GameDefinition = {
  id: "rifle-range",
  title: "Rifle Range",
  blurb:
    "Line up, lead, and squeeze: the rifle jumps after every shot. Warm up on the range, then take on the Gallery, sixteen stages of ducks, pipes and varmits.",
  pace: "action",
  icon: ART.icon,
  cover: ART.cover,
  controls: ["Tap to nudge, hold to slide", "Fire", "Tap to nudge, hold to slide", "New target, or slow motion"],
  touchHelp: "Slide a finger to move the rifle, and lift it to fire. A quick tap slides there and then fires.",
  help: [
    "The bullseye scores 10, yellow 7, red 5 and white 3. A target can be hit again and again. A varmit scores 2, and stops the bullet.",
    "The bullet takes a moment to get there, so fire just before the target is over your barrel. After each shot the rifle jumps.",
    "Classic has no end: try for a long run of bullseyes. Pause it to add a varmit.",
    "A round of Match is 5 targets and 10 bullets. Reach its score and you go on, to faster targets and a higher score.",
    "In the Gallery, meet each stage's goal before the time or the bullets run out. A run is saved between stages.",
    "You have three tries. Failing a stage spends one, and so does leaving it half-played. When they are gone your score is final, and you may go on to the ending unranked.",
    "From the second hit in a row, each wins its bullet back. A bullseye or a pink duckling wins one more. Every third hit in a row wins another and raises your multiplier, until you miss.",
    "GO slows the Gallery down for five seconds, once a stage and again for every ten hits in a row.",
    "A stage has three stars: for its goal, for 90% accuracy, and for its par score. Practice opens every stage that you have reached. Match and the one-player Gallery are ranked.",
    "In the Gallery for two, you take turns and have three tries each. Whoever clears more stages wins, and then whoever has more points.",
    "With a finger or the mouse, the rifle slides to where you hold it, and fires when you let go.",
  ],
  modes: [
    { id: "classic", name: "Classic", isUnsaved: true },
    { id: "match", name: "Match", ranking: { best: "highest" }, isUnsaved: true },
    { id: "gallery", name: "Gallery", ranking: { best: "highest" } },
    { id: "two-players", name: "Gallery for two" },
    { id: "practice", name: "Gallery practice", isUnsaved: true },
  ],
  recordName: "Bullseyes in a row",
  saveBytes: SAVE_BYTES,
  start,
};
