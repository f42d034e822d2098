import { rifleRange } from "tests/support/cli";
import { busy, SAVING, smallGame } from "tests/support/small-game";
import { countedTiming, modelledTiming } from "tools/added/check-speed";
import { Lineup } from "tools/added/lineup";
import { playOnXs } from "tools/sdk/xs-replay";
import { hasHeadlessXs } from "tools/sdk/xs-runner";
import { findProgram } from "tools/system/programs";
import { describe, expect, it } from "vitest";

const check = (parts) => rifleRange(["check", smallGame(parts).folder]);
const open = (parts) => Lineup.open({ games: "none", add: [smallGame(parts).folder] });
const idle = (ticks) => ({ game: "small", seed: 1, ticks, events: [] });
const leaking = (ticks) => ({
  start: "const trail: object[] = [];",
  step: `if (game.tick % ${ticks} === 0) trail.push({ x: 1, y: 2 });`,
  ticks: 1e9,
});

describe.skipIf(!hasHeadlessXs())("check, with the SDK", () => {
  it.each([
    [12, /fills the board's heap at tick \d+/],
    [120, /heap grew all through random play of One, and at that rate it is full \d+ minutes later/],
  ])("fails a game that keeps an object every %i ticks", (ticks, fault) => {
    expect(check(leaking(ticks))).toMatchObject({ status: 1, stderr: expect.stringMatching(fault) });
  });

  it("stops a tick that never ends on XS alone", async () => {
    const lineup = await open({ step: 'while (game.tick > 4 && "screen" in globalThis);' });
    await expect(playOnXs(idle(9), {}, lineup)).rejects.toThrow(/at tick 5: the tick had not ended/);
  });

  describe.skipIf(findProgram("valgrind") === undefined)("and valgrind", () => {
    it("calls a small game that logs and saves ready, beside all the built-in ones", () => {
      const { status, stdout } = check({ ...SAVING, step: "console.log(game.tick);" });
      expect([status, stdout]).toEqual([0, expect.stringMatching(/Speed, modelled: 60 .*Flash: .* is ready\.\n$/s)]);
    });

    it("fails a game that is slow in a way that counting statements cannot see", () => {
      const { status, stderr } = check({ step: "new Uint8Array(3000).map((_, index) => index * index);", ticks: 40 });
      expect([status, stderr]).toEqual([1, expect.stringMatching(/too slow.*about 1?\d frames a second/)]);
    });

    it("never counts more time than the model gives, even for the cheapest statements", async () => {
      const cheapest = ["for (let i = 2000; i--; );", `let a = 0; ${"a = 0; ".repeat(4000)}`, busy(2000)];
      const lineup = await open({
        step: cheapest.map((code, at) => `if (game.tick === ${at + 3}) { ${code} }`).join("\n"),
      });
      const stretch = { name: "idling", replay: idle(6), from: 2 };
      const [[, ...counted], [still, ...modelled]] = [
        countedTiming(lineup)(stretch),
        await modelledTiming(lineup)(stretch),
      ];
      expect(
        counted.map((ms, at) => ms / (modelled[at] - still)).filter((share) => !(share > 0.1 && share < 1)),
      ).toEqual([]);
    });
  });
});
