import { readFileSync } from "node:fs";
import { CATALOGUE } from "catalogue";
import { WORLD_FILE } from "games/doctor-lucky/world";
import { botsOf } from "sim/headless/bots";
import { letPlay } from "sim/headless/bots/bot";
import { Handheld } from "sim/headless/handheld";
import { tablesIn } from "sim/headless/score-tables";
import { formatSavesFile, parseSavesFile } from "sim/soft/saves-file";
import { compileWorldFile } from "sim/soft/world-file";
import { describe, expect, it } from "vitest";
import { CHROMIUM, useSite } from "./browser";

const RELEASED = readFileSync("tests/fixtures/saves-7e1fe3c/downloaded.json", "utf8");
const CITY_DEFENCE = 2;

/** A file of saves with a game of Doctor Lucky in a small world of its own. */
async function luckyFile(name, health) {
  const rooms = ["0 0 4 4 Parlour", "0 5 4 9 Kitchen", "0 10 4 14 Hall"];
  const world = Buffer.from(
    [`10 15 ${name}`, `${health} Doctor Lucky`, "Felix", 3, ...rooms, 1, "1 1 Pan", ""].join("\n"),
  );
  const handheld = new Handheld({ game: "doctor-lucky", files: { [WORLD_FILE]: compileWorldFile(world).bytes } });
  const { bot } = await botsOf("doctor-lucky");
  letPlay(handheld, bot(handheld), 3000, () => handheld.arcade.session.game.score > 2).apply([0, "SUSPEND"]);
  return formatSavesFile({ saves: handheld.store.keys, world });
}

/** Makes the storage refuse every write from the nth on. */
function fillStorage(writesLeft) {
  const { setItem } = Storage.prototype;
  const before = { ...localStorage };
  let left = writesLeft;
  Storage.prototype.setItem = function (key, value) {
    if (before[key] !== value && left-- <= 0) throw new DOMException("full", "QuotaExceededError");
    setItem.call(this, key, value);
  };
}

describe.skipIf(CHROMIUM === undefined)("a file of saves", () => {
  const site = useSite();
  const tablesOf = async (handheld) =>
    tablesIn(parseSavesFile(await handheld.recording("#download-saves")).saves, CATALOGUE);

  /** Presses Continue on Doctor Lucky's page, and names the screen that follows. */
  async function continueLucky(handheld) {
    await (await handheld.reload()).keys("Enter", "ArrowDown", "ArrowDown", "ArrowDown", "Enter", "Enter");
    return (await handheld.run(200)).screen();
  }

  it("from the last release loads, leaves a game in progress paused, and changes nothing more the second time", async () => {
    const handheld = await (await (await site.open()).enter(CITY_DEFENCE)).run(60);
    await handheld.drop("old.json", RELEASED, "have been added");
    expect(await (await handheld.run(2)).screen()).toBe("pause");
    const stored = await handheld.stored();
    expect((await tablesOf(handheld))["rifle-range"].gallery).toHaveLength(3);
    await handheld.drop("old.json", RELEASED, "have been added");
    expect(await handheld.stored()).toEqual(stored);
  });

  it("brings its world with its game of Doctor Lucky, or neither", async () => {
    const handheld = await site.open();
    const [cottage, castle] = [await luckyFile("Cottage", 70), await luckyFile("Castle", 90)];
    await handheld.drop("cottage.json", cottage, "played in Cottage");
    const stored = await handheld.stored();
    handheld.page.once("dialog", (dialog) => dialog.dismiss());
    await handheld.drop("castle.json", castle, "Doctor Lucky was left out. The file's world, Castle, was left out.");
    expect(await handheld.stored()).toEqual(stored);
    handheld.page.once("dialog", (dialog) => dialog.accept());
    await handheld.drop("castle.json", castle, "played in Castle");
    expect(await continueLucky(handheld)).toBe("play");
  });

  it("changes nothing if it is empty, its world is bad, or the storage fills at any point", async () => {
    const handheld = await site.open();
    await handheld.drop("old.json", RELEASED, "have been added");
    const stored = await handheld.stored();
    const castle = await luckyFile("Castle", 90);
    handheld.page.on("dialog", (dialog) => dialog.accept());
    await handheld.drop("empty.json", '{"format": "rifle-range-saves", "saves": {}}', "it holds no saves");
    await handheld.drop(
      "bad.json",
      JSON.stringify({ ...JSON.parse(castle), world: btoa("no") }),
      "its world cannot be used",
    );
    expect(await handheld.stored()).toEqual(stored);
    for (const writes of [0, 1, 2]) {
      await (await handheld.reload()).page.evaluate(fillStorage, writes);
      await handheld.drop("castle.json", castle, "nothing was changed: this browser's storage is full");
      expect(await handheld.stored()).toEqual(stored);
    }
  });

  it("holds the scores that a full storage would not take", async () => {
    const handheld = await (await site.open()).enter(CITY_DEFENCE);
    await handheld.page.evaluate(fillStorage, 0);
    // Each second of this game scores.
    const score = await (await handheld.run(200)).score();
    expect((await tablesOf(handheld))["city-defence"].classic).toEqual([{ initials: "---", score }]);
  });
});
