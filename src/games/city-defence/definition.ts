import type { GameDefinition } from "rifle-range/engine";
import { ART } from "./art";
import { CityDefenceGame } from "./game";

/** One cannon against a sky full of bombs. */
export const cityDefenceDefinition: GameDefinition = {
  id: "city-defence",
  title: "City Defence",
  blurb:
    "For a hundred years the lights of Port Lumen have kept the Moon awake. Tonight he means to put them out. The city has one old cannon, and you have the night watch.",
  pace: "action",
  icon: ART.icon,
  cover: ART.cover,
  controls: ["Turn the barrel left", "Fire, then again to burst", "Turn the barrel right", "Superbomb: clears the sky"],
  touchHelp: "Tap the sky just ahead of a bomb, and a shell bursts there. Tap Super for a superbomb.",
  help: [
    "Bombs fall ever thicker and faster, and bounce off the sides. The fifth to reach the city ends the game.",
    "The dots show where the shell will go. It is harmless until you burst it, and then it destroys every bomb that the fireball touches.",
    "Or touch the sky, and a shell bursts there a moment later. Aim ahead of the bomb.",
    "The cannon reloads after every shot. The hatch under it shows a shell when it is ready.",
    "Each second scores 10, and each bomb 50. In one burst the second bomb scores 100, the third 150, and so on.",
    "You have three superbombs. Tap GO to set one off: holding it only pauses.",
  ],
  modes: [{ id: "classic", name: "Classic", ranking: { best: "highest" } }],
  recordName: "Most bombs in one burst",
  start: (context) => new CityDefenceGame(context),
};
