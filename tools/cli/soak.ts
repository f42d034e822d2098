import { writeFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { Command } from "@commander-js/extra-typings";
import { CATALOGUE } from "catalogue";
import type { GameDefinition } from "engine/game";
import { botsOf } from "sim/headless/bots";
import { fingerprintOf, playOnNode } from "sim/headless/play-replay";
import { MemoryStore } from "sim/soft/memory-store";
import { formatReplay, type Replay } from "sim/soft/replay";
import { playOnXs } from "tools/sdk/xs-replay";
import { hasHeadlessXs } from "tools/sdk/xs-runner";
import { changeGames } from "tools/soak/game-changes";
import { Soak } from "tools/soak/soak";
import { UserError } from "tools/system/user-error";
import { wholeNumber } from "./command-line";
import { gamesOption } from "./games-option";

/** A long soak switches on afresh this often, keeping its saves, so that a failure's replay stays short. */
const TICKS_PER_REPLAY = 100_000;

/** The first rounds of games fill the settings and the best scores, which then stay. */
const WARM_UP_SHARE = 0.5;

const SCREENS =
  "intro launcher front-page help play pause initials game-over scores settings confirm confirm-erase notice";

/** Does some work. If it throws, this writes the replay that reproduces the fault. */
async function orWriteReplay(name: string, work: () => unknown, replay: () => Replay): Promise<void> {
  try {
    await work();
  } catch (error) {
    const file = `soak-failure-${name}.json`;
    writeFileSync(file, formatReplay(replay()));
    throw new UserError(`${name}: ${error instanceof Error ? error.stack : error}\n${file} reproduces it.`);
  }
}

/** Soaks one game, and adds the screens that it reached to `seen`. Its first `xsTicks` are played on XS too. */
async function soakGame(
  game: GameDefinition,
  seed: number,
  ticks: number,
  xsTicks: number,
  seen: Set<string>,
): Promise<void> {
  const bots = await botsOf(game.id);
  const store = new MemoryStore();
  let done = 0;
  let doneOnXs = 0;
  while (done < ticks) {
    const soak = new Soak(game, bots, seed + done, store);
    const { handheld } = soak;
    const recording = (): Replay => handheld.recording();
    await orWriteReplay(game.id, () => soak.run(Math.min(TICKS_PER_REPLAY, ticks - done)), recording);
    if (doneOnXs < xsTicks) {
      const replay = { ...recording(), ticks: Math.min(handheld.tick, xsTicks - doneOnXs) };
      const compare = async (): Promise<void> => {
        if (!isDeepStrictEqual(fingerprintOf(await playOnXs(replay)), fingerprintOf(playOnNode(replay)))) {
          throw new Error("XS and Node disagree");
        }
      };
      await orWriteReplay(game.id, compare, () => replay);
      doneOnXs += replay.ticks;
    }
    done += handheld.tick;
    for (const screen of handheld.screensSeen) seen.add(screen);
  }
  console.log(`${game.id}: clean for ${done} ticks on Node and ${doneOnXs} on XS`);
}

/** Checks on XS that the live heap is no larger after many changes of game than early on. */
async function soakHeap(changes: number): Promise<void> {
  const { replay, roundEnds } = changeGames(changes);
  const weigh = async (): Promise<void> => {
    const { frames } = await playOnXs(replay, { weighHeap: true });
    const heaps = roundEnds.map((tick) => frames[tick]);
    const early = heaps.slice(0, Math.ceil(heaps.length * WARM_UP_SHARE));
    const last = heaps[heaps.length - 1];
    const [slots, chunkBytes] = (["slots", "chunkBytes"] as const).map((key) =>
      Math.max(...early.map((heap) => heap[key])),
    );
    const figures = `${slots} slots and ${chunkBytes} bytes of chunks early on, ${last.slots} and ${last.chunkBytes} at the end`;
    if (last.slots > slots || last.chunkBytes > chunkBytes) throw new Error(`the heap grew: ${figures}`);
    console.log(`${changes} changes of game: ${figures}`);
  };
  await orWriteReplay("heap", weigh, () => replay);
}

/** `npm run soak`. */
export default new Command("soak")
  .description("Drive the whole arcade with seeded random input, on Node and on XS")
  .option("--game <id>", "Soak one game, and leave out the changes of game")
  .option("--seed <number>", "Where the random input starts", wholeNumber("--seed", 0, 2 ** 30), 1)
  .option("--ticks <count>", "Ticks for each game on Node", wholeNumber("--ticks", 1, 2 ** 30), 1_000_000)
  .option(
    "--xs-ticks <count>",
    "How many of those are played on XS too",
    wholeNumber("--xs-ticks", 0, 2 ** 30),
    100_000,
  )
  .option(
    "--changes <count>",
    "Changes of game over which the XS heap must not grow",
    wholeNumber("--changes", 4 * CATALOGUE.length, 10_000),
    500,
  )
  .action(async ({ game, seed, ticks, xsTicks, changes }) => {
    const games = gamesOption(game);
    const hasXs = xsTicks > 0 && hasHeadlessXs();
    if (!hasXs) console.log("SKIPPED: the soak on XS and its heap check, which need the Moddable SDK on Linux.");
    const seen = new Set<string>();
    for (const game of games) await soakGame(game, seed, ticks, hasXs ? xsTicks : 0, seen);
    if (games.length === 1) return;
    if (hasXs) await soakHeap(changes);
    const missed = SCREENS.split(" ").filter((screen) => !seen.has(screen));
    if (missed.length > 0) throw new UserError(`The soak never reached: ${missed.join(", ")}. Give it more ticks.`);
    console.log("The soak reached every screen, and is clean.");
  });
