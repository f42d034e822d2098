import { CATALOGUE } from "catalogue";
import { SCENE_HEIGHT, SCREEN_HEIGHT, SCREEN_WIDTH } from "engine/display";
import { botsOf } from "sim/headless/bots";
import { letPlay } from "sim/headless/bots/bot";
import { Masher } from "sim/headless/bots/masher";
import { fullScores } from "sim/headless/full-scores";
import { Handheld } from "sim/headless/handheld";
import { openFrontPage, startFromFrontPage, tourOf } from "sim/headless/tour";
import { hashScreen } from "sim/soft/rgb565";
import { keyFaults } from "tools/added/check-texts";
import { describe, expect, it } from "vitest";

describe.each(CATALOGUE.map((game) => [game.id, game]))("%s", (id, game) => {
  it("can be entered and left in every mode, by buttons", async () => {
    const handheld = tourOf(id, (await botsOf(id)).bot, fullScores());
    expect(handheld.screen).toBe("launcher");
  });

  it.each(game.modes.map((mode) => mode.id))("has key labels that fit, through random play in %s", (mode) => {
    const handheld = new Handheld({ game: id, mode, seed: 11 });
    const masher = new Masher(handheld, 5);
    const { stage, keys } = handheld.arcade.shell;
    for (let tick = 0; tick < 600; tick++) {
      masher.act();
      if (tick % 37 === 0)
        handheld.point(tick % 2 ? "up" : "down", (tick * 53) % SCREEN_WIDTH, (tick * 29) % SCREEN_HEIGHT);
      handheld.frame();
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
