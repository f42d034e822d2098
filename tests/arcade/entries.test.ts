import { describeSavedGame } from "arcade/saved-games";
import { CATALOGUE } from "catalogue";
import { ByteReader, ByteWriter } from "engine/bytes";
import fc from "fast-check";
import { botsOf } from "sim/headless/bots";
import { letPlay } from "sim/headless/bots/bot";
import { Handheld } from "sim/headless/handheld";
import { readSaves } from "sim/headless/saves-folder";
import { tablesIn } from "sim/headless/score-tables";
import { MemoryStore } from "sim/soft/memory-store";
import { cutAfterWrites } from "tests/support/power-cut";
import { outcomeOf, puppetGame, quit, sign } from "tests/support/puppet-game";
import { describe, expect, it } from "vitest";

const RUN = puppetGame("run");
const GAMES = [
  RUN,
  puppetGame("dash", { saveBytes: undefined }),
  puppetGame("golf", { pace: "turns", best: "lowest" }),
];
const start = (game, store = new MemoryStore(), more = {}) =>
  new Handheld({ games: GAMES, game, store, blind: true, ...more }).run(2);
const resume = ({ store }) => start("run", store, { continue: true });
const table = ({ store }, id = "run") =>
  (tablesIn(store.keys, GAMES)[id]?.only ?? []).map(({ initials, score }) => `${initials} ${score}`);
const puppet = (handheld, changes) => {
  Object.assign(handheld.arcade.session.game, changes);
  return handheld.run(3);
};
const pauseAt = (handheld, score) => puppet(handheld, { score }).pause();
const endAt = (handheld, score) => puppet(handheld, { score, outcome: outcomeOf(score) });
const savedRun = ({ store }) => start(undefined, store).arcade.shell.savedGames.load(RUN);

describe("a game's entry", () => {
  it("gives the tenth place back when it ends lower than it stood, even after a cut", () => {
    const store = new MemoryStore();
    for (let score = 956; score < 1956; score += 100) sign(endAt(start("run", store), score), "MUM");
    const before = table({ store });
    expect(table(pauseAt(start("run", store), 986)).at(-1)).toBe("--- 986");
    expect(table(endAt(resume({ store }), 916))).toEqual(before);
  });

  it("counts only what has been earned", () => {
    expect(table(puppet(start("run"), { score: 5026, earnedScore: 4155 }).pause())).toEqual(["--- 4155"]);
  });

  it("is its own, though every boot has the same seed and the same presses", () => {
    const store = new MemoryStore();
    for (const name of ["A", "B", "C"]) sign(endAt(start("dash", store), 7), name);
    expect(table({ store }, "dash")).toEqual(["A 7", "B 7", "C 7"]);
  });

  it("keeps its name when someone else signs another game, and offers that name at its end", () => {
    const first = sign(quit(puppet(start("run"), { score: 50 })), "ANN");
    sign(endAt(start("dash", first.store), 9), "BOB");
    expect(quit(resume(first)).screen).toBe("front-page");
    expect(table(pauseAt(resume(first), 60))).toEqual(["ANN 60"]);
    expect(table(endAt(resume(first), 70).calmDown().tap("SHOOT", "SHOOT", "SHOOT"))).toEqual(["ANN 70"]);
  });

  it("is offered for signing on Quit, with the last initials ready, and stays unsigned if that is declined", () => {
    const { store } = sign(endAt(start("dash"), 9), "BOB");
    const quitter = quit(puppet(start("dash", store), { score: 5 }));
    expect([quitter.screen, table(quitter, "dash")]).toEqual(["initials", ["BOB 9", "--- 5"]]);
    expect(quitter.calmDown().tap("SHOOT", "SHOOT", "SHOOT").run(2).screen).toBe("front-page");
    const decliner = sign(quit(puppet(start("dash", store), { score: 3 })), "");
    expect([table(decliner, "dash"), decliner.arcade.shell.settings.initials]).toEqual([
      ["BOB 9", "BOB 5", "--- 3"],
      "BOB",
    ]);
    expect(quit(start("dash", store)).screen).toBe("front-page");
  });

  it.each([2 ** 31, 2 ** 32 + 5, Number.MAX_SAFE_INTEGER])("holds %i, as its record and its save do", (score) => {
    const handheld = puppet(start("run"), { score, record: score }).pause().cutPower();
    expect([table(handheld), handheld.arcade.status().records.run, savedRun(handheld).score]).toEqual([
      [`--- ${score}`],
      score,
      score,
    ]);
  });

  it("holds any safe integer", () => {
    const edges = fc.tuple(fc.nat(52), fc.integer({ min: -1, max: 1 }), fc.constantFrom(1, -1));
    const near = edges.map(([power, offset, sign]) => sign * 2 ** power + offset);
    fc.assert(
      fc.property(fc.oneof(fc.maxSafeInteger(), near), (value) => {
        expect(new ByteReader(new ByteWriter().integer(value).finish()).integer()).toBe(value);
      }),
      { numRuns: 500 },
    );
    expect(table(endAt(start("golf", endAt(start("golf"), 300).store), -70_000), "golf")).toEqual([
      "--- -70000",
      "--- 300",
    ]);
  });

  it.each([Number.NaN, Number.POSITIVE_INFINITY, 2 ** 53, 1.5])("refuses %d, and says why", (score) => {
    const handheld = start("dash");
    expect(() => endAt(handheld, score)).toThrow(`dash gave the score ${score}, which must be a whole number`);
    expect(table(handheld, "dash")).toEqual([]);
  });
});

describe("a run that has ended", () => {
  it.each([1, 2])("cannot be continued after a cut that follows write %i", (writes) => {
    for (const score of [80, undefined]) {
      const handheld = resume(pauseAt(start("run"), 50));
      cutAfterWrites(handheld.store, writes, () => puppet(handheld, { outcome: outcomeOf(score) }));
      expect([savedRun(handheld), table(handheld)]).toEqual([undefined, score ? ["--- 80"] : []]);
    }
  });
});

describe("a board game that has ended", () => {
  it("cannot be continued after a cut that follows its first write, with a place, a record or neither", () => {
    for (const [score, record] of [
      [80, 0],
      [undefined, 0],
      [undefined, 7],
    ]) {
      const handheld = start("golf", pauseAt(start("golf"), 50).store, { continue: true });
      cutAfterWrites(handheld.store, 1, () => puppet(handheld, { record, outcome: outcomeOf(score) }));
      const { savedGames } = handheld.cutPower().arcade.shell;
      expect([savedGames.load(GAMES[2]), table(handheld, "golf")]).toEqual([undefined, score ? ["--- 80"] : []]);
    }
  });
});

describe("a run that goes on unranked", () => {
  function goOn() {
    const handheld = resume(pauseAt(start("run"), 50));
    const { context } = handheld.arcade.session.game;
    context.decide(outcomeOf(80));
    context.goOnUnranked();
    return puppet(handheld.run(2), { score: 500 });
  }
  const restart = (handheld) => handheld.pause().calmDown().tap("RIGHT", "SHOOT").run(2);

  it.each([
    ["finishes", (handheld) => endAt(handheld, 900)],
    ["finishes with no score", (handheld) => puppet(handheld, { outcome: outcomeOf(undefined) })],
    ["quits", quit],
    ["restarts", restart],
    ["loses power, and finishes later", (handheld) => endAt(resume(handheld), 900)],
  ])("keeps its result, and has it signed when it %s", (_, leave) => {
    const handheld = leave(goOn());
    expect([handheld.screen, table(sign(handheld, "ANN"))]).toEqual(["initials", ["ANN 80"]]);
  });

  it("is not said to have its score only so far, as a run that is still ranked is", () => {
    const pausedTexts = (handheld) =>
      start("run", handheld.store, { continue: true, blind: false }).pause().run(2).display.texts;
    expect(pausedTexts(pauseAt(start("run"), 50))).toContain("50 so far");
    expect(pausedTexts(goOn())).toContain("80");
  });

  it.each(["ANN", ""])("is offered for signing only once (%j), and is saved until it ends", (initials) => {
    const handheld = sign(quit(goOn()), initials);
    expect([savedRun(handheld).score, quit(resume(handheld)).screen]).toEqual([500, "front-page"]);
    expect(endAt(resume(handheld), 900).screen).toBe("game-over");
    expect([savedRun(handheld), table(handheld)]).toEqual([undefined, [`${initials || "---"} 80`]]);
  });
});

describe("initials", () => {
  it.each([
    ["BOX<B", "BOB"],
    ["JO", "JO"],
    ["ABCD", "ABC"],
    ["AB<<<<Z", "Z"],
    ["<", "---"],
    ["<>", "A"],
    ["JO>", "JOA"],
  ])("typed as %s, where < is Backspace and > is the right arrow, sign %s", (keys, initials) => {
    const handheld = endAt(start("dash", sign(endAt(start("dash"), 1), "MUM").store), 9).calmDown();
    for (const key of keys) {
      if (key === "<" || key === ">") handheld.tap(key === "<" ? "GO" : "RIGHT");
      else handheld.type(key);
    }
    for (let left = keys.endsWith("<>") ? 3 : 1; left > 0; left--) handheld.tap("SHOOT");
    expect([handheld.run(2).screen, table(handheld, "dash")[0]]).toEqual(["game-over", `${initials} 9`]);
  });
});

describe("a saved game", () => {
  it.each(CATALOGUE.filter(({ saveBytes }) => saveBytes).map((game) => [game.id, game]))(
    "of %s says its mode, its stage and its score",
    async (id, game) => {
      const mode = game.modes.find(({ isUnsaved }) => !isUnsaved);
      const handheld = new Handheld({ game: id, mode: mode.id, blind: true });
      const { savedGames } = handheld.arcade.shell;
      letPlay(handheld, (await botsOf(id)).bot(handheld), 9000, () => handheld.arcade.session.game.revision >= 2);
      handheld.apply([0, "SUSPEND"]);
      const figures = [expect.stringMatching(/\d/), expect.stringMatching(/^Score \d/)];
      expect(describeSavedGame(game, savedGames.load(game))).toEqual([mode.name, ...figures]);
    },
  );
});

describe("a game's files", () => {
  it.each(["settings", "opening", "board"])("never meet the arcade's own when its id is %s", (id) => {
    const games = [puppetGame(id)];
    const store = new MemoryStore(readSaves("tests/fixtures/saves-7e1fe3c"));
    const boot = (more) => start(id, store, { games, ...more });
    puppet(boot(), { score: 5, stars: [2] }).pause();
    const { settings, scores } = sign(endAt(boot({ continue: true }), 8), "ANN").cutPower().arcade.shell;
    expect([settings.volume, settings.initials, scores.best[id], scores.loadStars(games[0])]).toEqual([
      2,
      "ANN",
      8,
      [2],
    ]);
  });

  it("can be erased in Settings once it is no longer installed, and nothing else goes with them", () => {
    const store = new MemoryStore(readSaves("tests/fixtures/saves-7e1fe3c"));
    pauseAt(start("run", store), 5);
    pauseAt(start("dash", store), 6);
    const handheld = start(undefined, store, { games: [RUN] })
      .tap("GO")
      .calmDown()
      .tap("GO")
      .calmDown();
    handheld.tap("LEFT", "LEFT", "LEFT", "SHOOT");
    expect([handheld.screen, store.keys.has("dash_0")]).toEqual(["confirm-erase", true]);
    handheld.agree().run(3);
    const files = new Set([...store.keys.keys()].map((key) => key.slice(0, -1)));
    expect([...files].sort()).toEqual(["board.", "run+", "run_", "settings."]);
  });
});
