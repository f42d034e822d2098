import { countBits } from "engine/bits";
import fc from "fast-check";
import { cellAt, has, NO_CELL } from "games/mines/cells";
import { cellsOf, distance } from "sim/headless/bots/mines-logic";
import { emptiestField } from "sim/headless/bots/mines-saves";
import { describe, expect, it } from "vitest";
import { dig, fieldOf, seen, settle } from "./boards";

/** Any layout up to the full width, with about one mine in eight cells. */
const layouts = fc.tuple(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 5 })).chain(([columns, rows]) => {
  const row = fc.string({ unit: fc.constantFrom(..."*......."), minLength: columns, maxLength: columns });
  return fc.array(row, { minLength: rows, maxLength: rows }).map((lines) => lines.join(" "));
});

it("counts the bits of any row", () => {
  fc.assert(fc.property(fc.nat(), (bits) => countBits(bits) === bits.toString(2).replaceAll("0", "").length));
});

describe("digging", () => {
  it("opens a number alone", () => {
    const field = fieldOf("*.. ... ..*");
    dig(field, 2, 2);
    expect([seen(field), field.safeCellsLeft, field.blownMine]).toEqual(["### #2# ###", 6, NO_CELL]);
  });

  it("counts up to eight mines", () => {
    const field = fieldOf("*** *.* ***");
    dig(field, 2, 2);
    expect([seen(field), field.safeCellsLeft]).toEqual(["### #8# ###", 0]);
  });

  it("blows up a mine, and opens nothing else", () => {
    const field = fieldOf("*.. ...");
    dig(field, 1, 1);
    expect([seen(field), field.blownMine, field.safeCellsLeft]).toEqual(["*## ###", cellAt(1, 1), 5]);
  });

  it("opens just what a recursive fill would, and shows the true numbers", () => {
    fc.assert(
      fc.property(layouts, fc.nat(), (layout, choice) => {
        const field = fieldOf(layout);
        const cells = cellsOf(field.size);
        const safe = cells.filter((cell) => !has(field.mines, cell));
        fc.pre(safe.length > 0);
        const numbers = new Map();
        const fill = (cell) => {
          if (numbers.has(cell)) return;
          const round = cells.filter((other) => distance(cell, other) === 1);
          numbers.set(cell, round.filter((other) => has(field.mines, other)).length);
          if (numbers.get(cell) === 0) round.forEach(fill);
        };
        fill(safe[choice % safe.length]);
        field.open(safe[choice % safe.length]);
        expect(seen(settle(field)).replaceAll(" ", "")).toBe(cells.map((cell) => numbers.get(cell) ?? "#").join(""));
        expect(field.safeCellsLeft).toBe(safe.length - numbers.size);
      }),
    );
  });

  it("clears the emptiest large board with one dig", () => {
    const field = emptiestField();
    dig(field, 1, 1);
    expect([field.safeCellsLeft, field.blownMine]).toEqual([0, NO_CELL]);
  });
});

it("foresees how many spreads win, and leaves the board as it was", () => {
  const property = fc.property(layouts, fc.nat(), (layout, choice) => {
    const [field, twin] = [fieldOf(layout), fieldOf(layout)];
    const safe = cellsOf(field.size).filter((cell) => !has(field.mines, cell));
    fc.pre(safe.length > 0);
    for (const each of [field, twin]) each.open(safe[choice % safe.length]);
    const foreseen = field.spreadsToWin();
    expect(seen(field)).toBe(seen(twin));
    let spreads = 0;
    for (; twin.waitingCount > 0 && twin.safeCellsLeft > 0; spreads++) twin.spread();
    expect(foreseen).toBe(twin.safeCellsLeft === 0 ? spreads : null);
    expect([seen(settle(field)), field.safeCellsLeft]).toEqual([seen(settle(twin)), twin.safeCellsLeft]);
  });
  fc.assert(property);
});

describe("a flag", () => {
  it("counts against the mines, right or wrong, until it is lifted", () => {
    const field = fieldOf("*..");
    const counts = [1, 2, 2, 1].map((column) => field.toggleFlag(cellAt(column, 1)) && field.minesLeft);
    expect(counts).toEqual([0, -1, 0, 1]);
  });

  it("cannot stand on an open cell", () => {
    const field = fieldOf("*..");
    dig(field, 2, 1);
    expect([field.toggleFlag(cellAt(2, 1)), seen(field), field.minesLeft]).toEqual([false, "#1#", 1]);
  });

  it("keeps its cell from a dig and from a clearing", () => {
    const field = fieldOf("...* ....");
    field.toggleFlag(cellAt(1, 2));
    expect(dig(field, 1, 2)).toBe(false);
    dig(field, 1, 1);
    expect(seen(field)).toBe("001# F01#");
    field.toggleFlag(cellAt(1, 2));
    expect([dig(field, 1, 2), seen(field)]).toEqual([true, "001# 001#"]);
  });
});

describe("sweeping round a number", () => {
  function withFlags(...columns) {
    const field = fieldOf("*.... ..... ....*");
    dig(field, 2, 2);
    for (const column of columns) field.toggleFlag(cellAt(column, 1));
    return field;
  }

  it("opens the rest once it has its flags, and clearings spread from there", () => {
    const field = withFlags(1);
    expect([dig(field, 2, 2), seen(field)]).toEqual([true, "F1000 11011 0001#"]);
    expect(dig(field, 2, 2)).toBe(false);
  });

  it("needs exactly that many flags", () => {
    for (const field of [withFlags(), withFlags(1, 2)]) {
      const before = seen(field);
      expect([dig(field, 2, 2), seen(field)]).toEqual([false, before]);
    }
  });

  it("blows up the mine when a flag is wrong", () => {
    const field = withFlags(2);
    dig(field, 2, 2);
    expect(field.blownMine).toBe(cellAt(1, 1));
  });
});
