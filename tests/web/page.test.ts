import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Handheld } from "sim/headless/handheld";
import { playOnNode } from "sim/headless/play-replay";
import { MemoryStore } from "sim/soft/memory-store";
import { parseReplay } from "sim/soft/replay-file";
import { hashScreen } from "sim/soft/rgb565";
import { parseSavesFile } from "sim/soft/saves-file";
import { scratchFolder } from "tests/support/cli";
import { serve } from "tools/site/server";
import { describe, expect, it, onTestFinished } from "vitest";
import { CHROMIUM, useSite, WebHandheld } from "./browser";

const MINES = 7;

describe.skipIf(CHROMIUM === undefined)("the page", () => {
  const site = useSite();

  /** Digs once in Mines, which makes a game worth saving. */
  async function dig(handheld, x = 160) {
    await (await handheld.enter(MINES)).run(40);
    await handheld.page.mouse.click(...(await handheld.placeOf(x, 110)));
    return handheld.run(120);
  }

  it("is 480 high and crisp on a small laptop, with the keys in view, and offers full screen", async () => {
    const { page } = await site.open({ viewport: { width: 1366, height: 657 } });
    const [screen, keys] = await Promise.all(["#screen", "#keys"].map((id) => page.locator(id).boundingBox()));
    expect([screen.height, keys.y + keys.height <= 657]).toEqual([480, true]);
    await page.click("#full-screen");
    await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
  });

  it.each([
    [390, 700],
    [844, 350],
  ])("keeps a phone's buttons in order and 44 pixels big at %i by %i", async (width, height) => {
    const { page } = await site.open({
      viewport: { width, height },
      deviceScaleFactor: 3,
      isMobile: true,
      hasTouch: true,
    });
    const boxes = await page.$$eval("button, select", (all) =>
      all
        .filter((each) => each.checkVisibility())
        .map((each) => ({ id: each.id, ...each.getBoundingClientRect().toJSON() })),
    );
    expect(boxes.filter((box) => Math.min(box.width, box.height) < 44)).toEqual([]);
    expect(
      boxes
        .slice(0, 4)
        .sort((a, b) => a.x - b.x)
        .map(({ id }) => id),
    ).toEqual(["LEFT", "SHOOT", "RIGHT", "GO"]);
  });

  it("plays a dropped recording, with pause and speed, and leaves the saves alone", async () => {
    const handheld = await dig(await site.open());
    const text = '{"game": "bricks", "seed": 4, "ticks": 400, "events": [[100, "SHOOT", "down"]]}';
    await handheld.drop("game.json", text, "Playing game.json");
    const stored = await handheld.stored();
    const progress = async (frames) =>
      (await handheld.run(frames)).page.$eval("#playback-progress", ({ value }) => value);
    const seen = [await progress(10)];
    await handheld.page.click("#playback-pause");
    seen.push(await progress(10));
    await handheld.page.selectOption("#playback-speed", "4");
    await handheld.page.click("#playback-pause");
    expect([...seen, await progress(10), await progress(200)]).toEqual([10, 10, 50, 400]);
    expect(await handheld.hash()).toBe(hashScreen(playOnNode(parseReplay(Buffer.from(text))).screen));
    expect(await handheld.stored()).toEqual(stored);
  });

  it("keeps a game over a reload, and takes it to another browser in a file", async () => {
    const first = await (await dig(await site.open())).reload();
    const file = String(await first.recording("#download-saves"));
    const second = await site.open();
    const damaged = file.replace(/(?<="mines\+\d": "....)./, (letter) => (letter === "/" ? "A" : "/"));
    await second.drop("cut.json", damaged, "nothing was changed");
    expect(await second.stored()).toEqual({});
    await second.drop("saves.json", file, "have been added");
    await second.keys("Enter", ...Array(MINES).fill("ArrowDown"), "Enter", "Enter");
    expect(parseReplay(await (await second.run(9)).recording())).toMatchObject({ game: "mines", continue: true });
  });

  it("loses nothing to a second tab", async () => {
    const first = await site.open();
    const second = await WebHandheld.open(first.page.context(), site.address);
    // A browser passes a write to its other tabs a moment later, which is quicker than any player can change tabs.
    const catchUp = async (tab, writer) =>
      expect.poll(() => tab.stored(), { timeout: 20_000 }).toEqual(await writer.stored());
    await catchUp(first, await second.keys("Enter", "ArrowUp", "Enter", "ArrowDown", "Enter"));
    await catchUp(second, await (await dig(first)).keys("Escape"));
    await catchUp(first, await second.keys("ArrowUp", "Enter"));
    const store = new MemoryStore(new Map(parseSavesFile(await first.recording("#download-saves")).saves));
    const { settings, savedGames, games } = new Handheld({ store }).arcade.shell;
    expect(settings).toMatchObject({ music: false, sound: false, lastGame: "mines", introduced: ["mines"] });
    expect(savedGames.load(games[MINES])).toBeDefined();
  });

  it("works offline once it has been seen, and takes up a new build", async () => {
    const folder = scratchFolder();
    cpSync("dist", folder, { recursive: true });
    const server = await serve(folder, [0]);
    const context = await site.browser.newContext();
    onTestFinished(() => context.close().then(() => server.close()));
    const page = await context.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    const manifest = await page.evaluate(async () =>
      (await fetch(document.querySelector("[rel=manifest]").href)).json(),
    );
    expect(manifest).toMatchObject({ display: "standalone", icons: [{ sizes: "192x192" }, { sizes: "512x512" }] });
    await context.setOffline(true);
    await page.reload();
    await page.waitForSelector("body[data-ready]");
    await context.setOffline(false);
    const edit = (name, from, to) =>
      writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replace(from, to));
    edit("index.html", "<title>", "<title>New ");
    edit("sw.js", /(?<="index.html",\s*"?revision"?:\s*")\w+/, "new");
    await page.evaluate(async () => void (await navigator.serviceWorker.getRegistration()).update());
    await page.waitForFunction(() => document.title.startsWith("New"));
  });
});
