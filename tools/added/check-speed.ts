import { MAX_TICKS_PER_FRAME, TICKS_PER_SECOND } from "engine/clock";
import type { Handheld } from "sim/headless/handheld";
import { handheldFor, playThrough } from "sim/headless/play-replay";
import { workSoFar } from "sim/soft/probes";
import type { Replay, ReplayEvent } from "sim/soft/replay";
import { measure } from "tools/bench/measure";
import { UserError } from "tools/system/user-error";
import type { Trial } from "./check-play";
import type { Lineup } from "./lineup";

/** A game that is slower than this is not ready. */
const LEAST_FRAMES_PER_SECOND = 20;

const TICK_MS = 1000 / TICKS_PER_SECOND;

/** A rate is rounded down, but one that is this near the next whole number counts as that. */
const ROUNDING_SLACK = 0.01;

/** Counting instructions is slow, so only a game's busiest five seconds are timed. */
const STRETCH_TICKS = 5 * TICKS_PER_SECOND;

/** A later stretch takes longer to reach, so it is chosen only if it is busier by this factor. */
const CLEARLY_BUSIER = 1.1;

/** Less than the cheapest statement takes on a board. tests/sdk/check.test.ts holds it to the model. */
export const LEAST_MS_PER_STATEMENT = 0.0003;

const SPEED_ADVICE =
  "Do less in each step() and draw(): look only at what is near the screen, make tables while loading, " +
  "draw rows of tiles with surface.grid, and spread long work over ticks with Slices.";

/** The end of a trial's replay, from some frame on. */
export interface Stretch extends Trial {
  readonly from: number;
}

/** Gives the milliseconds that each frame of play in a stretch takes on a board. */
export type Timing = (stretch: Stretch) => Promise<number[]> | number[];

/** The mean of some numbers, or 0 if there are none. */
function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}

/** The least time that the game's own statements take in each frame. A frame that is not of play has none. */
export function leastFrameMs(lineup: Lineup, replay: Replay): (number | undefined)[] {
  const handheld = handheldFor(replay, lineup);
  const times: (number | undefined)[] = [];
  let [before, screen] = [workSoFar(), handheld.arcade.screen];
  playThrough(handheld, replay, () => {
    const isPlay = handheld.screen === "play" && handheld.arcade.screen === screen;
    times.push(isPlay ? (workSoFar() - before) * LEAST_MS_PER_STATEMENT : undefined);
    [before, screen] = [workSoFar(), handheld.arcade.screen];
  });
  return times;
}

/** Watches random play for a game so slow that playing on would keep its maker waiting for nothing. */
export class SlownessAlarm {
  private from = 0;
  private leastMs = 0;

  /** Whether the present stretch has taken more time than a whole one may. */
  get isRinging(): boolean {
    return this.leastMs > (STRETCH_TICKS * 1000) / LEAST_FRAMES_PER_SECOND;
  }

  /** Runs a frame of a handheld, and counts its statements. */
  runFrame(handheld: Handheld): void {
    if (handheld.tick >= this.from + STRETCH_TICKS) [this.from, this.leastMs] = [handheld.tick, 0];
    const before = workSoFar();
    handheld.frame();
    this.leastMs += (workSoFar() - before) * LEAST_MS_PER_STATEMENT;
  }

  /** Throws if it has rung during a trial. */
  raise(trial: Trial): void {
    if (!this.isRinging) return;
    const rate = Math.floor((1000 * (trial.replay.ticks - this.from)) / this.leastMs);
    throw new UserError(describeSlowness(rate, "at most", { ...trial, from: this.from }));
  }
}

/** Times frames by counting statements on Node. A board takes longer, and often several times as long. */
export function countedTiming(lineup: Lineup): Timing {
  return ({ replay, from }) =>
    leastFrameMs(lineup, replay)
      .slice(from)
      .filter((ms) => ms !== undefined);
}

/** Times frames by the benchmark's model, which needs XS and valgrind. */
export function modelledTiming(lineup: Lineup): Timing {
  return async ({ name, replay, from }) => {
    const { frames } = await measure(name, replay, { lineup, countFrom: from });
    return frames.filter(({ isPlay }) => isPlay).map(({ ms }) => ms);
  };
}

/** The busiest stretch of some trials, given a guess at the time of each of their frames. */
export function busiestStretch(guesses: ReadonlyMap<Trial, readonly (number | undefined)[]>): Stretch {
  const stretches = [...guesses].flatMap(([trial, times]) =>
    Array.from({ length: Math.max(1, Math.ceil(times.length / TICKS_PER_SECOND)) }, (_, second) => {
      const from = second * TICKS_PER_SECOND;
      const part = times.slice(from, from + STRETCH_TICKS);
      const total = part.reduce((sum: number, ms = 0) => sum + ms, 0);
      return { total, stretch: { ...trial, from, replay: { ...trial.replay, ticks: from + part.length } } };
    }),
  );
  return stretches.reduce((best, each) => (each.total > CLEARLY_BUSIER * best.total ? each : best)).stretch;
}

/** A stretch as it is played by a board that is so far behind that every frame has the most ticks. */
function hurried(stretch: Stretch): Stretch {
  const { replay, from } = stretch;
  const frameOf = (tick: number): number => Math.min(tick, from + Math.floor((tick - from) / MAX_TICKS_PER_FRAME));
  const ticks = frameOf(replay.ticks);
  const stallMs = Math.round((MAX_TICKS_PER_FRAME - 1) * TICK_MS);
  const stalls = Array.from({ length: ticks - from }, (_, index): ReplayEvent => [from + index, "STALL", stallMs]);
  const moved = replay.events.map((event) => Object.assign([], event, { 0: frameOf(event[0]) }));
  return { ...stretch, replay: { ...replay, ticks, events: [...moved, ...stalls].sort((a, b) => a[0] - b[0]) } };
}

/** The frames a second that a board reaches in a stretch. */
export async function framesPerSecond({ games }: Lineup, stretch: Stretch, timing: Timing): Promise<number> {
  const times = await timing(stretch);
  const oneTickMs = mean(times);
  let frameMs = Math.max(TICK_MS, mean(times.map((ms) => Math.max(ms, TICK_MS))));
  // An action game that is late plays more ticks in the next frame, which makes that one later still.
  if (games[0].pace === "action" && oneTickMs > TICK_MS && frameMs <= 1000 / LEAST_FRAMES_PER_SECOND) {
    const mostTicksMs = Math.max(oneTickMs, mean(await timing(hurried(stretch))));
    const stepMs = (mostTicksMs - oneTickMs) / (MAX_TICKS_PER_FRAME - 1);
    const settledMs = stepMs < TICK_MS ? (oneTickMs - stepMs) / (1 - stepMs / TICK_MS) : mostTicksMs;
    frameMs = Math.max(frameMs, Math.min(mostTicksMs, settledMs));
  }
  return Math.floor(1000 / frameMs + ROUNDING_SLACK);
}

/** Says which part of which trial a stretch is. */
export function describeStretch({ name, from, replay }: Stretch): string {
  return `ticks ${from} to ${replay.ticks} of ${name}`;
}

/** Says that a game is too slow. `how` says how sure the figure is, such as "at most". */
function describeSlowness(rate: number, how: string, stretch: Stretch): string {
  return (
    `It is too slow: a board would show ${how} ${Math.max(1, rate)} frames a second in ${describeStretch(stretch)}, ` +
    `and a game needs ${LEAST_FRAMES_PER_SECOND}. ${SPEED_ADVICE}`
  );
}

/** Why a game is too slow, if it is. */
export function speedFaults(rate: number, how: string, stretch: Stretch): string[] {
  return rate < LEAST_FRAMES_PER_SECOND ? [describeSlowness(rate, how, stretch)] : [];
}
