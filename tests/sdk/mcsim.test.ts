import { setTimeout as sleep } from "node:timers/promises";
import { Colour } from "engine/palette";
import { writeScreens } from "sim/headless/screenshot";
import { scratchFolder } from "tests/support/cli";
import { findSdk } from "tools/sdk/sdk";
import { buildForSimulator } from "tools/sdk/simulator-build";
import { firmwareSources } from "tools/sdk/sources";
import { describe, expect, it } from "vitest";
import { CAN_DRIVE_MCSIM, McsimWindow } from "./support/mcsim-window";

const sdk = findSdk();

/** Firmware whose first game throws a long message, on a board that has the longest texts and a stuck button. */
const FAULTY_MAIN = `
import { CATALOGUE } from "catalogue";
import { openBoard } from "device/board";
import { Host } from "device/host";
export default function () {
  const board = {
    connect: (firmware) => openBoard().connect(firmware),
    name: "ESP32 DevKit with ILI9341",
    ignoredButtons: 1,
    speaker: { tone() {}, setVolume() {} },
    describeButton: () => "LADDER ON 34",
    describeStandIn: () => "Use SHOOT + RIGHT.",
  };
  const step = () => { throw new RangeError("the rifle has jammed. ".repeat(20)); };
  const broken = { ...CATALOGUE[0], start: () => ({ score: 0, step, draw() {} }) };
  new Host(board, [broken, ...CATALOGUE.slice(1)]).start();
}`;

const pixelAt = (window, x, y) => window.screen()[y * 320 + x];

describe.skipIf(!CAN_DRIVE_MCSIM)("real mcsim", () => {
  it("plays a Match by clicks, and still has the signed score after a restart", async () => {
    const folder = scratchFolder();
    const window = await McsimWindow.open(folder);
    const twin = window.twin();
    await window.waitToMatch("the launcher", twin);
    await window.tap("SHOOT", "SHOOT", "RIGHT", "SHOOT");
    await window.waitToMatch("the controls", twin.tap("SHOOT", "SHOOT", "RIGHT", "SHOOT"));
    await window.tap("SHOOT");
    // Shots at random soon hit something. A Match that scores nothing ends unsigned, and SHOOT then plays again.
    const best = () => window.twin().arcade.status().best["rifle-range"];
    for (let shots = 0; best() === undefined; shots++) {
      expect(shots).toBeLessThan(300);
      await window.tap(
        shots % 6 === 0 && pixelAt(window, 160, 217) !== twin.display.pixels[217 * 320 + 160] ? "GO" : "SHOOT",
      );
      await sleep(300);
    }
    await sleep(1000);
    await window.tap("RIGHT", "SHOOT", "SHOOT", "SHOOT");
    await window.waitFor("the initials saved", () => window.twin().arcade.shell.settings.initials !== "AAA");
    await window.close();

    const again = await McsimWindow.open(folder);
    const after = window.twin();
    await again.waitToMatch("the best score in the launcher", after);
    await again.click(60, 44);
    await again.click(200, 66);
    await again.waitToMatch("the score table", after.click(60, 44).click(200, 66).run(20));
    expect([after.screen, best() > 0]).toEqual(["scores", true]);
  });

  it("shows the board check for a stuck button and the fault screen for a broken game, and comes back from each", async () => {
    const sources = firmwareSources();
    sources.delete("main.ts");
    sources.set("main.js", Buffer.from(FAULTY_MAIN));
    const folder = scratchFolder();
    const window = await McsimWindow.open(folder, { library: await buildForSimulator(sdk, "faulty", sources) });
    const bars = () => [40, 100, 160, 220, 280].map((x) => pixelAt(window, x, 56));
    await window.waitFor("the colour bars", () => String(bars()) === String([0xf800, 0x07e0, 0x001f, 0xffff, 0]));
    await window.waitFor("the stuck button's name", () =>
      window
        .screen()
        .slice(158 * 320, 172 * 320)
        .includes(Colour.pink),
    );
    const boardCheck = window.screen();
    await window.click(160, 210);
    await window.waitToMatch("the launcher", window.twin());
    await window.tap("SHOOT", "SHOOT", "SHOOT", "SHOOT");
    await window.waitFor("the fault screen", () => pixelAt(window, 4, 4) === Colour.maroon);
    await sleep(1000);
    if (process.env.SCREENSHOT) writeScreens(process.env.SCREENSHOT, [boardCheck, window.screen()], 2);
    await window.tap("GO");
    await window.waitToMatch("the launcher again", window.twin());
    expect(window.twin().arcade.shell.settings.introduced).toEqual(["rifle-range"]);
  });
});
