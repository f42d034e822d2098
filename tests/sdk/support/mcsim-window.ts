import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { devNull } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { BUTTON_NAMES } from "engine/input";
import { Handheld } from "sim/headless/handheld";
import { readSaves } from "sim/headless/saves-folder";
import { MemoryStore } from "sim/soft/memory-store";
import { hashScreen, toRgb565 } from "sim/soft/rgb565";
import { COMMAND } from "tests/support/cli";
import { openInMcsim } from "tools/sdk/mcsim";
import { findSdk } from "tools/sdk/sdk";
import { findProgram } from "tools/system/programs";
import { onTestFinished } from "vitest";

export const CAN_DRIVE_MCSIM =
  process.platform === "linux" && findSdk() !== undefined && ["Xvfb", "xdotool"].every((name) => findProgram(name));

const [WIDTH, HEIGHT] = [800, 600];
const WOOD = 0x70482c;
const BUTTON_Y = 285;
const BUILD_SECONDS = 540;

const hasEnded = (child) => child.exitCode !== null || child.signalCode !== null;

/** Real mcsim on an X server of its own, worked by the mouse and the keys, and seen through the server's frame buffer. */
export class McsimWindow {
  /** The panel's top left corner on the desktop. */
  origin = undefined;

  /** All that mcsim, and the command that started it, have written in the terminal. */
  output = "";

  /** Runs `rifle-range mcsim`, or opens a build, for the length of a test. Only `env` can give it a sound device. */
  static async open(folder, { library, env, command = COMMAND } = {}) {
    const window = new McsimWindow();
    window.folder = folder;
    const options = ["-displayfd", "3", "-nolisten", "tcp", "-screen", "0", `${WIDTH}x${HEIGHT}x24`, "-fbdir", folder];
    window.server = spawn("Xvfb", options, { stdio: ["ignore", "ignore", "ignore", "pipe"] });
    window.display = `:${String((await once(window.server.stdio[3], "data"))[0]).trim()}`;
    const desktop = {
      DISPLAY: window.display,
      NO_AT_BRIDGE: "1",
      GDK_BACKEND: "x11",
      ALSA_CONFIG_PATH: devNull,
      ...env,
    };
    onTestFinished(() => window.close());
    if (library) window.mcsim = await openInMcsim(findSdk(), library, folder, desktop);
    else window.runCommand(command, desktop);
    await window.waitFor("the whole handheld", () => window.findHandheld(), BUILD_SECONDS);
    return window;
  }

  runCommand(command, env) {
    this.mcsim = spawn(process.execPath, [command, "mcsim", "--saves", this.folder], {
      env: { ...process.env, ...env },
    });
    for (const stream of [this.mcsim.stdout, this.mcsim.stderr]) stream.on("data", (text) => (this.output += text));
  }

  /** The desktop's pixels, as 0xRRGGBB. Xvfb keeps them at the end of an XWD file. */
  desktop() {
    const file = readFileSync(join(this.folder, "Xvfb_screen0"));
    const pixels = new Uint32Array(Uint8Array.from(file.subarray(-WIDTH * HEIGHT * 4)).buffer);
    return pixels.map((pixel) => pixel & 0xffffff);
  }

  /** Finds the panel from the case round it, once all of the case shows. */
  findHandheld() {
    const places = [];
    this.desktop().forEach((pixel, at) => {
      if (pixel === WOOD) places.push(at);
    });
    const left = places.reduce((least, at) => Math.min(least, at % WIDTH), WIDTH);
    const right = places.reduce((most, at) => Math.max(most, at % WIDTH), 0);
    const [top, bottom] = [places[0], places.at(-1)].map((at) => Math.floor(at / WIDTH));
    if (!(right - left >= 394 && bottom - top >= 386)) return false;
    this.origin = { x: ((left + right + 1) >> 1) - 160, y: ((top + bottom + 1) >> 1) - 172 };
    return true;
  }

  /** The panel, in RGB565. */
  screen() {
    const desktop = this.desktop();
    return new Uint16Array(320 * 240).map((_, at) => {
      const pixel = desktop[(this.origin.y + Math.floor(at / 320)) * WIDTH + this.origin.x + (at % 320)];
      return toRgb565(pixel >> 16, (pixel >> 8) & 0xff, pixel & 0xff);
    });
  }

  /** A handheld on Node, with the saves that mcsim has now. */
  twin() {
    return new Handheld({ store: new MemoryStore(readSaves(this.folder)) }).run(200);
  }

  /** Waits until the panel shows what a handheld on Node does. */
  waitToMatch(what, twin) {
    return this.waitFor(what, () => hashScreen(this.screen()) === hashScreen(twin.display.pixels));
  }

  async waitFor(what, isDone, seconds = 60) {
    for (const end = Date.now() + seconds * 1000; !isDone(); await sleep(50)) {
      if (Date.now() > end || hasEnded(this.mcsim)) throw new Error(`mcsim never showed ${what}.\n${this.output}`);
    }
  }

  /** Waits until the panel has stood still for a second. */
  async waitForStill() {
    let [hash, sinceMs] = [undefined, 0];
    await this.waitFor("a still screen", () => {
      const now = hashScreen(this.screen());
      if (now !== hash) [hash, sinceMs] = [now, Date.now()];
      return Date.now() - sinceMs > 1000;
    });
  }

  xdotool(...words) {
    return execFileSync("xdotool", words.map(String), { env: { DISPLAY: this.display }, encoding: "utf8" }).trim();
  }

  /** Gives mcsim the keyboard, as a window manager would. */
  focus() {
    this.xdotool("search", "--onlyvisible", "--name", "mcsim", "windowfocus", "--sync");
  }

  /** Gives the keyboard to the desktop behind it. X would still send keys to a window that is under the pointer. */
  blur() {
    this.xdotool("mousemove", WIDTH - 1, HEIGHT - 1);
    this.xdotool("search", "--maxdepth", 0, "--name", "", "windowfocus");
  }

  /** Taps keys, by their X names, too slowly for two to be a double press. */
  async type(...keys) {
    for (const key of keys) {
      this.xdotool("key", key);
      await sleep(500);
    }
  }

  /** Holds the mouse down on a point of the panel, or of the case round it. */
  async click(x, y, ms = 60) {
    this.xdotool("mousemove", this.origin.x + x, this.origin.y + y, "mousedown", 1);
    await sleep(ms);
    this.xdotool("mouseup", 1);
    await sleep(100);
  }

  /** Holds one of the handheld's drawn buttons. */
  hold(button, ms) {
    return this.click(40 + 80 * BUTTON_NAMES.indexOf(button), BUTTON_Y, ms);
  }

  async tap(...buttons) {
    for (const button of buttons) await this.hold(button, 60);
  }

  async close() {
    for (const child of [this.mcsim, this.server]) {
      if (child === undefined || hasEnded(child)) continue;
      child.kill();
      await once(child, "exit");
    }
  }
}
