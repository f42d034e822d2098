/**
 * How many letters must be added, dropped, changed or swapped to turn one word into another, whatever their case.
 * The damerau-levenshtein package does this in the square of the longer word's length, and a long key fills the heap.
 */
export function editsBetween(first: string, second: string): number {
  const [from, to] = [first.toLowerCase(), second.toLowerCase()];
  // edits[i][j] is the answer for the first i letters of one word and the first j of the other.
  const edits = [Array.from({ length: to.length + 1 }, (_, length) => length)];
  for (let i = 1; i <= from.length; i++) {
    edits.push([i]);
    for (let j = 1; j <= to.length; j++) {
      const change = edits[i - 1][j - 1] + (from[i - 1] === to[j - 1] ? 0 : 1);
      const isSwap = i > 1 && j > 1 && from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
      edits[i].push(
        Math.min(edits[i - 1][j] + 1, edits[i][j - 1] + 1, change, isSwap ? edits[i - 2][j - 2] + 1 : change),
      );
    }
  }
  return edits[from.length][to.length];
}

/** The known word that is most like another. */
export function nearest(word: string, known: readonly string[]): string {
  return known.reduce((best, each) => (editsBetween(word, each) < editsBetween(word, best) ? each : best));
}
