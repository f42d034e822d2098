import { readFileSync } from "node:fs";
import { compileWorld } from "games/doctor-lucky/compiler/compile";
import { WORLD_FILE } from "games/doctor-lucky/world";
import { Handheld } from "sim/headless/handheld";
import { fingerprintOf, playOnNode } from "sim/headless/play-replay";
import { playOnXs } from "tools/sdk/xs-replay";
import { hasHeadlessXs } from "tools/sdk/xs-runner";
import { expect, it } from "vitest";

it.skipIf(!hasHeadlessXs())("gives each of two builds that start together its own world", async () => {
  const text = readFileSync("assets/worlds/mansion.txt", "utf8");
  // Names that no earlier run has built.
  const replays = ["A", "B"].map((letter) => {
    const { bytes } = compileWorld(text.replace(/^(\d+ \d+) .*/, `$1 ${letter} ${Date.now()}`));
    return new Handheld({ game: "doctor-lucky", mode: "custom", files: { [WORLD_FILE]: bytes } }).run(30).recording();
  });
  const results = (await Promise.all(replays.map((replay) => playOnXs(replay)))).map(fingerprintOf);
  expect(results).toEqual(replays.map((replay) => fingerprintOf(playOnNode(replay))));
  expect(results[0].screen).not.toBe(results[1].screen);
});
