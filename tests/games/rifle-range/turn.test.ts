import { FAR, MIDDLE, NEAR } from "games/rifle-range/gallery/acts";
import { DOWN, UP } from "games/rifle-range/gallery/figure";
import { LEVELS } from "games/rifle-range/gallery/levels";
import { MOST_BULLETS, SLOW_TICKS, Turn } from "games/rifle-range/gallery/turn";
import { describe, expect, it } from "vitest";

const DEAF = { onHit() {}, onMiss() {}, onTheft() {}, onGoal() {} };

/** A turn at a stage made of some acts, which asks for the first one's first figure. */
function turnOf(acts, changes = {}) {
  const goal = { kind: acts[0].cast[0], count: 2, label: "" };
  return new Turn({ name: "", hint: "", seconds: 60, goal, par: 100, acts, ...changes }, 1, DEAF);
}

const standing = (lane, ...cast) => ({ act: "pop-ups", lane, cast, rest: 0.1 });

function run(turn, ticks) {
  for (let tick = 0; tick < ticks; tick++) turn.step();
}

/** Fires from a place, and waits for the bullet to stop. */
function fireFrom(turn, x) {
  turn.rifle.x = x;
  expect(turn.shoot()).toBe(true);
  while (turn.bullet.isFlying) turn.step();
}

/** Waits for a figure to be up, and fires at it. */
function fireAt(turn, figure, offset = 0) {
  while (figure.state !== UP) turn.step();
  fireFrom(turn, (figure.x >> 8) + offset);
}

describe("a turn in the Gallery", () => {
  it("counts a duckling as a duck", () => {
    const turn = turnOf([standing(FAR, "duck", "duckling")]);
    fireAt(turn, turn.figures[1]);
    expect(turn.progress).toBe(1);
  });

  it.each([
    [0, 10],
    [7, 7],
    [-12, 5],
    [17, 3],
    [18, 0],
  ])("scores a shot %i pixels from a target's centre as %i", (offset, points) => {
    const turn = turnOf([standing(FAR, "target")]);
    fireAt(turn, turn.figures[0], offset);
    expect(turn.score).toBe(points);
  });

  it("builds a multiplier and wins bullets back with a run of hits, and a miss ends both", () => {
    const turn = turnOf([standing(FAR, "gem")]);
    turn.bullets = 5;
    const after = Array.from({ length: 7 }, () => {
      fireAt(turn, turn.figures[0]);
      return [turn.multiplier, turn.bullets].join();
    });
    expect(after).toEqual(["1,4", "1,4", "2,5", "2,5", "2,5", "3,6", "3,6"]);
    expect(turn.score).toBe(5 * (1 + 1 + 2 + 2 + 2 + 3 + 3));
    fireFrom(turn, 6);
    expect([turn.multiplier, turn.bullets, turn.hits, turn.shots]).toEqual([1, 5, 7, 8]);
  });

  it.each([
    ["duck", 5, MOST_BULLETS - 1],
    ["barrel", 0, MOST_BULLETS - 1],
    ["hen", 0, MOST_BULLETS - 3],
  ])("stops the bullet at a near %s, which shields what is behind", (name, score, bullets) => {
    const turn = turnOf([standing(FAR, "gem"), standing(NEAR, name)]);
    const [far, near] = turn.figures;
    near.x = far.x;
    fireAt(turn, far);
    expect([far.state, turn.score, turn.bullets]).toEqual([UP, score, bullets]);
  });

  it("lets a bullet past a target that is edge-on", () => {
    const turn = turnOf([{ ...standing(FAR, "turner"), stay: 1, rest: 5 }]);
    const [turner] = turn.figures;
    while (turner.state !== UP) turn.step();
    while (turner.state !== DOWN) turn.step();
    fireFrom(turn, turner.x >> 8);
    expect([turn.hits, turn.bullet.y]).toEqual([0, 26]);
  });

  it("takes letters only in order, and brings them back once the word is spelt", () => {
    const turn = turnOf([standing(FAR, ...Array(5).fill("letter"))]);
    fireAt(turn, turn.figures[1]);
    expect([turn.progress, turn.figures[1].state]).toEqual([0, UP]);
    for (const letter of turn.figures.slice(0, 4)) fireAt(turn, letter);
    run(turn, 100);
    expect(turn.figures.map(({ state }) => state)).toEqual([DOWN, DOWN, DOWN, DOWN, UP]);
    fireAt(turn, turn.figures[4]);
    run(turn, 100);
    expect([turn.progress, turn.figures.every(({ state }) => state === UP)]).toEqual([5, true]);
  });

  it("takes a knight's helmet before the duck", () => {
    const turn = turnOf([standing(FAR, "knight")], { goal: { kind: "duck", count: 2 } });
    fireAt(turn, turn.figures[0]);
    expect([turn.figures[0].name, turn.progress]).toEqual(["duck", 0]);
    fireAt(turn, turn.figures[0]);
    expect(turn.progress).toBe(1);
  });

  it("fells the prizes near dynamite, and spares the far ones and the hens", () => {
    const turn = turnOf([standing(FAR, "gem", "gem", "hen"), standing(MIDDLE, "dynamite")]);
    [60, 250, 130, 100].forEach((x, index) => {
      turn.figures[index].x = x << 8;
    });
    fireAt(turn, turn.figures[3]);
    expect(turn.figures.map(({ isSolid }) => isSolid)).toEqual([false, true, true, false]);
    expect([turn.progress, turn.hits, turn.score]).toEqual([1, 1, 10]);
  });

  it("loses bullets to the thief but never the last, and gets them back by hitting him", () => {
    const turn = turnOf([{ act: "raid", cast: ["thief"], speed: 60, rest: 1 }]);
    const [thief] = turn.figures;
    while (!thief.facesLeft) turn.step();
    expect(turn.bullets).toBe(MOST_BULLETS - 3);
    fireAt(turn, thief, -6);
    expect(turn.bullets).toBe(MOST_BULLETS - 1);
    run(turn, 45 * 60);
    expect([turn.bullets, turn.isOver]).toEqual([1, false]);
  });

  it("halves the figures' speed and the clock once, and again after ten hits in a row", () => {
    const turn = turnOf([standing(NEAR, "gem"), { act: "row", lane: FAR, cast: ["duck"], speed: 60 }]);
    const duck = turn.figures[1];
    expect(turn.slowDown()).toBe(true);
    turn.step();
    expect(duck.x - duck.lastX).toBe(128);
    run(turn, SLOW_TICKS + 29);
    expect([duck.x - duck.lastX, turn.secondsLeft, turn.slowDown()]).toEqual([256, 57, false]);
    for (let hit = 0; hit < 10; hit++) fireAt(turn, turn.figures[0]);
    expect(turn.slowDown()).toBe(true);
  });

  it("ends with the last bullet, unless that wins itself back", () => {
    const turn = turnOf([standing(FAR, "target")]);
    turn.bullets = 1;
    fireAt(turn, turn.figures[0]);
    expect(turn.isOver).toBe(false);
    fireFrom(turn, 6);
    expect([turn.isOver, turn.stars, turn.bonus]).toEqual([true, 0, 0]);
  });

  it.each([
    [0, 100, 3],
    [1, 100, 2],
    [0, 9000, 2],
    [1, 9000, 1],
  ])("ends a finale at its goal, and with %i misses and a par of %i gives %i stars", (misses, par, stars) => {
    const turn = turnOf([standing(FAR, "gem")], { par, isFinale: true });
    if (misses) fireFrom(turn, 6);
    for (let hit = 0; hit < 2; hit++) fireAt(turn, turn.figures[0]);
    expect([turn.isOver, turn.stars, turn.bonus]).toEqual([true, stars, 5 * turn.bullets + 30 * turn.secondsLeft]);
  });

  it("gives one seed the same start and the same jumps, however it is played", () => {
    const [quick, slow] = [0, 90].map((wait) => {
      const turn = new Turn(LEVELS[4], 9, DEAF);
      const start = turn.figures.map(({ x }) => x);
      const jumps = Array.from({ length: 8 }, () => {
        run(turn, wait);
        fireFrom(turn, turn.rifle.x);
        return turn.rifle.x;
      });
      return { start, jumps };
    });
    expect(quick).toEqual(slow);
  });
});
