import { SAMPLE_RATE, SAMPLES_PER_MS, SquareWave } from "device/simulator/square-wave";
import { notesIn } from "tests/support/hearing";
import { describe, expect, it } from "vitest";

/** The SDK's buffers on Linux, which last 31.25 ms. */
const BUFFER = SAMPLE_RATE >> 5;

/** Plays changes of pitch, each [ms, hertz], into a device that asks for a buffer whenever it has played one. */
function record(changes, { startMs = 0, lengthMs = 2000, isAsking = () => true } = {}) {
  const wave = new SquareWave();
  wave.amplitude = 1000;
  const samples = [];
  const buffer = new Int16Array(BUFFER);
  for (let ms = 0, dueMs = 0; ms < lengthMs; ms++) {
    for (const [at, hertz] of changes) if (at === ms) wave.change(hertz, (startMs + ms) | 0);
    if (ms < dueMs) continue;
    dueMs += BUFFER / SAMPLES_PER_MS;
    if (!isAsking(ms)) continue;
    wave.follow((startMs + ms) | 0);
    wave.fill(buffer, BUFFER);
    samples.push(...buffer);
  }
  return notesIn(samples, SAMPLE_RATE);
}

/** Matches a note to within 1% of its pitch, and a few milliseconds of its length. */
const note = (hertz, ms) =>
  expect.toSatisfy((heard) => Math.abs(heard.hertz / hertz - 1) < 0.01 && Math.abs(heard.ms - ms) <= 4);

describe("mcsim's square wave", () => {
  it.each([1000, 2 ** 31 - 300, -300])("plays notes shorter than a buffer at their lengths, from %i ms", (startMs) => {
    const changes = [
      [200, 880],
      [217, 1319],
      [234, 1760],
      [251, 440],
      [451, 0],
    ];
    expect(record(changes, { startMs })).toEqual([note(880, 17), note(1319, 17), note(1760, 17), note(440, 200)]);
  });

  it("plays each note of a frame that caught up on several ticks", () => {
    const changes = [1000, 1500, 2000, 0].map((hertz) => [200, hertz]);
    expect(record(changes, { startMs: 1000 })).toEqual([note(1000, 16), note(1500, 16), note(2000, 16)]);
  });

  it("loses no note to a short stall", () => {
    const changes = [1000, 1500, 2000, 0].map((hertz, at) => [200 + 80 * at, hertz]);
    const heard = record(changes, { startMs: 1000, isAsking: (ms) => ms < 150 || ms > 550 });
    expect(heard).toEqual([note(1000, 16), note(1500, 16), note(2000, 16)]);
  });

  it("does not play what it missed during a long stall", () => {
    const missed = Array.from({ length: 50 }, (_, at) => [100 + 17 * at, at === 49 ? 0 : 500 + 10 * at]);
    const isAsking = (ms) => ms < 100 || ms > 1600;
    expect(record([...missed, [1700, 440], [1800, 0]], { startMs: 1000, isAsking })).toEqual([note(440, 100)]);
  });
});
