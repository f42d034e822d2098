import { readFileSync } from "node:fs";
import { describeSavedGame } from "arcade/saved-games";
import { CATALOGUE } from "catalogue";
import { BoardSettings } from "device/board-settings";
import { SaveFile, Saves } from "engine/saves";
import { readSave, writeSave } from "games/mines/save";
import { sizeOf } from "games/mines/sizes";
import { fullScores } from "sim/headless/full-scores";
import { Handheld } from "sim/headless/handheld";
import { readSaves } from "sim/headless/saves-folder";
import { tablesIn } from "sim/headless/score-tables";
import { MemoryStore } from "sim/soft/memory-store";
import { mergeSaves } from "sim/soft/merge-saves";
import { parseSavesFile } from "sim/soft/saves-file";
import { cutAfterWrites } from "tests/support/power-cut";
import { toyGame } from "tests/support/toy-game";
import { BUDGETS } from "tools/bench/budgets";
import { mostSavesBytes, requireRoomForSaves } from "tools/sdk/saves-size";
import { describe, expect, it } from "vitest";

// Never make these fixtures again: every later release must open these very bytes.
const FIRST = "tests/fixtures/saves-v1";
const SECOND = "tests/fixtures/saves-7e1fe3c";
const expectedOf = (folder) => JSON.parse(readFileSync(`${folder}/expected.json`, "utf8"));
const gameOf = (id) => CATALOGUE.find((game) => game.id === id);
const [RIFLE_RANGE] = CATALOGUE;
const downloaded = () => parseSavesFile(readFileSync(`${SECOND}/downloaded.json`)).saves;
const load = (ours, theirs) => new Map(mergeSaves(ours, theirs, CATALOGUE, () => true).keys);
const gallery = (keys) =>
  tablesIn(keys, CATALOGUE)["rifle-range"].gallery.map((each) => `${each.initials} ${each.score}`);

describe.each([
  ["the saves of b471991", FIRST, () => readSaves(FIRST)],
  ["the saves of 7e1fe3c", SECOND, () => readSaves(SECOND)],
  ["a file that 7e1fe3c downloaded", SECOND, () => load(new Map(), downloaded())],
])("%s", (name, folder, keys) => {
  const expected = expectedOf(folder);
  const open = (options = {}) => new Handheld({ store: new MemoryStore(keys()), blind: true, ...options });

  function expectScores({ scores }) {
    for (const [id, { record, tables }] of Object.entries(expected.scores)) {
      const card = scores.load(gameOf(id));
      const lines = (mode) => card.entries(mode).map(({ initials, score }) => `${initials} ${score}`);
      const found = gameOf(id).modes.map((mode) => [mode.id, lines(mode).join(", ")]);
      expect({ record: card.record, tables: Object.fromEntries(found) }, id).toMatchObject({ record, tables });
    }
    expect(scores.loadStars(RIFLE_RANGE)).toEqual(expected.stars ?? []);
  }

  it("have their settings", () => {
    // A file does not choose the game that the launcher opens on.
    const { lastGame, ...rest } = expected.settings;
    expect(open().arcade.shell.settings).toMatchObject(name.includes("file") ? rest : expected.settings);
  });

  it("have every table, record and star, and are written only by the first boot", () => {
    const handheld = open();
    expectScores(handheld.arcade.shell);
    const upgraded = new Map(handheld.store.keys);
    expectScores(handheld.cutPower().arcade.shell);
    expect(handheld.store.keys).toEqual(upgraded);
    expect([...upgraded.keys()].filter((key) => /^(catch|mines)\./.test(key))).toEqual([]);
  });

  it("lose nothing to a power cut at any step of the upgrade, or to storage that is full", () => {
    for (let writes = 0; writes < 30; writes++) {
      const store = new MemoryStore(keys());
      cutAfterWrites(store, writes, () => expectScores(open({ store }).arcade.shell));
      expectScores(open({ store }).arcade.shell);
    }
  });

  it.each(Object.entries(expected.continued))("continue their game of %s", (id, { mode, score }) => {
    const handheld = open({ game: id, continue: true });
    const { game } = handheld.arcade.session;
    const { bytes } = handheld.arcade.shell.savedGames.load(gameOf(id));
    // Some games replay their moves over several ticks. Two have a newer format now.
    const wanted = id === "mines" ? writeSave(readSave(sizeOf(mode), bytes)) : bytes;
    const isWhole = () => id === "rifle-range" || Buffer.compare(game.save(0) ?? Buffer.alloc(0), wanted) === 0;
    handheld.runUntil(() => game.score === score && isWhole(), 200);
    expect([handheld.run(200).screen, handheld.arcade.session.mode.id]).toEqual(["play", mode]);
  });
});

describe("the saves of 7e1fe3c", () => {
  const open = (options = {}) => new Handheld({ store: new MemoryStore(readSaves(SECOND)), blind: true, ...options });

  it("keep their calibration, even from a game whose id is `board`", () => {
    const handheld = open({ games: [toyGame({ id: "board" })], game: "board" }).run(1);
    handheld.tap("SHOOT", "LEFT").cutPower();
    const { picture, calibration } = new BoardSettings(handheld.store);
    expect({ picture, readings: [...calibration.readings] }).toEqual(expectedOf(SECOND).board);
    expect(handheld.arcade.status().best).toEqual({ board: 1 });
  });

  it("say what they can of each saved game", () => {
    const { savedGames } = open().arcade.shell;
    const describe = (id) => describeSavedGame(gameOf(id), savedGames.load(gameOf(id)));
    expect(describe("rifle-range")).toEqual(["Gallery", "Stage 4 of 16", "Score 1685"]);
    expect(describe("checkers")).toEqual(["Easy: Pip"]);
  });

  it("give the Gallery run one entry, when it is continued and when its old file is loaded", () => {
    const handheld = open({ game: "rifle-range", continue: true }).run(5).pause();
    expect(gallery(handheld.store.keys)).toEqual(["ZOE 1685", "MUM 1172", "DAD 473"]);
    expect(gallery(load(handheld.store.keys, downloaded()))).toHaveLength(3);
  });
});

describe("the saves", () => {
  it("fit 12 KB with every table full and every game at its longest, even in the device's 32-byte entries", ({
    annotate,
  }) => {
    const total = mostSavesBytes(CATALOGUE);
    expect(total).toBeLessThanOrEqual(BUDGETS.savesBytes);
    return annotate(`${total} bytes`);
  });

  it("have room for one added game of the largest size, and three of them only without the built-in ones", () => {
    const large = ["a", "b", "c"].map((id) => toyGame({ id, saveBytes: 2000 }));
    requireRoomForSaves([large[0], ...CATALOGUE]);
    requireRoomForSaves(large);
    expect(() => requireRoomForSaves([...large, ...CATALOGUE])).toThrow(/cannot all fit.*a 2000, b 2000, c 2000/);
  });
});

describe("a score card that makes no sense", () => {
  it.each([
    ["too many entries", [1, 0, 0, 0, 1, 97, 200, 1, ...Array(1600).fill(65)]],
    ["endless empty tables", [1, 0, 0, 0, ...Array(900).fill([1, 97, 0, 1]).flat()]],
    ["a table that is cut short", [1, 0, 0, 0, 1, 97, 2, 1, 65]],
  ])("counts as damaged with %s, so the copy before it is used", (_, payload) => {
    const store = fullScores();
    new SaveFile(new Saves(store), "bricks_").write(Uint8Array.from(payload));
    expect(new Handheld({ store }).arcade.status().best.bricks).toBe(110);
  });
});
