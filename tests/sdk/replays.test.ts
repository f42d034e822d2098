import { CATALOGUE } from "catalogue";
import { botsOf } from "sim/headless/bots";
import { fullScores } from "sim/headless/full-scores";
import { fingerprintOf, playOnNode } from "sim/headless/play-replay";
import { tourOf, tourOfArcade } from "sim/headless/tour";
import { playOnXs } from "tools/sdk/xs-replay";
import { hasHeadlessXs } from "tools/sdk/xs-runner";
import { describe, expect, it } from "vitest";

async function expectAlike(replay, name) {
  const everyFrame = { hashFrames: true };
  expect(fingerprintOf(await playOnXs(replay, everyFrame)), name).toEqual(
    fingerprintOf(playOnNode(replay, {}, everyFrame)),
  );
}

describe.skipIf(!hasHeadlessXs())("Node and XS agree on every frame", () => {
  it.each(CATALOGUE.map((game) => game.id))("on %s", async (id) => {
    const { bot, demos } = await botsOf(id);
    for (const demo of demos) await expectAlike(demo.play().recording(), demo.name);
    await expectAlike(tourOf(id, bot, fullScores()).recording(), "its screens");
  });

  it("on a double press of one key that means two buttons", async () => {
    // Enter chooses Resume as SHOOT, and its second press would be GO.
    const enter = (tick, button) => [
      [tick, button, "down", "Enter"],
      [tick + 2, button, "up"],
    ];
    const events = [[40, "PAUSE"], ...enter(100, "SHOOT"), ...enter(106, "GO")];
    const replay = { game: "blocks", seed: 1, ticks: 140, events };
    const unsourced = { ...replay, events: events.map((event) => event.slice(0, 3)) };
    expect(fingerprintOf(playOnNode(unsourced))).not.toEqual(fingerprintOf(playOnNode(replay)));
    await expectAlike(replay, "a double Enter");
  });

  it("on a pause that stores a score just before a power cut", async () => {
    const events = [
      [200, "PAUSE"],
      [200, "POWER", "cut"],
    ];
    const replay = { game: "city-defence", seed: 1, ticks: 210, events };
    expect(playOnNode(replay).status.best["city-defence"]).toBeGreaterThan(0);
    await expectAlike(replay, "a pause and a cut");
  });

  it("on the arcade's own screens, and through a power cut", async () => {
    await expectAlike(tourOfArcade(fullScores()).cutPower().run(200).recording(), "the arcade");
  });
});
