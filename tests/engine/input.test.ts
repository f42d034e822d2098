import { Input } from "engine/input";
import { describe, expect, it } from "vitest";

/** What something reads on each of the next ticks. */
function watch(input, ticks, read) {
  return Array.from({ length: ticks }, () => {
    input.step();
    return read();
  });
}

describe("input", () => {
  it("gives each edge of two taps inside one frame a tick of its own", () => {
    const input = new Input();
    for (const isDown of [true, false, true, false]) input.setButton(1, isDown);
    const seen = watch(input, 5, () => (input.shoot.pressed ? "down" : input.shoot.released ? "up" : ""));
    expect(seen).toEqual(["down", "up", "down", "up", ""]);
  });

  it("ends at the right level after a flood of edges", () => {
    const input = new Input();
    for (let edge = 0; edge < 101; edge++) input.setButton(0, edge % 2 === 0);
    expect(watch(input, 8, () => input.left.down).slice(-2)).toEqual([true, true]);
  });

  it("repeats a held button after a delay", () => {
    const input = new Input();
    input.setButton(2, true);
    const ticks = watch(input, 33, () => input.right.repeated).flatMap((isOn, tick) => (isOn ? [tick] : []));
    expect(ticks).toEqual([0, 20, 26, 32]);
  });

  it("gives the held direction, and with both held the later one", () => {
    const input = new Input();
    const directions = [
      [0, true],
      [2, true],
      [0, false],
      [0, true],
      [2, false],
      [0, false],
    ].flatMap(([index, isDown]) => {
      input.setButton(index, isDown);
      return watch(input, 1, () => input.heldDirection);
    });
    expect(directions).toEqual([-1, 1, 1, -1, -1, 0]);
  });

  it("keeps a muted button lit, and silent until it is pressed again", () => {
    const input = new Input();
    input.setButton(3, true);
    input.step();
    input.mute();
    expect(watch(input, 40, () => input.go.down || input.go.repeated)).not.toContain(true);
    expect(input.lit).toBe(8);
    input.setButton(3, false);
    input.setButton(3, true);
    expect(watch(input, 2, () => [input.go.released, input.go.pressed])).toEqual([
      [false, false],
      [false, true],
    ]);
  });

  it.each([0, 1, 2, 3])("works button %i from a touch on its label, wherever the finger lifts", (index) => {
    const input = new Input();
    input.setPointer("down", index * 80 + 79, 239);
    expect(watch(input, 1, () => [input.lit, input.pointer.down])).toEqual([[1 << index, false]]);
    input.setPointer("up", -9, 400);
    expect(watch(input, 1, () => input.lit)).toEqual([0]);
  });

  it("ignores a press off the screen, and keeps a drag inside the scene", () => {
    const input = new Input();
    input.setPointer("down", 320, 10);
    expect(watch(input, 1, () => input.anyPressed)).toEqual([false]);
    input.setPointer("down", 10, 10);
    input.step();
    input.setPointer("move", -50, 900);
    expect(watch(input, 1, () => [input.pointer.x, input.pointer.y])).toEqual([[0, 221]]);
  });

  it("gives each press, release and right click the place where it happened, wherever the pointer went next", () => {
    const input = new Input();
    const { pointer } = input;
    ["down", "up", "down", "up", "right", "move"].forEach((action, index) => {
      input.setPointer(action, 10 * (index + 1), 50);
    });
    const edge = () => (pointer.pressed ? "down" : pointer.released ? "up" : pointer.rightClicked ? "right" : "move");
    const seen = watch(input, 6, () => `${edge()} ${pointer.x}`);
    expect(seen).toEqual(["down 10", "up 20", "down 30", "up 40", "right 50", "move 60"]);
  });

  it("presses no key when a finger that is steering slides onto a label and lifts there", () => {
    const input = new Input();
    const seen = ["down", "move", "up"].flatMap((action) => {
      input.setPointer(action, 120, action === "down" ? 100 : 235);
      return watch(input, 1, () => input.lit);
    });
    expect([seen, input.pointer.released]).toEqual([[0, 0, 0], true]);
  });

  it("shows a digit and a right click for one tick", () => {
    const input = new Input();
    input.type("4");
    input.setPointer("right", 5, 5);
    expect(watch(input, 2, () => [input.digit, input.pointer.rightClicked])).toEqual([
      [4, true],
      [0, false],
    ]);
  });
});
