import { join } from "node:path";
import { playOnNode } from "sim/headless/play-replay";
import { Probes } from "sim/soft/probes";
import { busy, SAVING, smallGame } from "tests/support/small-game";
import { findMissingBuiltIns, findTypeErrors } from "tools/added/check-code";
import { minutesUntilFull } from "tools/added/check-heap";
import { mashGame } from "tools/added/check-play";
import { describeReach } from "tools/added/check-reach";
import { busiestStretch, countedTiming, framesPerSecond, leastFrameMs } from "tools/added/check-speed";
import { Lineup } from "tools/added/lineup";
import { ProbedScript } from "tools/added/probed-script";
import { startGame } from "tools/added/testing";
import { describe, expect, it, onTestFinished, vi } from "vitest";

const open = ({ folder }) => Lineup.open({ games: "none", add: [folder] });
const idle = (ticks) => ({ game: "small", seed: 1, ticks, events: [] });

async function check(game) {
  const lineup = await open(game);
  return { ...mashGame(lineup, lineup.added[0]), reach: describeReach(lineup.added[0]) };
}

describe("probes", () => {
  it("leave every kind of statement as it was", () => {
    const code = `"use strict"; const out = [];
      outer: for (let i = 0; i < 3; i++) for (const j of [1, 2]) if (j === 2) continue outer; else out.push(i);
      let n = 0; do n++; while (n < 2); while (n++ < 4);
      for (const key in { a: 1 }) switch (key) { case "a": out.push(key); default: out.push(n); }
      if (n) if (!n) out.push("no"); else out.push("inner");
      class A { static { out.push("static"); } } class B extends A { constructor() { super(); out.push(\`\${(() => { return 1; })()}\`); } }
      try { new B(); throw 1; } catch { out.push(hoisted()); } finally { out.push((function () { return this; })()); }
      function hoisted() { return [...(function* () { for (;;) return yield 7; })()]; }
      out;`;
    const run = (text) => new Function("__probes", "text", "return eval(text)")(new Probes(code.length), text);
    expect(run(new ProbedScript(code).text)).toEqual(run(code));
  });
});

describe("code that never ends", () => {
  const ENDLESS = "while (input) for (let i = 0;\n i < 9; i++)\n game.score = i;";

  it.each([
    ["step", { step: `if (game.tick === 5)\n${ENDLESS}` }, 5],
    ["draw", { draw: ENDLESS }, 0],
    ["start", { start: ENDLESS }, 0],
    ["a step that catches errors", { step: `try {\n${ENDLESS} } catch {}` }, 0],
  ])("is stopped in %s, at the loop that is to blame", async (_, parts, tick) => {
    const game = smallGame(parts);
    const lineup = await open(game);
    expect(() => lineup.explaining(() => playOnNode(idle(9), lineup))).toThrow(
      `${game.placeOf("while")} was stopped at tick ${tick}: this loop never ends`,
    );
  });

  it("is stopped while loading", async () => {
    const game = smallGame({ top: "for (;;);" });
    await expect(open(game)).rejects.toThrow(`${game.placeOf("for (;;)")}: while loading: Stopped: this loop never`);
  });

  it("is not mistaken for many long ticks", async () => {
    const lineup = await open(smallGame({ step: "for (let i = 0; i < 3e6; i++) game.score = i;" }));
    expect(playOnNode(idle(5), lineup).status.score).toBe(3e6 - 1);
  });
});

describe("random play", () => {
  it.each(["pointer.pressed", "pointer.released", "up.pressed", "down.pressed"])(
    "finds a throw on %s",
    async (event) => {
      const game = smallGame({ step: `if (input.${event}) throw new Error("oops");` });
      expect((await check(game)).faults).toEqual([expect.stringContaining(`${game.placeOf("oops")} threw at tick`)]);
    },
  );

  it("finds a throw in an entry of the pause menu", async () => {
    const members = 'pauseEntries: () => [{ label: "Hint", run() { throw new Error("oops"); } }],';
    expect((await check(smallGame({ members, ticks: 9999 }))).faults).toEqual([expect.stringContaining("oops")]);
  });

  it("passes a score beyond 32 bits, which is stored whole, and fails one that no table can hold", async () => {
    const huge = smallGame({ id: "board", step: "game.score = 5e12;" });
    expect((await check(huge)).faults).toEqual([]);
    const lineup = await open(huge);
    const { saves } = playOnNode({ ...idle(130), game: "board" }, lineup);
    expect([...saves.keys()].filter((key) => key.startsWith("board."))).toEqual([]);
    const stored = Object.fromEntries([...saves].map(([key, bytes]) => [key, Buffer.from(bytes).toString("base64")]));
    expect(playOnNode({ seed: 1, ticks: 1, events: [], saves: stored }, lineup).status.best).toEqual({ board: 5e12 });
    expect((await check(smallGame({ members: "record: 2 ** 53," }))).faults).toEqual([
      expect.stringContaining("must be a whole number"),
    ]);
  });

  it("gives up early on a game that is far too slow", async () => {
    expect((await check(smallGame({ step: "for (let i = 1e6; i--; );", ticks: 1e9 }))).faults).toEqual([
      expect.stringMatching(/too slow.* in ticks 0 to 1\d of random play/),
    ]);
  });

  it("measures the texts of the outcome", async () => {
    const step =
      'if (game.tick > 9) game.outcome = { headline: "W".repeat(40), won: true, details: [], picture: cover };';
    expect((await check(smallGame({ step }))).faults).toEqual([expect.stringMatching(/The headline .* is too long/)]);
  });
});

describe("saving and continuing", () => {
  it("passes a game that does both", async () => {
    expect(await check(smallGame(SAVING))).toMatchObject({ faults: [], isContinueUntried: false });
  });

  it.each([
    [{ start: SAVING.start.replace("int32", "byte") }, /cannot continue.*game\.ts:\d+ threw.*damaged/],
    [{ start: "" }, /Continue starts a new game/],
    [{ step: 'if (saved) context.leave("Bad level");' }, /The player is told: .*Bad level/],
    [{ step: 'if (saved && input.left.down) throw new Error("oops");' }, /cannot continue.*oops/],
    [{ members: SAVING.members.replace(/get revision.*/, "") }, /never saved.*revision/],
    [{ members: SAVING.members.replace(/get revision.*/, "revision: 0,") }, /never saved.*revision/],
    [{ members: "" }, /never saved.*no save\(\)/],
    [{ fields: "" }, /never saved.*no saveBytes/],
    [{ fields: "saveBytes: 4," }, /returned 5 bytes.*saveBytes \(4\)/],
  ])("fails one with %o", async (change, fault) => {
    expect((await check(smallGame({ ...SAVING, ...change }))).faults).toEqual([expect.stringMatching(fault)]);
  });

  it("says when there was no save to try", async () => {
    const members = "revision: 0, save: () => undefined,";
    expect(await check(smallGame({ ...SAVING, members }))).toMatchObject({ faults: [], isContinueUntried: true });
  });
});

describe("the recordings in a game's folder", () => {
  const taps = Array.from({ length: 80 }, (_, tick) => [tick + 20, "SHOOT", tick % 2 ? "up" : "down"]);
  const recording = JSON.stringify({ game: "small", ticks: 130, events: taps });
  const step = "if (game.score === 40)\n context.standStill();";

  it("reach code that random play does not, and other JSON files are passed by", async () => {
    const alone = smallGame({ step });
    expect((await check(alone)).reach).toMatch(/reached 9\d% .*\nNot reached: [^,]+$/);
    expect((await check(alone)).reach).toContain(alone.placeOf("context.standStill"));
    const others = { "tsconfig.json": "// {", "art/hero.json": '{"frames": []}', "node_modules/a/b.json": recording };
    const game = smallGame({ step }, { "tapes/win.json": `\ufeff${recording}`, ...others });
    expect(await check(game)).toMatchObject({
      faults: [],
      notes: [`Played ${join(game.folder, "tapes", "win.json")}: the game is won, with a score of 40.`],
      reach: expect.stringContaining("reached all"),
    });
  });

  it("are named when they throw, or are damaged", async () => {
    const files = { "a.json": recording.slice(0, 90), "b.json": recording };
    const { faults } = await check(smallGame({ step: 'if (game.score === 40) throw new Error("oops");' }, files));
    expect(faults).toEqual([expect.stringMatching(/a\.json is not a rec/), expect.stringMatching(/b\.json, .*oops/)]);
  });
});

describe("the least time of a frame", () => {
  async function rateOf(parts) {
    const lineup = await open(smallGame({ ...parts, ticks: 700 }));
    const trial = { name: "idling", replay: idle(700) };
    const stretch = busiestStretch(new Map([[trial, leastFrameMs(lineup, trial.replay)]]));
    return framesPerSecond(lineup, stretch, countedTiming(lineup));
  }

  it("is found in the busiest stretch, and counts the ticks that a late frame catches up", async () => {
    expect(await rateOf({})).toBe(60);
    expect(await rateOf({ draw: `if (game.tick > 360) { ${busy(21_000)} }` })).toBe(39);
    expect(await rateOf({ step: `if (game.tick > 360) { ${busy(21_000)} }` })).toBe(9);
  });
});

describe("a heap", () => {
  const frames = (at) => Array.from({ length: 18_000 }, (_, tick) => ({ slots: 2000, chunkBytes: 9000, ...at(tick) }));

  it("that keeps growing is given the time that it has left", () => {
    const [slow, slower] = [60, 120].map((ticks) =>
      minutesUntilFull(frames((tick) => ({ slots: 2000 + tick / ticks }))),
    );
    expect(slow).toBeLessThan(slower / 2);
    expect(minutesUntilFull(frames((tick) => ({ chunkBytes: 9000 + tick })))).toBeLessThan(10);
  });

  it("that swings, or levels off, never fills", () => {
    expect(minutesUntilFull(frames((tick) => ({ slots: 2000 + (tick % 900) })))).toBe(Infinity);
    expect(minutesUntilFull(frames((tick) => ({ slots: 2000 + Math.min(tick, 7000) / 10 })))).toBe(Infinity);
  });
});

describe("a game's own test", () => {
  it("sees console.log, which passes the checks and is not in the firmware", async () => {
    const log = vi.spyOn(console, "log").mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    const game = smallGame({ top: 'console.log("loaded");', step: 'console.log("tick", game.score++);' });
    const [added] = (await open(game)).added;
    expect([await findTypeErrors(game.folder), await findMissingBuiltIns(added)]).toEqual([[], []]);
    expect((await added.asModule()).script).toMatch(/^(?!.*console).*game\.score\+\+\)/s);
    (await startGame(game.folder)).step(2);
    expect(log.mock.calls).toEqual([["loaded"], ["tick", 0], ["tick", 1]]);
  });

  it("reads the game's state, touches it, and continues from its save", async () => {
    const { folder } = smallGame({ ...SAVING, step: "if (input.pointer.pressed) game.score += input.pointer.x;" });
    const game = await startGame(folder);
    expect(() => game.save()).toThrow("Nothing is saved");
    game.touch(70, 50);
    const continued = await startGame(folder, { saved: game.save() });
    expect([game.state.tick, continued.state.tick, continued.score]).toEqual([2, 0, 70]);
    continued.step(200);
    expect([continued.isOver, continued.state.outcome.headline]).toEqual([true, "Time!"]);
    await expect(startGame(folder, { saved: Uint8Array.of(1) })).rejects.toThrow(/game\.ts:\d+ threw.*damaged/);
  });
});
