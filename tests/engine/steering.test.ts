import { Input } from "engine/input";
import { Steering } from "engine/widgets/steering";
import { describe, expect, it } from "vitest";

const [LEFT, RIGHT] = [0, 2];

/** Steers by some reports, one a tick. Gives the direction after each, or the goal while the pointer has one. */
function steer(follows, options, reports) {
  const input = new Input();
  const steering = new Steering(input, follows, options);
  return reports.map(([what, value]) => {
    if (typeof what === "string") input.setPointer(what, value, 100);
    else input.setButton(what, value);
    input.step();
    steering.step();
    return steering.isPointing ? steering.goalX : steering.direction;
  });
}

describe("steering", () => {
  it.each([
    ["hover", [40, 50, 60, 60, 70]],
    ["drag", [0, 50, 60, 0, 0]],
    ["press", [0, 50, 60, 60, 60]],
  ])("follows a pointer by %s", (follows, goals) => {
    const reports = ["move", "down", "move", "up", "move"].map((action, at) => [action, [40, 50, 60, 60, 70][at]]);
    expect(steer(follows, {}, reports)).toEqual(goals);
  });

  it.each([
    [false, [-1, 1, -1]],
    [true, [-1, 0, -1]],
  ])("gives both buttons to the later, unless they hold still (%s)", (bothHoldStill, directions) => {
    const reports = [LEFT, RIGHT, RIGHT].map((button, at) => [button, at < 2]);
    expect(steer("hover", { bothHoldStill }, reports)).toEqual(directions);
  });

  it("ignores the pointer under a held button, and until it moves again", () => {
    const reports = [
      ["move", 40],
      [RIGHT, true],
      ["move", 50],
      [RIGHT, false],
      ["move", 60],
    ];
    expect(steer("hover", {}, reports)).toEqual([40, 1, 1, 0, 60]);
  });

  it("keeps its goal while the pointer is busy", () => {
    const reports = [40, 300, 60].map((x) => ["move", x]);
    expect(steer("hover", { isPointerBusy: ({ x }) => x > 200 }, reports)).toEqual([40, 40, 60]);
  });
});
