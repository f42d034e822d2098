import type { AddedGame } from "./added-game";

/** How many of the lines that were never reached are listed. */
const LINES_LISTED = 12;

/** Says how much of a game's own code has run so far, and lists the first lines that have not. */
export function describeReach({ probed, probes, bundle }: AddedGame): string {
  const statements = probed.statements
    .map(({ at, line, column }) => ({ place: bundle.placeOf(line, column) ?? "", hasRun: probes.lastRun[at] > 0 }))
    // The rest is the bundler's own code, and that of pictures and maps.
    .filter(({ place }) => /\.[cm]?[jt]s:\d+$/.test(place));
  const missed = statements.filter(({ hasRun }) => !hasRun);
  if (missed.length === 0) return `Play reached all ${statements.length} statements of its code.`;
  const reached = statements.length - missed.length;
  const places = [...new Set(missed.map(({ place }) => place))];
  const more = places.length > LINES_LISTED ? `, and ${places.length - LINES_LISTED} more` : "";
  return (
    `Play reached ${Math.floor((100 * reached) / statements.length)}% of its code: ${reached} of ${statements.length} statements. ` +
    "To reach more, put a recording in its folder.\n" +
    `Not reached: ${places.slice(0, LINES_LISTED).join(", ")}${more}.`
  );
}
