/** Go written the slow and obvious way, to check the game's bit sets. A board is 81 letters: X, O or a full stop. */

export const EMPTY_BOARD = ".".repeat(81);

function neighbours(cell) {
  const column = cell % 9;
  return [column > 0 && cell - 1, column < 8 && cell + 1, cell > 8 && cell - 9, cell < 72 && cell + 9].filter(
    (each) => each !== false,
  );
}

/** The cells of one letter that join a cell, and the cells of other letters beside them. */
export function regionOf(board, cell) {
  const cells = new Set([cell]);
  const border = new Set();
  for (const member of cells) {
    for (const next of neighbours(member)) (board[next] === board[cell] ? cells : border).add(next);
  }
  return { cells: [...cells], border: [...border] };
}

export function libertiesOf(board, cell) {
  return regionOf(board, cell).border.filter((each) => board[each] === ".").length;
}

/** The next board, or why there is none. */
export function playPlainly(boards, cell, letter) {
  const board = [...boards.at(-1)];
  if (board[cell] !== ".") return { refusal: "occupied" };
  board[cell] = letter;
  for (const next of neighbours(cell)) {
    if (board[next] === "." || board[next] === letter || libertiesOf(board, next) > 0) continue;
    for (const stone of regionOf(board, next).cells) board[stone] = ".";
  }
  if (libertiesOf(board, cell) === 0) return { refusal: "suicide" };
  const text = board.join("");
  if (boards.includes(text)) return { refusal: text === boards.at(-2) ? "ko" : "superko" };
  return { refusal: null, board: text };
}

/** A side's stones, and the empty cells that reach only its stones. */
export function areaOf(board, letter) {
  return [...board].filter((own, cell) => {
    if (own !== ".") return own === letter;
    const { border } = regionOf(board, cell);
    return border.length > 0 && border.every((each) => board[each] === letter);
  }).length;
}
