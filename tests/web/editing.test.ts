import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { COMMAND } from "tests/support/cli";
import { smallGame } from "tests/support/small-game";
import { serve } from "tools/site/server";
import { describe, expect, it, onTestFinished } from "vitest";
import { CHROMIUM, useSite } from "./browser";

describe.skipIf(CHROMIUM === undefined || process.platform === "win32")("the page of play --add", () => {
  const site = useSite();

  async function newPage() {
    const context = await site.browser.newContext();
    onTestFinished(() => context.close());
    return context.newPage();
  }

  async function play({ folder }, port = 0) {
    const server = spawn(process.execPath, [COMMAND, "play", "--port", `${port}`, "--add", folder]);
    onTestFinished(() => server.kill());
    return String((await once(server.stdout, "data"))[0]).match(/http\S+/)[0];
  }

  it("shows type errors, the place of a throw and of an endless loop, and the game's console", async () => {
    const game = smallGame({ start: 'console.log("begun"); /* start */', draw: "/* draw */", ticks: 1e9 });
    const path = join(game.folder, "game.ts");
    const code = readFileSync(path, "utf8");
    const page = await newPage();
    const logged = page.waitForEvent("console", { predicate: (message) => message.text() === "begun", timeout: 0 });
    await page.goto(await play(game));
    await logged;
    for (const [part, mistake, cause] of [
      ["draw", "surface.box(engine.Colour.purple, 0, 0, 9, 9);", "colour must be"],
      ["draw", "while (input) game.score++;", "this loop never ends"],
      ["start", 'if (input) throw new Error("<b>oops</b>");', "<b>oops</b>"],
    ]) {
      writeFileSync(path, code.replace(`/* ${part} */`, mistake));
      await page
        .locator("#message", { hasText: cause })
        .filter({ hasText: game.placeOf(mistake) })
        .waitFor();
      const typeErrors = mistake.includes("purple") ? [expect.stringMatching(/game\.ts:\d+: .*'purple'/)] : [];
      expect(await page.locator("#type-errors").allTextContents()).toEqual(typeErrors);
    }
  });

  it("is never the page that a plain play left in the service worker", async () => {
    const plain = await serve("dist", [0]);
    const { port } = plain.address();
    const page = await newPage();
    await page.goto(`http://127.0.0.1:${port}/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await page.goto("about:blank");
    plain.closeAllConnections();
    await once(plain.close(), "close");
    const first = await page.goto(await play(smallGame(), port));
    expect(await first.text()).toContain('"start":"small"');
  });
});
