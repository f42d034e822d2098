import { FIXED_ONE } from "engine/maths";
import { Random } from "engine/random";
import fc from "fast-check";
import { Bomb, LEFT_BOUNCE_X, MAX_SLANT, RIGHT_BOUNCE_X } from "games/city-defence/bomb";
import { bombSpeed, bombsPerMinute, ENTRY_XS, ENTRY_Y, HIGHEST_BOMB_Y, MAX_BOMBS, Raid } from "games/city-defence/raid";
import { describe, expect, it } from "vitest";

const MINUTE = 3600;

/** Every drop of a raid whose bombs are taken away at once: a list of sticks, each with its leader first. */
function sticksOf(seed, from, to) {
  const raid = new Raid(new Random(seed));
  const sticks = [];
  for (let ticks = from; ticks < to; ticks++) {
    raid.step(ticks);
    const dropped = raid.bombs.filter((bomb) => bomb.isFalling);
    if (dropped.length > 0) sticks.push(dropped.map((bomb) => ({ ...bomb, ticks })).sort((a, b) => b.y - a.y));
    for (const bomb of dropped) bomb.isFalling = false;
  }
  return sticks;
}

describe("a bomb", () => {
  it("bounces off the sides as light does off mirrors, and keeps its speed", () => {
    const slants = fc.integer({ min: -MAX_SLANT, max: MAX_SLANT });
    fc.assert(
      fc.property(
        fc.constantFrom(...ENTRY_XS),
        slants,
        fc.integer({ min: 50, max: 900 }),
        fc.nat(900),
        (x, slant, speed, ticks) => {
          const bomb = new Bomb();
          bomb.drop(x, 0, slant, speed);
          const width = RIGHT_BOUNCE_X - LEFT_BOUNCE_X;
          const unfolded = Math.abs(bomb.x - LEFT_BOUNCE_X + ticks * bomb.dx) % (2 * width);
          for (let tick = 0; tick < ticks; tick++) bomb.step();
          expect(bomb.x - LEFT_BOUNCE_X).toBe(Math.min(unfolded, 2 * width - unfolded));
          expect(bomb.y).toBe(ticks * speed);
          expect(bomb.dx).toBe((speed >> 1) * bomb.slant);
        },
      ),
    );
  });
});

describe("the raid", () => {
  const sticks = sticksOf(1, 0, 10 * MINUTE);

  it("uses seven places and five directions, in every pairing", () => {
    const seen = new Set(sticks.map(([{ x, y, slant }]) => [x / FIXED_ONE, y / FIXED_ONE, slant].join()));
    expect(seen).toEqual(
      new Set(ENTRY_XS.flatMap((x) => [-2, -1, 0, 1, 2].map((slant) => [x, ENTRY_Y, slant].join()))),
    );
    expect(seen.size).toBe(35);
  });

  it("drops sticks of up to three in single file, out of sight and between the sides", () => {
    expect(new Set(sticks.map((stick) => stick.length))).toEqual(new Set([1, 2, 3]));
    for (const [leader, ...followers] of sticks) {
      for (const { x, y, slant } of followers) {
        expect([slant, 2 * (leader.x - x) - slant * (leader.y - y)]).toEqual([leader.slant, 0]);
        expect(y >= HIGHEST_BOMB_Y * FIXED_ONE && x >= LEFT_BOUNCE_X && x <= RIGHT_BOUNCE_X).toBe(true);
      }
    }
  });

  it("depends on its seed alone", () => {
    expect(sticksOf(2, 0, MINUTE)).toEqual(sticksOf(2, 0, MINUTE));
    expect(sticksOf(2, 0, MINUTE)).not.toEqual(sticksOf(3, 0, MINUTE));
  });

  it.each([bombsPerMinute, bombSpeed])("raises %o by the least step at a time, and never stops", (measure) => {
    fc.assert(
      fc.property(fc.nat(60 * MINUTE), (ticks) => {
        expect([0, 1]).toContain(measure(ticks + 60) - measure(ticks));
        expect(measure(ticks + 180)).toBeGreaterThan(measure(ticks));
      }),
    );
  });

  it("drops each bomb at the speed of its time", () => {
    expect(sticks.flat().filter((bomb) => bomb.dy !== bombSpeed(bomb.ticks))).toEqual([]);
  });

  it.each([0, 2, 6])("drops about as many bombs as it should in minute %i", (minute) => {
    const counts = Array.from({ length: 12 }, (_, seed) => sticksOf(seed, minute * MINUTE, (minute + 1) * MINUTE));
    const share = counts.flat(2).length / counts.length / bombsPerMinute((minute + 0.5) * MINUTE);
    expect(Math.abs(share - 1)).toBeLessThan(0.1);
  });

  it("waits while the sky is full, and takes the first free place", () => {
    const raid = new Raid(new Random(1));
    for (let ticks = 0; ticks < 2 * MINUTE; ticks++) raid.step(ticks);
    expect(raid.bombs.filter((bomb) => bomb.isFalling && bomb.dy <= bombSpeed(MINUTE))).toHaveLength(MAX_BOMBS);
    raid.bombs[3].isFalling = false;
    raid.step(2 * MINUTE);
    expect(raid.bombs[3]).toMatchObject({ isFalling: true, dy: bombSpeed(2 * MINUTE) });
  });
});
