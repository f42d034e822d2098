import { Handheld } from "sim/headless/handheld";
import { playOnNode } from "sim/headless/play-replay";
import { leaveForLauncher } from "sim/headless/tour";
import { toyGame } from "tests/support/toy-game";
import { cutPowerAndCheck } from "tools/soak/save-check";
import { describe, expect, it } from "vitest";

const start = (changes = {}) => new Handheld({ game: "toy", games: [toyGame(changes)] }).run(1);

describe("the soak's checks", () => {
  it("wait for the first frame after a power cut", () => {
    for (const tick of [3, 4, 5]) {
      const replay = { game: "rifle-range", seed: 1, ticks: tick + 1, events: [[tick, "POWER", "cut"]] };
      expect(playOnNode(replay).status.screen).toBe("intro");
    }
  });

  it("catch a lost score, and a lost game", () => {
    const [scored, paused] = [start().tap("SHOOT", "LEFT"), start().tap("SHOOT").pause()];
    const { cutPower } = scored;
    scored.cutPower = () => {
      scored.store.keys.delete("toy_0");
      return cutPower.call(scored);
    };
    paused.store.keys.delete("toy+0");
    expect(() => cutPowerAndCheck(scored)).toThrow("lost a score");
    expect(() => cutPowerAndCheck(paused)).toThrow("lost a paused game");
  });

  it("catch a screen with no way out", () => {
    const handheld = start();
    handheld.arcade.screen = { name: "trap", step() {}, draw() {} };
    expect(() => leaveForLauncher(handheld)).toThrow("no way out of the trap screen");
  });
});
