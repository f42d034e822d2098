import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { BUTTON_NAMES } from "engine/input";
import { toRgb565 } from "sim/soft/rgb565";
import { openInMcsim } from "tools/sdk/mcsim";
import { findProgram } from "tools/system/programs";

export const CAN_DRIVE_MCSIM = process.platform === "linux" && ["Xvfb", "xdotool"].every((name) => findProgram(name));

const [WIDTH, HEIGHT] = [800, 600];
const WOOD = 0x70482c;
const BUTTON_Y = 293;

/** Real mcsim on an X server of its own, worked by the mouse and seen through the server's frame buffer. */
export class McsimWindow {
  /** The panel's top left corner on the desktop. */
  origin = undefined;

  static async open(sdk, library, folder) {
    const window = new McsimWindow();
    window.folder = folder;
    const options = ["-displayfd", "3", "-nolisten", "tcp", "-screen", "0", `${WIDTH}x${HEIGHT}x24`, "-fbdir", folder];
    window.server = spawn("Xvfb", options, { stdio: ["ignore", "ignore", "ignore", "pipe"] });
    window.display = `:${String((await once(window.server.stdio[3], "data"))[0]).trim()}`;
    window.mcsim = await openInMcsim(sdk, library, folder, {
      DISPLAY: window.display,
      NO_AT_BRIDGE: "1",
      GDK_BACKEND: "x11",
    });
    try {
      await window.waitFor("the whole handheld", () => window.findHandheld());
    } catch (error) {
      await window.close();
      throw error;
    }
    return window;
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

  async waitFor(what, isDone, seconds = 60) {
    for (const end = Date.now() + seconds * 1000; !isDone(); await sleep(50)) {
      if (Date.now() > end) throw new Error(`mcsim never showed ${what}`);
    }
  }

  /** Holds the mouse down on a point of the panel, or of the case round it. */
  async click(x, y, ms = 60) {
    const mouse = (...words) => execFileSync("xdotool", words.map(String), { env: { DISPLAY: this.display } });
    mouse("mousemove", this.origin.x + x, this.origin.y + y, "mousedown", 1);
    await sleep(ms);
    mouse("mouseup", 1);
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
      if (child.exitCode !== null || child.signalCode !== null) continue;
      child.kill();
      await once(child, "exit");
    }
  }
}
