import { Colour, Grid } from "rifle-range/engine";
import { describe, expect, it, vi } from "vitest";

describe("a grid", () => {
  const grid = new Grid(10, 30, 4, 3, 20);

  it("contains its cells' pixels, and none beyond any edge", () => {
    expect([9, 10, 89, 90].map((x) => grid.contains(x, 30))).toEqual([false, true, true, false]);
    expect([29, 30, 89, 90].map((y) => grid.contains(10, y))).toEqual([false, true, true, false]);
  });

  it("finds the cell under a point, and the middle of a cell", () => {
    expect([10, 29, 30, 89].map((x) => grid.columnAt(x))).toEqual([0, 0, 1, 3]);
    expect([30, 49, 50, 89].map((y) => grid.rowAt(y))).toEqual([0, 0, 1, 2]);
    expect([grid.centreX(3), grid.centreY(2)]).toEqual([80, 80]);
  });

  it("draws a cursor on a cell, with a dark line round it", () => {
    const frame = vi.fn();
    grid.drawCursor({ frame }, Colour.red, 1, 2);
    expect(frame.mock.calls).toEqual([
      [Colour.ink, 29, 69, 22, 22],
      [Colour.red, 30, 70, 20, 20, 2],
    ]);
  });
});
