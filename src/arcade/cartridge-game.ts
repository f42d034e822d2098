import type { GameDefinition, Mode } from "engine/game";
import type { Ruler } from "engine/surface";
import { fit, printable } from "engine/text";
import type { CartridgeLabel } from "./cartridge-format";
import { viewOfInput } from "./cartridge-input";

/** The room for a name in the launcher. */
const TITLE_WIDTH = 118;

/** What the launcher, the score tables and the settings need of a game. */
export type ListedGame = Pick<GameDefinition, "id" | "title" | "icon" | "modes" | "recordName">;

/** A cartridge's game as its label lists it. Scores that only its own code can write are left to its front page. */
export function listedGame({ id, title, icon, modes }: CartridgeLabel, ruler: Ruler): ListedGame {
  const plainModes = modes.flatMap(({ id, name, best, hasFormat }) =>
    best === undefined || hasFormat ? [] : { id, name: printable(String(name)), ranking: { best } },
  );
  return { id, title: fit(ruler, printable(title), TITLE_WIDTH), icon, modes: plainModes };
}

/**
 * A copy of what a cartridge exports, for the arcade to play. All that decides where saves go, and how long they are,
 * comes from the label, which has been checked. The game gets no file of the firmware's, and only a view of the input.
 */
export function confinedGame(label: CartridgeLabel, game: GameDefinition): GameDefinition {
  const modes = label.modes.map(
    ({ id, best }, index): Mode => ({
      ...game.modes[index],
      id,
      ranking: best && { best, format: game.modes[index].ranking?.format },
    }),
  );
  return {
    ...game,
    id: label.id,
    saveBytes: label.saveBytes,
    modes,
    start: (context) => game.start({ ...context, input: viewOfInput(context.input), file: () => undefined }),
  };
}
