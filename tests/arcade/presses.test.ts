import { TICKS_PER_SECOND } from "engine/clock";
import { DOZE_TICKS } from "engine/input";
import { DOUBLE_PRESS_TICKS, GLANCE_TICKS } from "engine/press-guard";
import { Handheld } from "sim/headless/handheld";
import { handheldFor } from "sim/headless/play-replay";
import { formatReplay, walkReplay } from "sim/soft/replay";
import { parseReplay } from "sim/soft/replay-file";
import { button, keepPressing, key, label, place, press } from "tests/support/hands";
import { toyGame } from "tests/support/toy-game";
import { describe, expect, it } from "vitest";

const [SHOOT, GO, RIGHT] = ["SHOOT", "GO", "RIGHT"].map(button);
const [ENTER, SPACE] = ["Enter", "Space"].map(key);

/** A game that counts every press as a point. `onTick` may change its screen. */
function counter(onTick = () => {}, changes = {}) {
  const start = (context) => ({
    score: 0,
    ticks: 0,
    step() {
      this.score += Number(context.input.anyPressed);
      onTick(this, context, ++this.ticks);
    },
    draw() {},
    ...changes,
  });
  return new Handheld({ game: "toy", games: [toyGame({ start, saveBytes: undefined })], blind: true });
}

const points = (handheld) => handheld.arcade.status().score;

/** The points that some presses add. */
function gain(handheld, play) {
  const before = points(handheld);
  play(handheld);
  return points(handheld) - before;
}

describe("when a screen arrives by itself", () => {
  const ARRIVAL = 90;
  const signed = () => counter((_game, { input }, tick) => tick === ARRIVAL && input.waitForCalm());
  const tapped = (control, period) => keepPressing(signed(), control, Math.ceil(ARRIVAL / period), period);
  const CONTROLS = [SHOOT, GO, RIGHT, ENTER, SPACE, label("SHOOT"), label("GO"), place(50, 50), place(200, 150)];

  it.each([4, 12, 20, 30])("a control that was tapped every %i frames is ignored until that stops", (period) => {
    for (const control of CONTROLS) {
      const handheld = tapped(control, period);
      expect(
        gain(handheld, () => keepPressing(handheld, control, 20, period)),
        control.name,
      ).toBe(0);
      expect(
        gain(handheld.run(31 - period), () => press(handheld, control)),
        control.name,
      ).toBe(1);
    }
  });

  it.each([6, 20])("any other works almost at once, even if it is then pressed every %i frames", (period) => {
    for (const first of CONTROLS) {
      for (const other of CONTROLS.filter((each) => each !== first)) {
        const handheld = tapped(first, 10);
        const heard = gain(handheld, () => keepPressing(handheld, other, 5, period));
        expect(heard, `${other.name} after ${first.name}`).toBe(5 - Math.ceil(GLANCE_TICKS / period));
      }
    }
  });

  it("a player who was tapping all over a field is ignored all over it", () => {
    const handheld = signed();
    for (let taps = 0; taps < 9; taps++) press(handheld, place(40 + 30 * taps, 40 + 50 * (taps % 3)), 10);
    expect(gain(handheld.run(15), () => press(handheld, place(250, 60)))).toBe(0);
    expect(gain(handheld, () => press(handheld, label("SHOOT")))).toBe(1);
  });

  it("a finger that was steering just above a label does not press that label", () => {
    const handheld = tapped(place(120, 210), 15).run(12);
    handheld.arcade.input.setPointer("down", 120, 222, 210);
    expect(gain(handheld, () => handheld.run(2))).toBe(0);
  });

  it("only the keys that are being ignored are grey", () => {
    const { guard } = keepPressing(tapped(SHOOT, 10), SHOOT, 3, 10).arcade.input;
    expect(guard.ignoredButtons).toBe(0b0010);
  });

  it("Enter is one control, though it was GO in play and is SHOOT on the result", () => {
    const end = (game, _context, tick) => {
      if (tick === ARRIVAL) game.outcome = { headline: "Done", won: true, details: [], picture: toyGame().cover };
    };
    const handheld = keepPressing(counter(end), ENTER, 20, 15);
    expect([handheld.screen, press(handheld, SPACE).screen]).toEqual(["game-over", "play"]);
  });

  it("initials that are typed straight after tapping are kept", () => {
    const handheld = new Handheld({ game: "toy", games: [toyGame()], blind: true })
      .tap("SHOOT", "SHOOT", "LEFT")
      .run(1);
    handheld.type("M").type("U").type("M").calmDown().tap("SHOOT");
    expect(handheld.arcade.shell.settings.initials).toBe("MUM");
  });
});

describe("when the player changes the screen", () => {
  const RESUME = place(200, 45);
  const paused = () => counter().run(1).pause().run(40);

  it.each([SHOOT, GO, ENTER, SPACE, label("SHOOT"), RESUME])(
    "a second press of $name lands in play only after 0.35 s",
    (control) => {
      for (let gap = 3; gap < 2 * DOUBLE_PRESS_TICKS; gap++) {
        const handheld = press(press(paused(), control, gap), control);
        expect([handheld.screen, points(handheld)], `${gap} frames`).toEqual([
          "play",
          gap > DOUBLE_PRESS_TICKS ? 2 : 1,
        ]);
      }
    },
  );

  it("another control works at once", () => {
    for (const [first, other] of [
      [SHOOT, GO],
      [ENTER, SPACE],
      [RESUME, place(200, 90)],
    ]) {
      const handheld = press(paused(), first);
      expect(
        gain(handheld, () => press(handheld, other)),
        other.name,
      ).toBe(1);
    }
  });

  it("a player who goes on pressing is not ignored for long", () => {
    const handheld = press(paused(), SHOOT, 6);
    expect(gain(handheld, () => keepPressing(handheld, SHOOT, 10, 6))).toBe(7);
  });

  it("GO can be held to pause again at once", () => {
    expect(press(paused(), GO).pause().screen).toBe("pause");
  });

  it("quick presses of a button run through plain menus, and quick taps of its label do not", () => {
    const after = (control) => keepPressing(new Handheld({ blind: true }).run(1), control, 5, 4).screen;
    expect([after(SHOOT), after(ENTER), after(label("SHOOT"))]).toEqual(["play", "play", "launcher"]);
  });

  it("a recording with keys in it replays to the same result", () => {
    const handheld = new Handheld({ game: "city-defence", blind: true }).run(60).pause().run(40);
    keepPressing(handheld, ENTER, 2, 8).run(20);
    const replay = parseReplay(new TextEncoder().encode(formatReplay(handheld.recording())));
    const again = handheldFor(replay, { blind: true });
    walkReplay(
      replay,
      (event) => again.apply(event),
      () => again.frame(),
    );
    expect([handheld, again].map(({ arcade }) => arcade.session.game.rules.superbombs)).toEqual([3, 3]);
  });
});

describe.each(["SHOOT", "GO"])("a game that waits for %s to start it", (startButton) => {
  it.each([SPACE, ENTER])("is started by $name, and not played by a second press", (control) => {
    const begin = (game, { input }) => {
      if (startButton === "GO" ? input.go.released : input.shoot.pressed) game.startButton = undefined;
    };
    const handheld = keepPressing(counter(begin, { startButton }).run(1), control, 2, 10);
    expect([handheld.arcade.session.game.startButton, points(handheld)]).toEqual([undefined, 1]);
  });
});

describe("a held button", () => {
  it("keeps an action game from pausing as if it had been left alone", () => {
    const start = () => ({ score: 0, step() {}, draw() {} });
    const handheld = new Handheld({ game: "toy", games: [toyGame({ pace: "action", start })], blind: true });
    expect(handheld.hold("SHOOT", DOZE_TICKS + TICKS_PER_SECOND).screen).toBe("play");
    expect(handheld.run(DOZE_TICKS).screen).toBe("pause");
  });
});
