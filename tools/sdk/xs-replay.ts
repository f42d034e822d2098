import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { GameStart } from "arcade/platform";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "engine/display";
import { ALL_BUTTON_NAMES } from "engine/input";
import type { Playback } from "sim/headless/play-replay";
import { readSaves, writeSaves } from "sim/headless/saves-folder";
import { CLOCK_START_MS, decodeAll, frameMs, type Replay, startOf, walkReplay } from "sim/soft/replay";
import { toRgb565 } from "sim/soft/rgb565";
import type { Lineup } from "tools/added/lineup";
import { insertCartridge } from "tools/cartridge/simulator-slot";
import { inTemporaryFolder } from "tools/system/folders";
import { buildArcade } from "./simulator-build";
import { requireHeadlessXs, runXs, type XsRun } from "./xs-runner";

/** What to measure while a replay runs. */
export interface Measures {
  /** Counts instructions from this tick on. The screen is then not drawn. */
  readonly countFrom?: number;
  /** Collects after every frame, so that each frame's heap is what is alive. */
  readonly weighHeap?: boolean;
  /** Hashes the screen after every frame. */
  readonly hashFrames?: boolean;
  /** Runs a build with AddressSanitizer, which stops at any access out of bounds. */
  readonly isSanitized?: boolean;
}

/** A message for src/device/simulator/board.ts. */
function message(body: object | number): string {
  return `M ${JSON.stringify(body)}`;
}

/** A replay as the runner's commands. A power cut really ends the XS machine and starts another. */
function commandsFor(replay: Replay, { countFrom, weighHeap, hashFrames }: Measures): string[] {
  let nowMs = CLOCK_START_MS;
  const boot = (start?: GameStart): string[] => [
    `T ${nowMs}`,
    "B",
    message({ kind: "replay", seed: replay.seed, start }),
  ];
  const commands = [...boot(startOf(replay)), ...(weighHeap ? ["H"] : []), ...(hashFrames ? ["P"] : [])];
  let messages: string[] = [];
  let framesSinceBoot = 0;
  walkReplay(
    replay,
    (event) => {
      if (event[1] === "STALL") nowMs += event[2];
      else if (event[1] === "KEY") messages.push(message({ kind: "key", character: String(event[2]) }));
      else if (event[1] === "PAUSE") messages.push(message({ kind: "pause" }));
      else if (event[1] === "SUSPEND") messages.push(message({ kind: "suspend" }));
      else if (event[1] === "POWER") {
        commands.push(...messages, ...boot());
        messages = [];
        framesSinceBoot = 0;
      } else if (event[1] === "POINTER")
        messages.push(message({ kind: "pointer", action: event[2], x: event[3], y: event[4] }));
      else if (event[2] === "down" && event[3] !== undefined)
        messages.push(message({ kind: "press", index: ALL_BUTTON_NAMES.indexOf(event[1]), source: event[3] }));
      else messages.push(message(2 * ALL_BUTTON_NAMES.indexOf(event[1]) + Number(event[2] === "down")));
    },
    (tick) => {
      nowMs += frameMs(framesSinceBoot++);
      if (tick === countFrom) commands.push("C");
      // Messages come before the clock moves: one that arrives when a frame is due makes Piu put that frame off.
      commands.push(...messages, `T ${nowMs}`, "F");
      messages = [];
    },
  );
  return [...commands, message({ kind: "status" }), "S screen"];
}

/** Reads the screen that the runner wrote into a folder. */
export function readScreen(folder: string): Uint16Array {
  const bgra = readFileSync(join(folder, "screen"));
  return new Uint16Array(SCREEN_WIDTH * SCREEN_HEIGHT).map((_, at) =>
    toRgb565(bgra[4 * at + 2], bgra[4 * at + 1], bgra[4 * at]),
  );
}

/** Plays a replay on the release firmware: the real XS engine and the real Poco, under the device's heap limit. */
export async function playOnXs(
  replay: Replay,
  measures: Measures = {},
  lineup?: Lineup,
  cartridge?: Uint8Array,
): Promise<Playback & Omit<XsRun, "status">> {
  const sdk = requireHeadlessXs();
  const library = await buildArcade(sdk, { files: decodeAll(replay.files), lineup }, measures.isSanitized);
  return inTemporaryFolder(async (folder) => {
    writeSaves(folder, new Map(Object.entries(decodeAll(replay.saves))));
    if (cartridge) insertCartridge(folder, cartridge);
    const { frames, status, instructions } = await runXs(
      sdk,
      library,
      commandsFor(replay, measures),
      folder,
      measures.isSanitized,
    );
    if (status === undefined) throw new Error("the firmware did not report its status");
    const most = (key: "pixels" | "rectangles"): number =>
      frames.reduce((worst, frame) => Math.max(worst, frame[key]), 0);
    const worstFrame = { pixels: most("pixels"), rectangles: most("rectangles") };
    const hashes = measures.hashFrames ? frames.map(({ screenHash }) => screenHash) : [];
    return { frames, status, instructions, worstFrame, hashes, screen: readScreen(folder), saves: readSaves(folder) };
  });
}
