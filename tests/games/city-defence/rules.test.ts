import { SCREEN_WIDTH } from "engine/display";
import { FIXED_ONE } from "engine/maths";
import { Random } from "engine/random";
import fc from "fast-check";
import { BURST_REACH, BURST_TICKS } from "games/city-defence/burst";
import { MAX_DEGREES } from "games/city-defence/cannon";
import { BLOCK_COUNT, BLOCK_WIDTH, City } from "games/city-defence/city";
import { PIVOT_X, PIVOT_Y, ROOFTOPS_Y, WALL_Y } from "games/city-defence/layout";
import { HIGHEST_BOMB_Y, MAX_BOMBS } from "games/city-defence/raid";
import { RELOAD_TICKS, Rules, SUPERBOMBS } from "games/city-defence/rules";
import { describe, expect, it, vi } from "vitest";

const column = fc.integer({ min: 0, max: SCREEN_WIDTH - 1 });

/** A battle whose only bombs are those given, as `[x, y, speed]`. They hang still unless they have a speed. */
function rulesWith(...bombs) {
  const heard = { onBurst: vi.fn(), onBombDestroyed: vi.fn(), onCityHit: vi.fn() };
  const rules = new Rules(new Random(1), heard);
  rules.raid.step = vi.fn();
  for (const [index, [x, y, speed = 0]] of bombs.entries()) rules.raid.bombs[index].drop(x, y, 0, speed);
  return { rules, heard };
}

function run(rules, ticks) {
  for (let tick = 0; tick < ticks; tick++) rules.step();
}

/** Steps until something holds, and returns how many ticks that took. */
function ticksUntil(rules, isDone) {
  for (let ticks = 0; ticks < 200; ticks++) {
    if (isDone()) return ticks;
    rules.step();
  }
  throw new Error("it never happened");
}

function burstAt(rules, x, y) {
  rules.fireAt(x, y);
  return ticksUntil(rules, () => !rules.shell.isFlying);
}

const falling = (rules) => rules.raid.bombs.filter((bomb) => bomb.isFalling).length;

describe("the cannon", () => {
  it("turns finely at first, then fast, and stops at its limits", () => {
    const { cannon } = rulesWith().rules;
    cannon.turn(1, 0);
    expect(cannon.degrees).toBe(1);
    cannon.turn(-1, 30);
    expect(cannon.degrees).toBe(-1);
    for (const direction of [1, -1]) {
      for (let tick = 0; tick < 200; tick++) cannon.turn(direction, tick);
      expect(cannon.degrees).toBe(direction * MAX_DEGREES);
    }
  });

  it("faces any point of the sky", () => {
    fc.assert(
      fc.property(column, fc.integer({ min: 0, max: PIVOT_Y - 8 }), (x, y) => {
        const { cannon } = rulesWith().rules;
        cannon.pointAt(x, y);
        const range = Math.round(Math.hypot(x - PIVOT_X, y - PIVOT_Y));
        expect(Math.hypot(cannon.xAt(range) - x, cannon.yAt(range) - y)).toBeLessThan(4.5);
      }),
    );
  });

  it("cannot fire again until the shell is gone and the reload is over", () => {
    const { rules } = rulesWith();
    expect(rules.fire()).toBe(true);
    run(rules, 5);
    expect([rules.fire(), rules.fireAt(9, 9)]).toEqual([false, false]);
    rules.burstShell();
    run(rules, RELOAD_TICKS - 1);
    expect([rules.fire(), rules.fireAt(9, 9)]).toEqual([false, false]);
    run(rules, 1);
    expect(rules.fire()).toBe(true);
  });
});

describe("a shell", () => {
  it("follows the line of the barrel off the screen, and then the cannon reloads", () => {
    fc.assert(
      fc.property(column, fc.integer({ min: 0, max: WALL_Y }), (x, y) => {
        const { rules, heard } = rulesWith();
        const { cannon, shell } = rules;
        cannon.pointAt(x, y);
        rules.fire();
        ticksUntil(rules, () => !shell.isFlying);
        const offLine = ((shell.x - PIVOT_X) * cannon.alongY - (shell.y - PIVOT_Y) * cannon.alongX) / FIXED_ONE;
        expect(Math.abs(offLine)).toBeLessThan(3);
        expect(shell.y < 0 || shell.x < 0 || shell.x >= SCREEN_WIDTH).toBe(true);
        expect(heard.onBurst).not.toHaveBeenCalled();
        expect(ticksUntil(rules, () => rules.isLoaded)).toBe(RELOAD_TICKS);
      }),
    );
  });

  it("passes through a bomb unless it is burst", () => {
    const { rules } = rulesWith([PIVOT_X, 80]);
    rules.fire();
    run(rules, 59);
    expect(falling(rules)).toBe(1);
  });

  it("bursts at the very point that it was sent to, within 0.6 s, but never below the rooftops", () => {
    fc.assert(
      fc.property(column, fc.integer({ min: 0, max: WALL_Y - 1 }), (x, y) => {
        const { rules, heard } = rulesWith();
        expect(burstAt(rules, x, y)).toBeLessThanOrEqual(36);
        expect([rules.burst.x, rules.burst.y]).toEqual([x, Math.min(y, ROOFTOPS_Y)]);
        expect(heard.onBurst).toHaveBeenCalledOnce();
      }),
    );
  });
});

describe("a burst", () => {
  it("destroys every bomb within its reach, and no other", () => {
    const offset = fc.integer({ min: -35, max: 35 });
    fc.assert(
      fc.property(fc.array(fc.tuple(offset, offset), { minLength: 1, maxLength: MAX_BOMBS }), (offsets) => {
        const { rules } = rulesWith(...offsets.map(([across, down]) => [100 + across, 80 + down]));
        burstAt(rules, 100, 80);
        expect(offsets.map((_, index) => rules.raid.bombs[index].isFalling)).toEqual(
          offsets.map(([across, down]) => Math.hypot(across, down) > BURST_REACH),
        );
      }),
    );
  });

  it.each([
    [BURST_TICKS, 0],
    [BURST_TICKS + 1, 1],
  ])("leaves, of a bomb that arrives on its tick %i, %i", (arrival, left) => {
    const { rules } = rulesWith([100, 80 - BURST_REACH - arrival, FIXED_ONE]);
    rules.burst.ignite(100, 80);
    run(rules, 40);
    expect(falling(rules)).toBe(left);
  });
});

describe("the score", () => {
  it("gains 10 for each whole second", () => {
    const { rules } = rulesWith();
    run(rules, 179);
    expect(rules.score).toBe(20);
    run(rules, 1);
    expect(rules.score).toBe(30);
  });

  it.each([
    [1, 50],
    [2, 150],
    [3, 300],
    [5, 750],
  ])("for %i in one burst is %i", (count, points) => {
    const { rules } = rulesWith(...Array(count).fill([150, 120]));
    burstAt(rules, 150, 120);
    expect(rules).toMatchObject({ score: points, bombsDestroyed: count, bestBurst: count });
  });

  it("has no bonus for bombs of separate bursts", () => {
    const { rules } = rulesWith([120, 140], [200, 140]);
    burstAt(rules, 120, 140);
    run(rules, RELOAD_TICKS);
    burstAt(rules, 200, 140);
    expect(rules).toMatchObject({ score: 100, bestBurst: 1 });
  });
});

describe("a superbomb", () => {
  it("clears the whole sky before any bomb lands, for 50 a bomb and no record", () => {
    const row = fc.integer({ min: HIGHEST_BOMB_Y, max: ROOFTOPS_Y - 1 });
    const bomb = fc.tuple(fc.integer({ min: 5, max: 314 }), row, fc.integer({ min: 0, max: 4 * FIXED_ONE }));
    fc.assert(
      fc.property(fc.array(bomb, { maxLength: MAX_BOMBS }), (bombs) => {
        const { rules } = rulesWith(...bombs);
        rules.setOffSuperbomb();
        ticksUntil(rules, () => !rules.isWaveRising);
        expect([falling(rules), rules.city.hits, rules.bestBurst]).toEqual([0, 0, 0]);
        expect(rules.score).toBe(50 * bombs.length);
        expect(rules.raid.step).not.toHaveBeenCalled();
      }),
    );
  });

  it("is one of three, and is not wasted while the last is at work", () => {
    const { rules } = rulesWith();
    for (let left = SUPERBOMBS - 1; left >= 0; left--) {
      expect([rules.setOffSuperbomb(), rules.setOffSuperbomb(), rules.superbombs]).toEqual([true, false, left]);
      run(rules, 60);
    }
    expect([SUPERBOMBS, rules.setOffSuperbomb()]).toEqual([3, false]);
  });
});

describe("the city", () => {
  it("loses the block under a bomb", () => {
    for (const block of [0, 1, 2, 3, 6, 7, 8, 9]) {
      const city = new City();
      city.strike(block * BLOCK_WIDTH + 9);
      expect(city.ruins).toBe(1 << block);
    }
  });

  it("loses a new block to every hit, never the fort, and falls to the fifth", () => {
    fc.assert(
      fc.property(fc.array(column, { minLength: 5, maxLength: 5 }), (columns) => {
        const city = new City();
        for (const x of columns) {
          expect(city.hasFallen).toBe(false);
          city.strike(x);
        }
        const wrecked = new Set([...Array(BLOCK_COUNT).keys()].filter((block) => city.ruins & (1 << block)));
        expect([wrecked.size, wrecked.has(4), wrecked.has(5), city.hasFallen]).toEqual([5, false, false, true]);
        for (let block = 0; block < BLOCK_COUNT; block++)
          if (wrecked.has(block)) expect(city.canBeWrecked(block)).toBe(false);
      }),
    );
  });

  it("is hit when a bomb reaches the rooftops", () => {
    const { rules, heard } = rulesWith([40, ROOFTOPS_Y - 10, FIXED_ONE]);
    expect(ticksUntil(rules, () => rules.city.hits === 1)).toBe(10);
    expect(heard.onCityHit.mock.calls).toEqual([[40]]);
    expect(rules.city.ruins).toBe(0b10);
    expect(falling(rules)).toBe(0);
  });

  it("takes no sixth hit, and once it has fallen the last bombs come down and nothing scores", () => {
    const { rules, heard } = rulesWith(...Array(6).fill([40, ROOFTOPS_Y - 1, FIXED_ONE]), [250, 60, FIXED_ONE]);
    rules.fireAt(250, 80);
    rules.burst.ignite(250, 60 + BURST_REACH + 4);
    run(rules, 200);
    expect(heard.onCityHit).toHaveBeenCalledTimes(5);
    expect([rules.city.hits, rules.ticks, rules.score, falling(rules)]).toEqual([5, 1, 0, 0]);
  });
});
