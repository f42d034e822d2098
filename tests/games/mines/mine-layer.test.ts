import { Random } from "engine/random";
import { COLUMN_MASK, cellAt, countCells, has, ROW_SHIFT } from "games/mines/cells";
import { FULL_PROGRESS, MineLayer } from "games/mines/mine-layer";
import { Minefield } from "games/mines/minefield";
import { SIZES } from "games/mines/sizes";
import { cellsOf, distance } from "sim/headless/bots/mines-logic";
import { describe, expect, it } from "vitest";
import { laid } from "./boards";
import { cellsLeftUnsolved } from "./checking-solver";

const layoutOf = (text) => text.split(" ").map((row) => [...row].map((letter) => letter === "*"));

function unsolvedIn({ size, mines }, first) {
  const layout = Array.from({ length: size.rows }, (_, y) =>
    Array.from({ length: size.columns }, (_, x) => has(mines, cellAt(x + 1, y + 1))),
  );
  return cellsLeftUnsolved(layout, (first & COLUMN_MASK) - 1, (first >> ROW_SHIFT) - 1);
}

describe("the checking solver", () => {
  it("stops at a choice between two cells", () => {
    expect(cellsLeftUnsolved(layoutOf("...* ...."), 0, 0)).toBe(1);
  });

  it("compares two numbers", () => {
    expect(cellsLeftUnsolved(layoutOf("..... ..... .*.*."), 0, 0)).toBe(0);
  });

  it("reads the mine counter only when every mine is found", () => {
    expect(cellsLeftUnsolved(layoutOf("..*.."), 0, 0)).toBe(0);
    expect(cellsLeftUnsolved(layoutOf("..*.*"), 0, 0)).toBe(1);
  });

  it("rejects most large boards that are merely scattered", () => {
    const size = SIZES[2];
    const first = cellAt(15, 8);
    const stuck = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10].filter((seed) => {
      const field = new Minefield(size);
      const cells = cellsOf(size).filter((cell) => distance(cell, first) > 1);
      new Random(seed).shuffle(cells);
      for (const cell of cells.slice(0, size.mines)) field.mines[cell >> ROW_SHIFT] |= 1 << (cell & COLUMN_MASK);
      return unsolvedIn(field, first) > 0;
    });
    expect(stuck.length).toBeGreaterThan(6);
  });
});

it("has the three classic sizes", () => {
  expect(SIZES.map(({ columns, rows, mines }) => `${columns}x${rows}/${mines}`).join(" ")).toBe(
    "9x9/10 16x16/40 30x16/99",
  );
});

describe.each(SIZES)("laying the $id board", (size) => {
  const count = process.env.THOROUGH ? 1000 : 40;
  const boards = Array.from({ length: count }, (_, seed) => laid(size, seed));

  it(`never needs a guess, in ${count} boards`, () => {
    for (const [seed, { field, first }] of boards.entries()) expect(unsolvedIn(field, first), `seed ${seed}`).toBe(0);
  });

  it("lays every mine on the board, and none on or beside the first cell", () => {
    for (const { field, first } of boards) {
      const mines = cellsOf(size).filter((cell) => has(field.mines, cell));
      expect([mines.length, countCells(field.mines)]).toEqual([size.mines, size.mines]);
      expect(Math.min(...mines.map((cell) => distance(cell, first)))).toBeGreaterThan(1);
    }
  });

  it("spares no other cell", () => {
    const first = cellAt(4, 4);
    const everMined = new Minefield(size).mines;
    for (let seed = 0; seed < 150; seed++) {
      const { mines } = new Minefield(size);
      const layer = new MineLayer(size, mines, first, new Random(seed));
      while (!layer.step());
      for (const [row, columns] of mines.entries()) everMined[row] |= columns;
    }
    expect(countCells(everMined)).toBe(size.columns * size.rows - 9);
  });

  it("reports progress that never goes back or overflows", () => {
    for (const { progress } of boards) {
      expect(progress).toEqual(progress.toSorted((a, b) => a - b));
      expect(Math.max(0, ...progress)).toBeLessThanOrEqual(FULL_PROGRESS);
    }
    expect(boards.some(({ progress }) => progress.at(-1) > FULL_PROGRESS / 2)).toBe(true);
  });
});
