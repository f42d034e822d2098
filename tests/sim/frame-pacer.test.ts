import { Random } from "engine/random";
import { FramePacer } from "sim/web/frame-pacer";
import { describe, expect, it } from "vitest";

/** The ticks of each frame of a minute, after three seconds, on a display whose clock jitters by up to a millisecond. */
function ticksAt(hertz) {
  const [pacer, random] = [new FramePacer(), new Random(1)];
  const ticks = Array.from({ length: Math.round(63 * hertz) }, (_, frame) =>
    pacer.ticksDue((frame * 1000) / hertz + random.below(1000) / 1000),
  );
  return ticks.slice(Math.round(3 * hertz));
}

describe("the page's clock", () => {
  it.each([60, 59.94])("runs one tick on every frame at %d Hz", (hertz) => {
    expect(new Set(ticksAt(hertz))).toEqual(new Set([1]));
  });

  it.each([30, 50, 75, 90, 120, 144, 165, 240])("keeps true speed at %d Hz", (hertz) => {
    expect(Math.abs(ticksAt(hertz).reduce((sum, ticks) => sum + ticks) - 3600)).toBeLessThan(4);
  });
});
