import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "tests/support/cli";
import { bundleGame } from "tools/added/bundle";
import { ALLOWED_GLOBALS, BUILT_INS, keepingModule } from "tools/cartridge/built-ins";
import { findUnlistedUses } from "tools/cartridge/unlisted";
import { expect, test } from "vitest";

async function unlistedIn(lines: string[]) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "game.ts"), lines.join("\n"));
  const uses = await findUnlistedUses({
    asModule: (define) => bundleGame(folder, () => "", { format: "esm", define }),
  });
  return uses.map(({ place, name }) => `${place.split(":").at(-1)} ${name}`);
}

test("the firmware keeps the list", async () => {
  await expect(keepingModule()).toMatchFileSnapshot("../../src/device/cartridge/kept-built-ins.js");
});

test("the manual gives the list", () => {
  const manual = readFileSync("docs/cartridges.md", "utf8").replaceAll("\n  ", " ");
  for (const name of ALLOWED_GLOBALS) expect(manual).toMatch(new RegExp(`\\b${name}\\b`));
  for (const [owner, names] of Object.entries(BUILT_INS))
    expect(manual).toContain(`- \`${owner}\`: ${names.join(", ")}\n`);
});

test("each use of anything else is found, with its line", async () => {
  const lines = [
    "export const a = new Proxy({}, {});",
    "export const b = Math.random() + globalThis.Date.now();",
    'export const c = "a".localeCompare("b");',
    "export const d = 10n;",
    "export async function e() {}",
    "export const f = Object.getOwnPropertySymbols({});",
  ];
  const found = ["1 Proxy", "2 Math.random", "2 Date", "3 localeCompare", "4 BigInt", "5 async"];
  expect(await unlistedIn(lines)).toEqual([...found, "6 Object.getOwnPropertySymbols"]);
});

test("the game's own names and texts are not mistaken for built-ins", async () => {
  const lines = [
    "export function a(Date, process) { return [Date, process, 'async Proxy 10n', /Promise/]; }",
    "export class Vector { sub() { return this.sub(); } async = 1; }",
    "export const b = JSON.parse('[1]').toSorted().at(Math.sign(Number.EPSILON)) ?? Uint8Array.from([NaN, undefined]);",
  ];
  expect(await unlistedIn(lines)).toEqual([]);
});
