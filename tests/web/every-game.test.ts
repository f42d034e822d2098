import { CATALOGUE } from "catalogue";
import { botsOf } from "sim/headless/bots";
import { Handheld } from "sim/headless/handheld";
import { playToTheEnd } from "sim/headless/tour";
import { isSecondPress } from "sim/soft/replay";
import { hashScreen } from "sim/soft/rgb565";
import { describe, expect, it } from "vitest";
import { CHROMIUM, KEY_OF, useSite, WebHandheld } from "./browser";

/** Presses the drawn buttons, and in a menu waits long enough not to make a double tap. */
class TappedHandheld extends Handheld {
  set(button, isDown) {
    if (!isDown || this.held.has(button)) return super.set(button, isDown);
    const press = () => [this.tick, button, "down", "Touch"];
    if (this.screen !== "play") this.runUntil(() => !isSecondPress(this.arcade, press()));
    this.apply(press());
    return this;
  }
}

describe.skipIf(CHROMIUM === undefined)("every game in Chromium", () => {
  const site = useSite();

  it.each(CATALOGUE.map((game) => [game.id, game]))(
    "plays %s to its end on four buttons, as Node does",
    async (_, game) => {
      const twin = playToTheEnd(new TappedHandheld({ seed: 5 }).run(1), game, (await botsOf(game.id)).bot)
        .letGo()
        .run(40);
      const { events, ticks } = twin.recording();
      const context = await site.browser.newContext();
      const handheld = await WebHandheld.open(context, site.address, () => {
        crypto.getRandomValues = (values) => values.fill(5);
      });
      const keys = events.filter(([, name]) => name in KEY_OF);
      await handheld.page.evaluate(
        ([presses, lastTick]) => {
          let now = 1;
          // Only the drawn buttons mean the same on every screen. Each gets a finger of its own.
          Element.prototype.setPointerCapture = () => {};
          for (const [tick, name, action] of presses) {
            window.runFrames(tick - now);
            now = tick;
            const pointerId = name.charCodeAt(0);
            const type = action === "down" ? "pointerdown" : "lostpointercapture";
            document.getElementById(name).dispatchEvent(new PointerEvent(type, { pointerId }));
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
