import { CATALOGUE } from "catalogue";
import { DISPLAY_LIST_BYTES, SCENE_HEIGHT, SCREEN_HEIGHT, SCREEN_WIDTH } from "engine/display";
import { botsOf } from "sim/headless/bots";
import { letPlay } from "sim/headless/bots/bot";
import { Masher } from "sim/headless/bots/masher";
import { fullScores } from "sim/headless/full-scores";
import { Handheld } from "sim/headless/handheld";
import { handheldFor } from "sim/headless/play-replay";
import { openFrontPage, startFromFrontPage, tourOf } from "sim/headless/tour";
import { walkReplay } from "sim/soft/replay";
import { hashScreen } from "sim/soft/rgb565";
import { keyFaults } from "tools/added/check-texts";
import { BUDGETS, modelledMs, p99BudgetMs, percentile } from "tools/bench/budgets";
import { describe, expect, it } from "vitest";

/** Plays a replay, and gives what each frame sent. Now and then it checks for stale pixels. */
function trafficOf(replay, from = 0) {
  const handheld = handheldFor(replay);
  const frames = [];
  walkReplay(
    replay,
    (event) => handheld.apply(event),
    (tick) => {
      const before = handheld.screen;
      const { pixels, rectangles, listBytes } = handheld.frame();
      if (tick < from) return;
      const busMs = modelledMs({ instructions: 0, pixels, rectangles: rectangles.length });
      frames.push({ busMs, listBytes, isPlay: tick > 0 && before === "play" && handheld.screen === "play" });
      if (tick % 23 === 0) handheld.checkFresh();
    },
  );
  return frames;
}

describe.each(CATALOGUE.map((game) => [game.id, game]))("%s", (id, game) => {
  it("keeps its demos within the bus's share of the frame budget, and the display list", async () => {
    const { demos } = await botsOf(id);
    expect(demos.length).toBeGreaterThan(0);
    for (const demo of demos) {
      const frames = trafficOf(demo.play().recording(), demo.measureFrom);
      const play = frames.filter((frame) => frame.isPlay).map((frame) => frame.busMs);
      expect(play.length, demo.name).toBeGreaterThan(20);
      // The other half of a budget is for the interpreter, which only the benchmark can count.
      expect(percentile(play, 0.99), demo.name).toBeLessThanOrEqual(p99BudgetMs(game) / 2);
      expect(
        percentile(
          frames.map((frame) => frame.busMs),
          1,
        ),
        demo.name,
      ).toBeLessThanOrEqual(BUDGETS.anyFrameMs / 2);
      expect(
        percentile(
          frames.map((frame) => frame.listBytes),
          1,
        ),
        demo.name,
      ).toBeLessThanOrEqual(DISPLAY_LIST_BYTES);
    }
  });

  it("can be entered and left in every mode, by buttons", async () => {
    const handheld = tourOf(id, (await botsOf(id)).bot, fullScores());
    expect(handheld.screen).toBe("launcher");
    const worstMs = percentile(
      trafficOf(handheld.recording()).map((frame) => frame.busMs),
      1,
    );
    expect(worstMs).toBeLessThanOrEqual(BUDGETS.anyFrameMs / 2);
  });

  it.each(game.modes.map((mode) => mode.id))("paints what a full repaint would after random play in %s", (mode) => {
    const handheld = new Handheld({ game: id, mode, seed: 11 });
    const masher = new Masher(handheld, 5);
    const { stage, keys } = handheld.arcade.shell;
    for (let tick = 0; tick < 600; tick++) {
      masher.act();
      if (tick % 37 === 0)
        handheld.point(tick % 2 ? "up" : "down", (tick * 53) % SCREEN_WIDTH, (tick * 29) % SCREEN_HEIGHT);
      handheld.frame();
      if (tick % 3 === 0) handheld.checkFresh();
      expect(keyFaults(stage, keys.labels)).toEqual([]);
    }
  });

  it("shows a press in the very next frame, above the key labels", async () => {
    const { bot } = await botsOf(id);
    const sceneAfter = (button) => {
      const handheld = new Handheld({ game: id, seed: 3 }).run(20);
      if (game.pace === "action") letPlay(handheld, bot(handheld), 200).letGo().run(10);
      if (button) handheld.set(button, true);
      return hashScreen(handheld.run(1).display.pixels.subarray(0, SCENE_HEIGHT * SCREEN_WIDTH));
    };
    // A game may use any of the buttons. One that names LEFT and RIGHT as a pair must answer to both.
    const answers = ["LEFT", "RIGHT", "SHOOT", "GO"].map((button) => sceneAfter(button) !== sceneAfter());
    const [left, , right] = game.controls.map((text) => !/^(nothing)?$/i.test(text));
    if (left && right) expect(answers.slice(0, 2)).toEqual([true, true]);
    else expect(answers).toContain(true);
  });

  it.each([1, 2, 3])("looks the same from the menus as in a replay that starts it directly (seed %i)", (seed) => {
    const start = {};
    const platform = { onGameStart: (given) => Object.assign(start, given, { tick: played.tick }) };
    const played = new Handheld({ seed, platform });
    startFromFrontPage(openFrontPage(played, id), game);
    const direct = new Handheld(start).run(played.tick - start.tick);
    const mashers = [played, direct].map((handheld) => new Masher(handheld.set("GO", true), seed));
    for (let tick = 0; tick < 200 && played.screen === "play"; tick++) {
      const looks = [played, direct].map((handheld, index) => {
        handheld.frame();
        mashers[index].act();
        return Buffer.from(handheld.display.pixels.buffer);
      });
      expect(looks[0].equals(looks[1]), `tick ${tick}`).toBe(true);
    }
  });
});
