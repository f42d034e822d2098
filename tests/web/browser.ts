import { chromium } from "playwright-core";
import { parseReplay } from "sim/soft/replay-file";
import { hashScreen, toRgb565 } from "sim/soft/rgb565";
import { currentSite, serve } from "tools/site/server";
import { findProgram } from "tools/system/programs";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";

export const CHROMIUM =
  process.env.CHROMIUM ??
  ["chromium", "chromium-browser", "google-chrome"].map((name) => findProgram(name)).find(Boolean);

/** Starts Chromium, for the length of a suite. */
export function useBrowser() {
  const suite = {};
  beforeAll(async () => {
    const args = ["--disable-background-networking", "--disable-component-update", "--no-first-run"];
    suite.browser = await chromium.launch({ executablePath: CHROMIUM, args });
  });
  afterAll(() => suite.browser.close());
  return suite;
}

/** Serves the site and starts Chromium, for the length of a suite. */
export function useSite() {
  const site = useBrowser();
  beforeAll(async () => {
    site.server = await serve(await currentSite(), [0]);
    site.address = `http://127.0.0.1:${site.server.address().port}/`;
  });
  afterAll(() => void site.server.close());
  /** A handheld in a browser of its own, which must see no error. */
  site.open = async (options = {}, script?) => {
    const context = await site.browser.newContext({ serviceWorkers: "block", ...options });
    const handheld = await WebHandheld.open(context, site.address, script);
    onTestFinished(async () => {
      await context.close();
      expect(handheld.errors).toEqual([]);
    });
    return handheld;
  };
  return site;
}

/** The keys of the four buttons in play. */
export const KEY_OF = { LEFT: "ArrowLeft", SHOOT: "Space", RIGHT: "ArrowRight", GO: "Enter" };

/** The handheld on a page, whose clock moves only when the test says so. */
export class WebHandheld {
  errors = [];

  constructor(readonly page) {
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  static async open(context, address, script?) {
    const handheld = new WebHandheld(await context.newPage());
    await handheld.page.addInitScript(() => {
      let nowMs = 0;
      let frame = 0;
      let callback: FrameRequestCallback;
      performance.now = () => nowMs;
      window.requestAnimationFrame = (next) => {
        callback = next;
        return 1;
      };
      window.runFrames = (count) => {
        for (let left = count; left > 0; left--) {
          nowMs = Math.ceil((++frame * 1000) / 60);
          callback(nowMs);
        }
      };
    });
    if (script) await handheld.page.addInitScript(script);
    await handheld.page.goto(address);
    await handheld.page.waitForSelector("body[data-ready]");
    return handheld.run(1);
  }

  async run(frames) {
    await this.page.evaluate((count) => window.runFrames(count), frames);
    return this;
  }

  async hold(button, frames) {
    await this.page.keyboard.down(KEY_OF[button]);
    await this.run(frames);
    await this.page.keyboard.up(KEY_OF[button]);
    await this.run(1);
  }

  async tap(...buttons) {
    for (const button of buttons) await this.hold(button, 1);
  }

  /** Taps keys, by their codes. */
  async keys(...codes) {
    for (const code of codes) {
      await this.page.keyboard.press(code);
      await this.run(3);
    }
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.page.waitForSelector("body[data-ready]");
    return this.run(1);
  }

  /** Drops a file on the page, and waits for a message. */
  async drop(name, text, answer) {
    const dataTransfer = await this.page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([file.text], file.name));
        return transfer;
      },
      { name, text },
    );
    await this.page.dispatchEvent("body", "drop", { dataTransfer });
    await this.page.locator("#message", { hasText: answer }).waitFor();
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** Goes from the intro into the nth game's nth mode, as a newcomer would. */
  async enter(game, mode = 0) {
    await this.keys("Enter", ...Array(game).fill("ArrowDown"), "Enter", "Enter", ...Array(mode).fill("ArrowDown"));
    await this.tapUntil("SHOOT", "play");
    return this;
  }

  /** The recording's events, without their ticks or the keys that pressed the buttons. */
  async events() {
    const { events } = parseReplay(await this.recording());
    return events.map((event) =>
      event
        .slice(1)
        .join(" ")
        .replace(/ (Enter|Space)$/, ""),
    );
  }

  async tapUntil(button, screen) {
    for (let tries = 0; (await this.screen()) !== screen; tries++) {
      if (tries === 40) throw new Error(`${button} does not lead from ${await this.screen()} to ${screen}`);
      await this.tap(button);
    }
  }

  /** Where a point of the panel is on the page. */
  async placeOf(x, y) {
    const box = await this.page.locator("#screen").boundingBox();
    return [box.x + ((x + 0.5) * box.width) / 320, box.y + ((y + 0.5) * box.height) / 240];
  }

  screen() {
    return this.page.getAttribute("#screen", "data-screen");
  }

  async score() {
    return Number(await this.page.getAttribute("#screen", "data-score"));
  }

  async pixels() {
    const rgba = Buffer.from(
      await this.page.evaluate(() => {
        const { data } = document.querySelector("#screen").getContext("2d").getImageData(0, 0, 320, 240);
        return btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
      }),
      "base64",
    );
    return new Uint16Array(320 * 240).map((_, at) => toRgb565(rgba[4 * at], rgba[4 * at + 1], rgba[4 * at + 2]));
  }

  async hash() {
    return hashScreen(await this.pixels());
  }

  /** Saves a recording or the saves as a player does, and gives the file's bytes. */
  async recording(button = "#record") {
    const [download] = await Promise.all([
      this.page.waitForEvent("download"),
      this.page.dispatchEvent(button, "click"),
    ]);
    return Buffer.concat(await (await download.createReadStream()).toArray());
  }
}
