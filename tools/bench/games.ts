import type { GameDefinition } from "engine/game";
import { botsOf } from "sim/headless/bots";
import { fullScores } from "sim/headless/full-scores";
import { Handheld } from "sim/headless/handheld";
import { playToTheEnd, tourOf, tourOfArcade, tourOfEnding, tourOfSave } from "sim/headless/tour";
import { MemoryStore } from "sim/soft/memory-store";
import { decodeAll } from "sim/soft/replay";
import { BUDGETS, p99BudgetMs } from "./budgets";
import { type Measurement, measure } from "./measure";

/** One game's figures: the worst of each over its recordings. */
export interface GameFigures {
  readonly id: string;
  readonly medianMs: number;
  readonly p99Ms: number;
  readonly worstMs: number;
  /** The slowest frame in which a direction was pressed in a board game or a menu, and the screen stayed. */
  readonly cursorMs: number;
  readonly heapBytes: number;
  readonly collectionsPerMinute: number;
}

/** The figures, what they came from, and the budgets that they miss. */
export interface GameResult {
  readonly figures: GameFigures;
  readonly measurements: readonly Measurement[];
  readonly misses: readonly string[];
}

/** Sums up some recordings of play and some tours of screens. Without a game, only the tours' budgets apply. */
export function judge(
  id: string,
  game: GameDefinition | undefined,
  play: Measurement[],
  tours: Measurement[],
): GameResult {
  const measurements = [...play, ...tours];
  const worst = (of: Measurement[], key: "medianMs" | "p99Ms" | "worstMs" | "cursorMs" | "heapBytes"): number =>
    Math.max(0, ...of.map((each) => each[key]));
  const seconds = play.reduce((sum, each) => sum + each.playSeconds, 0);
  const collections = play.reduce((sum, each) => sum + each.collections, 0);
  const figures = {
    id,
    medianMs: worst(play, "medianMs"),
    p99Ms: worst(play, "p99Ms"),
    worstMs: worst(measurements, "worstMs"),
    cursorMs: worst(measurements, "cursorMs"),
    heapBytes: worst(measurements, "heapBytes"),
    collectionsPerMinute: seconds === 0 ? 0 : (60 * collections) / seconds,
  };
  const limits: [name: string, value: number, limit: number][] = [
    ["worst frame, in ms", figures.worstMs, BUDGETS.anyFrameMs],
    ["a cursor's move, in ms", figures.cursorMs, BUDGETS.cursorMs],
    ["heap, in bytes", figures.heapBytes, BUDGETS.heapBytes],
  ];
  if (game !== undefined) limits.push(["99th percentile, in ms", figures.p99Ms, p99BudgetMs(game)]);
  if (game?.pace === "action") {
    limits.push(["collections a minute", figures.collectionsPerMinute, 60 / BUDGETS.secondsPerCollection]);
  }
  const missed = limits.filter(([, value, limit]) => value > limit);
  return {
    figures,
    measurements,
    misses: missed.map(([name, value, limit]) => `${id}: ${name}, ${value.toFixed(1)} is over ${limit}`),
  };
}

/** Measures a game's demos, and tours of its screens with every score table full. */
export async function benchGame(game: GameDefinition): Promise<GameResult> {
  const { bot, demos } = await botsOf(game.id);
  const recordings = demos.map((demo) => demo.play().recording());
  const play: Measurement[] = [];
  for (const [index, demo] of demos.entries())
    play.push(await measure(demo.name, recordings[index], { countFrom: demo.measureFrom }));
  const ended = playToTheEnd(new Handheld({ store: fullScores() }), game, bot);
  const lastFrames = ended.tick - 3;
  const tours = [
    await measure("its screens", tourOf(game.id, bot, fullScores()).recording()),
    await measure("its ending", tourOfEnding(ended).recording(), { countFrom: lastFrames }),
  ];
  for (const { continue: isContinued, saves, files } of recordings) {
    if (!isContinued) continue;
    const store = new MemoryStore(new Map([...fullScores().keys, ...Object.entries(decodeAll(saves))]));
    tours.push(await measure("continuing", tourOfSave(game.id, store, decodeAll(files)).recording()));
  }
  return judge(game.id, game, play, tours);
}

/** Measures the arcade's own screens. */
export async function benchArcade(): Promise<GameResult> {
  return judge("arcade", undefined, [], [await measure("its screens", tourOfArcade(fullScores()).recording())]);
}
