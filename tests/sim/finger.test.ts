import { Finger } from "sim/headless/bots/finger";
import { Handheld } from "sim/headless/handheld";
import { describe, expect, it } from "vitest";

/** Runs each wish until the finger has done it, and returns all that the handheld was told. */
function touchesOf(...wishes) {
  const handheld = new Handheld({ game: "blocks", blind: true });
  const finger = new Finger(handheld);
  for (const wish of wishes) handheld.runUntil(() => wish(finger), 100);
  return handheld.recording().events.map(([tick, , ...touch]) => [tick, ...touch]);
}

describe("a bot's finger", () => {
  it("lifts before it lands, and takes 300 ms to hop", () => {
    expect(
      touchesOf(
        (finger) => finger.land(100, 50),
        (finger) => finger.holdKey("SHOOT"),
        (finger) => finger.holdKey("SHOOT"),
      ),
    ).toEqual([
      [0, "down", 100, 50],
      [4, "up", 100, 50],
      [22, "down", 120, 231],
    ]);
  });

  it("taps one place again after 100 ms", () => {
    const tap = (finger) => finger.landOnKey("LEFT");
    expect(touchesOf(tap, tap).map(([tick]) => tick)).toEqual([0, 4, 10]);
  });

  it("slides no faster than 12 pixels a tick", () => {
    expect(
      touchesOf(
        (finger) => finger.slideTo(100, 50),
        (finger) => finger.slideTo(130, 50),
      ),
    ).toEqual([
      [0, "down", 100, 50],
      [1, "move", 112, 50],
      [2, "move", 124, 50],
      [3, "move", 130, 50],
    ]);
  });

  it("presses a key from the rows above its label, as on a board", () => {
    const rowOf = (y) => touchesOf((finger) => finger.land(40, y))[0][3];
    expect([199, 200].map(rowOf)).toEqual([199, 222]);
  });
});
