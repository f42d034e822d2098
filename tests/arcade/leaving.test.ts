import { isSavedMode } from "arcade/saved-games";
import { CATALOGUE } from "catalogue";
import { Random } from "engine/random";
import { botsOf } from "sim/headless/bots";
import { Masher } from "sim/headless/bots/masher";
import { Handheld } from "sim/headless/handheld";
import { handheldFor } from "sim/headless/play-replay";
import { openFrontPage, startFromFrontPage } from "sim/headless/tour";
import { walkReplay } from "sim/soft/replay";
import { describe, expect, it } from "vitest";

const GOOD_TICKS = 1500;
const MOST_TICKS = 9000;

/** Notes each result that the game hands the arcade. */
function watchResults(handheld) {
  const { session } = handheld.arcade;
  const seen = { outcome: undefined, tick: undefined };
  const storeResult = session.storeResult.bind(session);
  session.storeResult = (outcome) => {
    seen.outcome = outcome;
    seen.tick ??= handheld.tick;
    return storeResult(outcome);
  };
  return seen;
}

/** Plays well and then badly, to the result's screen if that comes in time. */
async function record(game, mode, seed) {
  const handheld = new Handheld({ game: game.id, mode: mode.id, seed, blind: true });
  const seen = watchResults(handheld);
  const [bot, masher] = [(await botsOf(game.id)).bot(handheld), new Masher(handheld, seed)];
  while (handheld.tick < MOST_TICKS && !handheld.arcade.status().over) {
    if (handheld.screen === "confirm") handheld.agree();
    else if (handheld.screen !== "play") break;
    else if (handheld.arcade.input.calmTicksLeft > 0) handheld.calmDown();
    else (handheld.tick < GOOD_TICKS || (game.pace === "turns" && seed % 2) ? bot : masher).act();
    handheld.frame();
  }
  return { replay: handheld.recording(), decidedAt: seen.tick };
}

/** Each way to leave, and whether the arcade sees it coming. None of them agrees to anything. */
const WAYS = {
  cut: () => {},
  reload: (handheld) => handheld.apply([0, "SUSPEND"]),
  quit: (handheld) => fromPause(handheld, "LEFT", "SHOOT"),
  restart: (handheld) => fromPause(handheld, "RIGHT", "SHOOT", "SHOOT", "SHOOT"),
  "new game": (handheld) => {
    fromPause(handheld, "LEFT", "SHOOT");
    if (handheld.screen !== "front-page") return;
    const canContinue = handheld.arcade.screen.canContinue;
    handheld.tap(...(canContinue ? ["RIGHT"] : []), "SHOOT", "SHOOT", "SHOOT");
  },
};

function fromPause(handheld, ...buttons) {
  handheld.apply([0, "PAUSE"]);
  if (handheld.screen === "pause") handheld.letGo().calmDown().tap(buttons[0], buttons[1]);
  if (handheld.screen === "confirm") handheld.tap(...buttons.slice(2));
}

describe.each(CATALOGUE.flatMap((game) => game.modes.map((mode) => [game.id, mode.id, game, mode])))(
  "leaving %s in %s",
  (_, __, game, mode) => {
    it("keeps what was earned, once, and takes back no loss", async () => {
      for (const seed of [1, 2]) {
        const { replay, decidedAt } = await record(game, mode, seed);
        const random = new Random(seed);
        for (const [way, leave] of Object.entries(WAYS)) {
          const ending = decidedAt === undefined ? [] : [decidedAt, random.between(decidedAt, replay.ticks)];
          for (const ticks of [random.between(1, replay.ticks), ...ending]) {
            const when = `seed ${seed}, ${way} at tick ${ticks}`;
            const handheld = handheldFor(replay, { blind: true });
            const { session, shell } = handheld.arcade;
            const seen = watchResults(handheld);
            walkReplay(
              { ...replay, ticks },
              (event) => handheld.apply(event),
              () => handheld.frame(),
            );
            const isWarned = way !== "cut" && handheld.screen === "play";
            const { record: bid = 0, revision } = session.game;
            const score = session.game.earnedScore ?? session.game.score;
            const recordBefore = shell.scores.load(game).record;
            const isWorthSaving = isSavedMode(game, mode) && revision > 0 && session.game.save(0) !== undefined;
            const hadSave = shell.savedGames.load(game) !== undefined;
            leave(handheld);

            const after = new Handheld({ store: handheld.store, blind: true }).arcade.shell;
            const card = after.scores.load(game);
            const scores = card.entries(mode).map((entry) => entry.score);
            const isHighest = mode.ranking?.best === "highest";
            const ranked = seen.outcome?.rankedScore;
            expect(scores.length, when).toBeLessThanOrEqual(1);
            if (mode.ranking && ranked !== undefined && (ranked > 0 || !isHighest)) {
              // A win at Catch may be played on, and improved.
              expect(scores[0], when).toBeGreaterThanOrEqual(ranked);
              if (game.pace === "turns") expect(scores, when).toEqual([ranked]);
            } else if (game.pace === "turns") expect(scores, when).toEqual([]);
            if (!seen.outcome && isWarned && game.pace === "action" && isHighest && score > 0) {
              expect(scores[0], when).toBeGreaterThanOrEqual(score);
            }
            expect(card.record, when).toBeGreaterThanOrEqual(isWarned ? Math.max(bid, recordBefore) : recordBefore);
            const saved = after.savedGames.load(game);
            // A Gallery run that is lost may go on to its ending, but only unranked.
            if (seen.outcome) expect(saved === undefined || saved.isUnranked, when).toBe(true);
            else if (hadSave || (isWarned && isWorthSaving)) expect(saved, when).toBeDefined();
          }
        }
      }
    });
  },
);

describe("two handhelds on one store, as two tabs are", () => {
  const [mines] = CATALOGUE.filter(({ id }) => id === "mines");
  const tabs = () => {
    const first = new Handheld({ blind: true });
    return [first, new Handheld({ store: first.store, blind: true })];
  };

  it("keep each other's settings", () => {
    const [first, second] = tabs();
    first.arcade.shell.changeSettings({ initials: "ONE" });
    second.arcade.shell.changeSettings({ music: false });
    expect(first.cutPower().arcade.shell.settings).toMatchObject({ initials: "ONE", music: false });
  });

  it("do not save one game over the other's unasked", () => {
    const both = tabs().map((tab) => startFromFrontPage(openFrontPage(tab, "mines"), mines));
    const dig = (tab, x) => tab.calmDown().click(x, 110).run(120).apply([0, "SUSPEND"]);
    dig(both[0], 120);
    const { bytes } = both[0].arcade.shell.savedGames.load(mines);
    dig(both[1], 200);
    expect([both[1].screen, both[1].arcade.shell.savedGames.load(mines).bytes]).toEqual(["confirm", bytes]);
  });
});
