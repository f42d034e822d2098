import { Handheld } from "sim/headless/handheld";
import { encodeAll } from "sim/soft/replay";
import { describe, expect, it } from "vitest";
import { CHROMIUM, useSite } from "./browser";

/** What is stored after some settings have been changed, in base64. */
function savesWith(settings) {
  const handheld = new Handheld({ blind: true });
  handheld.arcade.shell.changeSettings(settings);
  return encodeAll(handheld.store.keys);
}

/** A game of Catch that is started and left to its music, by someone with these settings. */
function recordingWith(settings) {
  const events = [
    [40, "GO", "down"],
    [42, "GO", "up"],
  ];
  return JSON.stringify({ game: "catch", ticks: 600, saves: savesWith(settings), events });
}

describe.skipIf(CHROMIUM === undefined)("a recording", () => {
  const site = useSite();

  /** Opens the page of a viewer who has these settings, and notes each pitch that is played. */
  async function openWith(settings) {
    const handheld = await site.open({}, () => {
      window.pitches = [];
      AudioParam.prototype.setValueAtTime = (pitch) => window.pitches.push(pitch);
    });
    await handheld.page.evaluate((saves) => {
      for (const [key, text] of Object.entries(saves)) localStorage.setItem(`rifle-range.${key}`, text);
    }, savesWith(settings));
    return (await handheld.reload()).keys("Enter");
  }

  it.each([
    [{ sound: false }, { sound: true }, [false, false]],
    [{ music: false }, { music: true }, [true, false]],
    [{ sound: true }, { sound: false }, [true, true]],
  ])("plays for a viewer with %o, though it was made with %o", async (viewer, maker, effectsAndMusic) => {
    const handheld = await openWith(viewer);
    await handheld.drop("game.json", recordingWith(maker), "Playing");
    const isHeard = async (frames) => {
      await handheld.page.evaluate(() => window.pitches.splice(0));
      return (await handheld.run(frames)).page.evaluate(() => window.pitches.length > 0);
    };
    const startCue = await isHeard(50);
    await handheld.run(40);
    expect([startCue, await isHeard(30)]).toEqual(effectsAndMusic);
  });

  it("is at full brightness, though the viewer's own screen has dimmed", async () => {
    const handheld = await (await openWith({})).run(3700);
    const isDim = () => handheld.page.$eval("#screen", (screen) => getComputedStyle(screen).filter !== "none");
    const seen = [await isDim()];
    await handheld.drop("game.json", recordingWith({ brightness: 20 }), "Playing");
    await handheld.run(10);
    seen.push(await isDim());
    await handheld.keys("Escape");
    expect([...seen, await isDim()]).toEqual([true, false, true]);
  });

  it("pauses on Space and stops on Escape after a speed is chosen", async () => {
    const handheld = await site.open();
    const { page } = handheld;
    await handheld.drop("game.json", recordingWith({}), "Playing");
    await page.focus("#playback-speed");
    await handheld.keys("ArrowDown");
    const progress = () => page.$eval("#playback-progress", ({ value }) => value);
    const seen = [await progress()];
    for (let presses = 0; presses < 2; presses++) seen.push(await handheld.keys("Space").then(progress));
    expect(seen).toEqual([6, 6, 12]);
    await handheld.keys("Escape");
    expect([await page.isVisible("#playback"), await (await handheld.keys("Enter")).screen()]).toEqual([
      false,
      "launcher",
    ]);
  });
});
