import { readFileSync } from "node:fs";
import { CATALOGUE } from "catalogue";
import { SaveFile, Saves } from "engine/saves";
import { fullScores } from "sim/headless/full-scores";
import { Handheld } from "sim/headless/handheld";
import { readSaves } from "sim/headless/saves-folder";
import { MemoryStore } from "sim/soft/memory-store";
import { BUDGETS } from "tools/bench/budgets";
import { describe, expect, it } from "vitest";

// Never make this fixture again: every later release must open these very bytes.
const V1 = "tests/fixtures/saves-v1";
const expected = JSON.parse(readFileSync(`${V1}/expected.json`, "utf8"));
const openV1 = (options = {}) => new Handheld({ store: new MemoryStore(readSaves(V1)), ...options });
const gameOf = (id) => CATALOGUE.find((game) => game.id === id);

describe("a complete version 1 save", () => {
  it("has its settings", () => {
    expect(openV1().arcade.shell.settings).toMatchObject(expected.settings);
  });

  it.each(Object.entries(expected.scores))("has the tables and the record of %s", (id, { record, tables }) => {
    const card = openV1().arcade.shell.scores.load(gameOf(id));
    const lines = (mode) => card.entries(mode).map(({ initials, score }) => `${initials} ${score}`);
    const found = gameOf(id).modes.map((mode) => [mode.id, lines(mode).join(", ")]);
    expect({ record: card.record, tables: Object.fromEntries(found) }).toMatchObject({ record, tables });
  });

  it.each(Object.entries(expected.continued))("continues its game of %s", (id, { mode, score }) => {
    const handheld = openV1({ game: id, continue: true });
    const { game } = handheld.arcade.session;
    const { bytes } = handheld.arcade.shell.savedGames.load(gameOf(id));
    // Some games replay their moves over several ticks.
    handheld.runUntil(() => game.score === score && Buffer.compare(game.save(0) ?? Buffer.alloc(0), bytes) === 0, 200);
    expect([handheld.run(200).screen, handheld.arcade.session.mode.id]).toEqual(["play", mode]);
  });
});

describe("the saves", () => {
  it("fit 12 KB with every table full and every game at its longest, even in the device's 32-byte entries", ({
    annotate,
  }) => {
    const store = fullScores();
    const { settings, savedGames, scores } = new Handheld({ store }).arcade.shell;
    const introduced = CATALOGUE.map((game) => game.id);
    const longest = (items) => items.toSorted((a, b) => b.id.length - a.id.length)[0];
    for (const copy of [1, 2]) {
      settings.change(() =>
        Object.assign(settings, { introduced, lastGame: longest(CATALOGUE).id, brightness: 20 * copy }),
      );
      scores.raiseStars(gameOf("rifle-range"), Array(16).fill(copy));
      savedGames.markOpening({ id: `${copy}`.repeat(13) });
      for (const game of CATALOGUE.filter(({ saveBytes }) => saveBytes))
        savedGames.save(game, longest(game.modes), new Uint8Array(game.saveBytes).fill(copy));
    }
    // NVS gives each value an index entry and a header entry, and rounds its data up to whole entries.
    const total = [...store.keys.values()].reduce((sum, bytes) => sum + 32 * (2 + Math.ceil(bytes.length / 32)), 0);
    expect(total).toBeLessThanOrEqual(BUDGETS.savesBytes);
    return annotate(`${total} bytes in ${store.keys.size} keys`);
  });
});

describe("a score card that makes no sense", () => {
  it.each([
    ["too many entries", [0, 0, 0, 0, 1, 97, 200, ...Array(1400).fill(65)]],
    ["endless empty tables", [0, 0, 0, 0, ...Array(900).fill([1, 97, 0]).flat()]],
    ["a table that is cut short", [0, 0, 0, 0, 1, 97, 2, 65]],
  ])("counts as damaged with %s, so the copy before it is used", (_, payload) => {
    const store = fullScores();
    new SaveFile(new Saves(store), "bricks.").write(Uint8Array.from(payload));
    expect(new Handheld({ store }).arcade.status().best.bricks).toBe(110);
  });
});
