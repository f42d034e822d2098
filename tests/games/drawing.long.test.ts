import { CATALOGUE } from "catalogue";
import { botsOf } from "sim/headless/bots";
import { letPlay } from "sim/headless/bots/bot";
import { Handheld } from "sim/headless/handheld";
import { handheldFor } from "sim/headless/play-replay";
import { walkReplay } from "sim/soft/replay";
import { describe, expect, it } from "vitest";

/** Plays each of a game's modes with its bot, and then its busiest moments, and calls `check` after every frame of play. */
async function afterEveryFrame(game, check) {
  const { bot, demos } = await botsOf(game.id);
  const recordings = game.modes.map(({ id: mode }) => {
    const handheld = new Handheld({ game: game.id, mode, seed: 5 });
    return [letPlay(handheld, bot(handheld), 600).recording(), 0];
  });
  for (const demo of demos) recordings.push([demo.play().recording(), demo.measureFrom ?? 0]);
  let checked = 0;
  for (const [replay, from] of recordings) {
    const handheld = handheldFor(replay);
    walkReplay(
      replay,
      (event) => handheld.apply(event),
      (tick) => {
        handheld.frame();
        if (tick < from || handheld.screen !== "play") return;
        check(handheld, `${replay.mode ?? ""} tick ${tick}`);
        checked++;
      },
    );
  }
  expect(checked).toBeGreaterThan(500);
}

/** Every picture on the panel, by its pieces and its corner. The panel is first checked against a full repaint. */
function picturesOn(handheld) {
  const { display } = handheld;
  const drawn = new Set();
  display.drawText = (pieces, font, colour, x, y) => {
    if (font.isColour) drawn.add(`${x},${y} ${pieces}`);
    Object.getPrototypeOf(display).drawText.call(display, pieces, font, colour, x, y);
  };
  handheld.checkFresh();
  delete display.drawText;
  return drawn;
}

/**
 * Each game's `moving-things.ts` lists, from its rules alone, what must be on the screen:
 * `{ name, pictures, x, y }` means that one of those pictures has its top left corner there.
 */
const LISTS = import.meta.glob("./*/moving-things.ts", { eager: true, import: "default" });

describe.each(CATALOGUE.map((game) => [game.id, game]))("%s", (id, game) => {
  it("leaves nothing undrawn: a second draw with no step between sends nothing", async () => {
    await afterEveryFrame(game, ({ arcade, display }, when) => {
      arcade.session.game.draw();
      arcade.paint();
      expect(display.takeTraffic().rectangles, when).toEqual([]);
    });
  });

  // A game that is added by the manual's steps has no such list.
  it.runIf(LISTS[`./${id}/moving-things.ts`])("shows each moving thing where the rules have it", async () => {
    let seen = 0;
    await afterEveryFrame(game, (handheld, when) => {
      // Looking takes a whole repaint. Any way of taking turns would still be caught, since 7 is prime.
      if (handheld.tick % 7 !== 0) return;
      const drawn = picturesOn(handheld);
      const things = LISTS[`./${id}/moving-things.ts`](handheld.arcade.session.game);
      const missing = things.filter(({ pictures, x, y }) => {
        const isOnScene = pictures.some(({ width, height }) => x < 320 && y < 222 && x + width > 0 && y + height > 0);
        return isOnScene && !pictures.some(({ pieces }) => drawn.has(`${x},${y} ${pieces}`));
      });
      expect(
        missing.map(({ name, x, y }) => `${name} at ${x},${y}`),
        when,
      ).toEqual([]);
      seen += things.length;
    });
    expect(seen).toBeGreaterThan(100);
  });
});
