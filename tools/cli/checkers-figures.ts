import { Command } from "@commander-js/extra-typings";
import { STRENGTHS } from "games/checkers/computer";
import { CheckersGame } from "games/checkers/game";
import { CheckersBot } from "sim/headless/bots/checkers";
import { longestMatch, resumed } from "sim/headless/bots/checkers-games";
import { Handheld } from "sim/headless/handheld";
import { measure, waitingMs } from "tools/bench/measure";
import { playSeries } from "tools/games/checkers/trials";
import { requireHeadlessXs } from "tools/sdk/xs-runner";

const GAMES = 100;
const ENDING_PLIES = 20;

/** Plays a game out against the strongest level, and prints the longest of its thinks on XS. */
async function printLongestThink(name: string, handheld: Handheld): Promise<void> {
  const game = handheld.gameAs(CheckersGame);
  const bot = new CheckersBot(handheld);
  const pliesByTick = new Map<number, number>();
  while (game.rules.phase.name !== "over") {
    if (game.rules.phase.name === "thinking") pliesByTick.set(handheld.tick, game.rules.match.plies);
    bot.act();
    handheld.frame();
  }
  const { frames, peakSlots, peakChunkBytes } = await measure(name, handheld.recording());
  const msByPly = new Map<number, number>();
  for (const [tick, ply] of pliesByTick) msByPly.set(ply, (msByPly.get(ply) ?? 0) + waitingMs([frames[tick]]));
  const longestMs = Math.max(...msByPly.values());
  const heap = `at most ${peakSlots} slots and ${peakChunkBytes} bytes of chunks`;
  console.log(`${name}: the longest of ${msByPly.size} thinks is ${longestMs.toFixed(0)} modelled ms; ${heap}`);
}

/** `npx rifle-range checkers-figures`. */
export default new Command("checkers-figures")
  .description("Measure the strengths of Checkers, the presses a move, and the longest think on XS")
  .action(async () => {
    for (const [stronger, weaker] of [
      ["medium", "easy"],
      ["hard", "medium"],
    ] as const) {
      const { wins, losses, pressesPerMove } = playSeries(STRENGTHS[stronger], STRENGTHS[weaker], GAMES);
      const results = `${wins} wins and ${losses} losses in ${GAMES} games`;
      console.log(`${stronger} against ${weaker}: ${results}, at ${pressesPerMove.toFixed(2)} presses a move`);
    }
    requireHeadlessXs();
    await printLongestThink("a whole game", new Handheld({ game: "checkers", mode: "hard" }));
    const ending = longestMatch();
    while (ending.pliesToDraw < ENDING_PLIES) ending.undo();
    await printLongestThink("an ending of kings", resumed(ending, "hard"));
  });
