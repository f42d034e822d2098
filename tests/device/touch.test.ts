import { TARGETS } from "device/calibration";
import { Finger } from "device/touch";
import { SCENE_HEIGHT } from "engine/display";
import { chip } from "tests/support/pins";
import { Preference } from "tests/support/preference";
import { describe, expect, it } from "vitest";
import { boot, manifestOf, powerOn } from "./rig";

/** Readings that are off by up to two pixels, with a wild one every fifth frame or so. */
const noisy = { before: ({ glass }) => Object.assign(glass, { noise: 22, wildEvery: 19 }) };

const POINTS = [0, 1, 2, 3].flatMap((column) => [4, 100, 190].map((y) => [4 + column * 103, y]));

/** How many pixels the pointer lands from each of some touches, at worst. */
function worstMiss({ host, tap }) {
  const { pointer } = host.arcade.input;
  host.arcade.router.next = () => ({ name: "blank", step() {}, draw() {} });
  const misses = POINTS.map(([x, y]) => {
    tap(x, y);
    return Math.hypot(pointer.x - x, pointer.y - y);
  });
  return Math.max(...misses);
}

describe("the XPT2046", () => {
  it("is not clocked while nothing touches it", () => {
    const { glass, run, touches } = powerOn("cyd");
    const { conversions } = glass;
    run(1000);
    expect([glass.conversions, touches]).toEqual([conversions, []]);
  });

  it("makes one steady touch of a noisy finger that lands, flickers and lifts lightly", () => {
    const { glass, run, touches } = powerOn("cyd", noisy);
    for (let touch = 0; touch < 60; touch++) {
      const [x, y] = POINTS[touch % POINTS.length];
      for (const [ohms, ms] of [
        [9000, 35],
        [500, 150],
        [9000, 17],
        [500, 150],
        [9000, 17],
      ]) {
        glass.press(x, y, ohms);
        run(ms);
      }
      const { finger } = glass;
      glass.lift();
      run(100);
      const seen = touches.splice(0);
      expect(seen.map(({ action }) => action).join(" ")).toMatch(/^down (move )*up$/);
      for (const { x, y } of seen) expect(Math.hypot(x - finger.x, y - finger.y)).toBeLessThan(40);
    }
  });

  it("takes no touch from a dip of the interrupt pin", () => {
    const { run, touches, wiring } = powerOn("cyd");
    for (let dip = 0; dip < 50; dip++) {
      chip.levels.set(wiring.touch.irq, 0);
      run(20);
    }
    expect(touches).toEqual([]);
  });

  it("reads all twelve bits of each axis", () => {
    const { glass, run, touches } = powerOn("cyd");
    for (const [x, y] of [
      [0xaaa, 0x555],
      [0x555, 0xaaa],
    ]) {
      glass.press(0, 0);
      Object.assign(glass.finger, { x, y });
      run(50);
      glass.lift();
      run(100);
      expect(touches.splice(0)[0]).toEqual({ action: "down", x, y });
    }
  });

  it("follows a drag to its end", () => {
    const { glass, run, touches } = powerOn("cyd", noisy);
    for (let x = 20; x <= 300; x += 4) {
      glass.press(x, 100);
      run(17);
    }
    run(50);
    expect(touches.length).toBeGreaterThan(50);
    expect(Math.abs(touches.at(-1).y - glass.finger.y)).toBeLessThan(50);
  });
});

describe.each(["cyd", "cyd-2usb"])("%s with nothing fitted", (id) => {
  it("calibrates on its first boot only, and then puts a noisy touch within four pixels", () => {
    const first = boot(id, noisy);
    first.acceptPicture();
    expect(first.showing()).toMatch("Touch the cross: 1 of 4");
    first.calibrate();
    expect(first.showing()).toBe("intro");
    const second = boot(id, { isNew: false, ...noisy });
    second.run(500);
    expect(second.showing()).toBe("intro");
    expect(worstMiss(second)).toBeLessThanOrEqual(4);
  });

  it("starts, plays and pauses a game by the key bar", () => {
    const { host, glass, calibrate, run, showing, tap } = boot(id, noisy);
    calibrate();
    for (let taps = 0; taps < 6 && !host.arcade.session; taps++) tap(120, 219);
    const lit = [10, 120, 200].map((x) => {
      glass.press(x, 230);
      run(100);
      const { lit } = host.arcade.input;
      glass.lift();
      run(100);
      return lit;
    });
    tap(280, 245, 800);
    expect([lit, showing()]).toEqual([[1, 2, 4], "pause"]);
  });
});

describe("the key bar", () => {
  /** For a column in the middle of each key, how many rows from the foot of the screen press that key. */
  const keyHeights = ({ host }) => {
    const finger = new Finger({ calibration: undefined, changedSinceCalibration: 0 });
    return [40, 120, 200, 280].map((x) => {
      const rows = Array.from({ length: 240 }, (_, y) => {
        finger.moveTo(x, y);
        finger.reachForKey(host.arcade.screen);
        return finger.y >= SCENE_HEIGHT;
      });
      return 239 - rows.lastIndexOf(false);
    });
  };

  it.each([
    ["rifle-range", undefined, [18, 18, 18, 28]],
    ...["city-defence", "go"].map((id) => [id, undefined, [40, 40, 40, 40]]),
    ["blocks", undefined, [40, 27, 27, 40]],
    ["catch", undefined, [18, 18, 18, 18]],
    ["bricks", undefined, [18, 18, 18, 40]],
    ["invaders", undefined, [18, 18, 18, 18]],
    ["checkers", undefined, [24, 24, 24, 40]],
    ["mines", "small", [40, 23, 23, 40]],
    ["mines", "medium", [40, 18, 18, 40]],
    ["mines", "large", [40, 40, 40, 40]],
    ["doctor-lucky", "quick", [18, 18, 18, 18]],
    ["doctor-lucky", "custom", [40, 40, 40, 40]],
  ])("takes the lowest 40 rows of %s %s, less what is there to pick", (game, mode, heights) => {
    const rig = boot("m5stack-core2");
    rig.play(game, mode);
    expect(keyHeights(rig)).toEqual(heights);
  });

  it("takes them on the arcade's pages, less the last rows of the launcher and of the settings", () => {
    const rig = boot("m5stack-core2");
    const heights = {};
    rig.run(500);
    for (const x of [120, 120, 200, 120, 280, 200, 200, 120, 280, 280, 280, 280]) {
      heights[rig.showing()] = Math.min(...keyHeights(rig));
      rig.tap(x, 230);
    }
    expect(heights).toEqual({ intro: 40, launcher: 24, "front-page": 40, scores: 40, help: 40, settings: 28 });
  });

  it("leaves Catch's Exit to a finger, and does not start the game", () => {
    const rig = boot("m5stack-core2");
    rig.play("catch");
    rig.tap(300, 212);
    expect(rig.showing()).toBe("front-page");
  });
});

describe("calibration", () => {
  it.each([
    ["one point four times", [0, 0, 0, 0]],
    ["the wrong corner", [0, 1, 2, 0]],
  ])("starts again, and stores nothing, after %s", (_, order) => {
    const { acceptPicture, host, showing, tap } = boot("cyd", noisy);
    acceptPicture();
    for (const index of order) tap(TARGETS[index].x, TARGETS[index].y);
    expect([showing(), host.settings.calibration]).toEqual([expect.stringMatching(/missed.*1 of 4/), undefined]);
  });

  it("comes back at the first touch if a button skipped it", () => {
    const { press, showing, tap } = boot("cyd");
    press("GO");
    tap(100, 100);
    expect(showing()).toMatch("Picture: 1 of 5");
  });

  it("is in Settings, and is reached by a held finger from power-on", () => {
    const first = boot("cyd");
    first.calibrate();
    for (const [x, y] of [
      [120, 230],
      [280, 230],
      [160, 36 + 6 * 22 + 11],
    ])
      first.tap(x, y);
    expect(first.showing()).toMatch("Calibrate touch");
    const second = boot("cyd", { isNew: false, before: ({ glass }) => glass.press(100, 130) });
    second.tap(100, 130, 4000);
    expect(second.showing()).toMatch("Board check");
    second.tap(100, 130, 3500);
    expect(second.showing()).toMatch("1 of 4");
  });

  it("is asked for again if what was stored is damaged", () => {
    boot("cyd").calibrate();
    new Uint8Array(Preference.keys.get("rifle-range/board.0"))[9] ^= 1;
    expect(boot("cyd", { isNew: false }).showing()).toMatch("Picture: 1 of 5");
  });
});

describe("the Core2's glass", () => {
  it("has three buttons below the picture, which work beside a second finger", () => {
    const { glass, run, reports, touches } = powerOn("m5stack-core2");
    glass.press(300, 100, 0);
    for (const x of [50, 160, 319]) {
      glass.press(x, 265, 1);
      run(50);
      glass.lift(1);
      run(50);
    }
    expect(reports).toEqual(["LEFT", "SHOOT", "RIGHT"].flatMap((name) => [`${name} down`, `${name} up`]));
    expect(touches).toEqual([{ action: "down", x: 300, y: 100 }]);
  });

  it("follows fingers by whichever ids the chip gives them, but not by the invalid one", () => {
    const { glass, run, reports, touches } = powerOn("m5stack-core2");
    glass.press(300, 100, 14);
    for (const id of [2, 15]) {
      glass.press(50, 265, id);
      run(50);
      glass.lift(id);
      run(50);
    }
    glass.lift(14);
    run(50);
    expect(reports).toEqual(["LEFT down", "LEFT up"]);
    expect(touches).toEqual(["down", "up"].map((action) => ({ action, x: 300, y: 100 })));
  });

  it("takes a finger in the frame that it lands, and drops it in the frame that it lifts", () => {
    const { glass, run, touches } = powerOn("m5stack-core2");
    run(10);
    glass.press(10, 20);
    run(16);
    expect(touches).toHaveLength(1);
    glass.lift();
    run(16);
    expect(touches).toHaveLength(2);
  });

  it("presses none of them with a finger that slides off the picture, and lifts it if the chip falls silent", () => {
    const { glass, run, reports, touches } = powerOn("m5stack-core2");
    for (const y of [200, 260]) {
      glass.press(50, y);
      run(50);
    }
    chip.bus.clear();
    run(50);
    expect([reports, touches.map(({ action }) => action)]).toEqual([[], ["down", "move", "up"]]);
  });
});

describe("the picture's settings", () => {
  const openCheck = ({ host }) => host.arcade.shell.platform.openBoardCheck();
  const changes = ({ panel }) => [panel.access ^ panel.asBuilt.access, panel.isInverted !== panel.asBuilt.isInverted];

  it.each([
    ["devkit", 0x80],
    ["esp32s3-devkit", 0x80],
    ["odroid-go", 0x80],
    ["moddable-two", 0x80],
    ["m5stack", 0x40],
  ])("are changed by the buttons of %s, and stored", (id, mirror) => {
    const rig = boot(id);
    openCheck(rig);
    rig.press("LEFT", "SHOOT", "RIGHT", "GO");
    expect(changes(rig)).toEqual([0, false]);
    rig.press("RIGHT");
    const seen = [0, 1, 2, 3].map(() => {
      rig.press("SHOOT", "RIGHT");
      return changes(rig);
    });
    expect(seen).toEqual([0, 0x08, 0x08 ^ mirror, 0xc8 ^ mirror].map((bits) => [bits, true]));
    rig.set("SHOOT", true, 2500);
    rig.set("SHOOT", false, 100);
    expect([rig.showing(), changes(boot(id, { isNew: false }))]).toEqual(["intro", seen[3]]);
  });

  it("start from the registers that a user's manifest adds", () => {
    const manifest = manifestOf("devkit");
    manifest.defines.ili9341.registers_append = ["0xFF, 5,", "0xE0, 2, 0x36, 0x20,", "0x36, 1, 0x40,", "0x21, 0,"];
    const rig = boot("devkit", { manifest });
    expect([rig.panel.access, rig.panel.isInverted]).toEqual([0x20, true]);
    openCheck(rig);
    rig.press("RIGHT", "RIGHT", "SHOOT");
    expect([rig.panel.access, rig.panel.isInverted]).toEqual([0x20, false]);
  });

  it.each(["cyd", "m5stack-core2"].flatMap((id) => [[220], [280], [220, 280]].map((taps) => [id, taps])))(
    "are followed by the touch of %s, after taps at %s",
    (id, taps) => {
      const rig = boot(id);
      if (id === "cyd") rig.calibrate();
      openCheck(rig);
      for (const x of taps) rig.tap(x, 90);
      rig.tap(160, 220);
      expect(changes(rig)[0]).not.toBe(0);
      expect(worstMiss(rig)).toBeLessThanOrEqual(1);
      rig.host.arcade.shell.platform.calibrateTouch();
      rig.calibrate();
      const again = boot(id, { isNew: false });
      again.run(500);
      expect([rig.showing(), worstMiss(again) <= 1]).toEqual(["blank", true]);
    },
  );
});
