import { UnusableSave } from "engine/game";
import fc from "fast-check";
import { cellAt, countCells, has } from "games/mines/cells";
import { minesDefinition } from "games/mines/definition";
import { readSave, writeSave } from "games/mines/save";
import { SIZES, safeCellsOf } from "games/mines/sizes";
import { MAX_TICKS } from "games/mines/time";
import { cellsOf } from "sim/headless/bots/mines-logic";
import { storeWith } from "sim/headless/bots/mines-saves";
import { Handheld } from "sim/headless/handheld";
import { describe, expect, it } from "vitest";
import { laid, midGame, seen, settle } from "./boards";

const sizes = fc.constantFrom(...SIZES);
const [small, , large] = SIZES;
const saveOf = (field, changes = {}) => writeSave({ field, cursor: cellAt(2, 3), ticks: 100, ...changes });
const stateOf = (field) => [seen(field), field.mines, field.covered, field.minesLeft, field.safeCellsLeft];

/** The board in a save, or undefined if it is refused in the proper way. */
function fieldIn(size, bytes) {
  try {
    return settle(readSave(size, bytes).field);
  } catch (error) {
    if (error instanceof UnusableSave) return undefined;
    throw error;
  }
}

describe("a save", () => {
  it("brings back any position, even while a clearing is opening", () => {
    fc.assert(
      fc.property(sizes, fc.nat(), fc.nat(60), fc.nat(MAX_TICKS), (size, seed, moves, ticks) => {
        const field = midGame(size, seed, moves);
        const loaded = readSave(size, saveOf(field, { ticks }));
        expect([loaded.cursor, loaded.ticks, stateOf(loaded.field)]).toEqual([cellAt(2, 3), ticks, stateOf(field)]);
        expect(stateOf(settle(loaded.field))).toEqual(stateOf(settle(field)));
      }),
      { numRuns: 50 },
    );
  });

  it("remembers a blown mine", () => {
    const field = settle(midGame(small, 1, 0));
    const mine = cellsOf(small).find((cell) => has(field.mines, cell));
    field.open(mine);
    const loaded = readSave(small, saveOf(settle(field))).field;
    expect([loaded.blownMine, stateOf(loaded)]).toEqual([mine, stateOf(field)]);
  });

  it("takes 199 bytes at most", () => {
    expect([saveOf(midGame(large, 1, 50)).length, minesDefinition.saveBytes]).toEqual([199, 199]);
  });

  it("of format 1 still opens", () => {
    const rows = [
      [0, 0, 3, 0xfe],
      [0, 0, 0, 0],
      [0, 0, 0, 2],
      [0, 0, 0, 2],
      [0, 0, 0, 4],
      [0, 0, 0, 0],
    ].flat();
    const bytes = new Uint8Array(115);
    bytes.set([1, 4, 5, 0, 0, 1, 44, ...rows]);
    const { field, cursor, ticks } = readSave(small, bytes);
    expect([seen(field).slice(0, 19), cursor, ticks]).toEqual(["F######## #4#######", cellAt(4, 5), 300]);
  });

  it("is refused when it is short, newer, of another size or impossible", () => {
    const field = midGame(small, 1, 5);
    const good = saveOf(field);
    expect(() => readSave(small, good.with(0, 3))).toThrow(/newer version/);
    const damaged = {
      empty: new Uint8Array(0),
      short: good.subarray(0, -1),
      "no format": good.with(0, 0),
      "another size": saveOf(midGame(large, 1, 5)),
      "cursor right of the board": saveOf(field, { cursor: cellAt(10, 1) }),
      "cursor above the board": saveOf(field, { cursor: cellAt(1, 0) }),
      "negative time": saveOf(field, { ticks: -1 }),
      "too much time": saveOf(field, { ticks: MAX_TICKS + 1 }),
      "a mine more or less": good.with(8, good[8] ^ 2),
      "a flag off the board": good.with(12, good[12] | 1),
      "nothing open": saveOf(laid(small, 1).field),
    };
    for (const [name, bytes] of Object.entries(damaged))
      expect(() => readSave(small, bytes), name).toThrow(UnusableSave);
  });

  it("is refused or playable after any bits are flipped", () => {
    const goods = SIZES.map((size) => [size, saveOf(midGame(size, 3, 30))]);
    let playable = 0;
    fc.assert(
      fc.property(
        fc.constantFrom(...goods),
        fc.array(fc.nat(), { minLength: 1, maxLength: 3 }),
        ([size, good], bits) => {
          const bytes = good.slice();
          for (const bit of bits) bytes[(bit >> 3) % bytes.length] ^= 1 << (bit & 7);
          const field = fieldIn(size, bytes);
          if (field === undefined) return;
          const safeOpen = countCells(field.opened.map((columns, row) => columns & ~field.mines[row]));
          expect(field.safeCellsLeft).toBe(safeCellsOf(size) - safeOpen);
          const handheld = new Handheld({ game: "mines", continue: true, store: storeWith(size, bytes), blind: true });
          expect(handheld.tap("RIGHT", "GO", "LEFT", "SHOOT").screen).toBe("play");
          playable++;
        },
      ),
      { numRuns: 400 },
    );
    expect(playable).toBeGreaterThan(20);
  });
});
