import { BoardSettings, MIRRORED, SIDEWAYS } from "device/board-settings";
import { isIli9342E, setUpIli9342 } from "device/esp32/ili9342";
import { PreferenceStore } from "device/preference-store";
import { SaveFile, Saves } from "engine/saves";
import { diskAssets } from "sim/headless/disk-assets";
import { chip } from "tests/support/pins";
import { Preference } from "tests/support/preference";
import { boardIds } from "tools/boards/board";
import { describe, expect, it, vi } from "vitest";
import { Ili9342Part } from "./parts/ili9342";
import { boot, manifestOf } from "./rig";

// The rig's own stand-ins come too late for the modules above.
vi.mock("pins/digital", async () => ({ default: (await import("tests/support/pins")).Digital }));
vi.mock("timer", async () => ({ default: (await import("tests/support/pins")).Timer }));
vi.mock("preference", () => import("tests/support/preference"));

const RIGHT = { mirrored: false, sideways: false, upsideDown: false, negative: false, blueForRed: false };

/** The four ways in which a landscape picture can lie on an ST7789. */
const LANDSCAPES = [0x20, 0x60, 0xa0, 0xe0];

describe("a CYD's first boot", () => {
  /** Answers as an owner who sees only the panel, with a finger anywhere. Returns how many taps it took. */
  function answer({ panel, showing, touchGlass }) {
    const questions = {
      mirrored: "readable",
      sideways: "complete",
      upsideDown: "upright",
      negative: "black",
      blueForRed: "red?",
    };
    let taps = 0;
    for (const [fault, words] of Object.entries(questions)) {
      expect(showing()).toContain(words);
      if (panel.faults[fault]) touchGlass(300, 10 + 40 * taps++);
      touchGlass(20, 200, 1000);
    }
    return taps;
  }

  it.each([
    ["the first panel", {}, 0],
    ["the negative one", { needsInversion: true }, 1],
    ...LANDSCAPES.map((upright) => [
      "an ST7789",
      { isSt7789: true, upright, needsInversion: true, needsBlueFirst: false },
    ]),
  ])("sets %s right by finger alone, for good: %o", (_, fitted, taps) => {
    const rig = boot("cyd", { fitted });
    expect(rig.panel.faults.sideways).toBe(fitted.isSt7789 === true);
    const taken = answer(rig);
    if (taps !== undefined) expect(taken).toBe(taps);
    rig.touchCrosses();
    const again = boot("cyd", { isNew: false, fitted });
    again.run(500);
    again.tap(120, 230);
    expect([again.showing(), again.panel.faults]).toEqual(["launcher", RIGHT]);
  });

  it("takes a second tap as the undoing of the first, and nothing from a bounce or an abandoned hold", () => {
    const { glass, panel, run, showing, touchGlass } = boot("cyd");
    touchGlass(100, 100, 600);
    expect(panel.faults).toEqual(RIGHT);
    for (const ms of [100, 60]) {
      glass.press(100, 100);
      run(ms);
      glass.lift();
      run(80);
    }
    expect(panel.faults.mirrored).toBe(true);
    run(500);
    touchGlass(100, 100);
    touchGlass(100, 100, 5000);
    expect([showing(), panel.faults]).toEqual([expect.stringContaining("2 of 5"), RIGHT]);
  });

  it("goes back to the questions from a cross that a wrong answer has hidden", () => {
    const rig = boot("cyd", { fitted: { isSt7789: true, upright: 0x20 } });
    for (let question = 0; question < 5; question++) rig.touchGlass(100, 100, 1000);
    expect(rig.showing()).toContain("Hold for 3 s");
    rig.touchGlass(100, 100, 3200);
    answer(rig);
    expect([rig.showing(), rig.panel.faults]).toEqual([expect.stringContaining("1 of 4"), RIGHT]);
  });
});

describe("the board check", () => {
  const open = ({ host }) => host.arcade.shell.platform.openBoardCheck();

  it.each(["devkit", "esp32s3-devkit"].flatMap((id) => LANDSCAPES.map((upright) => [id, upright])))(
    "sets an ST7789 right on %s, when upright is %i",
    (id, upright) => {
      const rig = boot(id, { fitted: { isSt7789: true, upright } });
      open(rig);
      for (const fault of ["sideways", "negative", "blueForRed", "mirrored", "upsideDown"]) {
        rig.press("RIGHT");
        if (rig.panel.faults[fault]) rig.press("SHOOT");
      }
      expect(rig.panel.faults).toEqual(RIGHT);
    },
  );

  it.each(boardIds())("mirrors %s from side to side, and turns it sideways without mirroring it", (id) => {
    const { board, host, panel } = boot(id);
    const shown = (picture) => {
      board.adjustPicture(Object.assign(host.settings, { picture }));
      return panel.shownAt(10, 20);
    };
    expect([shown(MIRRORED), shown(SIDEWAYS)]).toEqual([
      [309, 20],
      [20, 229],
    ]);
  });

  it.each(["cyd", "m5stack-core2"])("lets a finger on %s undo Sideways where it then shows", (id) => {
    const rig = boot(id);
    if (id === "cyd") rig.calibrate();
    open(rig);
    const seen = [0, 1].map(() => {
      rig.tap(30, 90);
      return rig.panel.faults.sideways;
    });
    expect(seen).toEqual([true, false]);
  });
});

describe("the words of these screens", () => {
  it("fit their labels, which Piu would otherwise cut short", () => {
    const { host, touchGlass } = boot("cyd");
    const labels = [];
    const look = () => labels.push(...host.application.contents[0].contents.map((content) => ({ ...content })));
    for (let screen = 0; screen < 6; screen++) {
      look();
      touchGlass(100, 100, 1000);
    }
    host.arcade.shell.platform.openBoardCheck();
    look();
    const widthOf = ({ string, style }) =>
      [...string].reduce((sum, letter) => sum + diskAssets.font(style.font).glyphs.get(letter).advance, 0);
    const worded = labels.filter(({ string }) => string);
    expect(worded.length).toBeGreaterThan(50);
    expect(worded.filter((label) => widthOf(label) > label.width).map(({ string }) => string)).toEqual([]);
  });
});

describe("the stored settings", () => {
  it("of the release open whole, and keep their bytes when Sideways is added", () => {
    Preference.reset();
    const file = () => new SaveFile(new Saves(new PreferenceStore()), "board.");
    const released = [0x3d, 0x08, 1, 1, 1, 1, 1, 1, 14, 14, 14, 14, 1, 1];
    file().write(Uint8Array.from(released));
    const settings = new BoardSettings(new PreferenceStore());
    expect(settings).toMatchObject({
      picture: 0x0d,
      isInversionChosen: true,
      hasFittedButtons: true,
      changedSinceCalibration: 5,
    });
    settings.togglePicture(SIDEWAYS);
    expect([...file().read()]).toEqual([0x7d, ...released.slice(1)]);
  });
});

describe("a panel with a reset pin", () => {
  it.each(boardIds().filter((id) => "rst_pin" in manifestOf(id).defines.ili9341))("waits 120 ms on %s", (id) => {
    expect(manifestOf(id).defines.ili9341.registers?.[0]).toBe("0xFF, 120,");
  });
});

describe("the Core2's panel", () => {
  it.each([
    ["an ILI9342C", () => new Ili9342Part(false), [0xff, 0x93, 0x42]],
    ["an ILI9342E", () => new Ili9342Part(true), [0x38]],
    ["one that does not answer", () => undefined, [0xff, 0x93, 0x42]],
  ])("gets the right values for 0xC8 when it is %s", (_, fit, values) => {
    chip.reset();
    const part = fit();
    const sent = [];
    setUpIli9342({ command: (id, data) => sent.push([id, ...new Uint8Array(data)]) }, isIli9342E());
    expect(sent.filter(([id]) => id === 0xc8)).toEqual([[0xc8, ...values]]);
    expect(part?.registers.get(0xd9) ?? 0).toBe(0);
    expect(manifestOf("m5stack-core2").defines.ili9341.registers.join("")).not.toContain("0xC8");
  });
});
