import { FIXED_SHIFT } from "engine/maths";
import { Random } from "engine/random";
import fc from "fast-check";
import { Basket, NARROW_HALF_WIDTH, OVERHANG_PIXELS, WALK_PIXELS, WIDE_HALF_WIDTH } from "games/catch/basket";
import { FEWEST_BETWEEN_BONUSES, MOST_BETWEEN_BONUSES } from "games/catch/dropper";
import { LOOKS } from "games/catch/item";
import { CATCH_Y, FIELD_WIDTH, GROUND_Y, LEFTMOST_X, RIGHTMOST_X, START_Y } from "games/catch/layout";
import { LEVELS, levelOf } from "games/catch/levels";
import { MAX_ITEMS, MAX_LIVES, MERCY_TICKS, Rules, SLOW_TICKS, WIDE_TICKS } from "games/catch/rules";
import { describe, expect, it } from "vitest";

const RUNS = { numRuns: process.env.THOROUGH ? 1000 : 40 };

/** Enough to pass through every level, and stay a while in the last. */
const LONG_GAME_ITEMS = 200;

/** The rules alone, with a log of what fell and what became of it. */
class Trial {
  tick = 0;
  drops = [];
  landings = [];
  levelScores = [];

  constructor(seed = 1) {
    this.rules = new Rules(new Random(seed), this);
    this.basket = this.rules.basket;
    this.rules.start();
  }

  onCatch(item) {
    this.landings.push({ ...item, tick: this.tick, isCaught: true });
  }

  onMiss(item) {
    this.landings.push({ ...item, tick: this.tick, isCaught: false });
  }

  onLevel() {
    this.levelScores.push(this.rules.score);
  }

  get falling() {
    return this.rules.items.filter((item) => item.isFalling);
  }

  /** The lowest item that can still be caught. */
  get lowest() {
    return this.falling.filter((item) => !item.isPastRim).sort((a, b) => b.y - a.y)[0];
  }

  step() {
    const before = this.falling;
    this.tick++;
    this.rules.step();
    for (const item of this.falling)
      if (!before.includes(item)) this.drops.push({ ...item, tick: this.tick, lives: this.rules.lives });
  }

  /** Walks towards the very centre of the lowest item until something holds, and goes on after a win. */
  walkUntil(isDone) {
    while (!isDone() && this.rules.phase !== "lost") {
      if (this.rules.phase === "won") this.rules.start();
      const gap = (this.lowest?.x ?? this.basket.x) - this.basket.x;
      this.basket.moveBy(Math.abs(gap) < WALK_PIXELS ? 0 : Math.sign(gap) * WALK_PIXELS);
      this.step();
    }
    return this;
  }

  /** Makes the lowest item ordinary or a bonus, and lands it some pixels from the middle of the basket. */
  land(offset = 0, bonus = null) {
    while (!this.lowest) this.step();
    const item = Object.assign(this.lowest, { x: this.basket.x + offset, bonus });
    while (item.isFalling) this.step();
    return this;
  }

  miss(bonus = null) {
    return this.land(90, bonus);
  }

  /** Steps until a timer of the rules runs out, catching everything, and returns how long that took. */
  waitOut(timer) {
    const from = this.tick;
    while (this.rules[timer] > 0) {
      for (const item of this.falling) Object.assign(item, { x: this.basket.x, bonus: null });
      this.step();
    }
    return this.tick - from;
  }
}

/** Checks something of many long games, each played at a walk. */
function inLongGames(check) {
  fc.assert(
    fc.property(fc.integer(), (seed) => {
      const trial = new Trial(seed);
      check(trial.walkUntil(() => trial.rules.caught === LONG_GAME_ITEMS));
    }),
    RUNS,
  );
}

describe("the basket", () => {
  it("stays wholly in the field, however it moves and grows", () => {
    const change = fc.oneof(fc.integer({ min: -300, max: 300 }), fc.boolean());
    fc.assert(
      fc.property(fc.array(change), (changes) => {
        const basket = new Basket();
        for (const each of changes) {
          if (typeof each === "boolean") basket.setWide(each);
          else basket.moveBy(each);
          expect(basket.x - basket.halfWidth).toBeGreaterThanOrEqual(0);
          expect(basket.x + basket.halfWidth).toBeLessThanOrEqual(FIELD_WIDTH);
        }
      }),
    );
  });

  it.each([-1, 1])("catches up to the end of its rim and no further, on side %i", (side) => {
    const reach = NARROW_HALF_WIDTH + OVERHANG_PIXELS;
    expect(new Trial().land(side * reach).rules).toMatchObject({ score: 200, caught: 1, lives: 3 });
    expect(new Trial().land(side * (reach + 1)).rules).toMatchObject({ score: 0, caught: 0, lives: 2 });
  });

  it("catches only with its top: running into an item lower down does not save it", () => {
    const trial = new Trial();
    trial.step();
    const item = Object.assign(trial.lowest, { x: trial.basket.x + 60 });
    while (!item.isPastRim) trial.step();
    trial.basket.moveBy(60);
    while (item.isFalling) trial.step();
    expect(trial.rules).toMatchObject({ score: 0, lives: 2 });
  });
});

describe("a miss", () => {
  it("costs a life when the item reaches the ground, and the third ends the game", () => {
    const trial = new Trial().miss().miss();
    expect(trial.rules).toMatchObject({ lives: 1, phase: "playing" });
    expect(trial.miss().rules).toMatchObject({ lives: 0, phase: "lost", hasWon: false });
    expect(trial.landings.map((item) => item.y >> FIXED_SHIFT >= GROUND_Y)).toEqual([true, true, true]);
    expect(trial.falling).toEqual([]);
  });

  it("slows the fall for a moment, but does not cut a slow-down short", () => {
    expect(new Trial().miss().waitOut("slowTicksLeft")).toBe(MERCY_TICKS);
    const slowed = new Trial().land(0, "slow");
    const from = slowed.tick;
    slowed.miss().waitOut("slowTicksLeft");
    expect(slowed.tick - from).toBe(SLOW_TICKS);
  });
});

describe("a bonus", () => {
  it.each(["life", "wide", "slow"])("of %s does nothing when missed, and scores nothing when caught", (bonus) => {
    const untouched = { score: 0, caught: 0, lives: 3, wideTicksLeft: 0, slowTicksLeft: 0 };
    expect(new Trial().miss(bonus).rules).toMatchObject(untouched);
    expect(new Trial().land(0, bonus).rules).toMatchObject({ score: 0, caught: 0 });
  });

  it("gives a life, up to five", () => {
    const trial = new Trial();
    expect([1, 2, 3].map(() => trial.land(0, "life").rules.lives)).toEqual([4, 5, 5]);
  });

  it("widens the basket for ten seconds", () => {
    const reach = WIDE_HALF_WIDTH + OVERHANG_PIXELS;
    expect(new Trial().land(0, "wide").land(reach).rules.score).toBe(200);
    const trial = new Trial().land(0, "wide");
    expect(trial.waitOut("wideTicksLeft")).toBe(WIDE_TICKS);
    expect(trial.land(reach).rules.lives).toBe(2);
  });

  it("halves the speed of the fall for six seconds", () => {
    const ticksToNextCatch = (trial) => trial.land().landings[1].tick - trial.landings[0].tick;
    expect(ticksToNextCatch(new Trial().land(0, "slow"))).toBe(2 * ticksToNextCatch(new Trial().land()));
    expect(new Trial().land(0, "slow").waitOut("slowTicksLeft")).toBe(SLOW_TICKS);
  });

  it("comes now and then, and is never a life for a player who has five", () => {
    const kinds = new Set();
    inLongGames(({ drops }) => {
      const places = drops.flatMap((item, index) => (item.bonus ? [index] : []));
      const runs = places.map((place, index) => place - (places[index - 1] ?? -1) - 1);
      expect(Math.min(...runs)).toBeGreaterThanOrEqual(FEWEST_BETWEEN_BONUSES);
      expect(Math.max(...runs)).toBeLessThanOrEqual(MOST_BETWEEN_BONUSES);
      expect(drops.filter((item) => item.bonus === "life" && item.lives === MAX_LIVES)).toEqual([]);
      for (const place of places) kinds.add(drops[place].bonus);
    });
    expect([...kinds].sort()).toEqual(["life", "slow", "wide"]);
  });
});

describe("levels", () => {
  it("rise at every 2,000 points", () => {
    const trial = new Trial();
    trial.walkUntil(() => trial.rules.score === 18_000);
    expect(trial.levelScores).toEqual([2000, 4000, 6000, 8000, 10_000, 12_000, 14_000, 16_000, 18_000]);
    expect(trial.rules.level).toBe(10);
    expect(trial.drops.at(-1).gravity).toBeGreaterThan(trial.drops[0].gravity);
  });

  it("each have stronger gravity and more items than the one before, up to the last", () => {
    LEVELS.slice(1).forEach((level, before) => {
      expect(level.gravity).toBeGreaterThan(LEVELS[before].gravity);
      expect(level.gapTicks).toBeLessThan(LEVELS[before].gapTicks);
    });
    expect(levelOf(999)).toBe(LEVELS.at(-1));
  });

  it("stop at 15,000 for the win, which a later loss does not take away", () => {
    const trial = new Trial();
    trial.walkUntil(() => trial.rules.phase !== "playing");
    expect(trial.rules).toMatchObject({ phase: "won", score: 15_000, caught: 75, level: 8, hasWon: true });
    expect(trial.falling).toEqual([]);
    trial.rules.start();
    expect(trial.land().rules).toMatchObject({ phase: "playing", score: 15_200, caught: 76 });
    while (trial.rules.lives > 0) trial.miss();
    expect(trial.rules).toMatchObject({ phase: "lost", hasWon: true });
  });
});

describe("the drops", () => {
  it("fall straight down, ever faster", () => {
    const trial = new Trial();
    trial.step();
    const item = trial.lowest;
    expect(item.y >> FIXED_SHIFT).toBe(START_Y);
    for (let stride = 0; item.y >> FIXED_SHIFT < CATCH_Y; ) {
      const { x, y } = item;
      trial.step();
      expect(item.x).toBe(x);
      expect(item.y - y).toBeGreaterThan(stride);
      stride = item.y - y;
    }
  });

  it("can each be reached from the one before at a walk, at every level", () => {
    inLongGames(({ landings, rules }) => {
      expect(rules.level).toBeGreaterThan(LEVELS.length);
      expect(landings.filter((item) => !item.isCaught)).toEqual([]);
      // Centre to centre, so that it does not rest on the width of the basket.
      const tooFar = landings
        .slice(1)
        .filter((item, at) => Math.abs(item.x - landings[at].x) > (item.tick - landings[at].tick) * WALK_PIXELS);
      expect(tooFar).toEqual([]);
    });
  });

  it("never start together, and are assorted and spread over the field", () => {
    inLongGames(({ drops }) => {
      expect(new Set(drops.map((item) => item.tick)).size).toBe(drops.length);
      expect(new Set(drops.map((item) => item.look)).size).toBe(LOOKS);
      expect(drops.slice(1).filter((item, before) => item.look === drops[before].look)).toEqual([]);
      expect(drops.filter(({ x }) => x < LEFTMOST_X || x > RIGHTMOST_X)).toEqual([]);
      expect(new Set(drops.map(({ x }) => Math.floor((4 * x) / FIELD_WIDTH))).size).toBe(4);
    });
  });

  it("always leave a place free for the next item", () => {
    fc.assert(
      fc.property(fc.integer(), (seed) => {
        const trial = new Trial(seed);
        trial.walkUntil(() => trial.rules.caught === LONG_GAME_ITEMS || trial.falling.length === MAX_ITEMS);
        expect(trial.rules.caught).toBe(LONG_GAME_ITEMS);
      }),
      RUNS,
    );
  });

  it("differ from seed to seed", () => {
    const opening = (seed) =>
      new Trial(seed)
        .land()
        .land()
        .drops.map((item) => item.x);
    expect(opening(1)).toEqual(opening(1));
    expect(opening(1)).not.toEqual(opening(2));
  });
});
