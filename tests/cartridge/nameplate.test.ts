import { readFileSync } from "node:fs";
import { ENGINE_VERSION, SLOT_BYTES } from "arcade/cartridge-format";
import { CATALOGUE } from "catalogue";
import { Lineup } from "tools/added/lineup";
import { NAMEPLATE_MANIFEST } from "tools/cartridge/nameplate";
import { mostSavesBytes, STORAGE_BYTES } from "tools/sdk/saves-size";
import { sourcesWith } from "tools/sdk/sources";
import { expect, test } from "vitest";
import { SLOT_AT } from "./flash";

test("the nameplate of a plain build tells the truth", () => {
  const { engine, games, saves_room } = JSON.parse(readFileSync(NAMEPLATE_MANIFEST, "utf8")).defines.cartridge;
  expect([engine, games]).toEqual([ENGINE_VERSION, `#${CATALOGUE.map(({ id }) => id)}`]);
  expect(saves_room).toBeLessThanOrEqual(STORAGE_BYTES - mostSavesBytes(CATALOGUE));
});

test("a build with other games has a nameplate that tells of those", async () => {
  const games = CATALOGUE.slice(1, 3);
  const sources = await sourcesWith({ lineup: new Lineup(games) });
  expect(JSON.parse(String(sources.get(NAMEPLATE_MANIFEST))).defines.cartridge).toMatchObject({
    games: `#${games[0].id},${games[1].id}`,
    saves_room: STORAGE_BYTES - mostSavesBytes(games),
  });
});

test("the table of partitions leaves the saves where they were, and has the slot that the page looks for", () => {
  const table = readFileSync("src/device/esp32/partitions.csv", "utf8").replaceAll(" ", "");
  expect(table).toContain("nvs,data,nvs,0x9000,0x6000,");
  const [, address, size] = table.match(/cartridge,0x40,0x52,(\w+),(\w+)/).map(Number);
  expect([address, size]).toEqual([SLOT_AT, SLOT_BYTES]);
});
