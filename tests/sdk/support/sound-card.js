// Takes 16-bit mono sound on standard input, no faster than a sound card would, and keeps it in a file.
import { appendFileSync, readSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const [path, sampleRate] = process.argv.slice(2);
const piece = Buffer.alloc(1024);
for (let dueMs = performance.now(), count = readSync(0, piece); count > 0; count = readSync(0, piece)) {
  appendFileSync(path, piece.subarray(0, count));
  dueMs += (1000 * count) / 2 / sampleRate;
  await sleep(Math.max(0, dueMs - performance.now()));
}
