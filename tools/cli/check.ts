import { Command } from "@commander-js/extra-typings";
import { Handheld } from "sim/headless/handheld";
import { findMissingBuiltIns, findTypeErrors } from "tools/added/check-code";
import { mashGame } from "tools/added/check-play";
import { definitionFaults } from "tools/added/check-texts";
import { checkOnXs } from "tools/added/check-xs";
import { Lineup } from "tools/added/lineup";
import { requireRoomForSaves } from "tools/sdk/saves-size";
import { hasHeadlessXs } from "tools/sdk/xs-runner";
import { UserError } from "tools/system/user-error";
import { ADD_OPTION, GAMES_OPTION, openLineup } from "./lineup-options";

/** Checks one game by itself, and throws at the first stage that finds faults. */
async function checkGame(folder: string): Promise<void> {
  const lineup = await openLineup({ games: "none", add: [folder] });
  const [game] = lineup.added;
  const stopAt = (faults: readonly string[]): void => {
    if (faults.length > 0) throw new UserError([...faults, `${folder} is not ready.`].join("\n"));
  };
  const mashing = mashGame(lineup, game);
  stopAt([
    ...(await findMissingBuiltIns(game)),
    ...(await findTypeErrors(folder)),
    ...definitionFaults(new Handheld().arcade.shell.stage, game.definition),
    ...mashing.faults,
  ]);
  console.log("Its types, ids and texts are right. It stands up to mashing, and is deterministic.");
  if (hasHeadlessXs()) stopAt(await checkOnXs(lineup, mashing.recordings));
  else console.log("Skipped: XS, frame time, heap and flash. They need the Moddable SDK, on Linux.");
  console.log(`${folder} is ready.`);
}

/** `rifle-range check`. */
export default new Command("check")
  .description("Say whether games of your own are ready for a board, and whether their saves fit it together")
  .argument("<folders...>")
  .option(...ADD_OPTION)
  .option(...GAMES_OPTION)
  .action(async (named, { add = [], games }) => {
    const folders = [...named, ...add];
    requireRoomForSaves((await Lineup.open({ games, add: folders })).games);
    for (const folder of folders) await checkGame(folder);
  });
