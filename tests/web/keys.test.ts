import { describe, expect, it } from "vitest";
import { CHROMIUM, useSite } from "./browser";

const [RIFLE_RANGE, CITY_DEFENCE, BRICKS, BLOCKS, MINES] = [0, 2, 4, 5, 7];

describe.skipIf(CHROMIUM === undefined)("the keys that people try", () => {
  const site = useSite();
  const presses = async (handheld) => (await handheld.events()).filter((event) => !event.endsWith(" up"));

  it.each(["Enter", "Space"])("choose with %s, move with the arrows, and go back with Escape", async (choose) => {
    const handheld = await site.open();
    const screens = [];
    for (const codes of [
      [choose],
      [choose],
      ["ArrowDown", choose],
      ["Escape"],
      ["ArrowUp", "ArrowUp", choose],
      ["Escape", "Escape"],
    ])
      screens.push(await (await handheld.keys(...codes)).screen());
    expect(screens).toEqual(["launcher", "front-page", "scores", "front-page", "help", "launcher"]);
  });

  it("pause with Escape, stay in the menu on an arrow, and say what they do now", async () => {
    const handheld = await (await site.open()).enter(RIFLE_RANGE);
    const legend = () => handheld.page.textContent("#keys");
    expect(await legend()).toMatch(/Esc\s*Pause/);
    expect(await (await handheld.keys("Enter", "Escape", "ArrowDown", "ArrowUp")).screen()).toBe("pause");
    expect(await legend()).toMatch(/Enter.*Choose.*Esc\s*Resume/);
    expect(await (await handheld.keys("Enter")).screen()).toBe("play");
    expect((await presses(handheld)).slice(-5)).toEqual(["GO down", "PAUSE", "DOWN down", "UP down", "SHOOT down"]);
  });

  it("go back to the game on Escape, after Tab has taken them to the page's own buttons", async () => {
    const handheld = await (await (await site.open()).enter(BRICKS)).run(40);
    const focus = () => handheld.page.evaluate(() => document.activeElement.tagName);
    const seen = [await handheld.keys("Tab").then(focus), await handheld.keys("Escape").then(focus)];
    await handheld.keys("Space");
    expect([...seen, await handheld.screen()]).toEqual(["BUTTON", "BODY", "play"]);
    expect((await presses(handheld)).at(-1)).toMatch(/^SHOOT down/);
  });

  it.each([
    [CITY_DEFENCE, /^In play: ← LEFT Space SHOOT → RIGHT Enter GO Esc Pause +Now: .*Play.*Esc Back/, "GOEnter"],
    [BLOCKS, /^In play: ← LEFT X SHOOT → RIGHT \w*Space\w* GO ↑ Turn ↓ Lower/, "GOSpace"],
  ])("are named beside the controls page of game %i, as play will use them", async (game, legend, caption) => {
    const handheld = await site.open({ viewport: { width: 1366, height: 657 } });
    const { page } = await handheld.keys("Enter", ...Array(game).fill("ArrowDown"), "Enter");
    await handheld.tapUntil("SHOOT", "help");
    expect(await page.textContent("#keys")).toMatch(legend);
    const { y, height } = await page.locator("#keys").boundingBox();
    expect([await page.textContent("#GO"), y + height <= 657]).toEqual([caption, true]);
  });

  it("turn, lower and drop in Blocks", async () => {
    const handheld = await (await (await site.open()).enter(BLOCKS)).run(60);
    await handheld.keys("ArrowUp", "ArrowDown", "Space");
    expect((await presses(handheld)).slice(-3)).toEqual(["UP down", "DOWN down", "GO down"]);
    expect(await handheld.page.textContent("#keys")).toMatch(/Space.*Drop/);
  });

  it("move a board's cursor down and up again", async () => {
    const handheld = await (await (await site.open()).enter(MINES)).run(40);
    const looks = [await handheld.hash()];
    for (const code of ["ArrowDown", "ArrowUp"]) looks.push(await (await handheld.keys(code)).hash());
    expect([looks[1] === looks[0], looks[2] === looks[0]]).toEqual([false, true]);
  });

  it("type initials", async () => {
    const handheld = await (await site.open()).enter(CITY_DEFENCE);
    for (let seconds = 0; (await handheld.screen()) !== "initials"; seconds += 5) {
      expect(seconds).toBeLessThan(900);
      await (await handheld.keys("ArrowLeft")).run(300);
    }
    await (await handheld.run(31)).keys("w", "a", "d", "Enter");
    const settings = Object.entries(await handheld.stored()).filter(([key]) => key.includes("settings"));
    expect(settings.map(([, text]) => atob(text)).join()).toContain("WAD");
  });

  it("steer with a mouse over the key bar and outside the picture", async () => {
    const handheld = await (await (await site.open()).enter(BRICKS)).run(100);
    const girder = async (x, y) => {
      await handheld.page.mouse.move(...(await handheld.placeOf(x, y)));
      return String((await (await handheld.run(90)).pixels()).slice(196 * 320, 206 * 320));
    };
    const [left, right] = [await girder(60, 100), await girder(200, 100)];
    const differences = (a, b) => a.split(",").filter((pixel, at) => pixel !== b.split(",")[at]).length;
    for (const [x, y, near, far] of [
      [60, 232, left, right],
      [200, 250, right, left],
    ]) {
      const now = await girder(x, y);
      expect(differences(now, near)).toBeLessThan(differences(now, far));
    }
  });

  it("take a gamepad with no standard mapping, and tell its player how to get sound", async () => {
    const handheld = await site.open({}, () => {
      window.pad = { id: "odd", index: 0, mapping: "", buttons: [], axes: [0, 0, -1, 0, 0, -1, 0, 0, 0, 1.29] };
      navigator.getGamepads = () => [window.pad];
      Object.defineProperty(AudioContext.prototype, "state", { value: "suspended" });
    });
    const push = async (changes) => {
      for (const isDown of [true, false]) {
        await handheld.page.evaluate(
          ([{ button, hat = 1.29 }, down]) => {
            window.pad.buttons[0] = { pressed: down && button };
            window.pad.axes[9] = down ? hat : 1.29;
          },
          [changes, isDown],
        );
        await handheld.run(3);
      }
    };
    while ((await handheld.screen()) !== "play") await push({ button: true });
    for (const hat of [-1, -0.43, 0.14, 0.71]) await push({ hat });
    expect(await handheld.page.isVisible("#sound-hint")).toBe(true);
    expect((await presses(handheld)).slice(-4)).toEqual(["UP down", "RIGHT down", "DOWN down", "LEFT down"]);
  });
});
