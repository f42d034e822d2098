import { ART } from "games/rifle-range/art";
import { BULLET_PIXELS_PER_TICK } from "games/rifle-range/bullet";
import { FAR, NEAR } from "games/rifle-range/gallery/acts";
import { COUNTER_Y } from "games/rifle-range/gallery/booth-view";
import { DOWN, RISING, UP } from "games/rifle-range/gallery/figure";
import { KINDS, WORD } from "games/rifle-range/gallery/kinds";
import { LEVELS, LEVELS_PER_SCENE } from "games/rifle-range/gallery/levels";
import { SCENES } from "games/rifle-range/gallery/scenes";
import { Turn } from "games/rifle-range/gallery/turn";
import { MUZZLE_Y, SLIDE_DELAY_TICKS, SLIDE_PIXELS } from "games/rifle-range/rifle";
import { Handheld } from "sim/headless/handheld";
import { REACTION_TICKS } from "sim/headless/reaction";
import { describe, expect, it } from "vitest";

const DEAF = { onHit() {}, onMiss() {}, onTheft() {}, onGoal() {} };

/** The rifle jumps to anywhere between these, so one of them is the worst place for any mark. */
const JUMP_LIMITS = [80, 240];

/** A mark must be open for this long at a stretch, and one that never leaves must open within the other time. */
const LEAST_OPEN_TICKS = 12;
const LONGEST_WAIT_TICKS = 8 * 60;

/** Every figure of a stage on every tick, with nobody shooting. */
function filmOf(level, seed) {
  const turn = new Turn(level, seed, DEAF);
  const film = [];
  while (!turn.isOver) {
    turn.step();
    film.push(
      turn.figures.map(({ name, kind, state, x, y, facesLeft }) => {
        const isInSight = x >= 0 && x >> 8 < 320;
        return { name, kind, state, facesLeft, x: x >> 8, y: y >> 8, isUp: isInSight && [UP, RISING].includes(state) };
      }),
    );
  }
  return film;
}

/** Whether a player who first sees a figure on one tick, with the rifle at `from`, can hit it on another. */
function canHit(film, index, from, seenAt, tick) {
  const mark = film[tick][index];
  const flightTo = ({ y, kind }) => Math.ceil((MUZZLE_Y - y - kind.halfHeight) / BULLET_PIXELS_PER_TICK);
  const firedAt = tick - flightTo(mark);
  const arrivesAt = seenAt + REACTION_TICKS + SLIDE_DELAY_TICKS + Math.abs(mark.x - from) / SLIDE_PIXELS;
  if (!mark.isUp || mark.x < 6 || mark.x > 313 || firedAt < arrivesAt) return false;
  return film[tick].every((near, other) => {
    if (near.y <= mark.y || (near.kind.role === "prize" && near.name !== "letter")) return true;
    const { x, state, kind } = film[firedAt + flightTo(near)][other];
    return state === DOWN || Math.abs(x - mark.x) > kind.halfWidth;
  });
}

/** The stretches of ticks in which a figure asks to be hit. One that stays is asked for afresh every two seconds. */
function chancesAt(film, index) {
  const isAsking = (tick) =>
    film[tick][index].isUp && !(film[tick][index].name === "thief" && film[tick][index].facesLeft);
  const chances = [];
  for (let start = 1; start < film.length; start++) {
    if (!isAsking(start)) continue;
    let end = start;
    while (end < film.length && end < start + LONGEST_WAIT_TICKS && isAsking(end)) end++;
    const isWhole = end === start + LONGEST_WAIT_TICKS || (end < film.length && !isAsking(start - 1));
    if (isWhole) chances.push([start, end]);
    start = end === start + LONGEST_WAIT_TICKS ? start + 120 : end;
  }
  return chances;
}

/** Every chance at the thief or at what a stage asks for, on some seeds and from both ends of the rifle's jump. */
function judgeChances(level) {
  const judged = [];
  for (let seed = 1; seed <= 5; seed++) {
    const film = filmOf(level, seed);
    film[0].forEach(({ name, kind }, index) => {
      if (name !== "thief" && name !== level.goal.kind && kind.becomes !== level.goal.kind) return;
      for (const [start, end] of chancesAt(film, index)) {
        for (const from of JUMP_LIMITS) {
          let open = 0;
          for (let tick = start; tick < end && open < LEAST_OPEN_TICKS; tick++) {
            open = canHit(film, index, from, start, tick) ? open + 1 : 0;
          }
          judged.push({ seed, name, start, from, isFair: open === LEAST_OPEN_TICKS });
        }
      }
    });
  }
  return judged;
}

describe("the Gallery's stages", () => {
  it("fill four scenes, each with its own backdrop, tune and finale", () => {
    expect(LEVELS.length).toBe(SCENES.length * LEVELS_PER_SCENE);
    expect(new Set(SCENES.map(({ tune }) => tune.join())).size).toBe(4);
    expect(new Set(SCENES.map(({ strips }) => strips[0])).size).toBe(4);
    expect(LEVELS.map(({ isFinale = false }) => isFinale)).toEqual(LEVELS.map((_, index) => index % 4 === 3));
  });

  it.each(Object.keys(KINDS))("draw a %s about as big as what a bullet can hit", (name) => {
    const { width, height } = ART.gallery.figures[name].poses[0];
    // A pipe's picture has room for its stem on every side.
    const spare = name === "pipe" ? 8 : 4;
    expect(Math.abs(width - 2 * KINDS[name].halfWidth - 1)).toBeLessThanOrEqual(spare + 4);
    expect(Math.abs(height - 2 * KINDS[name].halfHeight - 1)).toBeLessThanOrEqual(spare);
  });
});

describe.each(LEVELS.map((level) => [level.name, level]))("%s", (_, level) => {
  it("has words that fit, and a cast that fits", () => {
    const { stage: screen } = new Handheld().arcade.shell;
    expect(screen.measure(level.name, "title")).toBeLessThanOrEqual(240);
    expect(screen.measure(level.hint)).toBeLessThanOrEqual(244);
    expect(screen.measure(level.goal.label.toUpperCase(), "tiny")).toBeLessThanOrEqual(66);
    const castOf = (acts) => acts.flatMap(({ cast }) => cast);
    expect(castOf(level.acts.filter(({ act }) => act === "pop-ups")).length).toBeLessThan(8);
    expect(castOf(level.acts.filter(({ act }) => act !== "pop-ups")).length).toBeLessThanOrEqual(10);
    expect([0, WORD.length]).toContain(castOf(level.acts).filter((name) => name === "letter").length);
  });

  it("keeps every figure above its bill", () => {
    const feet = filmOf(level, 1).flatMap((frame) =>
      frame.filter(({ isUp }) => isUp).map(({ y, kind }) => y + kind.halfHeight),
    );
    expect(feet.reduce((lowest, foot) => Math.max(lowest, foot))).toBeLessThan(COUNTER_Y);
  });

  it("is fair: whatever must be hit can be reached in time, and in the clear, from anywhere the rifle jumps to", () => {
    const chances = judgeChances(level);
    expect(chances.filter(({ isFair }) => !isFair)).toEqual([]);
    expect(chances.length).toBeGreaterThan(50);
  });
});

describe("an unfair stage", () => {
  const gophers = { act: "pop-ups", lane: FAR, cast: ["gopher"], stay: 3, rest: 1 };

  it.each([
    ["a mark that is gone too soon", [{ ...gophers, stay: 1 }]],
    ["a wall of barrels", [gophers, { act: "row", lane: NEAR, cast: Array(12).fill("barrel"), speed: 30 }]],
  ])("is caught, with %s", (_, acts) => {
    const chances = judgeChances({ seconds: 40, goal: { kind: "gopher", count: 1 }, acts });
    expect(chances.some(({ isFair }) => !isFair)).toBe(true);
  });
});
