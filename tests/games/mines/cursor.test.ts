import { Random } from "engine/random";
import fc from "fast-check";
import { COLUMN_MASK, cellAt, has, ROW_SHIFT } from "games/mines/cells";
import { Cursor } from "games/mines/cursor";
import { Minefield } from "games/mines/minefield";
import { SIZES } from "games/mines/sizes";
import { cellsOf, distance, provedMoves } from "sim/headless/bots/mines-logic";
import { shortestRoute } from "sim/headless/bots/mines-route";
import { describe, expect, it } from "vitest";
import { dig, fieldOf, laid, midGame, settle } from "./boards";

const [small] = SIZES;
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const isOffered = (field, cell) => (field.movesInRow(cell >> ROW_SHIFT) & (1 << (cell & COLUMN_MASK))) !== 0;

/** Where the cursor is, as `column,row`, after each of some presses: `<`, `>` or `G`. */
function walk(field, column, row, presses) {
  const cursor = new Cursor(field, cellAt(column, row));
  const places = [...presses].map((press) => {
    if (press === "G") cursor.turn();
    else cursor.move(press === "<" ? -1 : 1);
    return `${cursor.cell & COLUMN_MASK},${cursor.cell >> ROW_SHIFT}`;
  });
  return places.join(" ");
}

describe("the cursor", () => {
  it("wraps round both ways, on the widest board too", () => {
    expect(walk(new Minefield(SIZES[2]), 1, 1, "<><G<>>")).toBe("30,1 1,1 30,1 30,1 30,16 30,1 30,2");
  });

  it("skips open ground, and leaves a row that has no other move", () => {
    const field = fieldOf("*...* ..... ..... ..... *....");
    dig(field, 3, 2);
    expect(walk(field, 3, 1, ">>>")).toBe("5,1 1,1 5,1");
    expect(walk(field, 3, 3, ">>")).toBe("1,5 1,1");
  });

  it("comes back to its column after a row that pushed it aside", () => {
    const field = fieldOf("*...* ..... ..... ..... *....");
    dig(field, 3, 2);
    expect(walk(field, 5, 1, "G>>")).toBe("5,1 1,5 5,1");
  });

  it("offers covered cells, sweeps and doubtful flags, judged only by what is on screen", () => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(120), (seed, moves) => {
        const field = settle(midGame(small, seed, moves));
        const cells = cellsOf(small);
        const round = (cell) => cells.filter((other) => distance(cell, other) === 1);
        const isSatisfied = (cell) =>
          has(field.opened, cell) &&
          round(cell).filter((other) => has(field.flags, other)).length === field.numberAt(cell);
        const touchesTurf = (cell) => round(cell).some((other) => has(field.covered, other));
        const expected = cells.filter((cell) => {
          if (has(field.flags, cell)) return !round(cell).some((other) => isSatisfied(other) && !touchesTurf(other));
          return has(field.covered, cell) || (isSatisfied(cell) && touchesTurf(cell));
        });
        expect(cells.filter((cell) => isOffered(field, cell))).toEqual(expected);
      }),
      { numRuns: 50 },
    );
  });

  it("can reach every covered cell and every wrong flag from anywhere", () => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(120), fc.constantFrom(...cellsOf(small)), (seed, moves, from) => {
        const field = settle(midGame(small, seed, moves));
        for (const cell of cellsOf(small)) {
          if (!has(field.covered, cell) && !(has(field.flags, cell) && !has(field.mines, cell))) continue;
          expect(shortestRoute(field, new Cursor(field, from), (each) => each === cell).cursor.cell).toBe(cell);
        }
      }),
      { numRuns: 30 },
    );
  });
});

describe("presses a move on the 9x9 board, SHOOT included", () => {
  /** Wins games by the shortest routes, each time to the nearest of the proved moves that `choose` lists. */
  function pressesInGames(choose) {
    const counts = [];
    for (let seed = 0; seed < (process.env.THOROUGH ? 1000 : 30); seed++) {
      const { field, first } = laid(small, seed);
      const random = new Random(seed);
      let cursor = new Cursor(field, first);
      field.open(first);
      while (settle(field).safeCellsLeft > 0) {
        const moves = choose(provedMoves(field), random);
        const route = shortestRoute(field, cursor, (cell) => moves.some((move) => move.cell === cell));
        cursor = route.cursor;
        if (moves.find((move) => move.cell === cursor.cell).kind === "flag") field.toggleFlag(cursor.cell);
        else field.open(cursor.cell);
        counts.push(route.presses.length + 1);
      }
    }
    return counts;
  }

  function anyCoveredCell() {
    const field = new Minefield(small);
    const cursor = new Cursor(field, cellAt(5, 5));
    return cellsOf(small).map((cell) => shortestRoute(field, cursor, (each) => each === cell).presses.length + 1);
  }

  it.for([
    ["any cell of a covered board", 6.4, anyCoveredCell],
    ["a proved move picked at random", 5, () => pressesInGames((moves, random) => [random.pick(moves)])],
    ["the nearest proved move", 3, () => pressesInGames((moves) => moves)],
  ])("to %s average under %d", async ([, limit, count], { annotate }) => {
    const average = mean(count());
    await annotate(`${average.toFixed(2)} presses`);
    expect(average).toBeLessThan(limit);
  });
});
