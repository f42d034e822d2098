import { Clock, MAX_TICKS_PER_FRAME } from "engine/clock";
import fc from "fast-check";
import { describe, expect, it } from "vitest";

describe("the clock", () => {
  it("keeps 60 ticks a second through uneven frames and the counter's wrap", () => {
    const starts = fc.constantFrom(0, 2 ** 31 - 700, 2 ** 32 - 700);
    fc.assert(
      fc.property(starts, fc.array(fc.nat(50), { minLength: 60, maxLength: 200 }), (start, gaps) => {
        const clock = new Clock(start | 0);
        let elapsed = 0;
        let ticks = 0;
        for (const gap of gaps) {
          elapsed += gap;
          ticks += clock.ticksDue((start + elapsed) | 0);
        }
        expect(ticks).toBe(Math.floor((elapsed * 60) / 1000));
      }),
    );
  });

  it("spaces frames 16 or 17 ms apart for a host that sleeps until each is due, however long they take", () => {
    fc.assert(
      fc.property(fc.array(fc.nat(16), { minLength: 30 }), (costs) => {
        let startMs = 2 ** 31 - 100;
        const clock = new Clock(startMs | 0);
        for (const cost of costs) {
          const gap = cost + clock.msToNextTick((startMs + cost) | 0);
          startMs += gap;
          expect([[16, 17].includes(gap), clock.ticksDue(startMs | 0)]).toEqual([true, 1]);
        }
      }),
    );
  });

  it("catches up a bounded number of ticks after a stall, and then drops the rest", () => {
    const clock = new Clock(0);
    expect([clock.ticksDue(60_000), clock.ticksDue(60_017)]).toEqual([MAX_TICKS_PER_FRAME, 1]);
  });
});
