import { frozen, type Outcome } from "rifle-range/engine";
import { ART } from "./art";
import { countCells, has, patchOf } from "./cells";
import type { Minefield } from "./minefield";
import { safeCellsOf } from "./sizes";

/** What the mole says at each point of a game. */
export const SPEECHES = frozen({
  welcome: "The first dig is safe!",
  laying: "Laying mines",
  advice: "Tap to dig, hold to flag",
  won: "All clear. Well dug!",
  lost: "Ouch. That was a mine.",
});

/** Why a cell cannot be dug. */
export function refusal(field: Minefield, cell: number): string {
  if (has(field.flags, cell)) return "Hold to lift the flag";
  if (patchOf(field.covered, cell) === 0) return "Nothing to dig here";
  return field.flagsRound(cell) < field.numberAt(cell) ? "Too few flags to sweep" : "Too many flags here";
}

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
