import { statSync } from "node:fs";
import { resolve, sep } from "node:path";
import { type FSWatcher, watch } from "chokidar";
import { findTypeErrors } from "tools/added/check-code";
import { builtInGames, type LineupOptions } from "tools/added/lineup";
import { RefusedMap } from "tools/maps/import-map";
import { offerOf } from "tools/pack/offer";
import { type Build, Workbench } from "tools/site/workbench";
import { UserError } from "tools/system/user-error";
import { printMessage } from "./command-line";
import { openLineup } from "./lineup-options";

/** An editor may save a file in several writes. */
const SETTLE_MS = 60;

/** Builds the games for the page, to open on the nth added one. A mistake in one is printed, and shown on the page. */
async function buildForPage(options: LineupOptions, startIndex: number, watcher: FSWatcher): Promise<Build> {
  try {
    const lineup = await openLineup(options);
    // A map's tileset often lies outside the game's folder.
    watcher.add(lineup.added.flatMap(({ mapFiles }) => mapFiles.map((file) => resolve(file))));
    const typeErrors = (await Promise.all(lineup.added.map(({ folder }) => findTypeErrors(folder)))).flat();
    if (typeErrors.length > 0) printMessage(typeErrors.join("\n"));
    return {
      lineup: { ...lineup.forPage(), start: lineup.added[startIndex]?.definition.id, typeErrors },
      placeOf: (stack) => lineup.added.map((game) => game.placeOfStack(stack)).find(Boolean),
      makeOffers: () => Promise.all(lineup.added.map(offerOf)),
    };
  } catch (error) {
    if (!(error instanceof UserError) || options.add === undefined) throw error;
    if (error instanceof RefusedMap) watcher.add(error.files.map((file) => resolve(file)));
    printMessage(error.message);
    return { lineup: { builtIn: [], added: [], error: error.message } };
  }
}

/** The site with the games that the options ask for. They are built again whenever a file of theirs is saved. */
export async function openWorkbench(site: string, options: LineupOptions): Promise<Workbench> {
  const { add = [], games } = options;
  // No edit can mend a mistake on the command line, so those stop the command.
  builtInGames(games);
  const missing = add.find((folder) => !statSync(folder, { throwIfNoEntry: false })?.isDirectory());
  if (missing !== undefined) throw new UserError(`There is no folder ${missing}. "rifle-range new ID" makes one.`);
  const folders = add.map((folder) => resolve(folder));
  const ignored = (path: string): boolean => /[\\/](node_modules|\.git)$/.test(path);
  let timer: NodeJS.Timeout | undefined;
  let building = Promise.resolve();
  const watcher = watch(folders, { ignoreInitial: true, ignored });
  const first = await buildForPage(options, 0, watcher).catch(async (error: unknown) => {
    await watcher.close();
    throw error;
  });
  const workbench = new Workbench(site, first);
  watcher.on("all", (_, path) => {
    if (!/\.(m?[jt]s|json|png|t[ms][xj]|t[xj])$/i.test(path)) return;
    const edited = folders.findIndex((folder) => path.startsWith(folder + sep));
    clearTimeout(timer);
    timer = setTimeout(() => {
      building = building.then(async () => workbench.show(await buildForPage(options, Math.max(0, edited), watcher)));
    }, SETTLE_MS);
  });
  workbench.onClose = () => watcher.close();
  return workbench;
}
