import { readFileSync } from "node:fs";
import { WiredBoard } from "device/esp32/board";
import { ButtonWatch, LEAVE_TICKS, STUCK_TICKS } from "device/screens/button-watch";
import { BUTTON_NAMES } from "engine/input";
import fc from "fast-check";
import { chip, Digital } from "tests/support/pins";
import { boardIds } from "tools/boards/board";
import { beforeEach, describe, expect, it, vi } from "vitest";

vi.mock("mc/config", () => ({ default: {} }));
vi.mock("pins/digital", async () => ({ default: (await import("tests/support/pins")).Digital }));
vi.mock("pins/digital/monitor", async () => ({ default: (await import("tests/support/pins")).Monitor }));
vi.mock("embedded:io/analog", async () => ({ default: (await import("tests/support/pins")).Analog }));
vi.mock("embedded:io/pwm", async () => ({ default: (await import("tests/support/pins")).PWM }));

const wiringOf = (id) => JSON.parse(readFileSync(`src/boards/${id}/manifest.json`, "utf8")).config.board;

/** Works a button's switch, whatever kind it is. */
function work(wiring, name, isDown) {
  const button = wiring.buttons[name];
  if (button.pair) for (const half of button.pair) work(wiring, half, isDown);
  else if (button.ladder) chip.counts.set(button.ladder, isDown ? (button.from + button.to) >> 1 : 0);
  else chip.drive(button.pin, isDown ? 0 : 1);
}

/** A board on the stand-in chip. Its clock starts just before the counter wraps. */
function powerOn(id, stuck?) {
  chip.reset();
  const wiring = wiringOf(id);
  if (stuck) work(wiring, stuck, true);
  const board = new WiredBoard(wiring);
  const reports = [];
  board.connect({ setButton: (index, isDown) => reports.push(`${BUTTON_NAMES[index]} ${isDown ? "down" : "up"}`) });
  let nowMs = 2 ** 31 - 30;
  const stall = (ms) => {
    nowMs += ms;
  };
  const run = (ms) => {
    for (let left = ms; left > 0; left -= 5) {
      stall(5);
      board.poll(nowMs | 0);
    }
  };
  const set = (name, isDown, ms = 0) => {
    work(wiring, name, isDown);
    run(ms);
  };
  return { board, wiring, reports, stall, run, set };
}

beforeEach(() => chip.reset());

describe.each(boardIds())("%s", (id) => {
  it.each(BUTTON_NAMES)("reports %s and nothing else", (name) => {
    const { set, reports } = powerOn(id);
    set(name, true, 100);
    set(name, false, 100);
    expect(reports).toEqual([`${name} down`, `${name} up`]);
  });

  it("asks for the pull-ups that its manifest names", () => {
    const buttons = Object.values(powerOn(id).wiring.buttons).filter((button) => "pin" in button);
    for (const { pin, pullUp } of buttons)
      expect(chip.owners.get(pin).mode).toBe(pullUp ? Digital.InputPullUp : Digital.Input);
  });

  it("plays square waves on its speaker, if it has one", () => {
    const { board, wiring } = powerOn(id);
    expect(board.speaker === undefined).toBe(id === "moddable-two");
    if (board.speaker === undefined) return;
    const heard = [0, 880, 880, 0, 440].map((hertz) => {
      board.speaker.tone(hertz);
      const { hz, duty } = chip.owners.get(wiring.speaker.pin);
      return duty === 0 ? "silence" : `${hz} at ${duty}`;
    });
    expect(heard).toEqual(["silence", "880 at 512", "880 at 512", "silence", "440 at 512"]);
    if (id === "odroid-go") expect(chip.levels.get(25)).toBe(1);
  });

  it("dims its backlight the right way up and never to black, if it has one", () => {
    const { board, wiring } = powerOn(id);
    expect(board.backlight === undefined).toBe(id === "devkit");
    if (board.backlight === undefined) return;
    const [full, half, dozing] = [100, 60, 5].map((percent) => {
      board.backlight.setBrightness(percent);
      const { duty } = chip.owners.get(wiring.backlight.pin);
      return id === "moddable-two" ? 1023 - duty : duty;
    });
    expect([full, half < full, dozing < half, dozing > 0]).toEqual([1023, true, true, true]);
  });
});

describe("a button on a pin", () => {
  it("acts on the first edge, and counts one press and one release however the contact bounces", () => {
    const bounces = fc.array(fc.constantFrom(0, 0, 0, 5), { maxLength: 8 });
    fc.assert(
      fc.property(bounces, bounces, (closing, opening) => {
        const { set, run, reports } = powerOn("devkit");
        for (const [isDown, gaps] of [
          [true, closing],
          [false, opening],
        ]) {
          set("SHOOT", isDown, 5);
          expect(reports.at(-1)).toBe(isDown ? "SHOOT down" : "SHOOT up");
          for (const ms of gaps) {
            set("SHOOT", !isDown, ms);
            set("SHOOT", isDown);
          }
          run(60);
        }
        expect(reports).toEqual(["SHOOT down", "SHOOT up"]);
      }),
    );
  });

  it("keeps a bouncing tap that began and ended inside a long frame", () => {
    const { set, stall, run, reports } = powerOn("devkit");
    for (const isDown of [true, false, true, false, true, false]) set("GO", isDown);
    stall(100);
    run(50);
    expect(reports).toEqual(["GO down", "GO up"]);
  });

  it("follows the level when the pin's interrupts have stopped", () => {
    const { run, reports } = powerOn("devkit");
    for (const level of [0, 1]) {
      chip.levels.set(32, level);
      run(50);
    }
    expect(reports).toEqual(["LEFT down", "LEFT up"]);
  });
});

describe("a ladder", () => {
  it("ignores a reading that only passes through a range", () => {
    const { set, reports } = powerOn("odroid-go");
    set("RIGHT", true, 5);
    set("LEFT", true, 50);
    expect(reports).toEqual(["LEFT down"]);
  });
});

describe("a pair", () => {
  it("waits 50 ms for the partner, and then counts the half alone", () => {
    const { set, run, reports } = powerOn("m5stack");
    set("LEFT", true, 50);
    expect(reports).toEqual([]);
    run(5);
    expect(reports).toEqual(["LEFT down"]);
  });

  it("never also counts as two presses, however the halves are staggered", () => {
    fc.assert(
      fc.property(fc.boolean(), fc.nat(9), fc.boolean(), fc.nat(40), (isLeftFirst, gap, isLeftOutFirst, lag) => {
        const { set, reports } = powerOn("m5stack");
        set(isLeftFirst ? "LEFT" : "RIGHT", true, gap * 5);
        set(isLeftFirst ? "RIGHT" : "LEFT", true, 200);
        set(isLeftOutFirst ? "LEFT" : "RIGHT", false, lag * 5);
        set(isLeftOutFirst ? "RIGHT" : "LEFT", false, 200);
        expect(reports).toEqual(["GO down", "GO up"]);
      }),
    );
  });

  it("keeps a tap of one half that is shorter than the wait", () => {
    const { set, reports } = powerOn("m5stack");
    set("RIGHT", true, 20);
    set("RIGHT", false, 100);
    expect(reports).toEqual(["RIGHT down", "RIGHT up"]);
  });
});

describe("a button that is down at power-on", () => {
  it("reports nothing, while two others stand in for it", () => {
    const { board, set, run, reports } = powerOn("devkit", "SHOOT");
    run(200);
    expect([board.heldSincePowerOn, board.describeStandIn(), reports]).toEqual([2, "Use LEFT + GO.", []]);
    for (const isDown of [true, false]) {
      set("LEFT", isDown);
      set("GO", isDown, 100);
    }
    expect(reports).toEqual(["SHOOT down", "SHOOT up"]);
  });

  it("works as usual once it has been released", () => {
    const { board, set, reports } = powerOn("devkit", "SHOOT");
    set("SHOOT", false, 50);
    set("SHOOT", true, 50);
    expect([board.heldSincePowerOn, board.describeStandIn(), reports.at(-1)]).toEqual([0, undefined, "SHOOT down"]);
  });

  it("is named stuck by the board check, which any other button leaves", () => {
    const watch = new ButtonWatch();
    watch.step(STUCK_TICKS - 1, 2);
    expect(watch.stateOf(1)).toBe("down");
    watch.step(1, 2);
    expect([watch.stateOf(0), watch.stateOf(1), watch.wantsToLeave]).toEqual(["up", "stuck", false]);
    watch.set(3, true);
    watch.step(LEAVE_TICKS, 2);
    expect(watch.wantsToLeave).toBe(true);
  });
});
