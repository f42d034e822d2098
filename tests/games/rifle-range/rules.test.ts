import { FIXED_ONE } from "engine/maths";
import { Random } from "engine/random";
import fc from "fast-check";
import { Bullet, NEVER } from "games/rifle-range/bullet";
import { RANGE_BOTTOM, RANGE_RIGHT, RANGE_TOP } from "games/rifle-range/layout";
import { BULLETS_PER_ROUND, Match, TARGETS_PER_ROUND } from "games/rifle-range/match";
import { MUZZLE_Y, Rifle } from "games/rifle-range/rifle";
import { MAX_VARMITS, Rules } from "games/rifle-range/rules";
import { FASTEST_TARGET, SLOWEST_TARGET, TARGET_RADIUS, Target } from "games/rifle-range/target";
import { BIG, SMALL, Varmit } from "games/rifle-range/varmit";
import { describe, expect, it } from "vitest";

const seeds = fc.integer();

function makeRange(seed = 1) {
  const hits = [];
  const rules = new Rules(new Random(seed), {
    onTargetHit: (ring) => hits.push([ring.name, rules.target.holes.at(-1)]),
    onTargetGone() {},
    onVarmitHit: (varmit) => hits.push([varmit.breed]),
  });
  return { rules, hits };
}

function emptyRange() {
  const made = makeRange();
  made.rules.varmits.length = 0;
  return made;
}

function fireFrom(rules, x) {
  rules.rifle.x = x;
  rules.shoot();
  while (rules.bullet.isFlying) rules.step();
}

function park(quarry, x, y = quarry.y / FIXED_ONE) {
  Object.assign(quarry, { x: x * FIXED_ONE, y: y * FIXED_ONE, dx: 0, dy: 0, speed: 0, isCrossing: true });
}

describe("the rifle", () => {
  it("is nudged by a tap, and slides under a hold", () => {
    const travel = (ticks) => {
      const rifle = new Rifle();
      for (let held = 0; held < ticks; held++) rifle.steer(1, held);
      return rifle.x - 160;
    };
    expect([travel(1), travel(6), travel(27)]).toEqual([3, 3, 63]);
  });

  it("stays on the range", () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(fc.constantFrom(-1, 1), fc.nat(150))), (holds) => {
        const rifle = new Rifle();
        for (const [direction, ticks] of holds) {
          for (let held = 0; held < ticks; held++) rifle.steer(direction, held);
          expect(rifle.x > 0 && rifle.x < RANGE_RIGHT).toBe(true);
        }
      }),
    );
  });

  it("jumps after each shot to anywhere from a quarter to three quarters of the width", () => {
    const { rules } = emptyRange();
    const places = Array.from({ length: 2000 }, () => {
      fireFrom(rules, 10);
      return rules.rifle.x;
    });
    expect([Math.min(...places), Math.max(...places), new Set(places).size]).toEqual([80, 240, 161]);
  });
});

describe("the bullet", () => {
  it("rises straight from where the rifle stood, one at a time, and is gone at the top", () => {
    const { rules } = emptyRange();
    rules.rifle.x = 20;
    expect([rules.shoot(), rules.shoot()]).toEqual([true, false]);
    for (let y = MUZZLE_Y; rules.bullet.isFlying; y = rules.bullet.y) {
      rules.step();
      expect([rules.bullet.x, rules.bullet.y < y]).toEqual([20, true]);
    }
    expect([rules.bullet.y, rules.score, rules.shots]).toEqual([RANGE_TOP, 0, 1]);
  });

  it("stops at the first thing in its way, at any speed", () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 400 }), fc.nat(1), (speed, nearer) => {
        const { rules, hits } = makeRange();
        rules.bullet = new Bullet(speed);
        park(rules.target, 100);
        park(rules.varmits[nearer], 100, 140);
        park(rules.varmits[1 - nearer], 100, 95);
        fireFrom(rules, 100);
        expect([hits, rules.score]).toEqual([[[[BIG, SMALL][nearer]]], 2]);
      }),
    );
  });

  it("never passes through anything, however fast the two cross", () => {
    const speeds = fc.record({ up: fc.integer({ min: 1, max: 150 }), across: fc.integer({ min: -300, max: 300 }) });
    fc.assert(
      fc.property(speeds, fc.nat(100), fc.constantFrom(BIG, SMALL), ({ up, across }, percent, breed) => {
        // The varmit's centre crosses the tip part of the way through the tick.
        const bullet = new Bullet(up);
        bullet.fire(160, MUZZLE_Y);
        bullet.step();
        const varmit = new Varmit(breed, new Random(1));
        varmit.y = varmit.lastY = Math.round((MUZZLE_Y - (up * percent) / 100) * FIXED_ONE);
        varmit.lastX = Math.round((160 - (across * percent) / 100) * FIXED_ONE);
        varmit.x = varmit.lastX + across * FIXED_ONE;
        expect(bullet.timeOfContact(varmit)).toBeLessThan(NEVER);
      }),
      { numRuns: 1000 },
    );
  });
});

describe("the target", () => {
  it("crosses the top from left to right, at a speed that varies", () => {
    const speeds = Array.from({ length: 50 }, (_, seed) => {
      const target = new Target();
      target.launch(new Random(seed), 0);
      expect(target.x).toBeLessThan(0);
      while (target.isCrossing) target.step();
      expect(target.x / FIXED_ONE).toBeGreaterThanOrEqual(RANGE_RIGHT + TARGET_RADIUS);
      expect(target.speed >= SLOWEST_TARGET && target.speed <= FASTEST_TARGET).toBe(true);
      return target.speed;
    });
    expect(new Set(speeds).size).toBeGreaterThan(25);
  });

  it.each([
    [0, 10],
    [3, 10],
    [4, 7],
    [7, 7],
    [8, 5],
    [12, 5],
    [13, 3],
    [17, 3],
    [18, 0],
  ])("scores a path %i pixels from its centre as %i", (offset, points) => {
    for (const side of [-1, 1]) {
      const { rules } = emptyRange();
      park(rules.target, 100);
      fireFrom(rules, 100 + side * offset);
      expect([rules.score, rules.bullseyes]).toEqual([points, points === 10 ? 1 : 0]);
    }
  });

  it("counts bullseyes in a row, until any other ring, a miss or a varmit", () => {
    const { rules } = makeRange();
    park(rules.target, 100);
    for (const varmit of rules.varmits) park(varmit, 250, 100);
    const runs = [100, 100, 105, 100, 10, 100, 250].map((x) => {
      fireFrom(rules, x);
      return rules.run;
    });
    expect([runs, rules.longestRun]).toEqual([[1, 2, 0, 1, 0, 1, 0], 2]);
  });

  it.each([0, 250, 500])("can be hit in every ring while it moves, with %i more speed", (extra) => {
    const rings = new Set();
    for (let wait = 0; wait < 200; wait++) {
      const { rules, hits } = emptyRange();
      rules.launchTarget(extra);
      for (let tick = 0; tick < wait; tick++) rules.step();
      fireFrom(rules, 150);
      for (const [name] of hits) rings.add(name);
    }
    expect(rings).toEqual(new Set(["white", "red", "yellow", "bullseye"]));
  });
});

describe("the varmits", () => {
  it("are two, one bigger, and start at the left side at any height, running right and up or down", () => {
    const all = Array.from({ length: 60 }, (_, seed) => makeRange(seed).rules.varmits);
    for (const [big, small] of all) expect(big.halfWidth).toBeGreaterThan(small.halfWidth);
    for (const { x, halfWidth, dx } of all.flat()) expect([x / FIXED_ONE - halfWidth, dx > 0]).toEqual([0, true]);
    expect(new Set(all.flat().map(({ dy }) => Math.sign(dy)))).toEqual(new Set([-1, 1]));
    expect(new Set(all.flat().map(({ y }) => y >> 8)).size).toBeGreaterThan(50);
  });

  it("stay inside the range, and bounce off all four sides with no loss of speed", () => {
    fc.assert(
      fc.property(seeds, fc.constantFrom(BIG, SMALL), (seed, breed) => {
        const varmit = new Varmit(breed, new Random(seed));
        const speed = [Math.abs(varmit.dx), Math.abs(varmit.dy)];
        const reach = [RANGE_RIGHT, 0, RANGE_BOTTOM, 0];
        for (let tick = 0; tick < 3000; tick++) {
          varmit.step();
          reach[0] = Math.min(reach[0], varmit.x / FIXED_ONE - breed.halfWidth);
          reach[1] = Math.max(reach[1], varmit.x / FIXED_ONE + breed.halfWidth);
          reach[2] = Math.min(reach[2], varmit.y / FIXED_ONE - breed.halfHeight);
          reach[3] = Math.max(reach[3], varmit.y / FIXED_ONE + breed.halfHeight);
        }
        expect(reach).toEqual([0, RANGE_RIGHT, RANGE_TOP, RANGE_BOTTOM]);
        expect([Math.abs(varmit.dx), Math.abs(varmit.dy)]).toEqual(speed);
      }),
    );
  });

  it("score 2, and are replaced by another of the same size at a random place and speed", () => {
    const successors = Array.from({ length: 40 }, (_, seed) => {
      const { rules } = makeRange(seed);
      park(rules.varmits[0], 280, 100);
      park(rules.varmits[1], 100, 100);
      fireFrom(rules, 100);
      expect([rules.score, rules.varmits.map(({ breed }) => breed)]).toEqual([2, [BIG, SMALL]]);
      return rules.varmits[1];
    });
    for (const key of ["x", "dx", "dy"]) expect(new Set(successors.map((each) => each[key])).size).toBeGreaterThan(25);
  });

  it("can be added to, up to a limit", () => {
    const { rules } = makeRange();
    for (let times = 0; times < 9; times++) rules.addVarmit();
    expect(rules.varmits.length).toBe(MAX_VARMITS);
  });
});

describe("accuracy", () => {
  it("counts no hit on a varmit", () => {
    const { rules, hits } = makeRange();
    park(rules.varmits[0], 100, 100);
    park(rules.varmits[1], 250, 100);
    fireFrom(rules, 100);
    expect([hits, rules.shots, rules.hits]).toEqual([[[BIG]], 1, 0]);
  });
});

describe("a Match", () => {
  /** Spends a round's bullets on misses, with `points` from elsewhere. */
  function playRound(rules, match, points) {
    const round = match.round;
    rules.score += points;
    while (match.round === round && !match.isLost) {
      match.shoot();
      rules.step();
      match.step();
    }
  }

  it("counts its targets and bullets", () => {
    const { rules } = emptyRange();
    const match = new Match(rules);
    const sendAcross = () => {
      const sent = [match.launchTarget(), match.launchTarget()];
      rules.target.isCrossing = false;
      return sent;
    };
    // Each second call comes while a target is still crossing.
    expect(Array.from({ length: 9 }, sendAcross).flat().filter(Boolean).length).toBe(TARGETS_PER_ROUND);
    const other = new Match(rules);
    playRound(rules, other, 0);
    expect([rules.shots, other.shoot(), other.launchTarget()]).toEqual([BULLETS_PER_ROUND, false, false]);
  });

  it("goes on at the qualifying score, to a higher one and faster targets, and ends one point short of it", () => {
    const { rules } = emptyRange();
    const match = new Match(rules);
    for (const score of [20, 26, 32]) playRound(rules, match, score);
    expect([match.round, match.roundScore, match.bulletsLeft, match.qualifyingScore]).toEqual([4, 0, 10, 38]);
    match.launchTarget();
    expect(rules.target.speed).toBeGreaterThan(FASTEST_TARGET);
    rules.target.isCrossing = false;
    playRound(rules, match, 37);
    expect([match.isLost, match.round]).toEqual([true, 4]);
  });

  it("judges a round when its last target has gone, with bullets to spare", () => {
    const { rules } = emptyRange();
    const match = new Match(rules);
    for (let tick = 0; tick < 3000; tick++) {
      match.launchTarget();
      rules.step();
      match.step();
      if (rules.target.isCrossing) expect(match.isLost).toBe(false);
    }
    expect([match.isLost, match.targetsLeft, match.bulletsLeft]).toEqual([true, 0, 10]);
  });
});
