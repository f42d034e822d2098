import { PAUSE_HOLD_TICKS, TAP_TICKS } from "engine/input";
import { LOWER_HOLD_TICKS } from "games/blocks/controls";
import { blocksDefinition } from "games/blocks/definition";
import { Phase } from "games/blocks/rules";
import { describe, expect, it } from "vitest";
import { gameWith, pictureOf, stack } from "./support";

/** The frames, of so many, on which the piece changed column. */
function shiftFrames(handheld, piece, frames) {
  return Array.from({ length: frames }, (_, frame) => frame).filter(() => {
    const before = piece.x;
    handheld.frame();
    return piece.x !== before;
  });
}

describe("LEFT and RIGHT", () => {
  it("shift one column for a tap", () => {
    const { handheld, piece } = gameWith();
    handheld.hold("LEFT", 9);
    expect(piece.x).toBe(2);
    handheld.tap("RIGHT", "RIGHT");
    expect(piece.x).toBe(4);
  });

  it("shift at once, and repeat quickly after a delay", () => {
    const { handheld, piece } = gameWith();
    expect(shiftFrames(handheld.set("RIGHT", true), piece, 30)).toEqual([0, 11, 14, 17]);
  });

  it("follow the later of the two, and go back to the other after a delay", () => {
    const { handheld, piece } = gameWith();
    handheld.set("LEFT", true).run(30).set("RIGHT", true).run(12);
    expect(piece.x).toBe(2);
    expect(shiftFrames(handheld.set("RIGHT", false), piece, 20)).toEqual([11, 14]);
    expect(piece.x).toBe(0);
  });
});

describe("a keyboard's keys", () => {
  it("turn once, on the press of UP", () => {
    const { handheld, piece } = gameWith();
    handheld.set("UP", true).run(1);
    expect(piece.turns).toBe(1);
    handheld.run(40).set("UP", false).run(2);
    expect(piece.turns).toBe(1);
  });

  it("turn back for Z", () => {
    const { handheld, piece } = gameWith();
    handheld.type("Z").run(9);
    expect(piece.turns).toBe(3);
    handheld.tap("UP");
    expect(piece.turns).toBe(0);
  });

  it("lower from the press of DOWN to its release", () => {
    const { handheld, piece } = gameWith();
    const { y } = piece;
    handheld.hold("DOWN", 10).run(10);
    expect([piece.turns, piece.y]).toEqual([0, y + 5]);
  });

  it("drop for the space bar, which is a tap of GO within one tick", () => {
    const { handheld, rules } = gameWith("O");
    expect(blocksDefinition.spaceTapsGo).toBe(true);
    handheld.set("GO", true).set("GO", false).run(2);
    expect(pictureOf(rules.well)).toEqual(["....##....", "....##...."]);
  });
});

describe("SHOOT", () => {
  it("turns for a tap, and does not lower", () => {
    const { handheld, piece } = gameWith();
    const { y } = piece;
    handheld.hold("SHOOT", LOWER_HOLD_TICKS);
    expect([piece.turns, piece.y]).toEqual([1, y]);
  });

  it.each([1, 21])("lowers without turning when held %i ticks longer", (extra) => {
    const { handheld, piece } = gameWith();
    const { y } = piece;
    handheld.hold("SHOOT", LOWER_HOLD_TICKS + extra).run(5);
    expect([piece.turns, piece.y]).toEqual([0, y + (extra >> 1)]);
  });

  it.each(["SHOOT", "DOWN"])("does not lower the next piece with the same hold of %s", (button) => {
    const { handheld, rules, piece } = gameWith();
    handheld.set(button, true).runUntil(() => rules.pieces === 2);
    const { y } = piece;
    handheld.run(30);
    expect(piece.y).toBe(y);
  });

  it("lowers the next piece with a hold that began during a clear", () => {
    const { handheld, rules, piece } = gameWith("I");
    stack(rules.well, ["###....###"]);
    handheld
      .tap("GO")
      .set("SHOOT", true)
      .runUntil(() => rules.pieces === 2);
    const { y } = piece;
    handheld.run(10);
    expect(piece.y).toBe(y + 5);
  });
});

describe("GO", () => {
  it("drops and locks the piece when it comes up", () => {
    const { handheld, rules } = gameWith("O");
    handheld.set("GO", true).run(5);
    expect(pictureOf(rules.well)).toEqual([]);
    handheld.set("GO", false).run(1);
    expect(pictureOf(rules.well)).toEqual(["....##....", "....##...."]);
  });

  it("drops where it was pressed, though a direction is still held", () => {
    const { handheld, rules } = gameWith("I");
    handheld.set("RIGHT", true).run(5).hold("GO", 20);
    expect(pictureOf(rules.well)).toEqual(["....####.."]);
  });

  it("does not drop the next piece when pressed between two", () => {
    const { handheld, rules } = gameWith("O");
    handheld.tap("GO").hold("GO", 20).run(20);
    expect([rules.pieces, pictureOf(rules.well).length]).toEqual([2, 2]);
  });

  it.each(["calm", "gale"])("never drops or even lowers a piece by pausing and resuming, in %s", (mode) => {
    const { handheld, rules, piece } = gameWith("T", { mode });
    const { y } = piece;
    handheld.hold("GO", PAUSE_HOLD_TICKS + 30).run(100);
    expect([handheld.screen, piece.y]).toEqual(["pause", y]);
    handheld.hold("GO", 2);
    expect([handheld.screen, rules.phase, piece.y, pictureOf(rules.well)]).toEqual(["play", Phase.falling, y, []]);
  });

  it("drops for a tap, pauses for a long hold, and does neither in between", () => {
    for (let ticks = TAP_TICKS - 3; ticks < PAUSE_HOLD_TICKS + 4; ticks++) {
      const { handheld, rules } = gameWith();
      handheld.hold("GO", ticks);
      expect(pictureOf(rules.well).length > 0, `${ticks} ticks`).toBe(ticks <= TAP_TICKS);
      expect(handheld.screen, `${ticks} ticks`).toBe(ticks > PAUSE_HOLD_TICKS ? "pause" : "play");
    }
  });

  it("owes nothing for a pause that SHOOT ends", () => {
    const { handheld, piece } = gameWith("T", { mode: "gale" });
    const { y } = piece;
    handheld.pause().calmDown().tap("SHOOT");
    expect([handheld.screen, piece.y]).toEqual(["play", y]);
  });

  it("does not lock a resting piece on the way to a pause", () => {
    const { handheld, rules, piece } = gameWith("T", { mode: "gale" });
    handheld.runUntil(() => piece.y === piece.landingY).run(25);
    handheld.pause().tap("GO");
    expect(rules.phase).toBe(Phase.falling);
  });
});

describe("the pointer", () => {
  it("turns for a tap", () => {
    const { handheld, piece } = gameWith();
    handheld.point("down", 160, 100).run(3).point("up", 163, 102).run(1);
    expect([piece.turns, piece.x]).toEqual([1, 3]);
  });

  it("shifts a column for each ten pixels of a drag, and does not turn", () => {
    const { handheld, piece } = gameWith();
    handheld.point("down", 160, 100).run(1).point("move", 195, 104).run(6);
    expect(piece.x).toBe(6);
    handheld.point("move", 160, 100).run(6).point("up", 160, 100).run(1);
    expect([piece.x, piece.turns, piece.y]).toEqual([3, 0, 4]);
  });

  it("shifts all the way for a flick that ends within a tick", () => {
    const { handheld, piece } = gameWith();
    handheld.point("down", 160, 100).run(1).point("up", 195, 100).run(1);
    expect(piece.x).toBe(6);
  });

  it("drops for a stroke down, unmoved by its drift", () => {
    const { handheld, rules } = gameWith("I");
    handheld.point("down", 160, 60).run(1).point("move", 175, 120).run(3).point("up", 175, 120).run(1);
    expect(pictureOf(rules.well)).toEqual(["...####..."]);
  });

  it("does not drop a later piece than the one that the stroke began on", () => {
    const { handheld, rules } = gameWith("I", { mode: "gale" });
    handheld.point("down", 160, 60).run(1).point("move", 160, 120);
    handheld
      .runUntil(() => rules.pieces === 2)
      .point("up", 160, 120)
      .run(1);
    expect(pictureOf(rules.well)).toEqual(["...####..."]);
  });
});
