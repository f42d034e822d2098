// This shares no code and no method with the game's solver. It sees the layout only by digging, and it knows no
// patterns: a cell is proved when a search finds no way for the numbers round it to hold with the opposite in it.

const UNKNOWN = 0;
const SAFE = 1;
const MINE = 2;

/** The indices of the cells that touch each cell. */
function neighbourLists(width, height) {
  return Array.from({ length: width * height }, (_, at) => {
    const list = [];
    const [x, y] = [at % width, Math.floor(at / width)];
    for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
      for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
        if (row !== y || column !== x) list.push(row * width + column);
      }
    }
    return list;
  });
}

/** Whether the unknown cells from `next` on can be filled so that every clue has its count. */
function canFill(cells, next, clues, state) {
  for (const { round, count } of clues) {
    let mines = 0;
    let unknown = 0;
    for (const cell of round) {
      if (state[cell] === MINE) mines++;
      else if (state[cell] === UNKNOWN) unknown++;
    }
    if (mines > count || mines + unknown < count) return false;
  }
  if (next === cells.length) return true;
  return [SAFE, MINE].some((value) => canHold(cells, next, value, clues, state));
}

/** Whether the clues can be met with some value in the cell at `next`. */
function canHold(cells, next, value, clues, state) {
  state[cells[next]] = value;
  const isPossible = canFill(cells, next + 1, clues, state);
  state[cells[next]] = UNKNOWN;
  return isPossible;
}

/**
 * Plays a layout (rows of booleans, true for a mine) from a first cell, and never guesses.
 * Returns how many safe cells it had to leave covered. It throws if it digs a mine.
 */
export function cellsLeftUnsolved(layout, firstX, firstY) {
  const width = layout[0].length;
  const isMine = layout.flat();
  const totalMines = isMine.filter(Boolean).length;
  const neighbours = neighbourLists(width, layout.length);
  const state = isMine.map(() => UNKNOWN);
  const clueAt = [];
  const countOf = (value) => state.filter((each) => each === value).length;

  function dig(cell) {
    if (isMine[cell]) throw new Error(`dug the mine at index ${cell}`);
    state[cell] = SAFE;
    clueAt[cell] = { round: neighbours[cell], count: neighbours[cell].filter((each) => isMine[each]).length };
  }

  /** Tries to prove each unknown cell from the clues that touch it. Returns whether it proved any. */
  function sweep(cluesFor) {
    let hasProved = false;
    for (let cell = 0; cell < state.length; cell++) {
      if (state[cell] !== UNKNOWN) continue;
      for (const clues of cluesFor(neighbours[cell].map((each) => clueAt[each]).filter(Boolean))) {
        const cells = [...new Set([cell, ...clues.flatMap((clue) => clue.round)])];
        const unknown = cells.filter((each) => state[each] === UNKNOWN);
        if (!canHold(unknown, 0, MINE, clues, state)) dig(cell);
        else if (!canHold(unknown, 0, SAFE, clues, state)) state[cell] = MINE;
        else continue;
        hasProved = true;
        break;
      }
    }
    return hasProved;
  }

  const alone = (clues) => clues.map((clue) => [clue]);
  const partnersOf = (clue) => {
    const sharers = clue.round.filter((cell) => state[cell] === UNKNOWN).flatMap((cell) => neighbours[cell]);
    return [...new Set(sharers)].map((cell) => clueAt[cell]).filter(Boolean);
  };
  const inPairs = (clues) => clues.flatMap((clue) => partnersOf(clue).map((partner) => [clue, partner]));

  dig(firstY * width + firstX);
  while (sweep(alone) || sweep(inPairs));
  // The mine counter is on screen too.
  if (countOf(MINE) === totalMines) for (const [cell, value] of state.entries()) if (value === UNKNOWN) dig(cell);
  return state.length - totalMines - countOf(SAFE);
}
