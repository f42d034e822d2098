import { setTimeout as sleep } from "node:timers/promises";
import { SCENE_HEIGHT, SCREEN_WIDTH } from "engine/display";
import { hashScreen } from "sim/soft/rgb565";
import { scratchFolder } from "tests/support/cli";
import { describe, expect, it } from "vitest";
import { CAN_DRIVE_MCSIM, McsimWindow } from "./support/mcsim-window";

/** mcsim at its launcher with the focus, and a handheld on Node that shows the same. */
async function atLauncher() {
  const window = await McsimWindow.open(scratchFolder());
  const twin = window.twin();
  await window.waitToMatch("the launcher", twin);
  window.focus();
  return { window, twin };
}

/** Presses each key, and checks that it does what its button does on Node. */
async function follow(window, twin, presses) {
  for (const [key, button] of presses) {
    await window.type(key);
    await window.waitToMatch(`what ${button} does, after ${key}`, twin.tap(button).run(30));
  }
}

/** The key labels, which light while their buttons are down. */
const labelsOf = (pixels) => hashScreen(pixels.subarray(SCENE_HEIGHT * SCREEN_WIDTH));

const TO_MATCH = [
  ["Return", "SHOOT"],
  ["space", "SHOOT"],
  ["Right", "RIGHT"],
  ["KP_Enter", "SHOOT"],
];

describe.skipIf(!CAN_DRIVE_MCSIM)("the keys in real mcsim", () => {
  it("play a Match, pause it, and sign its result", async () => {
    const { window, twin } = await atLauncher();
    await follow(window, twin, TO_MATCH);
    await window.type("Return");
    await window.type("Escape");
    twin.tap("SHOOT").run(30).arcade.pause();
    await window.waitFor("the pause menu", () => labelsOf(window.screen()) === labelsOf(twin.run(1).display.pixels));
    await window.type("Escape");

    // Shots at random soon hit something. A Match that scores nothing ends unsigned, and Space then plays again.
    const isRanked = () => window.twin().arcade.status().best["rifle-range"] !== undefined;
    for (let shots = 0; !isRanked(); shots++) {
      expect(shots).toBeLessThan(400);
      await window.type("space");
      if (shots % 10 === 9) await sleep(1000);
    }
    await window.waitForStill();
    // W and A are buttons on every other screen.
    await window.type("w", "x", "BackSpace", "shift+a", "7", "Return");
    await window.waitFor("the initials saved", () => window.twin().arcade.shell.settings.initials === "WA7");
  });

  it("work the menus as they do in the browser, and leave shortcuts to mcsim", async () => {
    const { window, twin } = await atLauncher();
    await follow(window, twin, [
      ["Down", "DOWN"],
      ["s", "DOWN"],
      ["Up", "UP"],
      ["d", "RIGHT"],
      ["Left", "LEFT"],
      ["Return", "SHOOT"],
      ["Escape", "GO"],
    ]);
    await window.type("ctrl+d", "super+Down");
    // Every other letter, and some keys that have no meaning anywhere.
    window.xdotool("key", ..."bcefghijklmnopqrtuvxyz", "F2", "F3", "Home", "End", "comma", "period", "slash", "Tab");
    await follow(window, twin, [["w", "UP"]]);
  });

  it.each([
    ["the window loses the focus", (window) => window.blur()],
    ["one of mcsim's menus opens", (window) => window.xdotool("key", "F10")],
  ])("come up when %s", async (_, leave) => {
    const { window, twin } = await atLauncher();
    const isLit = () => labelsOf(window.screen()) !== labelsOf(twin.display.pixels);
    window.xdotool("keydown", "Right");
    await window.waitFor("RIGHT lit", isLit);
    leave(window);
    await window.waitFor("RIGHT let go", () => !isLit());
    await window.waitForStill();
  });

  it("take a held key as one press", async () => {
    const { window, twin } = await atLauncher();
    await follow(window, twin, TO_MATCH.slice(0, 2));
    window.xdotool("keydown", "Escape");
    await sleep(2000);
    window.xdotool("keyup", "Escape");
    await window.waitToMatch("one step back", twin.tap("GO").run(30));
  });

  it("still work after mcsim has reloaded the firmware", async () => {
    const { window, twin } = await atLauncher();
    await follow(window, twin, [["Down", "DOWN"]]);
    await window.type("ctrl+r");
    const restarted = window.twin();
    await window.waitToMatch("the launcher again", restarted);
    await follow(window, restarted, [["Down", "DOWN"]]);
  });
});
