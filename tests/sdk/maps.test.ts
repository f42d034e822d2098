import { playOnNode } from "sim/headless/play-replay";
import { openLargeGame } from "tests/maps/large-game";
import { Lineup } from "tools/added/lineup";
import { BUDGETS } from "tools/bench/budgets";
import { heapBytesOf } from "tools/bench/measure";
import { scrollingFiles } from "tools/bench/scrolling-files";
import { playOnXs } from "tools/sdk/xs-replay";
import { hasHeadlessXs } from "tools/sdk/xs-runner";
import { inTemporaryFolder, writeFolder } from "tools/system/folders";
import { expect, it } from "vitest";

it.skipIf(!hasHeadlessXs())(
  "a map of 256x256 cells, with 400 changes and a faint layer, is on XS as on Node",
  async () => {
    const lineup = await openLargeGame();
    const replay = { game: "large", mode: "fly", seed: 1, ticks: 400, events: [] };
    const onXs = await playOnXs(replay, { hashFrames: true, weighHeap: true }, lineup);
    const onNode = playOnNode(replay, lineup, { hashFrames: true });
    expect(onXs.hashes).toEqual(onNode.hashes);
    expect([new Set(onXs.hashes).size > 390, onNode.status.score > 0]).toEqual([true, true]);
    expect(onXs.status.score).toBe(onNode.status.score);
    // Its 131,072 cells alone would fill the heap.
    expect(heapBytesOf(onXs.frames)).toBeLessThan(BUDGETS.heapBytes / 2);
  },
);

it.skipIf(!hasHeadlessXs())("scrolling a map and moving bodies against its tiles make no garbage", () =>
  inTemporaryFolder(async (folder) => {
    writeFolder(folder, scrollingFiles());
    const lineup = await Lineup.open({ games: "none", add: [folder] });
    const { frames } = await playOnXs(
      { game: "scrolling", mode: "filled", seed: 1, ticks: 200, events: [] },
      {},
      lineup,
    );
    expect(frames.slice(10).map(({ slots }) => slots - frames[10].slots)).toEqual(Array(190).fill(0));
  }),
);
