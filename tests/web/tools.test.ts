import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { COMMAND, rifleRange, scratchFolder } from "tests/support/cli";
import { standInIdf, standInSdk } from "tests/support/stand-in-tools";
import { Canvas } from "tools/art/canvas";
import { toPng } from "tools/art/png";
import { currentSite, serve } from "tools/site/server";
import { describe, expect, it, onTestFinished } from "vitest";
import { CHROMIUM, useSite } from "./browser";

describe.skipIf(CHROMIUM === undefined || process.platform === "win32")("in Chromium", () => {
  const site = useSite();

  async function newPage() {
    const context = await site.browser.newContext();
    onTestFinished(() => context.close());
    return context.newPage();
  }

  it("play --add opens the game, follows edits to its art and code, and shows a mistake as text", async () => {
    const cwd = scratchFolder();
    rifleRange(["new", "hop"], { cwd });
    const server = spawn(process.execPath, [COMMAND, "play", "--port", "0", "--add", "hop"], { cwd });
    onTestFinished(() => server.kill());
    const page = await newPage();
    await page.goto(String((await once(server.stdout, "data"))[0]).match(/http\S+/)[0]);
    const shows = (x, y, rgb) =>
      page.waitForFunction(
        (wanted) => {
          const canvas = document.querySelector('canvas[data-screen="play"]');
          return String(canvas?.getContext("2d").getImageData(wanted.x, wanted.y, 1, 1).data) === `${wanted.rgb},255`;
        },
        { x, y, rgb },
      );
    await shows(0, 100, [41, 60, 123]);
    writeFileSync(join(cwd, "hop/art/coin.png"), toPng(new Canvas(12, 12, "w")));
    await shows(220, 166, [255, 255, 255]);
    const path = join(cwd, "hop/game.ts");
    const code = readFileSync(path, "utf8");
    writeFileSync(path, code.replace("const MARGIN", "const </script><b> MARGIN"));
    await page.locator("#message", { hasText: "</script><b> MARGIN" }).waitFor();
    expect(await page.textContent("#message")).toMatch(/hop\/game\.ts:\d+/);
    writeFileSync(path, code.replace("Colour.navy", "Colour.white"));
    await shows(0, 100, [255, 255, 255]);
  });

  it("the install page asks for a port, loads nothing from elsewhere, and says when there is no Web Serial", async () => {
    const out = scratchFolder();
    rifleRange(["image", "--board", "cyd", "--board", "devkit", "--out", out], {
      env: { ...standInIdf().env, ...standInSdk() },
    });
    const server = await serve(out, [0]);
    onTestFinished(() => void server.close());
    const address = `http://127.0.0.1:${server.address().port}/`;
    const page = await newPage();
    const strays = [];
    page.on(
      "request",
      (request) =>
        /^(data|blob):/.test(request.url()) || request.url().startsWith(address) || strays.push(request.url()),
    );
    page.on("console", (message) => message.type() === "error" && strays.push(message.text()));
    // A port that opens, and never answers.
    await page.addInitScript(() => {
      const port = Object.assign(new EventTarget(), { open() {}, close() {}, getInfo: () => ({}) });
      Object.assign(port, { readable: new ReadableStream(), writable: new WritableStream() });
      navigator.serial.requestPort = async () => port;
    });
    await page.goto(address);
    await page.locator("#devkit [slot=activate]").click();
    await page.locator("ew-list-item", { hasText: "Install" }).click();
    expect(await page.getByRole("checkbox").isChecked()).toBe(false);
    expect(await page.textContent("#cyd code")).toBe(
      "esptool --chip esp32 --baud 460800 write-flash 0x1000 cyd-bootloader.bin 0x8000 cyd-partition-table.bin 0x10000 cyd-application.bin",
    );
    expect(strays).toEqual([]);

    const old = await newPage();
    await old.addInitScript(() => delete Navigator.prototype.serial);
    await old.goto(address);
    await old.locator("#cyd [slot=activate]").waitFor({ state: "hidden" });
    expect(await old.locator("#cyd [slot=unsupported]").isVisible()).toBe(true);
    await old.click("#cyd summary");
    const [download] = await Promise.all([old.waitForEvent("download"), old.click("#cyd a[download]")]);
    expect(download.suggestedFilename()).toBe("cyd-bootloader.bin");
  });

  it("the site carries the licences of its packages, its fonts and its worker", async () => {
    const text = readFileSync(join(await currentSite(), "licences.txt"), "utf8");
    for (const part of [/^## valibot .*\n\n.*MIT/m, /SIL OPEN FONT LICENSE/, /^## Workbox.*\n\n.*Google/m]) {
      expect(text).toMatch(part);
    }
  });
});
