import { Stage } from "engine/stage";
import { fit, printable, wrapText } from "engine/text";
import fc from "fast-check";
import { diskAssets } from "sim/headless/disk-assets";
import { SoftDisplay } from "sim/soft/soft-display";
import { describe, expect, it } from "vitest";

const stage = new Stage(new SoftDisplay(diskAssets).surface);
const texts = fc.string({
  unit: fc.oneof(fc.constantFrom(..."Wi  é"), fc.string({ unit: "binary", maxLength: 1 })),
  maxLength: 80,
});

describe("text", () => {
  it("keeps what the fonts have, and finds stand-ins for the rest", () => {
    expect(printable("Zoë’s Łódź\t猫")).toBe("Zoë's Lódz ?");
  });

  it("fits any text to any width, and wraps it without losing a letter", () => {
    fc.assert(
      fc.property(texts, fc.integer({ min: 20, max: 300 }), (raw, width) => {
        const text = printable(raw);
        expect(stage.measure(fit(stage, text, width))).toBeLessThanOrEqual(width);
        expect(stage.measure(fit(stage, text, width, "tiny"), "tiny")).toBeLessThanOrEqual(width);
        const lines = wrapText(stage, text, width);
        for (const line of lines) expect(stage.measure(line)).toBeLessThanOrEqual(width);
        expect(lines.join("").replaceAll(" ", "")).toBe(text.replaceAll(" ", ""));
      }),
    );
  });
});
