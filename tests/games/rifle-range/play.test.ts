import { DEFAULT_CREDITS } from "arcade/platform";
import { ART } from "games/rifle-range/art";
import { RifleRangeGame } from "games/rifle-range/game";
import { letPlay } from "sim/headless/bots/bot";
import { Masher } from "sim/headless/bots/masher";
import { Marksman } from "sim/headless/bots/rifle-range";
import { Handheld } from "sim/headless/handheld";
import { describe, expect, it } from "vitest";

const start = (mode, options = {}) => new Handheld({ game: "rifle-range", mode, seed: 7, ...options }).run(2);
const gameOf = (handheld) => handheld.gameAs(RifleRangeGame);
const markOf = ({ display }, ...pictures) => display.marks.find(({ picture }) => pictures.includes(picture));

/** Whether two handhelds differ anywhere in some rows. */
function differ(one, other, top, bottom) {
  const rows = (handheld) => Buffer.from(handheld.display.pixels.slice(top * 320, bottom * 320).buffer);
  return !rows(one).equals(rows(other));
}

describe("Rifle Range on the handheld", () => {
  it.each([
    ["LEFT", 177, 212],
    ["RIGHT", 177, 212],
    ["SHOOT", 165, 212],
  ])("shows a press of %s in the next frame, and lights its key", (button, top, bottom) => {
    const [pressed, idle] = [start("classic").set(button, true).run(1), start("classic").run(1)];
    expect([differ(pressed, idle, top, bottom), differ(pressed, idle, 222, 240)]).toEqual([true, true]);
    expect(markOf(pressed, ART.rifle, ...ART.kick).x).not.toBe(markOf(idle, ART.rifle).x);
  });

  it("sends a target on the release of GO, and none when GO is held to pause", () => {
    const handheld = start("classic").pause().tap("GO").calmDown();
    expect([handheld.screen, gameOf(handheld).rules.target.isCrossing]).toEqual(["play", false]);
    expect(markOf(handheld.tap("GO"), ART.target)).toBeDefined();
  });

  it.each(["classic", "match"])("leaves a crossing target alone when GO is tapped again in %s", (mode) => {
    const handheld = start(mode).tap("GO").run(60);
    const { target } = gameOf(handheld).rules;
    const { x, speed } = target;
    handheld.tap("GO");
    expect(target.x).toBe(x + 2 * speed);
  });

  it("spends none of the next round's bullets on a player who is still tapping", () => {
    const handheld = start("match");
    const { match, rules } = gameOf(handheld);
    rules.score = match.qualifyingScore;
    handheld.tap("GO");
    for (let taps = 0; taps < 200; taps++) handheld.tap("SHOOT").run(8);
    expect([match.round, match.bulletsLeft]).toEqual([2, 10]);
    handheld.calmDown().tap("SHOOT");
    expect(match.bulletsLeft).toBe(9);
  });

  it.each([
    ["GO", (handheld) => handheld.tap("GO")],
    ["a tap on the range", (handheld) => handheld.click(160, 100)],
  ])("starts a round of Match with %s, and spends no bullet on that", (_, press) => {
    const { match } = gameOf(press(start("match")));
    expect([match.targetsLeft, match.bulletsLeft]).toEqual([4, 10]);
  });

  it("tells a keyboard that GO starts a round of Match, only until it has", () => {
    const handheld = start("match");
    expect([gameOf(handheld).startButton, gameOf(handheld.tap("GO")).startButton]).toEqual(["GO", undefined]);
  });

  it("stores Classic's record as each target leaves, and not while one is crossing", () => {
    const handheld = start("classic");
    const { rules } = gameOf(handheld);
    letPlay(handheld, new Marksman(handheld), 3000, () => rules.longestRun > 0).letGo();
    expect(handheld.arcade.status().records).toEqual({});
    handheld.runUntil(() => !rules.target.isCrossing).cutPower();
    expect(handheld.arcade.status().records).toEqual({ "rifle-range": 1 });
  });

  it("faces each varmit the way it runs, through every stride", () => {
    const handheld = start("classic");
    const { rules } = gameOf(handheld);
    const seen = new Set();
    for (let tick = 0; tick < 1500; tick++) {
      const { picture } = markOf(handheld, ...ART.bigVarmit.flat(2));
      expect(ART.bigVarmit[0][rules.varmits[0].dx > 0 ? 0 : 1]).toContain(picture);
      seen.add(picture);
      handheld.frame();
    }
    expect(seen.size).toBe(8);
  });

  it("shows the hole, the points and the score", () => {
    const handheld = start("classic");
    const { rules } = gameOf(handheld);
    letPlay(handheld, new Marksman(handheld), 3000, () => rules.bullseyes > 0);
    expect([markOf(handheld, ART.points.bullseye), markOf(handheld, ART.hole)]).not.toContain(undefined);
    expect(handheld.display.texts).toEqual(expect.arrayContaining([`${rules.score}`, "BULLSEYE RUN 1", "RECORD 1"]));
  });

  it("shows the author's name in the lower left", () => {
    const named = start("classic", { platform: { credits: { ...DEFAULT_CREDITS, author: "Shed Works" } } });
    expect([differ(named, start("classic"), 212, 222), differ(named, start("classic"), 0, 212)]).toEqual([true, false]);
  });

  it("adds varmits from Classic's pause menu up to the limit, and changes mode from either", () => {
    const handheld = start("classic");
    const entries = () =>
      gameOf(handheld)
        .pauseEntries()
        .map(({ label }) => label);
    const chooseFirstEntry = () => handheld.pause().tap("RIGHT", "RIGHT", "SHOOT");
    expect(entries()).toEqual(["Add a varmit", "Change to Match"]);
    chooseFirstEntry();
    chooseFirstEntry();
    expect([gameOf(handheld).rules.varmits.length, entries()]).toEqual([4, ["Change to Match"]]);
    chooseFirstEntry();
    expect([gameOf(handheld).match.round, entries()]).toEqual([1, ["Change to Classic"]]);
  });

  it("never ends in Classic", () => {
    const handheld = start("classic", { blind: true });
    expect(letPlay(handheld, new Masher(handheld, 1), 20_000).screen).toBe("play");
  });

  it("ends a Match with its accuracy and bullseyes, and rewards aim over mashing", () => {
    const totals = [(handheld) => new Marksman(handheld), (handheld) => new Masher(handheld, 2)].map((botFor) => {
      let total = 0;
      for (let seed = 0; seed < 20; seed++) {
        const handheld = start("match", { seed, blind: true });
        const game = gameOf(handheld);
        letPlay(handheld, botFor(handheld), 60_000);
        const { hits, shots, bullseyes, longestRun, score } = game.rules;
        const accuracy = `Accuracy: ${Math.floor((100 * hits) / shots)}% (${hits} of ${shots})`;
        expect(game.outcome).toMatchObject({
          rankedScore: score,
          details: [
            expect.any(String),
            accuracy,
            `Bullseyes: ${bullseyes}`,
            `Most in a row in this game: ${longestRun}`,
          ],
        });
        total += score;
      }
      return total;
    });
    expect(totals[0]).toBeGreaterThan(10 * totals[1]);
  });
});
