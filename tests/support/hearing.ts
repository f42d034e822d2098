/** The runs of equal samples in a square wave, which are its half cycles and its silences. */
function runsOf(samples) {
  const runs = [];
  for (const level of samples) {
    if (runs.at(-1)?.level === level) runs.at(-1).length++;
    else runs.push({ level, length: 1 });
  }
  return runs;
}

/** The notes in a recording of square waves, each as { hertz, ms }. A half cycle that joins two notes belongs to neither. */
export function notesIn(samples, sampleRate) {
  const groups = [[]];
  for (const { level, length } of runsOf(samples)) {
    const group = groups.at(-1);
    if (level === 0) groups.push([]);
    else if (group.every((other) => Math.abs(other - length) <= 1)) group.push(length);
    else groups.push([length]);
  }
  const sum = (lengths) => lengths.reduce((total, length) => total + length, 0);
  return groups
    .filter((group) => group.length >= 4)
    .map((group) => ({
      hertz: ((group.length - 2) * sampleRate) / (2 * sum(group.slice(1, -1))),
      ms: (1000 * sum(group)) / sampleRate,
    }));
}
