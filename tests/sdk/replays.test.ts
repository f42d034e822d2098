import { CATALOGUE } from "catalogue";
import { botsOf } from "sim/headless/bots";
import { fullScores } from "sim/headless/full-scores";
import { playOnNode } from "sim/headless/play-replay";
import { hashScreen } from "sim/headless/rgb565";
import { tourOf, tourOfArcade } from "sim/headless/tour";
import { findSdk } from "tools/sdk/sdk";
import { playOnXs } from "tools/sdk/xs-replay";
import { describe, expect, it } from "vitest";

/** All that must agree: the result, the last screen, the saves, and what every frame sent. */
function summary({ status, screen, saves, frames }) {
  const traffic = frames.map(({ pixels, rectangles }) => `${pixels}/${rectangles}`);
  return { status, screen: hashScreen(screen), saves: Object.fromEntries(saves), traffic };
}

function expectAlike(replay, name) {
  expect(summary(playOnXs(replay)), name).toEqual(summary(playOnNode(replay)));
}

describe.skipIf(findSdk() === undefined || process.platform !== "linux")("Node and XS agree", () => {
  it.each(CATALOGUE.map((game) => game.id))("on %s", async (id) => {
    const { bot, demos } = await botsOf(id);
    for (const demo of demos) expectAlike(demo.play().recording(), demo.name);
    expectAlike(tourOf(id, bot, fullScores()).recording(), "its screens");
  });

  it("on the arcade's own screens, and through a power cut", () => {
    expectAlike(tourOfArcade(fullScores()).cutPower().run(200).recording(), "the arcade");
  });
});
