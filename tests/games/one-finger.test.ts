import { SCENE_HEIGHT } from "engine/display";
import { Finger } from "sim/headless/bots/finger";
import { Handheld } from "sim/headless/handheld";
import { describe, expect, it } from "vitest";

describe("a finger that lands on what it steers, or below it", () => {
  it.each([
    ["catch", [30, 100, 200], (game) => game.rules.basket.x],
    ["bricks", [30, 100, 200], (game) => game.rules.court.paddle.x],
    ["invaders", [30, 100, 200, 290], (game) => game.rules.field.cannon.x],
  ])("steers in %s, and presses no key", (game, columns, placeOf) => {
    for (const x of columns) {
      for (const y of [200, SCENE_HEIGHT - 1]) {
        const handheld = new Handheld({ game, blind: true }).calmDown();
        new Finger(handheld).land(x, y);
        const { input, session } = handheld.run(70).arcade;
        expect([input.lit, placeOf(session.game)], `at ${x},${y}`).toEqual([0, x]);
      }
    }
  });

  it.each(["catch", "bricks", "city-defence"])("leaves GO in reach in %s", (game) => {
    const handheld = new Handheld({ game, blind: true }).calmDown().tap("GO").calmDown();
    new Finger(handheld).land(280, 205);
    expect(handheld.run(40).screen).toBe("pause");
  });
});
