import fc from "fast-check";
import { scratchFolder } from "tests/support/cli";
import { UserError } from "tools/system/user-error";
import { describe, expect, it } from "vitest";
import { FEATURES } from "./features";
import { open, save, tileAt, tmj } from "./support";

describe("a damaged map is either read whole or refused", () => {
  const ODD = [
    "",
    "0",
    "1",
    "-1",
    "3",
    "0.5",
    "1e9",
    "4294967295",
    "NaN",
    "true",
    ".",
    "\u001b",
    "__proto__",
    "tiles.png",
  ];
  const WORDS = ["group", "class", "map", "data", "image", "tile", "object", "properties", "source", "gid", "width"];
  const JSON_MAP = tmj(
    { properties: [{ name: "a", type: "class", value: { b: 1 } }] },
    { objects: [{ gid: 1, x: 2 }] },
  );

  /** Imports a map, which must then be one that the engine can use. */
  function expectNoCrash(path) {
    try {
      const { layers, tiles, rows, columns, objects: found } = open(path);
      for (const each of layers) expect(tiles[tileAt(each, columns - 1, rows - 1)]).toBeDefined();
      for (const { x, y, width, height } of found) expect(Number.isFinite(x + y + width + height)).toBe(true);
      return true;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      expect(error.message).toMatch(/^\P{Cc}+$/u);
      return false;
    }
  }

  /** Makes sure that the damage is neither always fatal nor always harmless. */
  function check(property) {
    const numRuns = process.env.THOROUGH ? 10_000 : 500;
    const results = [];
    fc.assert(
      property((path) => void results.push(expectNoCrash(path))),
      { numRuns },
    );
    const read = results.filter(Boolean).length;
    expect([read > numRuns / 20, read < numRuns]).toEqual([true, true]);
  }

  it("in XML", () => {
    const folder = scratchFolder();
    const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...ODD, ...WORDS)), { minLength: 1, maxLength: 2 });
    check((tryPath) =>
      fc.property(fc.constantFrom(...Object.values(FEATURES)), edits, ([text, files], list) => {
        const parts = text.split(/((?<=")[^"<>= ]+(?=")|\w+(?==)|(?<=,)\d+)/);
        for (const [at, word] of list) parts[1 + 2 * (at % (parts.length >> 1))] = word;
        tryPath(save(parts.join(""), files, folder));
      }),
    );
  });

  it("in JSON", () => {
    const folder = scratchFolder();
    const values = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.integer({ min: -1, max: 9 }),
      fc.constantFrom(...ODD, ...WORDS),
    );
    check((tryPath) =>
      fc.property(fc.integer({ min: 0, max: 42 }), values, (place, value) => {
        let count = 0;
        const map = JSON.parse(JSON_MAP, (key, old) => (key !== "" && count++ === place ? value : old));
        tryPath(save(JSON.stringify(map), {}, folder));
      }),
    );
  });
});
