import { makeSlices } from "games/go/costs";
import { History } from "games/go/history";
import { Match } from "games/go/match";
import { BLACK, nameOf, pointAt, WHITE } from "games/go/point";
import { pointsOf } from "sim/headless/bots/go-random-play";
import { parseMove } from "tools/games/go/syntax";

/** Reads moves such as "E5 pass D4". */
export function movesOf(text) {
  return text === "" ? [] : text.split(" ").map((word) => parseMove(word));
}

/** The names of a set's points, in reading order. */
export function namesOf(set) {
  return pointsOf(set).map(nameOf).join(" ");
}

/** A match after some moves, Black's first. */
export function matchAfter(text) {
  const match = new Match(makeSlices());
  for (const move of movesOf(text)) if (match.play(move) !== null) throw new Error(`${nameOf(move)} is illegal`);
  return match;
}

/** Sets out a diagram from the top left corner: X is Black and O is White. */
export function historyOf(diagram, slices = makeSlices()) {
  const history = new History(400, slices);
  diagram
    .trim()
    .split(/\s+/)
    .forEach((line, row) => {
      [...line].forEach((letter, column) => {
        if (letter !== "." && history.play(pointAt(column, row), letter === "X" ? BLACK : WHITE) !== null) {
          throw new Error("the diagram holds an illegal stone");
        }
      });
    });
  if (history.captures[BLACK] + history.captures[WHITE] > 0) throw new Error("the diagram holds a captured stone");
  return history;
}

/** Black has just taken a ko at C9, and White may not take back at B9. */
export const KO = "A9 B9 B8 C8 E5 D9 C9";

/** Black walls off five columns and White four, and White has a hopeless stone at B5. Black is to move. */
export const WALLS = `${[1, 2, 3, 4, 5, 6, 7, 8, 9].map((row) => `E${row} F${row}`).join(" ")} B7 B5 B3 H5 C5 H7 A5 H3`;
