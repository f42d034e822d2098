import { ART } from "arcade/art";
import { FRAME_MARKS } from "engine/surface";
import { Colour, NO_TILE, rgb } from "rifle-range/engine";
import { diskAssets } from "sim/headless/disk-assets";
import { hashScreen } from "sim/soft/rgb565";
import { SoftDisplay } from "sim/soft/soft-display";
import { BAD_CALLS } from "tests/fixtures/marks/bad-calls";
import { describe, expect, it } from "vitest";

/** Draws over black, and gives the display. */
function drawn(draw) {
  const display = new SoftDisplay(diskAssets);
  display.begin();
  display.setRows(0, 240);
  display.surface.box(0, 0, 0, 320, 240);
  draw(display.surface);
  display.show();
  return display;
}

const looksOf = (draw) => hashScreen(drawn(draw).pixels);
const rowsOf = ({ pixels }, width, height) =>
  Array.from({ length: height }, (_, y) => [...pixels.subarray(320 * y, 320 * y + width)]);

describe("the reference painter", () => {
  it("paints boxes and frames from the back, through the camera and the clip", () => {
    const display = drawn((surface) => {
      surface.frame(1, 0, 0, 5, 4);
      surface.camera(100, 50);
      surface.clip(102, 51, 9, 1);
      surface.box(2, 101.9, 50, 3, 9);
      surface.clip();
      surface.box(3, 100, 53, 1, 1);
    });
    expect(rowsOf(display, 6, 4).map((row) => row.join(""))).toEqual(["111110", "102210", "100010", "311110"]);
  });

  it("flips a picture left to right", () => {
    const { width, height } = ART.logo[0];
    const [plain, flipped] = [false, true].map((isFlipped) =>
      rowsOf(
        drawn((surface) => surface.picture(ART.logo[0], 0, 0, isFlipped)),
        width,
        height,
      ),
    );
    expect(flipped).not.toEqual(plain);
    expect(flipped).toEqual(plain.map((row) => row.toReversed()));
  });

  it("draws a pattern and a grid as their pictures would be drawn one by one", () => {
    const [gold, silver] = ART.medals;
    const oneByOne = (...places) => looksOf((surface) => places.map((place) => surface.picture(...place)));
    expect(looksOf((surface) => surface.pattern(gold, -4, 5, 18, 11))).toBe(oneByOne([gold, -4, 5], [gold, 5, 5]));
    expect(looksOf((surface) => surface.grid(ART.medals, Uint8Array.of(1, NO_TILE, NO_TILE, 0), 2, -4, 5))).toBe(
      oneByOne([silver, -4, 5], [gold, 5, 16]),
    );
  });

  it.each([
    [0, {}, "0"],
    [-0.5, {}, "0"],
    [-12.9, { digits: 4 }, "-0012"],
    [2 ** 53 - 1, {}, "9007199254740991"],
    [75, { prefix: "Hit ", suffix: "%" }, "Hit 75%"],
  ])("writes the number %d, with %j, as %s", (value, style, text) => {
    expect(drawn((surface) => surface.number(value, 0, 0, style)).texts).toEqual([text]);
  });

  it("holds a full frame, counts nothing that is off the screen, and refuses one mark more", () => {
    const boxes = (count) => (surface) => {
      for (let left = count; left > 0; left--) for (const x of [-9, 9]) surface.box(Colour.red, x, 9, 1, 1);
    };
    expect(drawn(boxes(FRAME_MARKS - 1)).marks).toHaveLength(FRAME_MARKS);
    expect(() => drawn(boxes(FRAME_MARKS))).toThrow("too much is drawn: a frame holds 1280 marks");
  });

  it("refuses every bad call by name", () => {
    for (const [call, message] of BAD_CALLS) expect(() => drawn(call), String(call)).toThrow(message);
  });

  it("makes any colour, and refuses a level that is out of range", () => {
    expect([rgb(255, 0, 0), rgb(0, 255, 0), rgb(0, 0, 255)]).toEqual([0xf800, 0x07e0, 0x001f]);
    for (const level of [-1, 256, Number.NaN, undefined]) expect(() => rgb(0, level, 0)).toThrow("from 0 to 255");
  });
});
