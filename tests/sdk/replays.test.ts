import { CATALOGUE } from "catalogue";
import { botsOf } from "sim/headless/bots";
import { fullScores } from "sim/headless/full-scores";
import { fingerprintOf, playOnNode } from "sim/headless/play-replay";
import { tourOf, tourOfArcade } from "sim/headless/tour";
import { playOnXs } from "tools/sdk/xs-replay";
import { hasHeadlessXs } from "tools/sdk/xs-runner";
import { describe, expect, it } from "vitest";

function expectAlike(replay, name) {
  expect(fingerprintOf(playOnXs(replay)), name).toEqual(fingerprintOf(playOnNode(replay)));
}

describe.skipIf(!hasHeadlessXs())("Node and XS agree", () => {
  it.each(CATALOGUE.map((game) => game.id))("on %s", async (id) => {
    const { bot, demos } = await botsOf(id);
    for (const demo of demos) expectAlike(demo.play().recording(), demo.name);
    expectAlike(tourOf(id, bot, fullScores()).recording(), "its screens");
  });

  it("on the arcade's own screens, and through a power cut", () => {
    expectAlike(tourOfArcade(fullScores()).cutPower().run(200).recording(), "the arcade");
  });
});
