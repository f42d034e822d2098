import { frozen, type GameDefinition, type Mode } from "rifle-range/engine";
import { ART } from "./art";
import { MinesGame } from "./game";
import { saveLength } from "./save";
import { SIZES } from "./sizes";
import { formatTenths } from "./time";

/** The minefield puzzle. */
export const minesDefinition: GameDefinition = frozen({
  id: "mines",
  title: "Mines",
  blurb:
    "Race the clock to help the mole dig up every safe patch of turf. The numbers show where the mines lie, so you never have to guess.",
  pace: "turns",
  icon: ART.icon,
  cover: ART.cover,
  controls: ["Move left, or up", "Tap to dig, hold to flag", "Move right, or down", "Switch: across, or up and down"],
  upAndDown: ["Up", "Down"],
  help: [
    "Dig every cell that has no mine. A number counts the mines in the eight cells round it. The first dig is safe, and logic is always enough after that.",
    "Hold SHOOT to plant or lift a flag. A flagged cell cannot be dug. The counter shows the mines less the flags.",
    "When a number has all its flags, SHOOT on it sweeps the other cells round it. Be sure of those flags!",
    "The cursor wraps round and skips finished ground. Its arrows show which way it moves, and GO turns them. UP and DOWN work too, if you have them.",
    "With a pointer, tap to dig or sweep, and long press or right click to flag. Slide off a cell to call a press off.",
    "Stuck? Compare two numbers that share cells, or look at the counter.",
  ],
  modes: SIZES.map(({ id, name }): Mode => ({ id, name, ranking: { best: "lowest", format: formatTenths } })),
  saveBytes: Math.max(...SIZES.map(saveLength)),
  start: (context) => new MinesGame(context),
});
