import { isDeepStrictEqual } from "node:util";
import { CATALOGUE } from "catalogue";
import { botsOf } from "sim/headless/bots";
import { letPlay } from "sim/headless/bots/bot";
import { Handheld } from "sim/headless/handheld";
import { handheldFor } from "sim/headless/play-replay";
import { walkReplay } from "sim/soft/replay";
import { missingFrom } from "tests/support/marks";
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

/** Each game's `moving-things.ts` lists, from its rules alone, what must be on the screen. See `missingFrom`. */
const LISTS = import.meta.glob("./*/moving-things.ts", { eager: true, import: "default" });

describe.each(CATALOGUE.map((game) => [game.id, game]))("%s", (id, game) => {
  it("draws the same again with no step between", async () => {
    await afterEveryFrame(game, ({ arcade, display }, when) => {
      const { marks } = display;
      arcade.draw();
      expect(isDeepStrictEqual(display.marks, marks), when).toBe(true);
    });
  });

  // A game that is added by the manual's steps has no such list.
  it.runIf(LISTS[`./${id}/moving-things.ts`])("shows each moving thing where the rules have it", async () => {
    let seen = 0;
    await afterEveryFrame(game, (handheld, when) => {
      const things = LISTS[`./${id}/moving-things.ts`](handheld.arcade.session.game);
      expect(missingFrom(handheld, things), when).toEqual([]);
      seen += things.length;
    });
    expect(seen).toBeGreaterThan(100);
  });
});
