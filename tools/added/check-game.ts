import { Handheld } from "sim/headless/handheld";
import { hasHeadlessXs } from "tools/sdk/xs-runner";
import { findProgram } from "tools/system/programs";
import { UserError } from "tools/system/user-error";
import { findMissingBuiltIns, findTypeErrors } from "./check-code";
import { mashGame } from "./check-play";
import { describeReach } from "./check-reach";
import {
  busiestStretch,
  countedTiming,
  describeStretch,
  framesPerSecond,
  leastFrameMs,
  modelledTiming,
  speedFaults,
} from "./check-speed";
import { definitionFaults } from "./check-texts";
import { checkOnXs } from "./check-xs";
import { Lineup } from "./lineup";

const NEEDS_SDK = "XS, the heap, the frame time and the flash that code takes, which need the Moddable SDK on Linux";
const NEEDS_VALGRIND = "the frame time, which needs valgrind";
const NEEDS_A_SAVE = "Continue, because no play gave a save. Put a recording that does in its folder";

/** Checks one game by itself, and prints its figures. It throws at the first stage with faults, or returns what it skipped. */
export async function checkGame(folder: string, print: (line: string) => void = console.log): Promise<string[]> {
  const lineup = await Lineup.open({ games: "none", add: [folder] });
  const [game] = lineup.added;
  const stopAt = (faults: readonly string[]): void => {
    if (faults.length > 0) throw new UserError([...faults, `${folder} is not ready.`].join("\n"));
  };

  const codeFaults = [...(await findMissingBuiltIns(game)), ...(await findTypeErrors(folder))];
  const { faults, notes, trials, isContinueUntried } = mashGame(lineup, game, { isThorough: true });
  stopAt([...codeFaults, ...definitionFaults(new Handheld().arcade.shell.stage, game.definition), ...faults]);
  print("Its types, ids and texts are right. It stands up to random presses and touches, and is deterministic.");
  if (game.definition.saveBytes !== undefined && !isContinueUntried) print("It continues from its own saves.");
  for (const line of [...notes, describeReach(game)]) print(line);
  const skipped = isContinueUntried ? [NEEDS_A_SAVE] : [];

  const leastMs = new Map(trials.map((trial) => [trial, leastFrameMs(lineup, trial.replay)]));
  const counted = busiestStretch(leastMs);
  stopAt(speedFaults(await framesPerSecond(lineup, counted, countedTiming(lineup)), "at most", counted));
  if (!hasHeadlessXs()) return [NEEDS_SDK, ...skipped];

  const onXs = await checkOnXs(lineup, trials);
  stopAt(onXs.faults);
  for (const line of onXs.notes) print(line);
  if (findProgram("valgrind") === undefined) return [NEEDS_VALGRIND, ...skipped];

  // Each frame's drawing is now known too, which makes a better guess at where the game is busiest.
  for (const [trial, times] of leastMs) {
    const drawingMs = onXs.drawingMs.get(trial) ?? [];
    leastMs.set(
      trial,
      times.map((ms, tick) => (ms === undefined ? undefined : ms + drawingMs[tick])),
    );
  }
  const stretch = busiestStretch(leastMs);
  const rate = await framesPerSecond(lineup, stretch, modelledTiming(lineup));
  stopAt(speedFaults(rate, "about", stretch));
  print(`Speed, modelled: ${rate} frames a second at its busiest, in ${describeStretch(stretch)}.`);
  return skipped;
}
