import { playOnNode } from "sim/headless/play-replay";
import { BAD_CALLS } from "tests/fixtures/marks/bad-calls";
import { Lineup } from "tools/added/lineup";
import { playOnXs } from "tools/sdk/xs-replay";
import { hasHeadlessXs } from "tools/sdk/xs-runner";
import { beforeAll, describe, expect, it } from "vitest";

const SEEDS = [1, 2, 3, 4, 5, 6];

describe.skipIf(!hasHeadlessXs()).each([
  ["as it ships", false],
  ["under AddressSanitizer", true],
])("the native renderer, %s", (_, isSanitized) => {
  let lineup = new Lineup();
  beforeAll(async () => {
    lineup = await Lineup.open({ games: "none", add: ["tests/fixtures/marks"] });
  });

  /** Plays a mode on both engines, expects the same screen after every frame, and gives what XS did. */
  async function expectAlike(mode, seed, ticks) {
    const replay = { game: "marks", mode, seed, ticks, events: [] };
    const onXs = await playOnXs(replay, { hashFrames: true, isSanitized }, lineup);
    const { hashes } = playOnNode(replay, lineup, { hashFrames: true });
    expect(
      hashes.findIndex((hash, tick) => hash !== onXs.hashes[tick]),
      "the first frame that differs",
    ).toBe(-1);
    return onXs;
  }

  it.each(SEEDS)(
    "shows what the reference painter does, and sends nothing for a still frame (seed %i)",
    async (seed) => {
      const { hashes, frames } = await expectAlike("marks", seed, 600);
      expect(new Set(hashes).size).toBeGreaterThan(150);
      expect(frames.filter(({ pixels }) => pixels === 0).length).toBeGreaterThan(100);
    },
  );

  it("gives the reference's error for every bad call", async () => {
    const { status } = await expectAlike("errors", 1, BAD_CALLS.length + 2);
    expect(status.score).toBe(BAD_CALLS.length);
  });

  it("draws a pile of marks that is too much for Poco's display list", () => expectAlike("pile", 1, 6));

  it("refuses a frame with too many marks, as the reference does", async () => {
    const replay = { game: "marks", mode: "overflow", seed: 1, ticks: 400, events: [] };
    const tickOf = (error) =>
      error.message.match(/tick (\d+): RangeError: too much is drawn: a frame holds 1280 marks/)[1];
    const onXs = await playOnXs(replay, { isSanitized }, lineup).catch(tickOf);
    expect(() => playOnNode(replay, lineup)).toThrow(`at tick ${onXs}: RangeError: too much is drawn`);
  });
});
