import type { GameDefinition } from "rifle-range/engine";
import { frozen } from "rifle-range/engine";
import { ART } from "./art";
import { BlocksGame } from "./game";

/** The level that each mode starts on. */
const FIRST_LEVELS: Readonly<Record<string, number>> = frozen({ calm: 1, breeze: 6, gale: 11 });

/** Falling pieces, as cargo on a quay. */
export const blocksDefinition: GameDefinition = {
  id: "blocks",
  title: "Blocks",
  blurb:
    "The crane never stops. Turn the falling cargo and pack it tight: each full row goes aboard, and each full ship makes the crane faster.",
  pace: "action",
  icon: ART.icon,
  cover: ART.cover,
  controls: ["Shift left, hold to repeat", "Tap to turn, hold to lower", "Shift right, hold to repeat", "Tap to drop"],
  touchHelp: "Drag sideways to shift the piece, tap to turn it, and stroke down to drop it.",
  upAndDown: ["Turn", "Lower"],
  spaceTapsGo: true,
  zKey: "Turn back",
  help: [
    "Fill a row from wall to wall to clear it. The game ends when the stack reaches the top.",
    "One to four rows at once score 100, 300, 500 and 800, times the level. Every ten rows fill a ship and raise the level.",
    "The outline shows where the piece will land. Once down, it can slide or turn for half a second. Each move renews that, up to 15 times.",
    "Pieces come in shuffled sets of all seven. A piece with no room to turn is nudged clear of walls and crates, if it can be.",
    "On a keyboard: Up turns, Z turns back, Down lowers and the space bar drops. A turn or a shift that you press after a drop goes to the next piece.",
    "By touch: drag sideways to shift, tap to turn, and stroke down to drop.",
  ],
  modes: [
    { id: "calm", name: "Calm: level 1", ranking: { best: "highest" } },
    { id: "breeze", name: "Breeze: level 6", ranking: { best: "highest" } },
    { id: "gale", name: "Gale: level 11", ranking: { best: "highest" } },
  ],
  start: (context) => new BlocksGame(context, FIRST_LEVELS[context.mode]),
};
