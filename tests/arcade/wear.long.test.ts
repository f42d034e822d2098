import { CATALOGUE } from "catalogue";
import { TICKS_PER_SECOND } from "engine/clock";
import { botsOf } from "sim/headless/bots";
import { letPlay } from "sim/headless/bots/bot";
import { fullScores } from "sim/headless/full-scores";
import { Handheld } from "sim/headless/handheld";
import { reachGameOver } from "sim/headless/tour";
import { expect, it } from "vitest";

const MINUTES = process.env.THOROUGH ? 60 : 4;

/**
 * The six pages of storage hold 126 entries each, and a page bears 100,000 erasures. With the saves at their budget of
 * half the space, each erasure frees at least half a page. That is shared out over ten years at an hour a day.
 */
const ENTRIES_PER_HOUR = (6 * 100_000 * 63) / 3650;

it.for(CATALOGUE.flatMap((game) => game.modes.map((mode) => [game.id, mode.id])))(
  "an hour a day of %s in %s leaves the flash ten years",
  async ([game, mode], { annotate }) => {
    const store = fullScores();
    const set = store.set.bind(store);
    let entries = 0;
    store.set = (key, bytes) => {
      entries += 2 + Math.ceil(bytes.length / 32);
      set(key, bytes);
    };
    const { bot } = await botsOf(game);
    const allTicks = MINUTES * 60 * TICKS_PER_SECOND;
    let ticks = 0;
    for (let seed = 1; ticks < allTicks; seed++) {
      const handheld = new Handheld({ game, mode, seed, store, blind: true });
      const player = bot(handheld);
      // A bot would end a board game in seconds, so there it stops to think, as a person does.
      const isBoardGame = handheld.arcade.session.definition.pace === "turns";
      while (handheld.screen === "play" && ticks + handheld.tick < allTicks) {
        letPlay(handheld, player, 60);
        if (isBoardGame && handheld.screen === "play") handheld.letGo().run(120);
      }
      if (handheld.arcade.status().over) reachGameOver(handheld);
      ticks += handheld.tick;
    }
    const perHour = Math.round((entries * 3600 * TICKS_PER_SECOND) / ticks);
    expect(perHour).toBeLessThan(ENTRIES_PER_HOUR);
    await annotate(`${perHour} entries an hour`);
  },
);
