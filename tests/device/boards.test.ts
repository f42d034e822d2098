import { touchBehaviour } from "device/touch";
import fc from "fast-check";
import { chip, Time } from "tests/support/pins";
import { boardIds } from "tools/boards/board";
import { describe, expect, it } from "vitest";
import { manifestOf, powerOn } from "./rig";

describe.each(boardIds())("%s", (id) => {
  const { buttons = {}, speaker, backlight } = manifestOf(id).config.board;

  it.each(Object.keys(buttons))("reports %s and nothing else", (name) => {
    const { set, reports } = powerOn(id);
    set(name, true, 100);
    set(name, false, 100);
    expect(reports).toEqual([`${name} down`, `${name} up`]);
  });

  it.each(Object.values(buttons).filter((button) => "pin" in button))("pulls up $pin: $pullUp", ({ pin, pullUp }) => {
    powerOn(id);
    expect(chip.owners.get(pin).pullUp).toBe(pullUp);
  });

  it("has a speaker, a dimmer, a battery and touch where the real board does", () => {
    const { board } = powerOn(id);
    expect([board.speaker, board.backlight, board.battery, board.touchKind].map(Boolean)).toEqual([
      id !== "moddable-two",
      !id.endsWith("devkit"),
      /m5stack|odroid/.test(id),
      /cyd|core2|moddable/.test(id),
    ]);
  });

  it("spaces its frames evenly", () => {
    const { run, frameTimes } = powerOn(id);
    run(1000);
    const gaps = frameTimes.slice(1).map((ms, index) => (ms - frameTimes[index]) | 0);
    expect([frameTimes.length, new Set(gaps)]).toEqual([60, new Set([16, 17])]);
  });

  if (speaker?.pin)
    it("plays square waves on its buzzer", () => {
      const { board, wiring, run } = powerOn(id);
      const heard = [0, 880, 880, 0, 440].map((hertz) => {
        board.speaker.tone(hertz);
        run(20);
        const { hz, duty } = chip.owners.get(wiring.speaker.pin);
        return duty === 0 ? "silence" : `${hz} at ${duty}`;
      });
      expect(heard).toEqual(["silence", "880 at 512", "880 at 512", "silence", "440 at 512"]);
      if (id === "odroid-go") expect(chip.levels.get(25)).toBe(1);
    });

  if (backlight)
    it("dims its backlight the right way up and never to black", () => {
      const { board, wiring } = powerOn(id);
      const [full, half, dozing] = [100, 60, 5].map((percent) => {
        board.backlight.setBrightness(percent);
        const { duty } = chip.owners.get(wiring.backlight.pin);
        return id === "moddable-two" ? 1023 - duty : duty;
      });
      expect([full, half < full, dozing < half, dozing > 0]).toEqual([1023, true, true, true]);
    });
});

describe("the buzzer", () => {
  it("never makes the processor wait, whenever the notes and the volume change", () => {
    const change = fc.tuple(fc.constantFrom(0, 0, 65, 131, 440, 7902), fc.integer({ min: 1, max: 5 }), fc.nat(20));
    fc.assert(
      fc.property(fc.array(change, { minLength: 1 }), (changes) => {
        const { board, run } = powerOn("devkit");
        for (const [hertz, volume, ms] of changes) {
          board.speaker.setVolume(volume);
          board.speaker.tone(hertz);
          board.speaker.update(Time.ticks);
          chip.stall(ms);
        }
        run(40);
        const { hz, duty } = chip.owners.get(26);
        expect([chip.waitedMicroseconds, duty === 0 ? 0 : hz]).toEqual([0, changes.at(-1)[0]]);
      }),
    );
  });

  it("widens its pulse with each step of volume, up to a square wave", () => {
    const { board, run } = powerOn("m5stack");
    const duties = [1, 2, 3, 4, 5].map((volume) => {
      board.speaker.setVolume(volume);
      board.speaker.tone(400 + volume);
      run(20);
      return chip.owners.get(25).duty;
    });
    expect(duties).toEqual([12, 28, 64, 150, 512]);
  });
});

describe("a button on a pin", () => {
  /** The milliseconds between the edges of a bouncing contact. */
  const bounces = fc.array(fc.constantFrom(0.01, 0.1, 0.5, 5), { maxLength: 5 });

  it.each([
    ["as they happen", (ms) => chip.run(ms)],
    ["inside one long frame", (ms) => chip.stall(ms)],
  ])("counts every press and release %s, however the contact bounces", (_, pass) => {
    fc.assert(
      fc.property(fc.array(bounces, { minLength: 2, maxLength: 6 }), (changes) => {
        const { set, run, reports } = powerOn("devkit");
        changes.forEach((gaps, index) => {
          const isDown = index % 2 === 0;
          for (const ms of gaps) {
            for (const level of [isDown, !isDown]) {
              set("SHOOT", level);
              pass(ms);
            }
          }
          set("SHOOT", isDown);
          pass(20);
        });
        run(40);
        expect(reports).toEqual(changes.map((_, index) => (index % 2 === 0 ? "SHOOT down" : "SHOOT up")));
      }),
    );
  });

  it("acts in the next frame, without waiting for the bounces to end", () => {
    const { set, run, reports } = powerOn("devkit");
    run(16);
    set("GO", true, 1);
    expect(reports).toEqual(["GO down"]);
  });

  it("takes no press from the dips that reading the ADC causes", () => {
    const { set, run, reports } = powerOn("m5stack");
    for (let dip = 0; dip < 500; dip++) {
      set("LEFT", true, 0.005);
      set("LEFT", false, 0.995);
    }
    run(100);
    expect(reports).toEqual([]);
  });

  it("follows the level when there were more edges than its log holds", () => {
    const { set, run, reports } = powerOn("devkit");
    for (let edge = 0; edge < 201; edge++) set("LEFT", edge % 2 === 0);
    run(50);
    expect(reports).toEqual(["LEFT down"]);
  });
});

describe("a ladder", () => {
  it("ignores a reading that only passes through a range, whenever it is read", () => {
    for (let start = 0; start < 20; start++) {
      const { set, run, reports } = powerOn("odroid-go");
      run(start);
      set("RIGHT", true, 3);
      set("LEFT", true, 50);
      expect(reports).toEqual(["LEFT down"]);
    }
  });
});

describe("touch", () => {
  it("lifts at the last point touched, wherever the SDK says, and stays on the screen", () => {
    const reports = [];
    const behaviour = touchBehaviour((...report) => reports.push(report.join(" ")));
    behaviour.onTouchBegan(null, 0, 50, 240);
    behaviour.onTouchMoved(null, 0, 70, 60);
    behaviour.onTouchEnded(null, 0, 60, 170);
    expect(reports).toEqual(["down 50 239", "move 70 60", "up 70 60"]);
  });

  it("lands under the finger on the Moddable Two", () => {
    const { ft6206 } = manifestOf("moddable-two").defines;
    const { panel } = powerOn("moddable-two");
    // The maker's own portrait target flips nothing, so the controller reports portrait points.
    const [rawX, rawY] = [30, 100];
    const [x, y] = [ft6206.flipX ? 239 - rawX : rawX, ft6206.flipY ? 319 - rawY : rawY];
    // This is how the SDK turns a touch for a rotation of 90.
    const touched = panel.shownAt(y, 239 - x);
    panel.access ^= 0x60;
    expect(touched).toEqual(panel.shownAt(rawX, rawY));
  });
});

describe("a pair", () => {
  it("waits 50 ms for the partner, and then counts the half alone", () => {
    const { set, run, reports } = powerOn("m5stack");
    set("LEFT", true, 50);
    expect(reports).toEqual([]);
    run(17);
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
