import { Random } from "engine/random";
import { BlocksGame } from "games/blocks/game";
import { Round } from "games/blocks/round";
import { KIND_NAMES } from "games/blocks/shapes";
import { NO_CRATE, ROWS } from "games/blocks/well";
import { Handheld } from "sim/headless/handheld";

export const kindOf = (name) => KIND_NAMES.indexOf(name);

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
  const rows = well.crates.map((row) => [...row].map((kind) => (kind === NO_CRATE ? "." : "#")).join(""));
  const top = rows.findIndex((row) => row.includes("#"));
  return top < 0 ? [] : rows.slice(top);
}

/** The `[column, row]` of each of a piece's crates, in reading order. */
export function cellsOf({ shape, x, y }) {
  return shape.cells.map((cell) => [x + cell.x, y + cell.y]).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
}

/** Whether cells are all empty and inside the well, judged from its crates and not from its masks. */
export function areFree(well, cells) {
  return cells.every(([column, row]) => well.crates[row]?.[column] === NO_CRATE);
}

/** A round with its first piece in play, over some rows. `on` may hear any of its events. */
export function roundWith({ piece = "", rows = [], level = 1, seed = 1, on = {} } = {}) {
  const listener = new Proxy(on, { get: (heard, name) => heard[name] ?? (() => {}) });
  const round = new Round(new Random(seed), level, listener);
  stack(round.well, rows);
  round.step(false);
  if (piece) round.piece.enter(kindOf(piece));
  return round;
}

/** Steps a round until something holds, and returns the ticks that took. */
export function ticksUntil(round, isDone, isLowering = false) {
  let ticks = 0;
  for (; !isDone(); ticks++) {
    if (ticks > 10_000) throw new Error("it never happened");
    round.step(isLowering);
  }
  return ticks;
}

/** The whole game on a handheld, with a given first piece in play. */
export function gameWith(name = "T", options = {}) {
  const handheld = new Handheld({ game: "blocks", blind: true, ...options });
  const game = handheld.gameAs(BlocksGame);
  const { round } = game;
  handheld.runUntil(() => round.pieces === 1);
  round.piece.enter(kindOf(name));
  return { handheld, game, round, piece: round.piece };
}
