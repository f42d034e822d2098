import { Random } from "engine/random";
import { GoGame } from "games/go/game";
import { writeSave } from "games/go/save";
import { continueFrom, Pupil } from "sim/headless/bots/go";
import { randomMatch } from "sim/headless/bots/go-random-play";
import { BUDGETS } from "tools/bench/budgets";
import { measure, waitingMs } from "tools/bench/measure";
import { hasHeadlessXs } from "tools/sdk/xs-runner";
import { describe, expect, it } from "vitest";
import { matchAfter } from "../games/go/positions";

const PLIES = [0, 20, 30, 40, 60, 90, 140, 200, 380];

/** Plays one move in a random position, and waits for the answer. `from` is the tick of that move. */
function thinkIn(seed) {
  const handheld = continueFrom(writeSave(randomMatch(new Random(seed), PLIES[seed % PLIES.length]), false), "black");
  const { rules } = handheld.gameAs(GoGame);
  const pupil = new Pupil(handheld);
  let from = -1;
  while (handheld.screen === "play") {
    const before = rules.phase;
    if (before === "choosing") from = handheld.tick;
    pupil.act();
    handheld.frame();
    if (before === "thinking" && rules.phase !== "thinking" && from >= 0)
      return [{ handheld, from, ticks: handheld.tick - from }];
  }
  return [];
}

describe.skipIf(!hasHeadlessXs())("Go on XS", () => {
  it("answers within 3 s in the three slowest of 100 positions", async ({ annotate }) => {
    const thinks = Array.from({ length: 100 }, (_, seed) => thinkIn(seed)).flat();
    const times = [];
    for (const { handheld, from } of thinks.toSorted((a, b) => b.ticks - a.ticks).slice(0, 3)) {
      times.push(waitingMs((await measure("think", handheld.recording(), { countFrom: from })).frames));
    }
    await annotate(`longest ${Math.max(...times).toFixed(0)} ms`);
    expect(times.length).toBe(3);
    expect(Math.max(...times)).toBeLessThanOrEqual(3000);
  });

  it("moves the cursor in time, in play and between two long chains at the count", async ({ annotate }) => {
    const walls = ["EF", "DG", "CH"].flatMap(([black, white]) =>
      [..."123456789"].map((row) => `${black}${row} ${white}${row}`),
    );
    for (const ending of ["", " pass pass"]) {
      const handheld = continueFrom(writeSave(matchAfter(walls.join(" ") + ending), false), "two").run(120);
      const from = handheld.tick;
      handheld.tap("RIGHT", "RIGHT", "LEFT", "UP", "LEFT", "LEFT");
      const { worstMs } = await measure("cursor", handheld.recording(), { countFrom: from });
      await annotate(`longest ${worstMs.toFixed(1)} ms`);
      expect(worstMs).toBeLessThanOrEqual(BUDGETS.cursorMs);
    }
  });
});
