import { modelledMs, percentile } from "sim/headless/budgets";
import { CLOCK_START_MS, frameMs } from "sim/headless/replay";
import { hashScreen } from "sim/headless/rgb565";
import { Canvas } from "tools/art/canvas";
import { toPng } from "tools/art/png";
import { sheetFiles } from "tools/art/sheet-files";
import { type FileSet, inTemporaryFolder } from "tools/folders";
import { buildForSimulator } from "tools/sdk/simulator-build";
import { firmwareSources } from "tools/sdk/sources";
import { readScreen } from "tools/sdk/xs-replay";
import { requireHeadlessXs, runXs } from "tools/sdk/xs-runner";

const FOLDER = "sim/xs/reference";
const WARM_UP_FRAMES = 10;
const TIMED_FRAMES = 600;

/** The median modelled frame of the twelve-ball scene, drawn three ways. */
export interface ReferenceFigures {
  readonly engineMs: number;
  readonly piuMs: number;
  readonly fullRedrawMs: number;
}

/** The reference app: its own manifest at the root, the engine, and one 24 by 24 ball. */
function referenceSources(): FileSet {
  const all = firmwareSources([FOLDER]);
  const sources: FileSet = new Map(
    [...all].filter(([path]) => path.startsWith("src/engine/") || path.startsWith(FOLDER)),
  );
  const ball = new Canvas(24, 24).disc(11.5, 11.5, 11.5, "R").disc(10.5, 10.5, 9.5, "r").disc(8, 7, 2, "w");
  sources.set("manifest.json", Buffer.from(JSON.stringify({ include: [`./${FOLDER}/manifest.json`] })));
  const { png, fnt } = sheetFiles("pieces", { ball });
  sources.set(`${FOLDER}/sheets/pieces.png`, png).set(`${FOLDER}/sheets/pieces.fnt`, fnt);
  return sources.set(`${FOLDER}/ball.png`, toPng(ball));
}

/** The runner's commands for one way of drawing. */
function commandsFor(way: string, isCounted: boolean): string[] {
  let nowMs = CLOCK_START_MS;
  const commands = [`T ${nowMs}`, "B", `M ${way}`];
  for (let frame = 0; frame < WARM_UP_FRAMES + TIMED_FRAMES; frame++) {
    if (isCounted && frame === WARM_UP_FRAMES) commands.push("C");
    nowMs += frameMs(frame);
    commands.push(`T ${nowMs}`, "F");
  }
  return [...commands, "S screen"];
}

/** Measures the scene three ways, after checking that all three end on the same picture. */
export function benchReference(): ReferenceFigures {
  const sdk = requireHeadlessXs();
  const library = buildForSimulator(sdk, "reference", referenceSources());
  return inTemporaryFolder((folder) => {
    const pictures = new Set<string>();
    const [engineMs, piuMs, fullRedrawMs] = ["engine", "piu", "full-redraw"].map((way) => {
      runXs(sdk, library, commandsFor(way, false), folder);
      pictures.add(hashScreen(readScreen(folder)));
      const { frames, instructions } = runXs(sdk, library, commandsFor(way, true), folder);
      const times = instructions.map((count, index) =>
        modelledMs({ ...frames[WARM_UP_FRAMES + index], instructions: count }),
      );
      return percentile(times, 0.5);
    });
    if (pictures.size !== 1) throw new Error("the three ways of drawing the reference scene gave different pictures");
    return { engineMs, piuMs, fullRedrawMs };
  });
}
