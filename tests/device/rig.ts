import { readFileSync } from "node:fs";
import { CATALOGUE } from "catalogue";
import { WiredBoard } from "device/esp32/board";
import { powerCore2Panel } from "device/esp32/core2-power";
import { Host } from "device/host";
import { SWITCH_NAMES } from "device/switches";
import { Clock } from "engine/clock";
import { chip, Time } from "tests/support/pins";
import { Preference } from "tests/support/preference";
import { vi } from "vitest";
import { Axp192Part } from "./parts/axp192";
import { Ft6336Part } from "./parts/ft6336";
import { Ip5306Part } from "./parts/ip5306";
import { PanelPart } from "./parts/panel";
import { Xpt2046Part } from "./parts/xpt2046";

vi.mock("mc/config", () => ({ default: {} }));
vi.mock("piu/MC", () => ({}));
vi.mock("preference", () => import("tests/support/preference"));
vi.mock("pins/digital", async () => ({ default: (await import("tests/support/pins")).Digital }));
vi.mock("pins/i2c", async () => ({ default: (await import("tests/support/pins")).I2C }));
vi.mock("time", async () => ({ default: (await import("tests/support/pins")).Time }));
vi.mock("timer", async () => ({ default: (await import("tests/support/pins")).Timer }));
vi.mock("embedded:io/analog", async () => ({ default: (await import("tests/support/pins")).Analog }));
vi.mock("embedded:io/pwm", async () => ({ default: (await import("tests/support/pins")).PWM }));
vi.mock("modules", async () => {
  const { AudioOut } = await import("tests/support/pins");
  return { default: { importNow: (name) => ({ "pins/audioout": AudioOut })[name] } };
});
vi.mock("device/user-file", () => ({ userFile() {} }));
vi.mock("device/renderer/native-display", async () => {
  const { diskAssets } = await import("sim/headless/disk-assets");
  const { SoftDisplay } = await import("sim/soft/soft-display");
  /** It counts the times that it is told of something else drawing on the panel. */
  class NativeDisplay extends SoftDisplay {
    timesForgotten = 0;

    constructor() {
      super(diskAssets);
    }

    forget() {
      this.timesForgotten++;
    }
  }
  return { NativeDisplay };
});
vi.mock("device/heap", () => ({ freeHeapBytes: () => 0 }));
vi.mock("device/esp32/pin-log", async () => (await import("tests/support/pins")).pinLog);
vi.mock("device/esp32/nap", async () => ({ nap: (await import("tests/support/pins")).nap }));
vi.mock("device/esp32/crash-note", () => ({ takeCrash() {}, noteGame() {} }));
vi.mock("device/esp32/watchdog", () => ({ feedWatchdog() {} }));
vi.mock("device/cartridge/native-slot", async () => ({
  NativeSlot: (await import("tests/cartridge/soft-slot")).SoftSlot,
}));
vi.mock("device/esp32/panel-table", () => ({ panelTable: () => screen.table }));

/** Any of Piu's objects. It keeps its words and its contents, and draws nothing. */
class PiuPart {
  contents = [];

  /** A skin or a style takes its dictionary first. */
  constructor(data, dictionary = data) {
    Object.assign(this, dictionary);
  }

  add(content) {
    this.contents.push(content);
  }

  empty() {
    this.contents = [];
  }

  get words() {
    return [this.string ?? [], ...this.contents.map((content) => content.words)].flat().join(" ");
  }
}

export const manifestOf = (id) => JSON.parse(readFileSync(`src/boards/${id}/manifest.json`, "utf8"));

/** Builds a board from stand-ins. Its clock starts just before the counter wraps. */
function assemble(id, { manifest = manifestOf(id), PowerPart, before, fitted }) {
  chip.reset();
  const wiring = manifest.config.board;
  const panel = new PanelPart(manifest, { isSt7789: id === "cyd-2usb" || id === "moddable-two", ...fitted });
  for (const name of ["Application", "Container", "Content", "Label", "Text", "Skin", "Style"]) {
    vi.stubGlobal(name, PiuPart);
  }
  vi.stubGlobal("screen", panel);
  const glass = wiring.touch && (wiring.touch.chip === "xpt2046" ? new Xpt2046Part(wiring.touch) : new Ft6336Part());
  const Power = PowerPart === undefined ? { core2: Axp192Part, ip5306: Ip5306Part }[wiring.powerChip] : PowerPart;
  const power = Power && new Power();
  if (wiring.battery) chip.counts.set(wiring.battery.pin, 2460);
  const run = (ms) => chip.run(ms);
  /** Works a button's switch, whatever kind it is. */
  const set = (name, isDown, ms = 0) => {
    const button = wiring.buttons[name];
    if (button.pair) for (const half of button.pair) set(half, isDown);
    else if (button.ladder) chip.counts.set(button.ladder, isDown ? (button.from + button.to) >> 1 : 0);
    else chip.drive(button.pin, isDown ? 0 : 1);
    if (ms > 0) run(ms);
  };
  before?.({ set, glass, power });
  if (wiring.powerChip === "core2") powerCore2Panel();
  const board = new WiredBoard(wiring, panel, Boolean(manifest.config.touch));
  return { board, wiring, panel, glass, power, run, set };
}

/** A board alone, with a list of what it reports. */
export function powerOn(id, { hasFittedButtons = true, ...options } = {}) {
  const rig = assemble(id, options);
  const [reports, touches, frameTimes] = [[], [], []];
  const clock = new Clock(Time.ticks);
  const settings = {
    hasFittedButtons,
    setFittedButtons: (value) => Object.assign(settings, { hasFittedButtons: value }),
  };
  rig.board.connect({
    clock,
    settings,
    setButton: (index, isDown) => reports.push(`${SWITCH_NAMES[index]} ${isDown ? "down" : "up"}`),
    touch: (action, x, y) => touches.push({ action, x, y }),
    runFrame: (nowMs) => clock.ticksDue(nowMs) > 0 && frameTimes.push(nowMs),
  });
  return { ...rig, reports, touches, frameTimes };
}

/** The whole firmware on a board: a new one, or the last one switched on again. */
export function boot(id, { isNew = true, ...options } = {}) {
  if (isNew) Preference.reset();
  const rig = assemble(id, options);
  const { board, glass, panel, run, set } = rig;
  const host = new Host(board, CATALOGUE);
  host.start();
  /** Touches a place on the glass. */
  const touchGlass = (x, y, ms = 100) => {
    glass.press(x, y);
    run(ms);
    glass.lift();
    run(600);
  };
  /** Touches the glass over a pixel of the picture, however that lies. */
  const tap = (x, y, ms) => touchGlass(...panel.shownAt(x, y), ms);
  /** Touches the middle of the cross, wherever it is shown, four times. */
  const touchCrosses = () => {
    for (let count = 0; count < 4; count++) {
      const { left, top, width, height } = host.application.contents[0].contents.at(-1).coordinates;
      tap(left + width / 2, top + height / 2);
    }
  };
  /** Says yes to any questions about the picture. */
  const acceptPicture = () => {
    for (let count = 0; count < 5 && host.application.words.includes("Picture:"); count++) tap(160, 120, 900);
  };
  const press = (...names) => {
    for (const name of names) {
      set(name, true, 120);
      set(name, false, 600);
    }
  };
  return {
    ...rig,
    host,
    tap,
    press,
    touchGlass,
    touchCrosses,
    acceptPicture,
    calibrate() {
      acceptPicture();
      touchCrosses();
    },
    /** The words of the Piu screen that is showing, or else the name of the arcade's screen. */
    showing: () => host.application.words || host.arcade.screen.name,
    play(game, mode?) {
      host.arcade.startDirectly({ game, mode, seed: 1 });
      run(600);
    },
  };
}
