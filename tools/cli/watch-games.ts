import { statSync } from "node:fs";
import { resolve, sep } from "node:path";
import { watch } from "chokidar";
import type { PageLineup } from "sim/soft/added-game";
import { builtInGames, type LineupOptions } from "tools/added/lineup";
import { Workbench } from "tools/site/workbench";
import { UserError } from "tools/system/user-error";
import { printMessage } from "./command-line";
import { openLineup } from "./lineup-options";

/** An editor may save a file in several writes. */
const SETTLE_MS = 60;

/** Builds the games for the page, to open on the nth added one. A mistake in one is printed, and shown on the page. */
async function lineupForPage(options: LineupOptions, startIndex: number): Promise<PageLineup> {
  try {
    const lineup = await openLineup(options);
    return { ...lineup.forPage(), start: lineup.added[startIndex]?.definition.id };
  } catch (error) {
    if (!(error instanceof UserError) || options.add === undefined) throw error;
    printMessage(error.message);
    return { builtIn: [], added: [], error: error.message };
  }
}

/** The site with the games that the options ask for. They are built again whenever a file of theirs is saved. */
export async function openWorkbench(site: string, options: LineupOptions): Promise<Workbench> {
  const { add = [], games } = options;
  // No edit can mend a mistake on the command line, so those stop the command.
  builtInGames(games);
  const missing = add.find((folder) => !statSync(folder, { throwIfNoEntry: false })?.isDirectory());
  if (missing !== undefined) throw new UserError(`There is no folder ${missing}. "rifle-range new ID" makes one.`);
  const workbench = new Workbench(site, await lineupForPage(options, 0));
  const folders = add.map((folder) => resolve(folder));
  const ignored = (path: string): boolean => /[\\/](node_modules|\.git)$/.test(path);
  let timer: NodeJS.Timeout | undefined;
  let building = Promise.resolve();
  const watcher = watch(folders, { ignoreInitial: true, ignored }).on("all", (_, path) => {
    if (!/\.(m?[jt]s|json|png)$/i.test(path)) return;
    const edited = folders.findIndex((folder) => path.startsWith(folder + sep));
    clearTimeout(timer);
    timer = setTimeout(() => {
      building = building.then(async () => workbench.show(await lineupForPage(options, edited)));
    }, SETTLE_MS);
  });
  workbench.onClose = () => watcher.close();
  return workbench;
}
