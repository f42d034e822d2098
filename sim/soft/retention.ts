import type { Retention } from "arcade/score-card";

/** For a host with tabs and files: up to ten games in progress in one table, and files that are 500 games old. */
export const BROWSER_RETENTION: Retention = Object.freeze({
  spareEntries: 10,
  endedGames: 500,
  listsEveryEnding: true,
});
