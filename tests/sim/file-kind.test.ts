import { readFileSync } from "node:fs";
import { formatSavesFile } from "sim/soft/saves-file";
import { kindOf } from "sim/web/file-kind";
import { describe, expect, it } from "vitest";

const WORLD = readFileSync("assets/worlds/mansion.txt", "utf8");

describe("a dropped file", () => {
  it.each([
    ["world", WORLD],
    ["world", WORLD.replace("30", "thirty")],
    ["recording", readFileSync("docs/pictures/match.json", "utf8")],
    ["recording", '{"gmae": "catch", "ticks": 9}'],
    ["recording", '{"game": "catch", '],
    ["saves", formatSavesFile({ saves: new Map() })],
  ])("is taken for a %s, however it was saved, and even with a slip (%#)", (kind, text) => {
    const padded = `\r\n  ${text.replaceAll("\n", "\r\n")}`;
    const files = [Buffer.from(text), Buffer.from(`\ufeff${padded}`), Buffer.from(`\ufeff${padded}`, "utf16le")];
    expect(files.map(kindOf)).toEqual([kind, kind, kind]);
  });

  it.each(["sim/web/public/icon-192.png", "README.md", "package.json", "sim/web/index.html"])(
    "is of no known kind if it is %s",
    (path) => expect(kindOf(readFileSync(path))).toBeUndefined(),
  );

  it("is of no known kind if it is empty", () => expect(kindOf(new Uint8Array())).toBeUndefined());
});
