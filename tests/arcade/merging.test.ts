import { SavedGames } from "arcade/saved-games";
import { Settings } from "arcade/settings";
import { Saves } from "engine/saves";
import { Handheld } from "sim/headless/handheld";
import { tablesIn } from "sim/headless/score-tables";
import { MemoryStore } from "sim/soft/memory-store";
import { mergeSaves } from "sim/soft/merge-saves";
import { BROWSER_RETENTION } from "sim/soft/retention";
import { outcomeOf, puppetGame } from "tests/support/puppet-game";
import { describe, expect, it } from "vitest";

const GAMES = [puppetGame("run"), puppetGame("golf", { pace: "turns", best: "lowest" })];
const load = (ours, theirs, games = GAMES) => mergeSaves(ours, theirs, games, () => true);
const scoresIn = (keys, id) => tablesIn(keys, GAMES)[id]?.only.map(({ score }) => score);

/** Plays a game in a browser with some keys, to a pause or to an outcome, and returns the keys afterwards. */
function play(keys, game, changes, options = {}) {
  const store = new MemoryStore(new Map(keys));
  const platform = { retention: BROWSER_RETENTION };
  const handheld = new Handheld({ games: GAMES, game, store, platform, blind: true, ...options }).run(1);
  Object.assign(handheld.arcade.session.game, changes);
  handheld.run(1).apply([0, "SUSPEND"]);
  return store.keys;
}

describe("loading a file of saves", () => {
  it("merges the scores and takes the saved game of a game that is not installed", () => {
    const [ours, theirs] = [30, 20].map((score) => play([], "golf", { outcome: outcomeOf(score) }, { seed: score }));
    const { keys } = load(ours, play(theirs, "golf", { score: 4 }), []);
    expect([scoresIn(keys, "golf"), new SavedGames(new Saves(new MemoryStore(keys))).find("golf").score]).toEqual([
      [20, 30],
      4,
    ]);
  });

  it("leaves the settings alone if the file has none", () => {
    const store = new MemoryStore();
    new Settings(new Saves(store)).change((settings) => Object.assign(settings, { music: false, initials: "MUM" }));
    const theirs = new Map([...play([], "run", { score: 4 })].filter(([key]) => !key.startsWith("settings")));
    const merged = new Saves(new MemoryStore(load(store.keys, theirs).keys));
    expect(new Settings(merged)).toMatchObject({ music: false, initials: "MUM" });
  });

  it("does not bring back a run that ended fifty games ago, even after the scores were erased", () => {
    const old = play([], "run", { score: 900 });
    let keys = old;
    for (let seed = 2; seed < 52; seed++) {
      keys = play(play(keys, "run", { outcome: outcomeOf(5) }, { continue: true }), "run", { score: 1 }, { seed });
    }
    const { scores } = new Handheld({ games: GAMES, store: new MemoryStore(keys), blind: true }).arcade.shell;
    for (const game of GAMES) scores.erase(game);
    const merger = load(keys, old);
    expect([scoresIn(merger.keys, "run"), merger.fates.get("run")]).toEqual([undefined, "theirs ended"]);
  });
});
