import { Random } from "engine/random";
import fc from "fast-check";
import { Handheld } from "sim/headless/handheld";
import { tablesIn } from "sim/headless/score-tables";
import { MemoryStore } from "sim/soft/memory-store";
import { mergeSaves } from "sim/soft/merge-saves";
import { BROWSER_RETENTION } from "sim/soft/retention";
import { formatSavesFile, parseSavesFile } from "sim/soft/saves-file";
import { cutAfterWrites } from "tests/support/power-cut";
import { outcomeOf, puppetGame, quit, sign } from "tests/support/puppet-game";
import { expect, it } from "vitest";

const PLAYERS = ["MUM", "DAD", "JO"];
const GAMES = [
  puppetGame("run"),
  puppetGame("dash", { saveBytes: undefined }),
  puppetGame("puzzle", { pace: "turns", best: "lowest" }),
];

/** A score ends in the number of its play, so that every line of a table says who played it. */
const PLAYS = 1000;
const better = (game, first, second) => (game.modes[0].ranking.best === "lowest" ? first < second : first > second);

/** A browser's store, beside a plain list of the plays that it has heard of, and the score of each saved one. */
class Browser {
  store = new MemoryStore();
  plays = new Map();
  saved = new Map();

  /** Checks every table and every saved game against the list. */
  check() {
    const tables = tablesIn(this.store.keys, GAMES);
    const { savedGames } = new Handheld({ store: this.store, games: GAMES, blind: true }).arcade.shell;
    for (const game of GAMES) {
      const ranked = [...this.plays.values()].filter((play) => play.game === game && play.score !== undefined);
      const best = ranked.sort((first, second) => (better(game, first.score, second.score) ? -1 : 1)).slice(0, 10);
      const lines = best.map(({ score, isSigned, player }) => ({ initials: isSigned ? player : "---", score }));
      expect(tables[game.id]?.only ?? [], game.id).toEqual(lines);
      expect(savedGames.load(game)?.score, `the saved ${game.id}`).toBe(this.saved.get(game));
    }
  }

  /** Loads the file that another browser downloads. */
  load(other, shouldReplace) {
    const file = parseSavesFile(Buffer.from(formatSavesFile({ saves: other.store.keys }))).saves;
    const merge = (keys) => mergeSaves(keys, file, GAMES, (_, ours) => !ours || shouldReplace).keys;
    const keys = merge(this.store.keys);
    expect(merge(keys), "loading twice").toEqual(keys);
    for (const [key, bytes] of keys) this.store.set(key, bytes);

    const isOver = (score) => [this, other].some(({ plays }) => plays.get(score % PLAYS)?.isOver);
    const holders = new Map();
    for (const game of GAMES) {
      const [ours, theirs] = [this, other].map(({ saved }) => (isOver(saved.get(game)) ? undefined : saved.get(game)));
      const isTaken = theirs !== undefined && (ours === undefined || shouldReplace);
      this.saved.set(game, isTaken ? theirs : ours);
      if (ours !== theirs) holders.set(this.saved.get(game) % PLAYS, isTaken ? other : this);
    }
    for (const [number, theirs] of other.plays) {
      const ours = this.plays.get(number) ?? theirs;
      const isTheirsBetter = ours.score === undefined || better(ours.game, theirs.score, ours.score);
      let kept = isTheirsBetter ? theirs : ours;
      if (ours.isOver !== theirs.isOver) kept = ours.isOver ? ours : theirs;
      else if (!ours.isOver && holders.has(number)) kept = holders.get(number) === this ? ours : theirs;
      this.plays.set(number, { ...kept, isSigned: kept.score !== undefined && (ours.isSigned || theirs.isSigned) });
    }
  }
}

/** One tab, at which somebody plays a little and then looks away. */
class Tab {
  number = undefined;
  isSaving = true;

  constructor(browser, random, seen) {
    Object.assign(this, { browser, random, seen });
    // A browser seeds each boot by chance.
    const platform = Object.defineProperty({ retention: BROWSER_RETENTION }, "seed", {
      enumerable: true,
      get: () => random.next(),
    });
    this.handheld = new Handheld({ store: browser.store, games: GAMES, platform, blind: true });
  }

  /** Continues a saved game, or starts a new one. */
  begin(number) {
    const { browser, handheld, random } = this;
    const game = random.pick(GAMES);
    const saved = browser.saved.get(game);
    const isContinued = saved !== undefined && random.below(3) > 0;
    handheld.arcade.shell.savedGames.clearOpening();
    if (isContinued) handheld.arcade.router.continueGame(game);
    else handheld.arcade.router.offerNewGame(game, game.modes[0], () => {});
    if (handheld.run(3).screen === "confirm") handheld.agree().run(3);
    if (!isContinued) {
      browser.saved.delete(game);
      browser.plays.set(number, { game, player: random.pick(PLAYERS), isOver: false, isSigned: false });
    }
    expect(handheld.arcade.session.game.score).toBe(isContinued ? saved : 0);
    Object.assign(this, { number: isContinued ? saved % PLAYS : number, isSaving: game.saveBytes !== undefined });
    this.wasSaved = isContinued;
    if (isContinued) this.seen.add("continued");
  }

  /** Plays to some new score, higher or lower, and then stops in some way. */
  play() {
    const { handheld, random, number, browser } = this;
    if (handheld.screen === "pause") handheld.calmDown().tap("GO").run(2);
    const { game } = handheld.arcade.session;
    const play = browser.plays.get(number);
    const old = game.score;
    while (game.score === old) game.score = random.between(1, 99) * PLAYS + number;
    const way = random.pick(["pause", "pause", "pause", "quit", "quit", "win", "win", "lose", "cut", "cut in a write"]);
    const stop = way === "pause" || way === "quit" ? this.pause : way === "cut" ? () => {} : this.finish;
    stop.call(this, game, play, way);
    this.seen.add(way);
    if (handheld.screen === "initials" && random.below(4) > 0) {
      sign(handheld, play.player);
      play.isSigned = true;
    }
    if (handheld.screen === "pause" && way === "pause") return;
    handheld.cutPower();
    this.number = undefined;
  }

  /** Pauses, answers any question about another tab's game, and perhaps quits. */
  pause(game, play, way) {
    const { handheld, browser } = this;
    handheld.apply([0, "PAUSE"]);
    if (this.isOvertaken()) return;
    if (handheld.screen === "confirm") {
      this.seen.add("rival");
      this.isSaving = this.random.below(2) === 0;
      if (this.isSaving) handheld.agree();
      else handheld.calmDown().tap("SHOOT");
      handheld.run(2).apply([0, "PAUSE"]);
    }
    if (this.isSaving) browser.saved.set(play.game, game.score);
    this.wasSaved ||= this.isSaving;
    if (play.game.pace === "action") play.score = game.score;
    if (way !== "quit") return;
    quit(handheld);
    play.isOver = !this.wasSaved;
  }

  /** Ends the game, perhaps with the power going after the first write. */
  finish(game, play, way) {
    const { handheld, browser } = this;
    const score = way === "lose" ? undefined : game.score;
    game.outcome = outcomeOf(score);
    cutAfterWrites(browser.store, way === "cut in a write" ? 1 : 99, () => handheld.run(3));
    if (way === "cut in a write" ? this.wouldBeOvertaken : this.isOvertaken()) return;
    Object.assign(play, { score, isOver: true, isSigned: play.isSigned && score !== undefined });
    if (browser.saved.get(play.game) % PLAYS === this.number) browser.saved.delete(play.game);
  }

  /** Whether this tab's game has been ended, given up or saved elsewhere since this tab last saved it. */
  get wouldBeOvertaken() {
    const { plays, saved } = this.browser;
    const { game, isOver } = plays.get(this.number);
    const { lastSaved } = this;
    if (this.wasSaved && this.isSaving && saved.get(game) === undefined) return true;
    return isOver || (this.wasSaved && saved.get(game) % PLAYS === this.number && saved.get(game) !== lastSaved);
  }

  /** The same, after checking that the player is told just when it is so. */
  isOvertaken() {
    expect(this.handheld.run(2).screen === "notice").toBe(this.wouldBeOvertaken);
    if (this.wouldBeOvertaken) this.seen.add("overtaken");
    return this.wouldBeOvertaken;
  }

  /** Takes one turn at the tab. */
  act(newNumber) {
    const { saved, plays } = this.browser;
    const isBeginning = this.number === undefined;
    if (isBeginning) this.begin(newNumber);
    const { game } = plays.get(this.number);
    if (isBeginning) this.lastSaved = saved.get(game);
    this.play();
    if (this.isSaving) this.lastSaved = saved.get(game);
  }
}

it("keeps every table exactly the best ten, each once, under its own name or none, however a family shares it", () => {
  const seen = new Set();
  const property = fc.property(fc.noShrink(fc.integer()), (seed) => {
    const random = new Random(seed);
    const browsers = [new Browser(), new Browser()];
    const tabs = [0, 0, 1].map((index) => new Tab(browsers[index], random, seen));
    for (let turn = 1; turn <= 160; turn++) {
      const tab = random.pick(tabs);
      const other = browsers.find((each) => each !== tab.browser);
      if (random.below(8) === 0 && other.store.keys.size > 0) tab.browser.load(other, random.below(2) === 0);
      else tab.act(turn);
      tab.browser.check();
    }
    for (const [id, { only }] of Object.entries(tablesIn(browsers[0].store.keys, GAMES))) {
      if (only.length === 10) seen.add(`${id} is full`);
    }
  });
  fc.assert(property, { numRuns: process.env.THOROUGH ? 60 : 4 });
  expect([...seen].sort()).toEqual([
    "continued",
    "cut",
    "cut in a write",
    "dash is full",
    "lose",
    "overtaken",
    "pause",
    "puzzle is full",
    "quit",
    "rival",
    "run is full",
    "win",
  ]);
});
