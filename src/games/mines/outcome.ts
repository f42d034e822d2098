import type { Outcome } from "engine/game";
import { ART } from "./art";
import { countCells } from "./cells";
import type { Minefield } from "./minefield";
import { safeCellsOf } from "./sizes";

/** The result of a decided board that took some tenths of a second. Only a win is ranked. */
export function outcomeOf({ size, safeCellsLeft, flags, mines, blownMine }: Minefield, tenths: number): Outcome {
  if (!blownMine) {
    const details = [size.name, `All ${size.mines} mines found`];
    return { headline: "All clear!", won: true, picture: ART.cover, rankedScore: tenths, details };
  }
  const safeCells = safeCellsOf(size);
  const found = countCells(flags.map((columns, row) => columns & mines[row]));
  const details = [
    size.name,
    `Safe cells opened: ${safeCells - safeCellsLeft} of ${safeCells}`,
    `Mines flagged: ${found} of ${size.mines}`,
  ];
  return { headline: "Kaboom!", won: false, picture: ART.lostPicture, details };
}
