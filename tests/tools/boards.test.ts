import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "tests/support/cli";
import { boardIds, loadBoard } from "tools/boards/board";
import { describe, expect, it } from "vitest";

/** A folder with the devkit's manifest, after a change. */
function rewired(change, encode = (text) => text) {
  const manifest = JSON.parse(readFileSync("src/boards/devkit/manifest.json", "utf8"));
  change(manifest.config.board, manifest.defines);
  const folder = scratchFolder();
  writeFileSync(join(folder, "manifest.json"), encode(JSON.stringify(manifest)));
  return folder;
}

const buttons = (changes) => (board) => Object.assign(board.buttons, changes);
const rung = (from, to, ladder = 34) => ({ ladder, from, to });

describe("the pin checks", () => {
  it("pass the five boards", () => {
    expect(boardIds().map((id) => loadBoard(id).id)).toEqual(["cyd", "devkit", "m5stack", "moddable-two", "odroid-go"]);
  });

  it("pass a user's own folder with a ladder and a pair, as Windows saves it", () => {
    const change = buttons({ LEFT: rung(1, 9), RIGHT: rung(10, 20), GO: { pair: ["LEFT", "SHOOT"] } });
    const { files } = loadBoard(rewired(change, (text) => Buffer.from(`\ufeff${text}`, "utf16le")));
    expect(JSON.parse(String(files.get("manifest.json"))).config.board.buttons.LEFT.ladder).toBe(34);
  });

  it.each([
    [buttons({ GO: { pin: 32, pullUp: true } }), "GPIO 32 is used twice: for LEFT and for GO."],
    [buttons({ GO: { pin: 14, pullUp: true } }), "GPIO 14 is used twice: for the panel's SCK and for GO."],
    [buttons({ GO: rung(1, 9, 32) }), "GPIO 32 is used twice"],
    [buttons({ GO: { pin: 6, pullUp: true } }), "GPIO 6 cannot be GO: 6 to 11 belong to the flash chip."],
    [(_, { spi }) => Object.assign(spi, { miso_pin: 11 }), "GPIO 11 cannot be the panel's MISO"],
    [({ speaker }) => Object.assign(speaker, { pin: 34 }), "GPIO 34 cannot be the speaker: 34 to 39 are inputs only."],
    [(_, { ili9341 }) => Object.assign(ili9341, { dc_pin: 39 }), "GPIO 39 cannot be the panel's DC"],
    [buttons({ GO: { pin: 35, pullUp: true } }), "GPIO 35 cannot be GO: 34 to 39 have no pull-up."],
    [buttons({ GO: { pin: 24, pullUp: true } }), "no such pin"],
    [buttons({ GO: undefined }), "config.board.buttons.GO is missing"],
    [buttons({ GO: { pin: "27", pullUp: true } }), "GO.pin must be a whole number from 0 to 39"],
    [buttons({ GO: { pin: 27, pullup: true } }), "GO.pullUp is missing"],
    [buttons({ GO: 27 }), "GO must be an object"],
    [buttons({ GO: rung(1, 9, 21) }), "needs an analog pin"],
    [buttons({ GO: rung(9, 1) }), "runs backwards"],
    [buttons({ LEFT: rung(1, 9), GO: rung(9, 20) }), "GPIO 34: the ranges of LEFT and GO overlap."],
    [buttons({ GO: { pair: ["LEFT", "LEFT"] } }), "two other buttons"],
    [buttons({ GO: { pair: ["LEFT", "GO"] } }), "two other buttons"],
    [buttons({ LEFT: rung(1, 9), RIGHT: rung(10, 20), GO: { pair: ["LEFT", "RIGHT"] } }), "one at a time"],
    [buttons({ SHOOT: { pair: ["LEFT", "RIGHT"] }, GO: { pair: ["LEFT", "RIGHT"] } }), "only one"],
  ])("refuse fault %#", (change, message) => {
    expect(() => loadBoard(rewired(change))).toThrow(message);
  });
});
