import { CATALOGUE } from "catalogue";
import type { GameDefinition } from "engine/game";
import { CHANGES_PATH, LINEUP_ELEMENT, type PageLineup, runScript } from "sim/soft/added-game";
import { fromBase64 } from "sim/soft/replay";
import type { SoftAssets } from "sim/soft/soft-assets";
import { showTypeErrors } from "./faults";
import { fetchAssets } from "./fetch-assets";

/** The games on the page, with their art. */
export interface Lineup {
  readonly games: readonly GameDefinition[];
  readonly assets: SoftAssets;
  /** The game to go straight into. */
  readonly start?: GameDefinition;
}

/** The built-in games, unless `play` has put others in the page. Then the page reloads whenever those change. */
export async function loadLineup(): Promise<Lineup> {
  const element = document.getElementById(LINEUP_ELEMENT);
  if (element === null) return { games: CATALOGUE, assets: await fetchAssets() };
  new EventSource(CHANGES_PATH).addEventListener("message", ({ data }) => {
    if (data !== element.dataset.version) location.reload();
  });
  const { builtIn, added, start, error, typeErrors = [] }: PageLineup = JSON.parse(element.textContent ?? "");
  if (error !== undefined) throw new Error(`mend this and save.\n${error}`);
  if (typeErrors.length > 0) showTypeErrors(typeErrors);
  const sheets = added.map(({ name, sheet }) => ({ name, file: fromBase64(sheet) }));
  const games = [
    ...added.map(({ script }) => runScript(script).definition),
    ...CATALOGUE.filter(({ id }) => builtIn.includes(id)),
  ];
  const assets = (await fetchAssets()).withSheets(sheets);
  return { games, assets, start: games.find(({ id }) => id === start) };
}
