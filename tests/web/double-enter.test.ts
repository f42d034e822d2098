import { CATALOGUE } from "catalogue";
import { Random } from "engine/random";
import { handheldFor } from "sim/headless/play-replay";
import { walkReplay } from "sim/soft/replay";
import { parseReplay } from "sim/soft/replay-file";
import { hashScreen } from "sim/soft/rgb565";
import { describe, expect, it } from "vitest";
import { CHROMIUM, useSite } from "./browser";

/** Every page then has the same chances. */
function fixSeed() {
  crypto.getRandomValues = (numbers) => numbers.fill(7);
}

/** The picture at the end of a recording, on Node. */
function replayedHash(bytes) {
  const replay = parseReplay(bytes);
  const handheld = handheldFor(replay);
  walkReplay(
    replay,
    (event) => handheld.apply(event),
    () => handheld.frame(),
  );
  return hashScreen(handheld.display.pixels);
}

describe.skipIf(CHROMIUM === undefined)("Enter, pressed twice within 50 to 300 ms", () => {
  const site = useSite();
  const random = new Random(25);

  /** Two pages that get the same keys, except that the second gets some presses of Enter twice. */
  async function openTwins() {
    const twins = [await site.open({}, fixSeed), await site.open({}, fixSeed)];
    const [single, double] = twins;
    const both = (act) => Promise.all(twins.map(act));
    const look = async (twin) => [await twin.screen(), await twin.hash(), await twin.stored()];
    return {
      single,
      double,
      keys: (...codes) => both(async (twin) => (await twin.keys(...codes)).run(40)),
      /** Takes one way out of a screen, and expects the same of both pages. */
      async enter(way) {
        const gap = random.between(3, 18);
        await both(async (twin) => (await twin.keys("Enter")).run(gap - 3));
        await Promise.all([single.run(43), double.keys("Enter").then(() => double.run(40))]);
        expect(await look(double), `${way}, ${gap} frames apart`).toEqual(await look(single));
        return single.screen();
      },
    };
  }

  it.each(CATALOGUE.map((game, index) => [game.id, game, index]))(
    "does in %s what it does once",
    async (_id, game, index) => {
      const { single, double, keys, enter } = await openTwins();
      await keys(
        "Enter",
        ...Array(index).fill("ArrowDown"),
        "Enter",
        "Enter",
        ...(game.modes.length > 1 ? ["Enter"] : []),
      );
      expect(await enter("Play")).toBe("play");
      // Enter is GO in play, where a second tap is a move of its own, unless the game waits to start or opens a menu.
      if (["catch", "bricks", "go"].includes(game.id)) await enter("Start or Menu");
      if (game.id === "go") await enter("Pass");
      const pause = game.id === "doctor-lucky" ? "KeyP" : "Escape";
      await keys(pause);
      expect(await enter("Resume")).toBe("play");
      expect(replayedHash(await double.recording())).toBe(await single.hash());
      await keys(pause, "ArrowDown");
      if ((await enter("Restart")) === "confirm") {
        expect(await enter("No, keep my game")).toBe("play");
        await keys(pause, "ArrowUp", "Enter");
        expect(await enter("Continue")).toBe("play");
      }
    },
  );

  it("does not skip a result, or land in the game after Again", async () => {
    const { single, double, keys, enter } = await openTwins();
    await keys("Enter", "ArrowDown", "ArrowDown", "Enter", "Enter", "Enter");
    while ((await single.screen()) === "play") {
      await Promise.all([single.run(1500), double.run(1500)]);
      await keys("ArrowLeft");
    }
    if ((await single.screen()) === "initials") {
      await keys("KeyA");
      await enter("Done");
    }
    expect([await single.screen(), await enter("Again")]).toEqual(["game-over", "play"]);
  });

  it("changes no setting", async () => {
    const { keys, enter } = await openTwins();
    await keys("Enter", "ArrowUp");
    expect(await enter("Settings")).toBe("settings");
    await keys("ArrowUp", "ArrowUp");
    expect([await enter("Erase scores"), await enter("No, keep them")]).toEqual(["confirm-erase", "settings"]);
  });
});
