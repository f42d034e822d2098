import { Random } from "engine/random";
import { BlocksGame } from "games/blocks/game";
import { Rules } from "games/blocks/rules";
import { KIND_NAMES } from "games/blocks/shapes";
import { COLUMNS, NO_CRATE, ROWS } from "games/blocks/well";
import { Handheld } from "sim/headless/handheld";

export const kindOf = (name) => KIND_NAMES.indexOf(name);

/** The kinds of crate in a well, by row and then column. */
export function rowsIn({ cells }) {
  return Array.from({ length: ROWS }, (_, row) => cells.subarray(row * COLUMNS, (row + 1) * COLUMNS));
}

/** Stacks rows such as `"###.######"` on the floor of a well, the last one lowest. */
export function stack(well, rows) {
  rows.forEach((text, index) => {
    [...text].forEach((mark, column) => {
      if (mark === "#") well.put(column, ROWS - rows.length + index, 0);
    });
  });
}

/** The stack as such rows, from its highest crate down. */
export function pictureOf(well) {
  const rows = rowsIn(well).map((row) => [...row].map((kind) => (kind === NO_CRATE ? "." : "#")).join(""));
  const top = rows.findIndex((row) => row.includes("#"));
  return top < 0 ? [] : rows.slice(top);
}

/** The `[column, row]` of each of a piece's crates, in reading order. */
export function cellsOf({ shape, x, y }) {
  return shape.cells.map((cell) => [x + cell.x, y + cell.y]).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
}

/** Whether cells are all empty and inside the well, judged from its crates and not from its masks. */
export function areFree(well, cells) {
  return cells.every(([column, row]) => rowsIn(well)[row]?.[column] === NO_CRATE);
}

/** A game with its first piece in play, over some rows. `on` may hear any of its events. */
export function rulesWith({ piece = "", rows = [], level = 1, seed = 1, on = {} } = {}) {
  const listener = new Proxy(on, { get: (heard, name) => heard[name] ?? (() => {}) });
  const rules = new Rules(new Random(seed), level, listener);
  stack(rules.well, rows);
  rules.step(false);
  if (piece) rules.piece.enter(kindOf(piece));
  return rules;
}

/** Steps a game until something holds, and returns the ticks that took. */
export function ticksUntil(rules, isDone, isLowering = false) {
  let ticks = 0;
  for (; !isDone(); ticks++) {
    if (ticks > 10_000) throw new Error("it never happened");
    rules.step(isLowering);
  }
  return ticks;
}

/** The whole game on a handheld, with a given first piece in play. */
export function gameWith(name = "T", options = {}) {
  const handheld = new Handheld({ game: "blocks", blind: true, ...options });
  const game = handheld.gameAs(BlocksGame);
  const { rules } = game;
  handheld.runUntil(() => rules.pieces === 1);
  rules.piece.enter(kindOf(name));
  return { handheld, game, rules, piece: rules.piece };
}
