import { Random } from "engine/random";
import fc from "fast-check";
import { Bag } from "games/blocks/bag";
import { gravityOf, Phase } from "games/blocks/rules";
import { SHAPES } from "games/blocks/shapes";
import { COLUMNS, HIDDEN_ROWS, ROWS, VISIBLE_ROWS } from "games/blocks/well";
import { describe, expect, it } from "vitest";
import { areFree, cellsOf, kindOf, pictureOf, rulesWith, stack, ticksUntil } from "./support";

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
  left: (rules) => rules.shift(-1),
  right: (rules) => rules.shift(1),
  turn: (rules) => rules.turn(),
  lower: (rules) => {
    for (let tick = 0; tick < 6; tick++) rules.step(true);
  },
  drop: (rules) => rules.drop(),
};

const hasLocked = (rules) => () => rules.phase !== Phase.falling;
const land = (rules) => ticksUntil(rules, () => rules.piece.y === rules.piece.landingY, true);

/** Stands a long piece in the right-hand column, and drops it. */
function dropLongOnTheRight(rules) {
  rules.piece.enter(kindOf("I"));
  rules.turn();
  for (let step = 0; step < 5; step++) rules.shift(1);
  rules.drop();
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
    const rules = rulesWith({ piece });
    expect(cellsOf(rules.piece).at(-1)[1]).toBe(HIDDEN_ROWS + 1);
    rules.drop();
    expect(pictureOf(rules.well)).toEqual(rows);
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
    const rules = rulesWith({ seed: 9 });
    const bag = new Bag(new Random(9));
    expect(rules.piece.kind).toBe(bag.deal());
    for (let count = 0; count < 8; count++) {
      const promised = rules.nextKind;
      rules.drop();
      ticksUntil(rules, () => rules.phase === Phase.falling);
      expect([rules.piece.kind, promised]).toEqual([promised, bag.deal()]);
    }
  });
});

describe("the well", () => {
  it("is 10 by 20, and its walls stop a piece", () => {
    expect([COLUMNS, VISIBLE_ROWS]).toEqual([10, 20]);
    const rules = rulesWith({ piece: "O" });
    for (let step = 0; step < 20; step++) rules.shift(-1);
    expect(cellsOf(rules.piece)[0][0]).toBe(0);
    for (let step = 0; step < 20; step++) rules.shift(1);
    expect(cellsOf(rules.piece)[1][0]).toBe(9);
  });

  it("never lets a piece overlap anything, marks where it would land, and loses no crate", () => {
    const anyMoves = fc.array(fc.constantFrom(...Object.keys(MOVES), "lower", "turn"), { maxLength: 150, size: "max" });
    fc.assert(
      fc.property(anyRows, anyMoves, fc.integer(), (rows, moves, seed) => {
        let locks = 0;
        const rules = rulesWith({ rows, seed, on: { onLock: () => locks++ } });
        const count = (picture) => picture.join("").replaceAll(".", "").length;
        for (const move of moves) {
          MOVES[move](rules);
          if (rules.phase !== Phase.falling) continue;
          const { shape, x, landingY } = rules.piece;
          let y = rules.piece.y;
          expect(areFree(rules.well, cellsOf({ shape, x, y }))).toBe(true);
          while (areFree(rules.well, cellsOf({ shape, x, y: y + 1 }))) y++;
          expect(landingY).toBe(y);
          expect(count(pictureOf(rules.well))).toBe(count(rows) + 4 * locks - 10 * rules.lines);
        }
      }),
      { numRuns },
    );
  });
});

describe("turning", () => {
  it("goes clockwise", () => {
    const rules = rulesWith({ piece: "T" });
    rules.turn();
    rules.drop();
    expect(pictureOf(rules.well)).toEqual(["....#.....", "....##....", "....#....."]);
  });

  it.each([..."IOTSZJL"])("brings %s back to its place after four turns in the open", (piece) => {
    const rules = rulesWith({ piece });
    const before = cellsOf(rules.piece);
    for (let turn = 0; turn < 4; turn++) expect(rules.piece.turn()).toBe(true);
    expect(cellsOf(rules.piece)).toEqual(before);
  });

  it("kicks every piece off either wall, whichever way it faces", () => {
    for (const piece of "ITSZJL") {
      for (const side of [-1, 1]) {
        for (let turns = 0; turns < 4; turns++) {
          const rules = rulesWith({ piece });
          for (let turn = 0; turn < turns; turn++) rules.turn();
          for (let step = 0; step < 9; step++) rules.shift(side);
          expect(rules.piece.turn(), `${piece} ${side} ${turns}`).toBe(true);
          expect(areFree(rules.well, cellsOf(rules.piece))).toBe(true);
        }
      }
    }
  });

  it("kicks off a wall when it turns back, as its mirror image does when it turns on", () => {
    const againstWall = (side) => {
      const rules = rulesWith({ piece: "T" });
      rules.turn(-side);
      for (let shifts = 0; shifts < 6; shifts++) rules.shift(side);
      rules.turn(side);
      return cellsOf(rules.piece);
    };
    const mirrored = againstWall(1).map(([column, row]) => [9 - column, row]);
    expect(againstWall(-1)).toEqual(mirrored.sort((a, b) => a[1] - b[1] || a[0] - b[0]));
    expect(againstWall(-1)).toContainEqual([0, expect.any(Number)]);
  });

  it("kicks a long piece up off the floor", () => {
    const rules = rulesWith({ piece: "I" });
    land(rules);
    rules.turn();
    expect(cellsOf(rules.piece)).toEqual([20, 21, 22, 23].map((row) => [6, row]));
  });

  it("twists a T two rows down into a covered slot, for three lines", () => {
    const rules = rulesWith({
      piece: "T",
      rows: ["##........", "#.........", "#.########", "#..#######", "#.########"],
    });
    land(rules);
    rules.shift(-1);
    rules.shift(-1);
    rules.turn();
    rules.drop();
    expect(rules.lines).toBe(3);
  });

  it("is refused in a shaft, and changes nothing", () => {
    const rules = rulesWith({ piece: "I", rows: new Array(8).fill("#####.####") });
    rules.turn();
    land(rules);
    const before = cellsOf(rules.piece);
    expect(rules.piece.turn()).toBe(false);
    expect(cellsOf(rules.piece)).toEqual(before);
  });

  it("never leaves a piece floating when it is dropped on the same tick", () => {
    const anyMoves = fc.array(fc.constantFrom("left", "right", "turn", "lower"), { maxLength: 30, size: "max" });
    fc.assert(
      fc.property(anyRows, anyPiece, anyMoves, (rows, piece, moves) => {
        const rules = rulesWith({ rows, piece });
        for (const move of moves) if (rules.phase === Phase.falling) MOVES[move](rules);
        fc.pre(rules.phase === Phase.falling && rules.pieces === 1);
        rules.turn();
        rules.drop();
        rules.turn();
        const before = rulesWith({ rows }).well;
        expect(areFree(before, cellsOf(rules.piece))).toBe(true);
        expect(areFree(before, cellsOf({ ...rules.piece, y: rules.piece.y + 1 }))).toBe(false);
        for (const cell of cellsOf(rules.piece)) expect(areFree(rules.well, [cell])).toBe(false);
      }),
      { numRuns },
    );
  });
});

describe("the lock delay", () => {
  it("is half a second, lowered or not", () => {
    for (const isLowering of [false, true]) {
      const rules = rulesWith({ piece: "T" });
      land(rules);
      expect(ticksUntil(rules, hasLocked(rules), isLowering)).toBe(30);
    }
  });

  it.each(["left", "turn"])("starts again after a %s move", (move) => {
    const rules = rulesWith({ piece: "O" });
    land(rules);
    for (let tick = 0; tick < 25; tick++) rules.step(false);
    MOVES[move](rules);
    expect(ticksUntil(rules, hasLocked(rules))).toBeGreaterThanOrEqual(30);
  });

  it("does not start again for a push against the wall", () => {
    const rules = rulesWith({ piece: "O" });
    for (let step = 0; step < 4; step++) rules.shift(-1);
    land(rules);
    for (let tick = 0; tick < 25; tick++) rules.step(false);
    rules.shift(-1);
    expect(ticksUntil(rules, hasLocked(rules))).toBe(5);
  });

  it("starts again only 15 times, so sliding to and fro cannot stall", () => {
    const rules = rulesWith({ piece: "O" });
    land(rules);
    let slides = 0;
    while (rules.phase === Phase.falling && slides < 100) {
      rules.shift(slides++ % 2 ? 1 : -1);
      for (let tick = 0; tick < 25 && rules.phase === Phase.falling; tick++) rules.step(false);
    }
    expect(slides).toBe(16);
  });

  it("does not lock a piece that slides off a ledge, and is whole again lower down", () => {
    const rules = rulesWith({ piece: "O", rows: ["...##.....", "...##....."] });
    land(rules);
    for (let slide = 0; slide < 20; slide++) {
      rules.shift(slide % 2 ? 1 : -1);
      rules.step(false);
    }
    rules.shift(1);
    expect(ticksUntil(rules, hasLocked(rules))).toBe(2 * 60 + 30);
    expect(pictureOf(rules.well)).toEqual(["...####...", "...####..."]);
  });

  it("ends whatever is done over and over, at any pace and on any stack", () => {
    const anyHabit = fc.array(fc.constantFrom("left", "right", "turn"), { minLength: 1, maxLength: 8 });
    fc.assert(
      fc.property(anyRows, anyPiece, anyHabit, fc.integer({ min: 1, max: 29 }), (rows, piece, habit, pace) => {
        const rules = rulesWith({ rows, piece });
        land(rules);
        let moves = 0;
        for (let tick = 0; tick < 3600 && rules.phase === Phase.falling; tick++) {
          if (tick % pace === 0) MOVES[habit[moves++ % habit.length]](rules);
          rules.step(false);
        }
        expect(rules.phase).not.toBe(Phase.falling);
      }),
      { numRuns },
    );
  });

  it("lets no kick climb once the resets are spent", () => {
    const rules = rulesWith({ piece: "I" });
    land(rules);
    for (let slide = 0; slide < 15; slide++) {
      rules.shift(slide % 2 ? 1 : -1);
      rules.step(false);
    }
    expect(rules.piece.turn()).toBe(false);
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
      const rules = rulesWith({ level, rows: new Array(lines).fill("#########.") });
      dropLongOnTheRight(rules);
      expect([rules.lines, rules.score, rules.fullLoads]).toEqual([lines, points * level, lines >> 2]);
    }
  });

  it("go even when they are apart, and the rest come down in order without filling gaps", () => {
    const rules = rulesWith({ rows: ["#.........", "#########.", "##.######.", "#########.", "####.####."] });
    dropLongOnTheRight(rules);
    ticksUntil(rules, () => rules.phase === Phase.falling);
    expect(pictureOf(rules.well)).toEqual(["#.........", "##.#######", "####.#####"]);
    expect(rules.well.top).toBe(ROWS - 3);
  });

  it("raise the level at every ten, and score at the level before", () => {
    const rules = rulesWith();
    const seen = [];
    for (let clear = 0; clear < 5; clear++) {
      stack(rules.well, new Array(4).fill("#########."));
      dropLongOnTheRight(rules);
      ticksUntil(rules, () => rules.phase === Phase.falling);
      seen.push([rules.lines, rules.level, rules.score]);
    }
    expect(seen).toEqual([
      [4, 1, 800],
      [8, 1, 1600],
      [12, 2, 2400],
      [16, 2, 4000],
      [20, 3, 5600],
    ]);
    expect(ticksUntil(rules, () => rules.piece.y === HIDDEN_ROWS + 1)).toBe(38);
  });
});

describe("gravity", () => {
  it("is a row a second on level 1, rises on each level to 20, and then holds", () => {
    const rules = rulesWith();
    expect(ticksUntil(rules, () => rules.piece.y === HIDDEN_ROWS + 5)).toBe(300);
    for (let level = 2; level <= 20; level++) expect(gravityOf(level)).toBeGreaterThan(gravityOf(level - 1));
    expect(gravityOf(99)).toBe(gravityOf(20));
  });

  it("lands a piece in one tick on level 20, on the stack and not through it, even when it is lowered", () => {
    const rules = rulesWith({ level: 20, piece: "O", rows: ["....#.....", "#........."] });
    rules.step(true);
    expect(cellsOf(rules.piece).at(-1)).toEqual([5, ROWS - 3]);
  });
});

describe("the end", () => {
  const tower = (height) => new Array(height).fill("....#.....");

  it("lets a piece enter half over the brim, and comes only when it cannot", () => {
    expect(rulesWith({ rows: tower(19) }).phase).toBe(Phase.falling);
    const rules = rulesWith({ rows: tower(20) });
    expect(rules.phase).toBe(Phase.over);
    rules.drop();
    for (let tick = 0; tick < 100; tick++) rules.step(false);
    expect(pictureOf(rules.well)).toEqual(tower(20));
  });

  it("comes when a piece locks wholly above the brim", () => {
    const rules = rulesWith({ piece: "O", rows: new Array(20).fill("##........") });
    Object.assign(rules.piece, { x: -1, y: HIDDEN_ROWS - 2, landingY: HIDDEN_ROWS - 2 });
    rules.drop();
    expect(rules.phase).toBe(Phase.over);
  });
});
