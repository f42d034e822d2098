import { Random } from "engine/random";
import fc from "fast-check";
import { Bag } from "games/blocks/bag";
import { gravityOf } from "games/blocks/levels";
import { Phase } from "games/blocks/round";
import { SHAPES } from "games/blocks/shapes";
import { COLUMNS, HIDDEN_ROWS, ROWS, VISIBLE_ROWS } from "games/blocks/well";
import { describe, expect, it } from "vitest";
import { areFree, cellsOf, kindOf, pictureOf, roundWith, stack, ticksUntil } from "./support";

const numRuns = process.env.THOROUGH ? 5000 : 150;
const anyPiece = fc.constantFrom(..."IOTSZJL");

/** Ragged stacks, with overhangs and no full row. */
const anyRows = fc.array(
  fc
    .integer({ min: 1, max: 1022 })
    .map((bits) => bits.toString(2).padStart(10, "0").replace(/0/g, ".").replace(/1/g, "#")),
  { maxLength: 16, size: "max" },
);

const MOVES = {
  left: (round) => round.shift(-1),
  right: (round) => round.shift(1),
  turn: (round) => round.turn(),
  lower: (round) => {
    for (let tick = 0; tick < 6; tick++) round.step(true);
  },
  drop: (round) => round.drop(),
};

const hasLocked = (round) => () => round.phase !== Phase.falling;
const land = (round) => ticksUntil(round, () => round.piece.y === round.piece.landingY, true);

/** Stands a long piece in the right-hand column, and drops it. */
function dropLongOnTheRight(round) {
  round.piece.enter(kindOf("I"));
  round.turn();
  for (let step = 0; step < 5; step++) round.shift(1);
  round.drop();
}

describe("the pieces", () => {
  it("are the seven tetrominoes, in their nineteen different turns", () => {
    const outline = ({ cells, left, top }) => cells.map(({ x, y }) => `${x - left},${y - top}`).sort();
    const outlines = SHAPES.map((turns) => new Set(turns.map((shape) => outline(shape).join(" "))));
    expect(outlines.map((each) => each.size)).toEqual([2, 1, 4, 2, 2, 4, 4]);
    expect(new Set(outlines.flatMap((each) => [...each])).size).toBe(19);
    for (const shape of SHAPES.flat()) expect(new Set(outline(shape)).size).toBe(4);
  });

  it.each([
    ["I", ["...####..."]],
    ["O", ["....##....", "....##...."]],
    ["T", ["....#.....", "...###...."]],
    ["S", ["....##....", "...##....."]],
    ["Z", ["...##.....", "....##...."]],
    ["J", ["...#......", "...###...."]],
    ["L", [".....#....", "...###...."]],
  ])("%s enters in sight, in the middle, flat side down", (piece, rows) => {
    const round = roundWith({ piece });
    expect(cellsOf(round.piece).at(-1)[1]).toBe(HIDDEN_ROWS + 1);
    round.drop();
    expect(pictureOf(round.well)).toEqual(rows);
  });

  it("come in bags of all seven, shuffled afresh", () => {
    fc.assert(
      fc.property(fc.integer(), (seed) => {
        const bag = new Bag(new Random(seed));
        const bags = Array.from({ length: 8 }, () => Array.from({ length: 7 }, () => bag.deal()));
        for (const dealt of bags) expect(dealt.toSorted()).toEqual([0, 1, 2, 3, 4, 5, 6]);
        expect(new Set(bags.map(String)).size).toBeGreaterThan(4);
      }),
    );
  });

  it("enter as the preview said, and in the bag's order", () => {
    const round = roundWith({ seed: 9 });
    const bag = new Bag(new Random(9));
    expect(round.piece.kind).toBe(bag.deal());
    for (let count = 0; count < 8; count++) {
      const promised = round.nextKind;
      round.drop();
      ticksUntil(round, () => round.phase === Phase.falling);
      expect([round.piece.kind, promised]).toEqual([promised, bag.deal()]);
    }
  });
});

describe("the well", () => {
  it("is 10 by 20, and its walls stop a piece", () => {
    expect([COLUMNS, VISIBLE_ROWS]).toEqual([10, 20]);
    const round = roundWith({ piece: "O" });
    for (let step = 0; step < 20; step++) round.shift(-1);
    expect(cellsOf(round.piece)[0][0]).toBe(0);
    for (let step = 0; step < 20; step++) round.shift(1);
    expect(cellsOf(round.piece)[1][0]).toBe(9);
  });

  it("never lets a piece overlap anything, marks where it would land, and loses no crate", () => {
    const anyMoves = fc.array(fc.constantFrom(...Object.keys(MOVES), "lower", "turn"), { maxLength: 150, size: "max" });
    fc.assert(
      fc.property(anyRows, anyMoves, fc.integer(), (rows, moves, seed) => {
        let locks = 0;
        const round = roundWith({ rows, seed, on: { onLock: () => locks++ } });
        const count = (picture) => picture.join("").replaceAll(".", "").length;
        for (const move of moves) {
          MOVES[move](round);
          if (round.phase !== Phase.falling) continue;
          const { shape, x, landingY } = round.piece;
          let y = round.piece.y;
          expect(areFree(round.well, cellsOf({ shape, x, y }))).toBe(true);
          while (areFree(round.well, cellsOf({ shape, x, y: y + 1 }))) y++;
          expect(landingY).toBe(y);
          expect(count(pictureOf(round.well))).toBe(count(rows) + 4 * locks - 10 * round.lines);
        }
      }),
      { numRuns },
    );
  });
});

describe("turning", () => {
  it("goes clockwise", () => {
    const round = roundWith({ piece: "T" });
    round.turn();
    round.drop();
    expect(pictureOf(round.well)).toEqual(["....#.....", "....##....", "....#....."]);
  });

  it.each([..."IOTSZJL"])("brings %s back to its place after four turns in the open", (piece) => {
    const round = roundWith({ piece });
    const before = cellsOf(round.piece);
    for (let turn = 0; turn < 4; turn++) expect(round.piece.turn()).toBe(true);
    expect(cellsOf(round.piece)).toEqual(before);
  });

  it("kicks every piece off either wall, whichever way it faces", () => {
    for (const piece of "ITSZJL") {
      for (const side of [-1, 1]) {
        for (let turns = 0; turns < 4; turns++) {
          const round = roundWith({ piece });
          for (let turn = 0; turn < turns; turn++) round.turn();
          for (let step = 0; step < 9; step++) round.shift(side);
          expect(round.piece.turn(), `${piece} ${side} ${turns}`).toBe(true);
          expect(areFree(round.well, cellsOf(round.piece))).toBe(true);
        }
      }
    }
  });

  it("kicks off a wall when it turns back, as its mirror image does when it turns on", () => {
    const againstWall = (side) => {
      const round = roundWith({ piece: "T" });
      round.turn(-side);
      for (let shifts = 0; shifts < 6; shifts++) round.shift(side);
      round.turn(side);
      return cellsOf(round.piece);
    };
    const mirrored = againstWall(1).map(([column, row]) => [9 - column, row]);
    expect(againstWall(-1)).toEqual(mirrored.sort((a, b) => a[1] - b[1] || a[0] - b[0]));
    expect(againstWall(-1)).toContainEqual([0, expect.any(Number)]);
  });

  it("kicks a long piece up off the floor", () => {
    const round = roundWith({ piece: "I" });
    land(round);
    round.turn();
    expect(cellsOf(round.piece)).toEqual([20, 21, 22, 23].map((row) => [6, row]));
  });

  it("twists a T two rows down into a covered slot, for three lines", () => {
    const round = roundWith({
      piece: "T",
      rows: ["##........", "#.........", "#.########", "#..#######", "#.########"],
    });
    land(round);
    round.shift(-1);
    round.shift(-1);
    round.turn();
    round.drop();
    expect(round.lines).toBe(3);
  });

  it("is refused in a shaft, and changes nothing", () => {
    const round = roundWith({ piece: "I", rows: new Array(8).fill("#####.####") });
    round.turn();
    land(round);
    const before = cellsOf(round.piece);
    expect(round.piece.turn()).toBe(false);
    expect(cellsOf(round.piece)).toEqual(before);
  });

  it("never leaves a piece floating when it is dropped on the same tick", () => {
    const anyMoves = fc.array(fc.constantFrom("left", "right", "turn", "lower"), { maxLength: 30, size: "max" });
    fc.assert(
      fc.property(anyRows, anyPiece, anyMoves, (rows, piece, moves) => {
        const round = roundWith({ rows, piece });
        for (const move of moves) if (round.phase === Phase.falling) MOVES[move](round);
        fc.pre(round.phase === Phase.falling && round.pieces === 1);
        round.turn();
        round.drop();
        round.turn();
        const before = roundWith({ rows }).well;
        expect(areFree(before, cellsOf(round.piece))).toBe(true);
        expect(areFree(before, cellsOf({ ...round.piece, y: round.piece.y + 1 }))).toBe(false);
        for (const cell of cellsOf(round.piece)) expect(areFree(round.well, [cell])).toBe(false);
      }),
      { numRuns },
    );
  });
});

describe("the lock delay", () => {
  it("is half a second, lowered or not", () => {
    for (const isLowering of [false, true]) {
      const round = roundWith({ piece: "T" });
      land(round);
      expect(ticksUntil(round, hasLocked(round), isLowering)).toBe(30);
    }
  });

  it.each(["left", "turn"])("starts again after a %s move", (move) => {
    const round = roundWith({ piece: "O" });
    land(round);
    for (let tick = 0; tick < 25; tick++) round.step(false);
    MOVES[move](round);
    expect(ticksUntil(round, hasLocked(round))).toBeGreaterThanOrEqual(30);
  });

  it("does not start again for a push against the wall", () => {
    const round = roundWith({ piece: "O" });
    for (let step = 0; step < 4; step++) round.shift(-1);
    land(round);
    for (let tick = 0; tick < 25; tick++) round.step(false);
    round.shift(-1);
    expect(ticksUntil(round, hasLocked(round))).toBe(5);
  });

  it("starts again only 15 times, so sliding to and fro cannot stall", () => {
    const round = roundWith({ piece: "O" });
    land(round);
    let slides = 0;
    while (round.phase === Phase.falling && slides < 100) {
      round.shift(slides++ % 2 ? 1 : -1);
      for (let tick = 0; tick < 25 && round.phase === Phase.falling; tick++) round.step(false);
    }
    expect(slides).toBe(16);
  });

  it("does not lock a piece that slides off a ledge, and is whole again lower down", () => {
    const round = roundWith({ piece: "O", rows: ["...##.....", "...##....."] });
    land(round);
    for (let slide = 0; slide < 20; slide++) {
      round.shift(slide % 2 ? 1 : -1);
      round.step(false);
    }
    round.shift(1);
    expect(ticksUntil(round, hasLocked(round))).toBe(2 * 60 + 30);
    expect(pictureOf(round.well)).toEqual(["...####...", "...####..."]);
  });

  it("ends whatever is done over and over, at any pace and on any stack", () => {
    const anyHabit = fc.array(fc.constantFrom("left", "right", "turn"), { minLength: 1, maxLength: 8 });
    fc.assert(
      fc.property(anyRows, anyPiece, anyHabit, fc.integer({ min: 1, max: 29 }), (rows, piece, habit, pace) => {
        const round = roundWith({ rows, piece });
        land(round);
        let moves = 0;
        for (let tick = 0; tick < 3600 && round.phase === Phase.falling; tick++) {
          if (tick % pace === 0) MOVES[habit[moves++ % habit.length]](round);
          round.step(false);
        }
        expect(round.phase).not.toBe(Phase.falling);
      }),
      { numRuns },
    );
  });

  it("lets no kick climb once the resets are spent", () => {
    const round = roundWith({ piece: "I" });
    land(round);
    for (let slide = 0; slide < 15; slide++) {
      round.shift(slide % 2 ? 1 : -1);
      round.step(false);
    }
    expect(round.piece.turn()).toBe(false);
  });
});

describe("lines", () => {
  it.each([
    [0, 0],
    [1, 100],
    [2, 300],
    [3, 500],
    [4, 800],
  ])("%i at once score %i times the level", (lines, points) => {
    for (const level of [1, 7]) {
      const round = roundWith({ level, rows: new Array(lines).fill("#########.") });
      dropLongOnTheRight(round);
      expect([round.lines, round.score, round.fullLoads]).toEqual([lines, points * level, lines >> 2]);
    }
  });

  it("go even when they are apart, and the rest come down in order without filling gaps", () => {
    const round = roundWith({ rows: ["#.........", "#########.", "##.######.", "#########.", "####.####."] });
    dropLongOnTheRight(round);
    ticksUntil(round, () => round.phase === Phase.falling);
    expect(pictureOf(round.well)).toEqual(["#.........", "##.#######", "####.#####"]);
    expect(round.well.top).toBe(ROWS - 3);
  });

  it("raise the level at every ten, and score at the level before", () => {
    const round = roundWith();
    const seen = [];
    for (let clear = 0; clear < 5; clear++) {
      stack(round.well, new Array(4).fill("#########."));
      dropLongOnTheRight(round);
      ticksUntil(round, () => round.phase === Phase.falling);
      seen.push([round.lines, round.level, round.score]);
    }
    expect(seen).toEqual([
      [4, 1, 800],
      [8, 1, 1600],
      [12, 2, 2400],
      [16, 2, 4000],
      [20, 3, 5600],
    ]);
    expect(ticksUntil(round, () => round.piece.y === HIDDEN_ROWS + 1)).toBe(38);
  });
});

describe("gravity", () => {
  it("is a row a second on level 1, rises on each level to 20, and then holds", () => {
    const round = roundWith();
    expect(ticksUntil(round, () => round.piece.y === HIDDEN_ROWS + 5)).toBe(300);
    for (let level = 2; level <= 20; level++) expect(gravityOf(level)).toBeGreaterThan(gravityOf(level - 1));
    expect(gravityOf(99)).toBe(gravityOf(20));
  });

  it("lands a piece in one tick on level 20, on the stack and not through it, even when it is lowered", () => {
    const round = roundWith({ level: 20, piece: "O", rows: ["....#.....", "#........."] });
    round.step(true);
    expect(cellsOf(round.piece).at(-1)).toEqual([5, ROWS - 3]);
  });
});

describe("the end", () => {
  const tower = (height) => new Array(height).fill("....#.....");

  it("lets a piece enter half over the brim, and comes only when it cannot", () => {
    expect(roundWith({ rows: tower(19) }).phase).toBe(Phase.falling);
    const round = roundWith({ rows: tower(20) });
    expect(round.phase).toBe(Phase.over);
    round.drop();
    for (let tick = 0; tick < 100; tick++) round.step(false);
    expect(pictureOf(round.well)).toEqual(tower(20));
  });

  it("comes when a piece locks wholly above the brim", () => {
    const round = roundWith({ piece: "O", rows: new Array(20).fill("##........") });
    Object.assign(round.piece, { x: -1, y: HIDDEN_ROWS - 2, landingY: HIDDEN_ROWS - 2 });
    round.drop();
    expect(round.phase).toBe(Phase.over);
  });
});
