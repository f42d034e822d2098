import { Random } from "engine/random";
import { cellAt, has, toggle } from "games/mines/cells";
import { MineLayer } from "games/mines/mine-layer";
import { Minefield } from "games/mines/minefield";
import { cellsOf } from "sim/headless/bots/mines-logic";

/** A covered board from rows of text, in which `*` is a mine. */
export function fieldOf(text) {
  const rows = text.trim().split(/\s+/);
  const letters = [...rows.join("")];
  const mines = letters.filter((letter) => letter === "*").length;
  const field = new Minefield({ id: "test", name: "Test", columns: rows[0].length, rows: rows.length, mines });
  for (const [at, cell] of cellsOf(field.size).entries()) if (letters[at] === "*") toggle(field.mines, cell);
  return field;
}

/** Lets every clearing finish opening. */
export function settle(field) {
  while (field.waitingCount > 0) field.spread();
  return field;
}

/** Opens a cell, and all that follows from it. Returns whether that was a move. */
export function dig(field, column, row) {
  const isMove = field.open(cellAt(column, row));
  settle(field);
  return isMove;
}

/** What the player sees, with a space between rows: `#` is covered, `F` a flag and `*` a blown mine. */
export function seen(field) {
  const letters = cellsOf(field.size).map((cell) => {
    if (has(field.opened, cell)) return has(field.mines, cell) ? "*" : field.numberAt(cell);
    return has(field.flags, cell) ? "F" : "#";
  });
  return letters
    .join("")
    .match(new RegExp(`.{${field.size.columns}}`, "g"))
    .join(" ");
}

/** A board as the game lays it, for a first cell that the seed picks. Nothing is open yet. */
export function laid(size, seed) {
  const random = new Random(seed);
  const first = random.pick(cellsOf(size));
  const field = new Minefield(size);
  const layer = new MineLayer(size, field.mines, first, random);
  const progress = [];
  while (!layer.step()) progress.push(layer.progress);
  return { field, first, progress };
}

/** A laid board after its first dig and some random moves. Flags may be wrong, but no mine is dug on purpose. */
export function midGame(size, seed, moves) {
  const { field, first } = laid(size, seed);
  const random = new Random(seed + 1);
  const cells = cellsOf(size);
  field.open(first);
  for (let move = 0; move < moves; move++) {
    const cell = random.pick(cells);
    settle(field);
    if (has(field.mines, cell) || random.below(8) === 0) field.toggleFlag(cell);
    else if (has(field.covered, cell)) field.open(cell);
  }
  return field;
}
