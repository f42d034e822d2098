import { CATALOGUE } from "catalogue";
import { PAUSE_HOLD_TICKS, TAP_TICKS } from "engine/input";
import { Random } from "engine/random";
import { botsOf } from "sim/headless/bots";
import { Handheld } from "sim/headless/handheld";
import { handheldFor } from "sim/headless/play-replay";
import {
  leaveForLauncher,
  openFrontPage,
  playToTheEnd,
  startFromFrontPage,
  tourOf,
  tourOfEnding,
} from "sim/headless/tour";
import { walkReplay } from "sim/soft/replay";
import { toyGame } from "tests/support/toy-game";
import { describe, expect, it } from "vitest";

/** A handheld some ticks into a recording. `onFrame` sees each frame. */
function rewound(replay, ticks, onFrame = () => {}) {
  const handheld = handheldFor(replay, { blind: true });
  const runFrame = () => {
    handheld.frame();
    onFrame(handheld);
  };
  walkReplay({ ...replay, ticks }, (event) => handheld.apply(event), runFrame);
  return handheld;
}

/** The first tick of each kind of change of screen in a recording. */
function changesIn(replay) {
  const changes = new Map();
  let before = "intro";
  rewound(replay, replay.ticks, ({ screen, tick }) => {
    if (screen !== before && !changes.has(`${before} to ${screen}`)) changes.set(`${before} to ${screen}`, tick);
    before = screen;
  });
  return changes;
}

describe.each(CATALOGUE.map((game) => [game.id, game]))("a sloppy player of %s", (id, game) => {
  const ended = async () => playToTheEnd(new Handheld({ seed: 5, blind: true }), game, (await botsOf(id)).bot);

  it("who taps on through the end, at any steady rate, stays on the result", async () => {
    const replay = (await ended()).recording();
    for (const perSecond of [3, 4, 6, 10]) {
      // Go ends by the player's own SHOOT, so a GO after that is meant for the result.
      for (const button of id === "go" ? ["SHOOT"] : ["SHOOT", "GO"]) {
        const handheld = rewound(replay, replay.ticks - 1).letGo();
        const period = Math.round(60 / perSecond);
        for (let taps = 0; taps < 10 * perSecond; taps++) handheld.hold(button, 2).run(period - 3);
        expect(handheld.arcade.status().over, `${button} at ${perSecond}`).toBe(true);
        expect(handheld.screen).toBe(rewound(replay, replay.ticks).run(5).screen);
      }
    }
  });

  it("does nothing on a new screen by letting go late or losing focus", async () => {
    const random = new Random(7);
    const replays = [tourOf(id, (await botsOf(id)).bot), tourOfEnding(await ended())].map((each) => each.recording());
    let tried = 0;
    for (const replay of replays) {
      for (const [change, tick] of changesIn(replay)) {
        const arrive = () => rewound(replay, tick);
        const { screen } = arrive();
        // Whatever brought the screen is still down, and comes up late.
        const late = arrive().run(random.between(1, PAUSE_HOLD_TICKS + 20));
        const stored = new Map(late.store.keys);
        expect([late.letGo().run(3).screen, late.store.keys], change).toEqual([
          screen,
          screen === "play" ? late.store.keys : stored,
        ]);

        const unfocused = arrive();
        unfocused.apply([0, "SUSPEND"]);
        expect(unfocused.letGo().run(3).screen, change).toBe(screen === "play" ? "pause" : screen);
        tried++;
      }
    }
    expect(tried).toBeGreaterThan(10);
  });

  it("can always pause by holding GO, and find the way out", async () => {
    const random = new Random(3);
    game.modes.forEach((_, index) => {
      const handheld = startFromFrontPage(openFrontPage(new Handheld({ blind: true }), id), game, index);
      for (let taps = 0; taps < 6; taps++) handheld.hold(random.pick(["LEFT", "RIGHT"]), 3).run(random.below(20));
      expect(handheld.pause().screen).toBe("pause");
      expect(leaveForLauncher(handheld).screen).toBe("launcher");
    });
  });
});

describe("GO", () => {
  function counting() {
    const game = { score: 0, draw() {} };
    const start = ({ input }) => Object.assign(game, { step: () => (game.score += Number(input.go.released)) });
    return [new Handheld({ game: "toy", games: [toyGame({ start })] }).run(1), game];
  }

  it("commits only on a short tap, and pauses only on a whole hold", () => {
    for (let ticks = 1; ticks < PAUSE_HOLD_TICKS + 9; ticks++) {
      const [handheld, game] = counting();
      handheld.hold("GO", ticks).run(2);
      const expected = [Number(ticks <= TAP_TICKS), ticks > PAUSE_HOLD_TICKS ? "pause" : "play"];
      expect([game.score, handheld.screen], `${ticks} ticks`).toEqual(expected);
    }
  });

  it("commits nothing when the window loses focus while it is down", () => {
    const [handheld, game] = counting();
    handheld.set("GO", true).run(3).apply([0, "SUSPEND"]);
    expect([handheld.letGo().calmDown().tap("SHOOT").run(5).screen, game.score]).toEqual(["play", 0]);
  });

  it("shows the pause coming, on the key bar", () => {
    const [handheld] = counting();
    const bar = (ticks) => String(handheld.run(ticks).display.pixels.slice(222 * 320));
    handheld.set("GO", true);
    expect(new Set([bar(2), bar(16), bar(8), bar(8)]).size).toBe(4);
  });
});
