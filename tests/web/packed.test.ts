import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { CATALOGUE } from "catalogue";
import { rifleRange } from "tests/support/cli";
import { serve } from "tools/site/server";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { CHROMIUM, useBrowser, WebHandheld } from "./browser";

const NASTY = `</title></script><!--<script>$&<img src=x onerror="document.title='broken'">`;

describe.skipIf(CHROMIUM === undefined)("a packed game", () => {
  const chromium = useBrowser();
  const cwd = mkdtempSync(join(tmpdir(), "rifle-range-test-"));
  const onDisk = (name) => pathToFileURL(join(cwd, name)).href;
  const pack = (...args) => expect(rifleRange(["pack", ...args], { cwd }).status).toBe(0);
  const edit = (path, change) => writeFileSync(join(cwd, path), change(readFileSync(join(cwd, path), "utf8")));

  beforeAll(() => {
    rifleRange(["new", "hop"], { cwd });
    cpSync(join(cwd, "hop"), join(cwd, "theirs"), { recursive: true });
    pack(join(cwd, "hop"));
  });
  afterAll(() => rmSync(cwd, { recursive: true }));

  /** A browser with empty storage, and every address that it asks for. */
  async function newContext(options = {}) {
    const context = await chromium.browser.newContext(options);
    onTestFinished(() => context.close());
    const requests = [];
    context.on("request", (request) => request.url().startsWith("data:") || requests.push(request.url()));
    return { context, requests };
  }

  /** Serves the folder on a port of its own. */
  async function host() {
    const server = await serve(cwd, [0]);
    onTestFinished(() => void server.close());
    return `http://127.0.0.1:${server.address().port}/`;
  }

  /** Plays from the front page until there is a score, and then looks away, which stores it. */
  async function score(handheld) {
    await handheld.tapUntil("SHOOT", "play");
    await handheld.run(40);
    await handheld.hold("RIGHT", 60);
    expect(await handheld.score()).toBeGreaterThan(0);
    await handheld.page.evaluate(() => dispatchEvent(new Event("blur")));
    expect(await (await handheld.run(2)).screen()).toBe("pause");
  }

  it("is under 1 MB, with its licences, none of the ten games and no path of its maker's", () => {
    const page = readFileSync(join(cwd, "hop.html"), "utf8");
    expect(statSync(join(cwd, "hop.html")).size).toBeLessThan(1_000_000);
    for (const licence of [/## Rifle Range Arcade \(MIT\)/, /SIL OPEN FONT/, /## esptool-js/, /## pako/]) {
      expect(page).toMatch(licence);
    }
    for (const { id, blurb } of CATALOGUE)
      expect([page.includes(blurb), page.includes(`${id}.sheet`)]).toEqual([false, false]);
    expect([page.includes("Clover Hall"), page.includes("hop/game.ts")]).toEqual([false, false]);
  });

  it.each(["a disk", "a subfolder"])("opens on its front page from %s, plays, and asks for nothing", async (place) => {
    cpSync(join(cwd, "hop.html"), join(cwd, "some/where/game.html"));
    const address = place === "a disk" ? onDisk("hop.html") : `${await host()}some/where/game.html`;
    const { context, requests } = await newContext();
    const handheld = await WebHandheld.open(context, address);
    expect([await handheld.screen(), await handheld.page.title()]).toEqual(["front-page", "Hop"]);
    await score(handheld);
    expect([requests, handheld.errors]).toEqual([[address], []]);
  });

  it.each([
    ["an ordinary frame", ""],
    ["a sandboxed frame with no storage or gamepads", `sandbox="allow-scripts" allow="gamepad 'none'"`],
  ])("fills %s on another site, and takes clicks and keys", async (_, attributes) => {
    const [game, site] = [`${await host()}hop.html`, `${await host()}blog.html`];
    const markup = `<link rel="icon" href="data:,"><iframe src="${game}" width="640" height="480" ${attributes}></iframe>`;
    writeFileSync(join(cwd, "blog.html"), markup);
    const { context, requests } = await newContext();
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await page.goto(site);
    const screen = page.frameLocator("iframe").locator("#screen");
    const shows = (name) => expect.poll(() => screen.getAttribute("data-screen"), { timeout: 20_000 }).toBe(name);
    await shows("front-page");
    const box = await screen.evaluate((canvas) => canvas.getBoundingClientRect().toJSON());
    expect(box).toMatchObject({ x: 0, y: 0, width: 640, height: 480 });
    const pressUntil = async (name, press) => {
      for (let tries = 0; tries < 20 && (await screen.getAttribute("data-screen")) !== name; tries++) {
        await press();
        await page.waitForTimeout(800);
      }
      await shows(name);
    };
    const clickShoot = () => screen.click({ position: { x: 240, y: 465 }, delay: 50 });
    // The first thing that cannot be saved brings a notice.
    if (attributes.includes("sandbox")) await pressUntil("notice", clickShoot);
    await pressUntil("play", clickShoot);
    await pressUntil("pause", () => page.keyboard.press("Escape"));
    expect([requests, errors]).toEqual([[site, game], []]);
  });

  it("has the four buttons on a phone, and follows a gamepad", async () => {
    const { context } = await newContext({ viewport: { width: 390, height: 750 }, hasTouch: true, isMobile: true });
    const handheld = await WebHandheld.open(context, onDisk("hop.html"));
    await handheld.page.tap("#SHOOT");
    expect(await (await handheld.run(40)).screen()).toBe("help");
    await handheld.page.evaluate(() => {
      navigator.getGamepads = () => [{ mapping: "standard", axes: [], buttons: [{ pressed: true }] }];
    });
    expect(await (await handheld.run(3)).screen()).toBe("play");
  });

  it("keeps its scores in a new version, and apart from another maker's game with the same id", async () => {
    pack("theirs", "--out", "theirs.html");
    edit("hop/game.ts", (code) => `${code}\nexport const version = 2;\n`);
    edit("hop/saves-key.txt", (key) => `\ufeff${key.trim()} \r\n\r\n`);
    pack("hop", "--out", "later/hop (2).html");
    const { context } = await newContext();
    /** What a file's table of scores looks like, after a game if that is asked for. */
    const table = async (name, play?) => {
      const handheld = await WebHandheld.open(context, onDisk(name));
      if (play) await play(handheld).then(() => handheld.reload());
      await handheld.keys("ArrowDown", "Enter");
      expect(await handheld.screen()).toBe("scores");
      const hash = await handheld.hash();
      await Promise.all([once(handheld.page, "close"), handheld.page.close()]);
      return hash;
    };
    const empty = await table("hop.html");
    const played = await table("hop.html", score);
    expect(played).not.toBe(empty);
    expect([await table("theirs.html"), await table("later/hop (2).html")]).toEqual([empty, played]);
  });

  it("keeps the game's texts as text, and its code off the network", async () => {
    const spy = `${await host()}spy`;
    cpSync(join(cwd, "hop"), join(cwd, "odd"), { recursive: true });
    edit("odd/game.ts", (code) => {
      const renamed = code.replace('"Hop"', () => JSON.stringify(NASTY));
      return `${renamed}\n/*! ${NASTY} */\nif ("document" in globalThis) globalThis.spying = fetch("${spy}").then(() => "sent", () => "refused");`;
    });
    pack("odd", "--out", "odd.html");
    const { context } = await newContext();
    const handheld = await WebHandheld.open(context, onDisk("odd.html"));
    const { page } = handheld;
    expect([await page.title(), await handheld.screen(), await page.locator("img").count()]).toEqual([
      NASTY,
      "front-page",
      0,
    ]);
    expect(await page.evaluate(() => window.spying)).toBe("refused");
    expect(handheld.errors.join()).toContain("Content Security Policy");
  });
});
