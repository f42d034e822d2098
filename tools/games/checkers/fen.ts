import { Position, RED, WHITE } from "games/checkers/position";
import { BOARD_SIZE, NUMBERS, ROWS, SQUARE_COUNT } from "games/checkers/squares";
import { UserError } from "tools/system/user-error";

/** Refuses a FEN, and says what a good one looks like. */
function refuse(problem: string): never {
  throw new UserError(`Bad FEN: ${problem}. A FEN is the side to move and both sides' squares, as in B:W26,K27:B1-4.`);
}

/** The square with a number from 1 to 32. */
export function squareNumbered(number: number): number {
  return NUMBERS.indexOf(number);
}

/** The squares that one entry of a list names: `7`, `K7` or the range `1-12`. */
function squaresOf(entry: string): number[] {
  const parts = /^K?(\d+)(?:-(\d+))?$/.exec(entry) ?? refuse(`"${entry}" is not a square`);
  const first = Number(parts[1]);
  const last = Number(parts[2] ?? parts[1]);
  for (const number of [first, last]) {
    if (number < 1 || number > SQUARE_COUNT) refuse(`there is no square ${number}, only 1 to ${SQUARE_COUNT}`);
  }
  if (last < first) refuse(`the range ${entry} runs backwards`);
  return Array.from({ length: last - first + 1 }, (_, offset) => squareNumbered(first + offset));
}

/** Reads a position as Portable Draughts Notation writes it. Its Black is the game's Red. */
export function readFen(fen: string): Position {
  const [turn, ...lists] = fen
    .toUpperCase()
    .replace(/\.\s*$/, "")
    .split(":")
    .map((field) => field.trim());
  if (turn !== "B" && turn !== "W") refuse(`the side to move must be B or W, not "${turn}"`);
  const colours = lists.map((list) => list.slice(0, 1));
  if (colours.toSorted().join() !== "B,W") refuse("it needs one list that starts with W and one that starts with B");
  const pieces = [0, 0];
  let kings = 0;
  for (const list of lists) {
    const side = list.startsWith("B") ? RED : WHITE;
    const farRow = side === RED ? BOARD_SIZE - 1 : 0;
    const entries = list.length === 1 ? [] : list.slice(1).split(",");
    for (const entry of entries.map((each) => each.trim())) {
      for (const square of squaresOf(entry)) {
        const bit = 1 << square;
        if ((pieces[RED] | pieces[WHITE]) & bit) refuse(`square ${NUMBERS[square]} is named twice`);
        pieces[side] |= bit;
        if (entry.startsWith("K")) kings |= bit;
        else if (ROWS[square] === farRow) refuse(`the man on ${NUMBERS[square]} would have been crowned`);
      }
    }
  }
  return new Position(pieces[RED], pieces[WHITE], kings, turn === "B" ? RED : WHITE);
}

/** Writes a position as a FEN, with its squares in order. */
export function writeFen({ red, white, kings, turn }: Position): string {
  const list = (mask: number): string =>
    NUMBERS.filter((_, square) => (mask >> square) & 1)
      .sort((a, b) => a - b)
      .map((number) => ((kings >> squareNumbered(number)) & 1 ? `K${number}` : number))
      .join(",");
  return `${turn === RED ? "B" : "W"}:W${list(white)}:B${list(red)}`;
}
