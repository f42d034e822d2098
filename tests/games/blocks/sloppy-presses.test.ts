import { PAUSE_HOLD_TICKS, TAP_TICKS } from "engine/input";
import fc from "fast-check";
import { LATE_DROP_TICKS, SHIFT_DELAY_TICKS } from "games/blocks/controls";
import { ENTRY_X } from "games/blocks/piece";
import { Phase } from "games/blocks/rules";
import { NO_CRATE } from "games/blocks/well";
import { describe, expect, it } from "vitest";
import { cellsOf, gameWith, pictureOf, rowsIn, stack } from "./support";

const numRuns = process.env.THOROUGH ? 3000 : 150;
const anyPiece = fc.constantFrom(..."IOTSZJL");
const anyMode = fc.constantFrom("calm", "breeze", "gale");
const anySide = fc.constantFrom("LEFT", "RIGHT");

/** How long a tap is down. A keyboard's space bar is up again before the next tick. */
const anyTap = fc.integer({ min: 0, max: TAP_TICKS });

/** The `[column, row]` of every crate in the stack, in reading order. */
const cratesOf = (well) =>
  rowsIn(well).flatMap((kinds, row) =>
    [...kinds].flatMap((kind, column) => (kind === NO_CRATE ? [] : [[column, row]])),
  );

/** Lowers the piece and leaves it, up to the tick on which it locks by itself. */
function letLock({ handheld, rules }) {
  handheld.set("DOWN", true).runUntil(() => rules.phase !== Phase.falling);
  return handheld.set("DOWN", false);
}

describe("a drop", () => {
  const GO_TICK = 20;
  const anyPresses = fc.array(
    fc.record({
      button: fc.constantFrom("LEFT", "RIGHT", "SHOOT", "UP", "DOWN"),
      from: fc.oneof(fc.nat(GO_TICK + TAP_TICKS), fc.integer({ min: GO_TICK - 1, max: GO_TICK + 1 })),
      ticks: fc.nat(30),
    }),
    { minLength: 1, maxLength: 6 },
  );

  it("lands on the marker that was showing for as long as GO was down, whatever else is pressed", () => {
    fc.assert(
      fc.property(anyPiece, anyMode, anyTap, anyPresses, (name, mode, tapTicks, others) => {
        const { handheld, rules, piece } = gameWith(name, { mode });
        const presses = [...others, { button: "GO", from: GO_TICK, ticks: tapTicks }];
        const markers = [];
        for (let tick = 0; rules.phase === Phase.falling; tick++) {
          if (tick > GO_TICK) markers.push(cellsOf({ ...piece, y: piece.landingY }));
          for (const { button, from, ticks } of presses) {
            if (tick === from) handheld.set(button, true);
            if (tick === from + ticks) handheld.set(button, false);
          }
          handheld.frame();
        }
        expect(markers).toEqual(new Array(Math.max(tapTicks, 1)).fill(cratesOf(rules.well)));
      }),
      { numRuns },
    );
  });

  it("looks the same with a shift that is pressed as GO comes up", () => {
    const screenAfter = (isShifted) => {
      const { handheld } = gameWith("T", { blind: false });
      handheld.set("GO", true).run(5).set("GO", false).set("RIGHT", isShifted).run(4).set("RIGHT", false).run(2);
      return Buffer.from(handheld.display.pixels.buffer);
    };
    expect(screenAfter(true).equals(screenAfter(false))).toBe(true);
  });

  it("by a stroke carries no shift or turn of the same tick", () => {
    const { handheld, rules } = gameWith("I");
    handheld.point("down", 160, 60).run(1).point("move", 160, 120).run(3).point("up", 160, 120);
    handheld.set("RIGHT", true).set("UP", true).run(1);
    expect(pictureOf(rules.well)).toEqual(["...####..."]);
  });

  it("that comes just after a piece has locked by itself spares the next, and a later one does not", () => {
    fc.assert(
      fc.property(
        anyPiece,
        anyMode,
        fc.nat(2 * LATE_DROP_TICKS),
        anyTap,
        fc.boolean(),
        (name, mode, wait, ticks, isStroke) => {
          const playing = gameWith(name, { mode });
          const handheld = letLock(playing).run(wait);
          if (!isStroke) handheld.hold("GO", ticks);
          else handheld.point("down", 160, 60).run(ticks).point("move", 160, 120).point("up", 160, 120);
          handheld.run(3);
          expect(cratesOf(playing.rules.well).length).toBe(wait < LATE_DROP_TICKS ? 4 : 8);
        },
      ),
      { numRuns },
    );
  });
});

describe("a fast player's move", () => {
  /** How each move is pressed, in no time at all, and the `[x, turns]` that it gives a piece that has just entered. */
  const MOVES = {
    LEFT: [(handheld) => handheld.set("LEFT", true).set("LEFT", false), [ENTRY_X - 1, 0]],
    RIGHT: [(handheld) => handheld.set("RIGHT", true).set("RIGHT", false), [ENTRY_X + 1, 0]],
    UP: [(handheld) => handheld.set("UP", true).set("UP", false), [ENTRY_X, 1]],
    SHOOT: [(handheld) => handheld.set("SHOOT", true).set("SHOOT", false), [ENTRY_X, 1]],
    Z: [(handheld) => handheld.apply([handheld.tick, "KEY", "Z"]), [ENTRY_X, 3]],
  };
  const anyMove = fc.constantFrom(...Object.keys(MOVES));

  it("goes to the next piece if it comes after the press of a drop, even while lines clear", () => {
    fc.assert(
      fc.property(anyMove, fc.nat(6), fc.nat(35), fc.boolean(), (move, tapTicks, delay, isClear) => {
        const { handheld, rules, piece } = gameWith("I");
        if (isClear) stack(rules.well, ["###....###"]);
        handheld.set("GO", true);
        for (let tick = 0; tick < 45; tick++) {
          if (tick === tapTicks) handheld.set("GO", false);
          if (tick === delay) MOVES[move][0](handheld);
          handheld.frame();
        }
        expect(pictureOf(rules.well)).toEqual(isClear ? [] : ["...####..."]);
        expect([rules.pieces, piece.x, piece.turns]).toEqual([2, ...MOVES[move][1]]);
      }),
      { numRuns },
    );
  });

  it.each(Object.keys(MOVES))(
    "goes to the dropped piece if %s comes just before the drop, in the same frame",
    (move) => {
      const { handheld, rules, piece } = gameWith("T");
      MOVES[move][0](handheld);
      handheld.set("GO", true).set("GO", false).run(1);
      expect([piece.x, piece.turns]).toEqual(MOVES[move][1]);
      const marker = cellsOf({ ...piece, y: piece.landingY });
      handheld.run(20);
      expect([cratesOf(rules.well), piece.x, piece.turns]).toEqual([marker, ENTRY_X, 0]);
    },
  );

  it.each([0, 1, 2, 5])(
    "repeats on the next piece, if an arrow is pressed %i frames after a drop and held",
    (delay) => {
      const { handheld, rules, piece } = gameWith("I");
      handheld.set("GO", true).set("GO", false).run(delay).set("LEFT", true);
      handheld.runUntil(() => rules.pieces === 2);
      expect(piece.x).toBe(ENTRY_X - 1);
      handheld.run(SHIFT_DELAY_TICKS);
      expect([pictureOf(rules.well), piece.x]).toEqual([["...####..."], ENTRY_X - 2]);
    },
  );

  it("is forgotten if the press of GO turns out to be a pause", () => {
    const { handheld, piece } = gameWith();
    handheld.set("GO", true).run(3).tap("LEFT").run(PAUSE_HOLD_TICKS).set("GO", false).run(1).tap("SHOOT").run(5);
    expect([handheld.screen, piece.x]).toEqual(["play", ENTRY_X]);
  });
});

describe("a held shift", () => {
  it("never moves the next piece, whether this one is dropped or locks by itself", () => {
    fc.assert(
      fc.property(anyPiece, anyMode, anySide, fc.nat(30), fc.option(anyTap), (name, mode, side, wait, tapTicks) => {
        const playing = gameWith(name, { mode });
        const { handheld, rules, piece } = playing;
        handheld.set(side, true).run(wait);
        if (tapTicks === null) letLock(playing);
        else handheld.hold("GO", tapTicks);
        handheld.runUntil(() => rules.pieces === 2).run(40);
        expect([rules.pieces, piece.x]).toEqual([2, ENTRY_X]);
      }),
      { numRuns },
    );
  });

  it.each([0, 3, 5])("that starts %i ticks after a lock waits until the next piece has been seen", (wait) => {
    const playing = gameWith();
    const { handheld, rules, piece } = playing;
    letLock(playing).run(wait).set("LEFT", true);
    handheld.runUntil(() => rules.pieces === 2).run(SHIFT_DELAY_TICKS - 1);
    expect(piece.x).toBe(ENTRY_X);
    handheld.run(1);
    expect(piece.x).toBe(ENTRY_X - 1);
  });
});

describe("GO held too long for a drop and too short for a pause", () => {
  const anyHold = fc.integer({ min: TAP_TICKS + 1, max: PAUSE_HOLD_TICKS });

  it("buys no time, however often", () => {
    const stateOf = ({ phase, pieces, piece, well }) => [phase, pieces, cellsOf(piece), pictureOf(well)];
    fc.assert(
      fc.property(anyMode, fc.array(fc.tuple(anyHold, fc.nat(3)), { minLength: 1, maxLength: 12 }), (mode, holds) => {
        const holder = gameWith("T", { mode });
        const idler = gameWith("T", { mode });
        for (const [ticks, gap] of holds) holder.handheld.hold("GO", ticks).run(gap);
        idler.handheld.run(holder.handheld.tick - idler.handheld.tick);
        expect(stateOf(holder.rules)).toEqual(stateOf(idler.rules));
      }),
      { numRuns },
    );
  });

  it("leaves every control working", () => {
    const { handheld, rules } = gameWith("I");
    handheld.hold("GO", TAP_TICKS + 5).tap("UP", "LEFT", "GO");
    expect(pictureOf(rules.well)).toEqual(new Array(4).fill("....#....."));
  });
});
