import { creditsFrom, DEFAULT_CREDITS } from "arcade/platform";
import { DOZE_TICKS } from "engine/input";
import { fullScores } from "sim/headless/full-scores";
import { Handheld } from "sim/headless/handheld";
import { MemoryStore } from "sim/soft/memory-store";
import { hashScreen } from "sim/soft/rgb565";
import { toyGame } from "tests/support/toy-game";
import { describe, expect, it, vi } from "vitest";

const TOY = toyGame();
const GAMES = [
  TOY,
  toyGame({
    id: "action",
    pace: "action",
    saveBytes: undefined,
    start: (context) => ({ ...TOY.start(context), save: undefined }),
  }),
];
const boot = (options = {}) => new Handheld({ games: GAMES, ...options }).run(1);
const score = (handheld, points) => handheld.tap(...Array(points).fill("SHOOT"));
const points = (handheld) => handheld.arcade.status().score;
const table = (handheld, mode = 0) =>
  handheld.arcade.shell.scores
    .load(TOY)
    .entries(TOY.modes[mode])
    .map((entry) => `${entry.initials} ${entry.score}`);

/** Ends the game with a score, and signs the table if asked. */
function finish(handheld, total) {
  score(handheld.calmDown(), total).tap("LEFT").run(31);
  return handheld.screen === "initials" ? handheld.tap("SHOOT", "SHOOT", "SHOOT").run(31) : handheld;
}

describe("the intro", () => {
  it("moves, and ends in under three seconds", () => {
    const handheld = boot();
    const looks = new Set([0, 1, 2, 3].map(() => hashScreen(handheld.run(25).display.pixels)));
    expect([looks.size, handheld.screen, handheld.run(78).screen]).toEqual([4, "intro", "launcher"]);
  });

  it("is skipped by any press, which does nothing more", () => {
    for (const button of ["LEFT", "SHOOT", "RIGHT", "GO"]) expect(boot().hold(button, 90).screen).toBe("launcher");
    expect(boot().click(50, 50).screen).toBe("launcher");
  });

  it("names the team and its members from the manifest, and nobody when there are none", () => {
    expect(creditsFrom({})).toEqual({ author: "Rifle Range team", team: "Rifle Range team", members: [] });
    expect(creditsFrom({ members: "A, B," }).members).toEqual(["A", "B"]);
    const look = (credits) =>
      hashScreen(boot({ platform: { credits: { ...DEFAULT_CREDITS, ...credits } } }).display.pixels);
    expect(new Set([look({}), look({ team: "猫 Club" }), look({ members: Array(99).fill("Member") })]).size).toBe(3);
  });
});

describe("the way into a game", () => {
  it("shows the controls before the first play only, and opens the launcher on the game last played", () => {
    const handheld = boot().tap("GO", "RIGHT", "SHOOT", "SHOOT", "SHOOT");
    expect([handheld.screen, handheld.tap("SHOOT").screen]).toEqual(["help", "play"]);
    handheld.cutPower().tap("GO", "SHOOT", "SHOOT", "SHOOT");
    expect([handheld.screen, handheld.arcade.session.definition.id]).toEqual(["play", "action"]);
  });

  it("works by pointer alone, to the end of a game and through every other screen", () => {
    const handheld = boot();
    const [left, shoot, go] = [40, 120, 280].map((x) => [x, 230]);
    const clicks = [
      [[9, 9], "launcher"],
      [[60, 140], "settings"],
      [[100, 112], "confirm-erase"],
      [[100, 130], "settings"],
      [go, "launcher"],
      [[60, 108], "scores"],
      [go, "launcher"],
      [[60, 44], "front-page"],
      [[200, 44], "front-page"],
      [[200, 44], "help"],
      [shoot, "play"],
      [shoot, "play"],
      [left, "initials"],
      [[170, 150], "initials"],
      [[280, 120], "initials"],
      [shoot, "game-over"],
      [shoot, "play"],
    ];
    for (const [place, screen] of clicks) expect(handheld.click(...place).run(31).screen, `${place}`).toBe(screen);
    expect(table(handheld)).toEqual(["BAA 1"]);
    expect(
      handheld
        .point("down", ...go)
        .run(37)
        .point("up", ...go)
        .run(1).screen,
    ).toBe("pause");
    expect(handheld.click(200, 120).screen).toBe("front-page");
  });

  it("turns the launcher's page when there are more games than fit", () => {
    const games = Array.from({ length: 13 }, (_, index) => toyGame({ id: `toy-${index}` }));
    const handheld = boot({ games }).tap("GO", "LEFT", "LEFT", "LEFT", "SHOOT", "SHOOT", "SHOOT", "SHOOT");
    expect(handheld.arcade.session.definition.id).toBe("toy-12");
  });
});

describe("pause", () => {
  it("opens after 0.6 s of GO, and resumes, restarts, explains, mutes and quits", () => {
    const handheld = score(boot({ game: "toy" }), 3);
    expect([handheld.hold("GO", 35).screen, handheld.pause().screen]).toEqual(["play", "pause"]);
    expect(points(handheld.tap("SHOOT"))).toBe(3);
    expect(points(handheld.pause().tap("RIGHT", "SHOOT").agree())).toBe(0);
    expect(handheld.pause().tap("RIGHT", "RIGHT", "SHOOT").screen).toBe("help");
    expect(handheld.tap("GO", "RIGHT", "SHOOT").arcade.shell.settings.sound).toBe(false);
    expect(handheld.tap("RIGHT", "SHOOT").screen).toBe("front-page");
  });
});

describe("high scores", () => {
  it("keeps the best ten in order, highest or lowest first, and none for an unranked mode", () => {
    const totals = [5, 2, 9, 12, 1, 7, 3, 11, 4, 10, 6, 8];
    const played = (mode) =>
      totals.reduce((handheld, total) => finish(handheld, total).tap("SHOOT"), boot({ game: "toy", mode }));
    expect(table(played("high").cutPower(), 0)).toEqual(
      [12, 11, 10, 9, 8, 7, 6, 5, 4, 3].map((total) => `AAA ${total}`),
    );
    expect(table(played("low").cutPower(), 1)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10].map((total) => `AAA ${total}`));
    const free = played("free").cutPower();
    expect([table(free, 2), free.arcade.shell.scores.load(TOY).record]).toEqual([[], 12]);
  });

  it("waits for the presses to stop, offers the last initials again, and puts a tie second", () => {
    const handheld = score(boot({ game: "toy" }), 2).tap("LEFT");
    score(handheld, 99).calmDown().tap("RIGHT", "SHOOT", "LEFT", "SHOOT", "GO", "LEFT", "SHOOT", "SHOOT");
    expect([score(handheld, 99).screen, table(handheld)]).toEqual(["game-over", ["B9A 2"]]);
    score(handheld.calmDown().tap("SHOOT").calmDown(), 2)
      .tap("LEFT")
      .calmDown()
      .tap("RIGHT", "SHOOT", "SHOOT", "SHOOT");
    expect(table(handheld)).toEqual(["B9A 2", "C9A 2"]);
  });

  it("takes typed initials", () => {
    const handheld = score(boot({ game: "toy" }), 2).tap("LEFT");
    handheld.calmDown().type("Z").type("O").type(3).tap("SHOOT");
    expect(table(handheld)).toEqual(["ZO3 2"]);
  });

  it("enters a score once, even if the host is suspended on the tick that ends the game", () => {
    const handheld = score(boot({ game: "toy" }), 4)
      .set("LEFT", true)
      .run(1);
    handheld.apply([0, "SUSPEND"]);
    expect([handheld.run(5).screen, table(handheld)]).toEqual(["initials", ["--- 4"]]);
  });

  it("keeps a score when the power goes before it is signed", () => {
    expect(
      score(boot({ game: "toy" }), 4)
        .tap("LEFT")
        .cutPower()
        .arcade.status().best,
    ).toEqual({ toy: 4 });
  });
});

describe("settings", () => {
  it("take effect and persist", () => {
    const [tone, setVolume, setBrightness] = [vi.fn(), vi.fn(), vi.fn()];
    const handheld = boot({ platform: { speaker: { tone, setVolume }, backlight: { setBrightness } } }).tap("GO", "GO");
    expect(setVolume.mock.lastCall).toEqual([3]);
    handheld.tap("SHOOT", "RIGHT", "SHOOT", "RIGHT", "SHOOT", "RIGHT", "SHOOT", "RIGHT", "SHOOT");
    tone.mockClear();
    const { shell } = handheld.cutPower().run(200).arcade;
    expect(shell.settings).toMatchObject({ sound: false, music: false, brightness: 80, frameMeter: true });
    expect([tone.mock.calls, setBrightness.mock.lastCall, shell.meter.isOn]).toEqual([[], [80], true]);
    expect(setVolume.mock.lastCall).toEqual([4]);
  });

  it("erase the scores only after asking", () => {
    const handheld = finish(boot({ game: "toy" }), 4)
      .cutPower()
      .tap("GO", "GO", "LEFT", "LEFT", "SHOOT");
    expect([handheld.screen, table(handheld.calmDown().tap("SHOOT"))]).toEqual(["confirm-erase", ["AAA 4"]]);
    handheld.cutPower().tap("GO", "GO", "LEFT", "LEFT", "SHOOT").agree().run(9).cutPower();
    expect(handheld.arcade.status().best).toEqual({});
  });

  it("erase one game's scores a tick, and then say so", () => {
    const handheld = new Handheld({ store: fullScores(), blind: true }).tap("GO", "GO", "LEFT", "LEFT", "SHOOT");
    const countBest = () => Object.keys(handheld.arcade.status().best).length;
    handheld.calmDown().tap("RIGHT").apply([0, "SHOOT", "down"]);
    const counts = new Set(Array.from({ length: 20 }, () => handheld.run(1) && countBest()));
    expect([...counts]).toEqual([10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
    expect(handheld.screen).toBe("notice");
  });

  it.each([0, 10, 40])("never erase for two clicks in one place, %i ticks apart", (gap) => {
    const parts = { speaker: { tone() {}, setVolume() {} }, backlight: { setBrightness() {} }, openBoardCheck() {} };
    const { store } = finish(boot({ game: "toy" }), 4);
    let asked = 0;
    for (let count = 0; count <= 3; count++) {
      const platform = Object.fromEntries(Object.entries(parts).slice(0, count));
      for (let y = 36; y < 222; y += 2) {
        const handheld = boot({ store, platform, blind: true }).tap("GO", "GO").click(160, y).run(gap);
        if (handheld.screen === "confirm-erase") asked++;
        expect(table(handheld.click(160, y).run(5)), `at ${y}`).toEqual(["AAA 4"]);
      }
    }
    expect(asked).toBeGreaterThan(30);
  });
});

describe("a minute alone", () => {
  it("pauses an action game, dims and falls silent, and the waking press does nothing else", () => {
    const [tone, setBrightness] = [vi.fn(), vi.fn()];
    const handheld = boot({
      game: "action",
      platform: { speaker: { tone, setVolume() {} }, backlight: { setBrightness } },
    });
    expect([handheld.run(DOZE_TICKS - 2).screen, handheld.run(2).screen]).toEqual(["play", "pause"]);
    expect([setBrightness.mock.lastCall, tone.mock.lastCall]).toEqual([[5], [0]]);
    expect([handheld.hold("SHOOT", 30).screen, setBrightness.mock.lastCall]).toEqual(["pause", [100]]);
    expect(handheld.tap("SHOOT").screen).toBe("play");
  });

  it("leaves a turn-based game showing", () => {
    const handheld = boot({ game: "toy" }).run(DOZE_TICKS);
    expect([handheld.screen, points(score(handheld, 2))]).toEqual(["play", 1]);
  });
});

describe("a long frame", () => {
  it.each([
    ["action", 5000, 4, []],
    ["turns", 5000, 1, [[3]]],
    ["turns", 17, 2, []],
  ])("gives a game of pace %s that is %i ms late %i steps", (pace, ms, steps, skips) => {
    const game = { score: 0, step: vi.fn(), skip: vi.fn(), draw() {} };
    const handheld = new Handheld({ game: "toy", games: [toyGame({ pace, start: () => game })] });
    handheld.apply([0, "STALL", ms]);
    handheld.frame();
    expect([game.step.mock.calls.length, game.skip.mock.calls]).toEqual([steps, skips]);
  });
});

describe("continuing", () => {
  const resume = (handheld) => handheld.cutPower().tap("GO", "SHOOT", "SHOOT");

  it.each([
    ["on pause", (handheld) => handheld.pause()],
    ["when the host is suspended", (handheld) => handheld.apply([0, "SUSPEND"])],
    ["within ten seconds of a move", (handheld) => handheld.run(590)],
  ])("finds the game as it was saved %s", (_, save) => {
    const handheld = score(boot({ game: "toy", mode: "low" }), 3);
    save(handheld);
    expect([points(resume(handheld)), handheld.arcade.session.mode.id]).toEqual([3, "low"]);
  });

  it("is no longer offered once that game has ended", () => {
    const handheld = finish(resume(score(boot({ game: "toy" }), 3).pause()), 0);
    expect(resume(handheld).screen).toBe("front-page");
  });

  it.each([13, 14])("keeps a save that cannot be opened, and says so (%i)", (total) => {
    const handheld = resume(score(boot({ game: "toy" }), total).pause());
    expect([handheld.screen, handheld.run(31).tap("SHOOT").screen]).toEqual(["notice", "front-page"]);
    expect(handheld.arcade.shell.savedGames.load(TOY).bytes).toEqual(Uint8Array.of(total));
  });

  it("warns, and does not loop, when the console died while opening a save", () => {
    const handheld = resume(score(boot({ game: "toy" }), 3).pause());
    expect(resume(handheld).screen).toBe("notice");
    expect(points(handheld.run(31).tap("SHOOT", "SHOOT"))).toBe(3);
  });
});

describe("storage", () => {
  it("that is full or unavailable is reported once, and scores last until power-off", () => {
    for (const broken of [["set"], ["get", "set"]]) {
      const store = new MemoryStore();
      for (const method of broken)
        store[method] = () => {
          throw new Error("no storage");
        };
      const handheld = boot({ game: "toy", store });
      expect([handheld.screen, handheld.run(31).tap("SHOOT").screen]).toEqual(["notice", "play"]);
      expect([finish(handheld, 2).screen, table(handheld)]).toEqual(["game-over", ["AAA 2"]]);
    }
  });

  it("that fails says so on every result, and does not claim to erase", () => {
    const handheld = finish(boot({ game: "toy" }), 1);
    handheld.store.set = () => {
      throw new Error("full");
    };
    for (const total of [2, 3]) {
      score(handheld.calmDown().tap("SHOOT").calmDown(), total).tap("LEFT");
      while (handheld.calmDown().screen !== "game-over") handheld.tap("SHOOT");
      expect(handheld.arcade.router.result.scorekeeper.isStored).toBe(false);
    }
    const { router } = handheld.arcade;
    const reports = [];
    router.eraseScores((isErased) => {
      reports.push(isErased);
      router.launcher();
    });
    handheld.run(20);
    expect(reports).toEqual([false]);
    expect(table(handheld)).toEqual(["AAA 3", "AAA 2", "AAA 1"]);
  });

  it("that is forbidden is reported by a host that opens on a front page", () => {
    const store = new MemoryStore();
    store.get = () => {
      throw new Error("forbidden");
    };
    const handheld = boot({ store });
    handheld.arcade.openFrontPage(TOY);
    expect([handheld.run(40).screen, handheld.tap("GO").run(2).screen]).toEqual(["front-page", "notice"]);
  });

  it("is not written during action play", () => {
    const handheld = boot({ game: "action" });
    const set = vi.spyOn(handheld.store, "set");
    score(handheld, 50).run(900);
    expect(set).not.toHaveBeenCalled();
  });
});

describe("an exception in a game", () => {
  it("leads back to the launcher with the saves intact", () => {
    const handheld = score(finish(boot({ game: "toy" }), 4).tap("SHOOT"), 2).run(590);
    const before = new Map(handheld.store.keys);
    expect(() => handheld.tap("RIGHT")).toThrow("broken");
    handheld.arcade.recover("Error: broken");
    expect([handheld.run(31).screen, handheld.tap("SHOOT").screen]).toEqual(["notice", "launcher"]);
    expect(handheld.store.keys).toEqual(before);
  });
});
