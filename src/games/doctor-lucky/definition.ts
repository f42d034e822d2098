import type { GameDefinition } from "rifle-range/engine";
import { ART } from "./art";
import { DoctorLuckyGame } from "./game";
import { MANSION } from "./mansion";
import { countTurns } from "./news";
import { SAVE_BYTES } from "./save";
import { WORLD_FILE, World } from "./world";

/** The mansion board game. */
export const doctorLuckyDefinition: GameDefinition = {
  id: "doctor-lucky",
  title: "Doctor Lucky",
  blurb:
    "The old doctor potters round his mansion, and every guest means him harm. Find a weapon, get him alone, and make sure that nobody sees.",
  pace: "turns",
  icon: ART.icon,
  cover: ART.cover,
  controls: ["Previous choice", "Choose", "Next choice", "Back, or skip the robots"],
  help: [
    "Whoever takes the doctor's last health wins. If the turns run out first, he escapes. He and his pet wander to a room next door after every player's turn.",
    "A turn is one action: Move next door, Look around, send the Pet to any room, Take an item, or Hit the doctor.",
    "A hit does its item's damage, or 1 with bare hands. It fails if the pet is in the room, or another player is in the room or next door. The item is gone either way.",
    "The map always shows the doctor, but not your rivals. Look to see who and what is next door. You can't see into a room that holds the pet.",
    "Quick start is you against two robots, and wins in Clover Hall are ranked by fewest turns. Set up a game for up to 8 humans and robots.",
    "Several humans pass the handheld round. Their turns are private and silent, and start with what they saw the others do.",
    "Click a room next door to go there. Keys 1 to 5 choose the actions.",
  ],
  modes: [
    { id: "quick", name: "Quick start", ranking: { best: "lowest", format: countTurns } },
    { id: "custom", name: "Set up a game" },
  ],
  saveBytes: SAVE_BYTES,
  start: (context) => new DoctorLuckyGame(context, new World(context.file(WORLD_FILE) ?? MANSION)),
};
