import { CLOCK_START_MS, frameMs } from "sim/soft/replay";
import { hashScreen } from "sim/soft/rgb565";
import { Canvas } from "tools/art/canvas";
import { toPng } from "tools/art/png";
import { writeSheet } from "tools/art/sheet";
import type { Sdk } from "tools/sdk/sdk";
import { buildForSimulator } from "tools/sdk/simulator-build";
import { firmwareSources } from "tools/sdk/sources";
import { readScreen } from "tools/sdk/xs-replay";
import { requireHeadlessXs, runXs } from "tools/sdk/xs-runner";
import { type FileSet, inTemporaryFolder } from "tools/system/folders";
import { drawingMs, type FrameCost, MS_PER_RECTANGLE, percentile } from "./budgets";

const FOLDER = "sim/xs/reference";
const NEEDED_FOLDERS = [FOLDER, "src/engine/", "src/device/renderer/", "assets/generated/fonts/"];
const WARM_UP_FRAMES = 10;
const TIMED_FRAMES = 600;

/** Where the balls start moves the times by a few percent, so the scene is run from each of these. */
const SEEDS = [12, 13, 14, 15, 16];

/** The median modelled frame of the twelve-ball scene, drawn four ways. */
export interface ReferenceFigures {
  readonly engineMs: number;
  /** Piu as it comes, on the SDK's own display driver. */
  readonly piuMs: number;
  /** The same frames of Piu's, if their rectangles were started in the project's way. */
  readonly polledPiuMs: number;
  readonly fullRedrawMs: number;
  /** How many times as fast as stock Piu the engine is. */
  readonly ratio: number;
}

/** The reference app: its own manifest at the root, the engine, and one 24 by 24 ball. */
export function referenceSources(): FileSet {
  const all = firmwareSources([FOLDER]);
  const sources: FileSet = new Map(
    [...all].filter(([path]) => NEEDED_FOLDERS.some((folder) => path.startsWith(folder))),
  );
  const ball = new Canvas(24, 24).disc(11.5, 11.5, 11.5, "R").disc(10.5, 10.5, 9.5, "r").disc(8, 7, 2, "w");
  sources.set("manifest.json", Buffer.from(JSON.stringify({ include: [`./${FOLDER}/manifest.json`] })));
  sources.set(`${FOLDER}/sheets/ball.sheet`, writeSheet("ball", [ball.pixels]));
  return sources.set(`${FOLDER}/art/ball.png`, toPng(ball));
}

/** The runner's commands for one way of drawing. */
function commandsFor(way: string, seed: number, isCounted: boolean): string[] {
  let nowMs = CLOCK_START_MS;
  const commands = [`T ${nowMs}`, "B", `M ${way} ${seed}`];
  for (let frame = 0; frame < WARM_UP_FRAMES + TIMED_FRAMES; frame++) {
    if (isCounted && frame === WARM_UP_FRAMES) commands.push("C");
    nowMs += frameMs(frame);
    commands.push(`T ${nowMs}`, "F");
  }
  return [...commands, "S screen"];
}

/** The median modelled time of some frames. The scene reads no buttons and fits the cache, so it only has to draw. */
function medianMs(costs: readonly FrameCost[], msPerRectangle: number): number {
  return percentile(
    costs.map((cost) => drawingMs(cost, msPerRectangle)),
    0.5,
  );
}

/** Measures the scene three ways from one seed, and checks that all three end on the same picture. */
async function benchSeed(sdk: Sdk, library: string, seed: number): Promise<ReferenceFigures> {
  const pictures = new Set<string>();
  const costsOf = (way: string): Promise<FrameCost[]> =>
    inTemporaryFolder(async (folder) => {
      await runXs(sdk, library, commandsFor(way, seed, false), folder);
      pictures.add(hashScreen(readScreen(folder)));
      const { frames, instructions } = await runXs(sdk, library, commandsFor(way, seed, true), folder);
      return instructions.map((count, index) => ({ ...frames[WARM_UP_FRAMES + index], instructions: count }));
    });
  const [engine, piu, fullRedraw] = await Promise.all(["engine", "piu", "full-redraw"].map(costsOf));
  if (pictures.size !== 1) throw new Error("the three ways of drawing the reference scene gave different pictures");
  const { polled, stock } = MS_PER_RECTANGLE;
  const [engineMs, piuMs] = [medianMs(engine, polled), medianMs(piu, stock)];
  return {
    engineMs,
    piuMs,
    polledPiuMs: medianMs(piu, polled),
    fullRedrawMs: medianMs(fullRedraw, stock),
    ratio: piuMs / engineMs,
  };
}

/** Measures the scene from every seed, and gives the median of each figure. */
export async function benchReference(): Promise<ReferenceFigures> {
  const sdk = requireHeadlessXs();
  const library = await buildForSimulator(sdk, "reference", referenceSources());
  const runs: ReferenceFigures[] = [];
  for (const seed of SEEDS) runs.push(await benchSeed(sdk, library, seed));
  const median = (key: keyof ReferenceFigures): number =>
    percentile(
      runs.map((run) => run[key]),
      0.5,
    );
  return {
    engineMs: median("engineMs"),
    piuMs: median("piuMs"),
    polledPiuMs: median("polledPiuMs"),
    fullRedrawMs: median("fullRedrawMs"),
    ratio: median("ratio"),
  };
}
