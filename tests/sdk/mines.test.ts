import { MinesGame } from "games/mines/game";
import { SIZES } from "games/mines/sizes";
import { emptiestBoard, fullestBoard } from "sim/headless/bots/mines";
import { Handheld } from "sim/headless/handheld";
import { BUDGETS, percentile } from "tools/bench/budgets";
import { measure, waitingMs } from "tools/bench/measure";
import { playOnXs } from "tools/sdk/xs-replay";
import { hasHeadlessXs } from "tools/sdk/xs-runner";
import { describe, expect, it } from "vitest";

/** The most that laying each size may take at the median. The middle size is held to the largest's limit. */
const LAYING_BUDGET_MS = { small: 1000, medium: 10_000, large: 10_000 };

/** The modelled time from the release of the first dig until the mines are laid. No frame is shorter than a tick. */
async function layingMs(mode, seed) {
  const handheld = new Handheld({ game: "mines", mode, seed }).run(20).set("SHOOT", true).run(1).set("SHOOT", false);
  const from = handheld.tick;
  handheld.runUntil(() => handheld.gameAs(MinesGame).rules.hasStarted);
  const { frames } = await measure(`${mode} ${seed}`, handheld.recording(), { countFrom: from });
  return waitingMs(frames);
}

/** A recording in which, from some tick on, every frame is late and has the most ticks to make up. */
function lagging(replay, from) {
  const stalls = Array.from({ length: replay.ticks - from }, (_, at) => [from + at, "STALL", 50]);
  return { ...replay, events: [...replay.events, ...stalls].sort((a, b) => a[0] - b[0]) };
}

describe.skipIf(!hasHeadlessXs())("Mines on XS", () => {
  it("opens the largest empty board with one dig, within the device's stack", async () => {
    const handheld = emptiestBoard();
    const { status } = await playOnXs(handheld.recording());
    // Only a win leads to the initials.
    expect(status.screen).toBe("initials");
    expect(status).toEqual(handheld.arcade.status());
  });

  it.for(SIZES)("lays the $id board in time", async ({ id }, { annotate }) => {
    const times = [];
    for (let seed = 1; seed <= (process.env.THOROUGH ? 21 : 3); seed++) times.push(await layingMs(id, seed));
    await annotate(`median ${percentile(times, 0.5).toFixed(0)} ms, most ${percentile(times, 1).toFixed(0)} ms`);
    expect(percentile(times, 0.5)).toBeLessThanOrEqual(LAYING_BUDGET_MS[id]);
  });

  it.for([
    ["laying the largest board", () => new Handheld({ game: "mines", mode: "large" }).tap("SHOOT").run(20), 1],
    ["the emptiest board", emptiestBoard, 5],
    ["the fullest board", fullestBoard, 5],
  ])("keeps to the frame budget while it catches up on %s", async ([name, play, from], { annotate }) => {
    const { frames } = await measure(name, lagging(play().recording(), from), { countFrom: from });
    const worstMs = Math.max(...frames.filter((frame) => frame.isPlay).map((frame) => frame.ms));
    await annotate(`worst frame ${worstMs.toFixed(1)} ms`);
    expect(worstMs).toBeLessThanOrEqual(BUDGETS.anyFrameMs);
  });
});
