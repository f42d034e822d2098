import { CATALOGUE } from "catalogue";
import { botsOf } from "sim/headless/bots";
import { letPlay } from "sim/headless/bots/bot";
import { Masher } from "sim/headless/bots/masher";
import { Handheld } from "sim/headless/handheld";
import { hashScreen } from "sim/headless/rgb565";
import { letGo } from "sim/headless/soak/monkey";
import { openFrontPage, startFromFrontPage } from "sim/headless/tour";
import { describe, expect, it } from "vitest";
import { CHROMIUM, KEY_OF, useSite, WebHandheld } from "./browser";

/** A whole game on Node, from power-on: good play, and in an action game bad play after it. */
async function playToTheEnd(game) {
  const handheld = openFrontPage(new Handheld({ seed: 5 }).run(1), game.id);
  startFromFrontPage(
    handheld,
    game,
    game.modes.findIndex((mode) => mode.ranking),
  );
  letPlay(handheld, (await botsOf(game.id)).bot(handheld), game.pace === "turns" ? 100_000 : 1500);
  return letGo(letPlay(handheld, new Masher(handheld, 1), 100_000)).run(40);
}

describe.skipIf(CHROMIUM === undefined)("every game in Chromium", () => {
  const site = useSite();

  it.each(CATALOGUE.map((game) => [game.id, game]))(
    "plays %s to its end on four keys, as Node does",
    async (_, game) => {
      const twin = await playToTheEnd(game);
      const { events, ticks } = twin.recording();
      const context = await site.browser.newContext();
      const handheld = await WebHandheld.open(context, site.address, () => {
        crypto.getRandomValues = (values) => values.fill(5);
      });
      const keys = events
        .filter(([, name]) => name in KEY_OF)
        .map(([tick, name, action]) => [tick, KEY_OF[name], action]);
      await handheld.page.evaluate(
        ([presses, lastTick]) => {
          let now = 1;
          for (const [tick, code, action] of presses) {
            window.runFrames(tick - now);
            now = tick;
            dispatchEvent(new KeyboardEvent(`key${action}`, { code }));
          }
          window.runFrames(lastTick - now);
        },
        [keys, ticks],
      );
      expect(await handheld.screen()).toMatch(/^(initials|game-over)$/);
      expect([await handheld.hash(), handheld.errors]).toEqual([hashScreen(twin.display.pixels), []]);
      await context.close();
    },
  );
});
