import { Position, RED, WHITE } from "games/checkers/position";
import { BOARD_SIZE, NO_SQUARE, NUMBERS, ROWS, SQUARE_COUNT, squareAt } from "games/checkers/squares";
import { quote } from "sim/soft/quote";
import { UserError } from "tools/system/user-error";

/** Refuses a FEN, and says what a good one looks like. */
function refuse(problem: string): never {
  throw new UserError(`Bad FEN: ${problem}. A FEN is the side to move and both sides' squares, as in B:W26,K27:B1-4.`);
}

/** The square with a number from 1 to 32. */
export function squareNumbered(number: number): number {
  return NUMBERS.indexOf(number);
}

/** The square with a name such as `a3`. As in chess, a1 is at White's left hand. */
function squareLettered(name: string): number {
  const file = "abcdefgh".indexOf(name[0].toLowerCase());
  const square = squareAt(BOARD_SIZE - 1 - file, BOARD_SIZE - Number(name[1]));
  return square === NO_SQUARE ? refuse(`${name} is a light square, and pieces stand on the dark ones`) : square;
}

/** The squares that one entry of a list names: `7`, `a3` or the range `1-12`, each with a K before it for kings. */
function squaresOf(entry: string): number[] {
  if (/^K?[a-h][1-8]$/i.test(entry)) return [squareLettered(entry.slice(-2))];
  const parts = /^K?(\d{1,9})(?:-(\d{1,9}))?$/i.exec(entry) ?? refuse(`${quote(entry)} is not a square`);
  const first = Number(parts[1]);
  const last = Number(parts[2] ?? parts[1]);
  for (const number of [first, last]) {
    if (number < 1 || number > SQUARE_COUNT) refuse(`there is no square ${number}, only 1 to ${SQUARE_COUNT}`);
  }
  if (last < first) refuse(`the range ${entry} runs backwards`);
  return Array.from({ length: last - first + 1 }, (_, offset) => squareNumbered(first + offset));
}

/** What is inside a `[FEN "..."]` tag, whose quotes a shell may have taken. Any other text is left as it is. */
function untagged(text: string): string {
  if (!text.startsWith("[")) return text;
  const tag = /^\[\s*FEN\b(.*)\]$/is.exec(text) ?? refuse(`${quote(text)} is not a tag like [FEN "..."]`);
  return tag[1]
    .trim()
    .replace(/^"(.*)"$/s, "$1")
    .trim();
}

/** Reads a position as Portable Draughts Notation writes it, bare or in its tag. Its Black is the game's Red. */
export function readFen(fen: string): Position {
  const [mover, ...lists] = untagged(fen.trim())
    .replace(/\.$/, "")
    .split(":")
    .map((field) => field.trim());
  const turn = mover.toUpperCase();
  if (turn !== "B" && turn !== "W") refuse(`the side to move must be B or W, not ${quote(mover)}`);
  const colours = lists.map((list) => list.slice(0, 1).toUpperCase());
  if (colours.toSorted().join() !== "B,W") refuse("it needs one list that starts with W and one that starts with B");
  const pieces = [0, 0];
  let kings = 0;
  for (const list of lists) {
    const side = /^B/i.test(list) ? RED : WHITE;
    const farRow = side === RED ? BOARD_SIZE - 1 : 0;
    const entries = list.length === 1 ? [] : list.slice(1).split(",");
    for (const entry of entries.map((each) => each.trim())) {
      for (const square of squaresOf(entry)) {
        const bit = 1 << square;
        const name = /[a-h]\d/i.exec(entry)?.[0] ?? NUMBERS[square];
        if ((pieces[RED] | pieces[WHITE]) & bit) refuse(`square ${name} is named twice`);
        pieces[side] |= bit;
        if (/^K/i.test(entry)) kings |= bit;
        else if (ROWS[square] === farRow) refuse(`the man on ${name} would have been crowned`);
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
