import { compileWorld } from "games/doctor-lucky/compiler/compile";
import { playOnNode } from "sim/headless/play-replay";
import { toBase64 } from "sim/soft/replay";
import { parseReplay } from "sim/soft/replay-file";
import { hashScreen } from "sim/soft/rgb565";
import { describe, expect, it } from "vitest";
import { CHROMIUM, useSite, WebHandheld } from "./browser";

describe.skipIf(CHROMIUM === undefined)("the handheld in Chromium", () => {
  const site = useSite();

  const open = (options?, script?) => site.open(options, script);

  async function openInClassic(options?, script?) {
    const handheld = await open(options, script);
    await handheld.tapUntil("SHOOT", "play");
    return handheld;
  }

  it("is served on loopback only, and runs on the real clock", async () => {
    expect(site.server.address().address).toBe("127.0.0.1");
    const page = await site.browser.newPage();
    await page.goto(site.address);
    await page.waitForSelector('canvas[data-screen="launcher"]');
    await page.close();
  });

  it("plays by keyboard and mouse, and saves a recording that gives the same pixels on Node", async () => {
    const handheld = await openInClassic({}, () => {
      crypto.getRandomValues = (values) => values.fill(7);
    });
    const { mouse } = handheld.page;
    for (let shots = 0; (await handheld.score()) < 10; shots++) {
      expect(shots).toBeLessThan(300);
      if (shots % 8 === 0) await handheld.tap("GO");
      await handheld.hold(shots % 2 ? "LEFT" : "RIGHT", 12);
      await mouse.click(...(await handheld.placeOf(120, 230)));
      await handheld.run(20);
    }
    const { status, screen } = playOnNode(parseReplay(await handheld.recording()));
    expect([status.score, hashScreen(screen)]).toEqual([await handheld.score(), await handheld.hash()]);
  });

  it("passes on touches, the drawn buttons, a right click and digits", async () => {
    const handheld = await openInClassic({ hasTouch: true });
    const { page } = handheld;
    await page.touchscreen.tap(...(await handheld.placeOf(33, 77)));
    const box = await page.locator("#RIGHT").boundingBox();
    await page.touchscreen.tap(box.x + 30, box.y + 30);
    await page.mouse.click(...(await handheld.placeOf(200, 50)), { button: "right" });
    await page.keyboard.press("3");
    await handheld.run(5);
    expect(await handheld.events()).toEqual(
      expect.arrayContaining([
        "POINTER down 33 77",
        "POINTER up 33 77",
        "RIGHT down Touch",
        "RIGHT up",
        "POINTER right 200 50",
        "KEY 3",
      ]),
    );
  });

  it("reads a gamepad", async () => {
    const handheld = await openInClassic({}, () => {
      window.pad = { buttons: [], axes: [0] };
      navigator.getGamepads = () => [null, window.pad];
    });
    for (const pad of [
      { buttons: [{ pressed: true }], axes: [-0.9] },
      { buttons: [], axes: [0.1] },
    ]) {
      await handheld.page.evaluate((next) => Object.assign(window, { pad: next }), pad);
      await handheld.run(2);
    }
    expect((await handheld.events()).slice(-4)).toEqual(["LEFT down", "SHOOT down", "LEFT up", "SHOOT up"]);
  });

  it("sounds a shot through Web Audio", async () => {
    const handheld = await openInClassic({}, () => {
      const { setValueAtTime } = AudioParam.prototype;
      window.pitches = [];
      AudioParam.prototype.setValueAtTime = function (value, time) {
        window.pitches.push(value);
        return setValueAtTime.call(this, value, time);
      };
    });
    await (await handheld.run(60)).page.evaluate(() => window.pitches.splice(0));
    await handheld.hold("SHOOT", 5);
    expect((await handheld.page.evaluate(() => window.pitches)).length).toBeGreaterThan(1);
  });

  it("pauses and lets go of its keys when the tab is hidden, and records that", async () => {
    const handheld = await openInClassic();
    await handheld.page.keyboard.down("ArrowLeft");
    await (await handheld.run(9)).page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    expect(await (await handheld.run(3)).screen()).toBe("pause");
    expect((await handheld.events()).slice(-2)).toEqual(["SUSPEND", "LEFT up"]);
    expect(hashScreen(playOnNode(parseReplay(await handheld.recording())).screen)).toBe(await handheld.hash());
  });

  it.each([
    [320, 568, 2],
    [390, 700, 3],
    [844, 350, 3],
    [1280, 720, 1],
    [1920, 1000, 1],
  ])("fits a window of %i by %i, in whole device pixels", async (width, height, deviceScaleFactor) => {
    const { page } = await open({ viewport: { width, height }, deviceScaleFactor });
    for (const id of ["#screen", "#LEFT", "#GO"]) {
      const box = await page.locator(id).boundingBox();
      expect([box.x >= 0, box.y >= 0, box.x + box.width <= width, box.y + box.height <= height], id).not.toContain(
        false,
      );
    }
    const scale = ((await page.locator("#screen").boundingBox()).width * deviceScaleFactor) / 320;
    expect(scale).toBeCloseTo(Math.round(scale), 2);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });

  it("still has a signed score after the page is opened again", async () => {
    const handheld = await open();
    await handheld.tap("SHOOT", "SHOOT", "SHOOT", "RIGHT", "SHOOT", "SHOOT");
    for (let shots = 0; (await handheld.screen()) !== "initials"; shots++) {
      expect(shots).toBeLessThan(500);
      await handheld.hold("SHOOT", 25);
      if (shots % 3 === 0) await handheld.run(40);
    }
    const score = await handheld.score();
    await (await handheld.run(31)).tap("RIGHT", "SHOOT", "SHOOT", "SHOOT");
    const again = await WebHandheld.open(handheld.page.context(), handheld.page.url());
    await handheld.page.close();
    await again.tapUntil("SHOOT", "play");
    const { saves } = parseReplay(await again.recording());
    const launcher = playOnNode({ seed: 1, ticks: 200, events: [], saves });
    expect(launcher.status.best).toEqual({ "rifle-range": score });
    expect(await (await (await again.reload()).run(199)).hash()).toBe(hashScreen(launcher.screen));
  });

  it("takes a dropped world and keeps it, shows its name as text, and explains a bad one", async () => {
    const handheld = await open();
    const { page } = handheld;
    const drop = (text, answer) => handheld.drop("hut.txt", text, answer);
    const hut = "9 9 <b>Hut</b>\n5 Doc\n2\n0 0 3 3 Hall\n0 4 3 7 Den\n0\n";
    await drop(hut, "<b>Hut</b>");
    await drop(hut.replace("0 4 3 7", "0 1 3 7"), "hut.txt was not loaded: line 5");
    const look = (element) => [element.role, getComputedStyle(element).backgroundColor];
    const refused = await page.$eval("#message", look);
    await handheld.reload();
    const loaded = await page.$eval("#message", look);
    expect([refused[0], loaded[0], refused[1] === loaded[1]]).toEqual(["alert", "status", false]);
    await handheld.tap("SHOOT", "RIGHT", "RIGHT", "RIGHT");
    await handheld.tapUntil("SHOOT", "play");
    const replay = parseReplay(await (await handheld.run(30)).recording());
    expect([replay.game, replay.files]).toEqual(["doctor-lucky", { "world.bin": toBase64(compileWorld(hut).bytes) }]);
    expect(hashScreen(playOnNode(replay).screen)).toBe(await handheld.hash());
    await page.dispatchEvent("#default-world", "click");
    expect(await page.evaluate(() => localStorage.getItem("rifle-range-world"))).toBe(null);
  });

  it("says once that storage is forbidden, and plays on", async () => {
    const handheld = await open({}, () => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("denied", "SecurityError");
        },
      });
    });
    expect(await handheld.screen()).toBe("notice");
    await (await handheld.run(31)).tapUntil("SHOOT", "play");
    expect(parseReplay(await handheld.recording()).game).toBe("rifle-range");
  });
});
