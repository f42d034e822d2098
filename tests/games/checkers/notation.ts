import fc from "fast-check";
import { Match } from "games/checkers/match";
import { Position } from "games/checkers/position";
import { NUMBERS, ROWS } from "games/checkers/squares";
import { readFen } from "tools/games/checkers/fen";

/** A move as its squares' numbers, such as 11-15 or 22-15-8. */
export function written(move) {
  return move.map((square) => NUMBERS[square]).join("-");
}

export function movesOf(fen) {
  return readFen(fen).moves().map(written).sort();
}

/** Plays written moves, each of which must be legal. */
export function play(match, text) {
  for (const word of text.split(" ").filter(Boolean)) {
    const move = match.position.moves().find((each) => written(each) === word);
    if (!move || match.ending) throw new Error(`${word} cannot be played`);
    match.play(move);
  }
  return match;
}

/** Any position, reachable or not, in which no man stands where it would have been crowned. */
export const anyPosition = fc
  .tuple(
    fc.array(fc.constantFrom(..."......rrwwRW"), { minLength: 32, maxLength: 32 }),
    fc.constantFrom(0, 1),
    fc.oneof(fc.constant(-1), fc.integer()),
  )
  .map(([cells, turn, kept]) => {
    const mask = (isIn) => cells.reduce((sum, cell, at) => (isIn(cell, ROWS[at]) ? sum | (1 << at) : sum), 0) & kept;
    const isKing = (cell, row) => "RW".includes(cell) || (cell === "r" && row === 7) || (cell === "w" && row === 0);
    const red = mask((cell) => "rR".includes(cell));
    const white = mask((cell) => "wW".includes(cell));
    return new Position(red, white, mask(isKing), turn);
  });

/** Any game from the opening, finished or not. */
export const anyMatch = fc.array(fc.nat(), { maxLength: 200, size: "max" }).map((picks) => {
  const match = new Match();
  for (const pick of picks) {
    const moves = match.position.moves();
    if (!match.ending) match.play(moves[pick % moves.length]);
  }
  return match;
});
