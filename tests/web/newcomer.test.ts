import { CATALOGUE } from "catalogue";
import { Random } from "engine/random";
import { describe, expect, it } from "vitest";
import { CHROMIUM, useSite } from "./browser";

const KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Space", "Space", "Enter"];

describe.skipIf(CHROMIUM === undefined)("a newcomer with a keyboard", () => {
  const site = useSite();

  it.each(CATALOGUE.map((game, index) => [game.id, index, game]))("plays %s to its result", async (_, index, game) => {
    const handheld = await site.open({}, () => {
      crypto.getRandomValues = (values) => values.fill(5);
    });
    const firstRanked = game.modes.findIndex((mode) => mode.ranking);
    await handheld.enter(index, firstRanked);
    const random = new Random(index + 1);
    // The arrows, Space and Enter, at a person's pace, with a rest now and then.
    const presses = Array.from({ length: 6000 }, () => [random.pick(KEYS), random.below(6) === 0 ? 40 : 6]);
    await handheld.page.evaluate((all) => {
      const { dataset } = document.querySelector("#screen");
      for (const [code, rest] of all) {
        if (/initials|game-over/.test(dataset.screen)) return;
        dispatchEvent(new KeyboardEvent("keydown", { code }));
        window.runFrames(4);
        dispatchEvent(new KeyboardEvent("keyup", { code }));
        window.runFrames(rest);
      }
    }, presses);
    await handheld.run(40);
    if ((await handheld.screen()) === "initials") await (await handheld.keys("a", "b", "c", "Enter")).run(40);
    const screens = [await handheld.screen(), await (await handheld.keys("Escape")).screen()];
    expect(screens).toEqual(["game-over", "front-page"]);
  });
});
