import type { GameDefinition } from "rifle-range/engine";
import { ART } from "./art";
import { InvadersGame } from "./game";

/** The moon base's last stand. */
export const invadersDefinition: GameDefinition = {
  id: "invaders",
  title: "Invaders",
  blurb:
    "Fifty-five aliens are marching down on the moon base, and you have the only cannon. The fewer there are, the faster they come.",
  pace: "action",
  icon: ART.icon,
  cover: ART.cover,
  controls: ["Roll left", "Fire. Hold it to keep firing", "Roll right", "Automatic fire on or off"],
  touchHelp: "Slide a finger along the ground to roll. Above the shields, it rolls there and fires.",
  help: [
    "Shoot every alien before one lands. A green Chomper scores 10, a blue Tinhead 20, a winged Peeper 30, and the saucer 50 to 300.",
    "You have one shot in the air at a time, so a miss costs time. Shields stop bombs, but every hit wears them away.",
    "The fleet drops a row when it reaches a side. Shoot its outer columns to buy time.",
    "You have three cannons, and earn a fourth at 1,500 points. A landing ends the game.",
    "Each wave starts lower, down to the sixth, and bombs harder. Automatic fire never shoots your own shields.",
    "Touch the sky to roll there and fire. Touch the ground just to roll.",
  ],
  modes: [{ id: "classic", name: "Classic", ranking: { best: "highest" } }],
  recordName: "Most waves beaten",
  start: (context) => new InvadersGame(context),
};
