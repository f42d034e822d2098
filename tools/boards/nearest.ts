import damerauLevenshtein from "damerau-levenshtein";

/** No known key is this long. The comparison takes memory in the square of a word's length, so it stops here. */
const MAX_COMPARED_LENGTH = 64;

/** How many letters must be added, dropped, changed or swapped to turn a word into a known one, whatever their case. */
export function editsBetween(word: string, known: string): number {
  return damerauLevenshtein(word.slice(0, MAX_COMPARED_LENGTH).toLowerCase(), known.toLowerCase()).steps;
}

/** The known word that is most like another. */
export function nearest(word: string, known: readonly string[]): string {
  return known.reduce((best, each) => (editsBetween(word, each) < editsBetween(word, best) ? each : best));
}
