// Takes 16-bit mono sound from a named pipe, no faster than a sound card would, and keeps it in a file.
import { appendFileSync, openSync, readSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const [pipePath, path, sampleRate] = process.argv.slice(2);
console.log("Listening");
const pipe = openSync(pipePath, "r");
const piece = Buffer.alloc(1024);
for (let dueMs = performance.now(), count = readSync(pipe, piece); count > 0; count = readSync(pipe, piece)) {
  appendFileSync(path, piece.subarray(0, count));
  dueMs += (1000 * count) / 2 / sampleRate;
  if (dueMs > performance.now()) await sleep(dueMs - performance.now());
}
