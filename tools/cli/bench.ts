import { Command } from "@commander-js/extra-typings";
import { BUDGETS } from "tools/bench/budgets";
import { benchArcade, benchGame, type GameResult } from "tools/bench/games";
import { benchReference } from "tools/bench/reference";
import { describeGame, describeInDetail, describeReference, TABLE_HEAD } from "tools/bench/report";
import { benchScrolling } from "tools/bench/scrolling";
import { loadBoard } from "tools/boards/board";
import { DeviceBuild } from "tools/sdk/device-build";
import { requireHeadlessXs } from "tools/sdk/xs-runner";
import { UserError } from "tools/system/user-error";
import { gamesOption } from "./games-option";

/** `npm run bench`. */
export default new Command("bench")
  .description("Model each frame's time on an ESP32, from recorded games played on the release XS build")
  .option("--game <id>", "Measure one game")
  .option("--json", "Print one JSON object")
  .option("--detail", "List each recording's slowest frames")
  .option("--no-reference", "Leave out the twelve-ball scene")
  .action(async (switches) => {
    const games = gamesOption(switches.game);
    const sdk = requireHeadlessXs();
    const say = (text: string): void => {
      if (!switches.json) console.log(text);
    };
    const misses: string[] = [];
    const note = (result: GameResult): GameResult["figures"] => {
      say(describeGame(result));
      if (switches.detail) say(result.measurements.map(describeInDetail).join("\n"));
      misses.push(...result.misses);
      return result.figures;
    };

    const reference = switches.reference ? await benchReference() : undefined;
    if (reference !== undefined) {
      say(`${describeReference(reference)}\n`);
      if (reference.engineMs > BUDGETS.ballsMs) misses.push(`twelve balls take over ${BUDGETS.ballsMs} ms`);
      if (reference.ratio < BUDGETS.timesFasterThanPiu)
        misses.push(`the engine is not ${BUDGETS.timesFasterThanPiu} times as fast as Piu`);
    }
    const scrolling = games.length > 1 ? await benchScrolling() : undefined;
    if (scrolling !== undefined) {
      say(`${scrolling.text}\n`);
      misses.push(...scrolling.misses);
    }
    say(TABLE_HEAD);
    const figures: GameResult["figures"][] = [];
    for (const game of games) figures.push(note(await benchGame(game)));
    const arcade = games.length > 1 ? note(await benchArcade()) : undefined;
    const { totalBytes: flashBytes } = await new DeviceBuild(sdk, loadBoard("devkit")).link();
    say(`\nBytecode, assets and preloaded objects: ${flashBytes} bytes.`);
    if (flashBytes > BUDGETS.flashBytes)
      misses.push(`bytecode, assets and preloaded objects are over ${BUDGETS.flashBytes} bytes`);
    if (switches.json)
      console.log(
        JSON.stringify({ reference, scrolling: scrolling?.figures, games: figures, arcade, flashBytes, misses }),
      );
    if (misses.length > 0) throw new UserError(`Over budget:\n${misses.join("\n")}`);
    say("\nEvery budget is met.");
  });
