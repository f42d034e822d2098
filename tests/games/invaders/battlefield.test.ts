import { Random } from "engine/random";
import { NO_TILE } from "engine/surface";
import fc from "fast-check";
import { Battlefield, GRACE_TICKS, LOWEST_BOMBING_Y } from "games/invaders/battlefield";
import { CANNON_REACH, CANNON_TOP } from "games/invaders/cannon";
import { ALIEN_HEIGHT, ALIEN_WIDTH } from "games/invaders/formation";
import { GROUND_Y, SKY_TOP } from "games/invaders/layout";
import { SAUCER_MIN_ALIENS, SAUCER_WAIT_TICKS } from "games/invaders/saucer";
import { CELLS_ACROSS, MISSED, SHIELD_TOP, SHIELD_WIDTH, WHOLE_SHIELD } from "games/invaders/shield";
import { waveNumbered } from "games/invaders/waves";
import { describe, expect, it } from "vitest";
import { aliensOf, keepOnly } from "./setup";

const EVENTS = ["AlienHit", "AlienLanded", "SaucerHit", "CannonHit", "ShieldHit", "BombShot", "Miss"];
const anyBombSpeed = fc.integer({ min: waveNumbered(1).bombSpeed, max: waveNumbered(99).bombSpeed });

/** A battlefield whose fleet has just arrived, and all that is heard from it. */
function battle(wave = 1, seed = 1) {
  const heard = [];
  const listener: Battlefield["listener"] = Object.fromEntries(
    EVENTS.map((name) => [`on${name}`, (...parts) => heard.push([name, ...structuredClone(parts)])]),
  );
  const field = new Battlefield(new Random(seed), listener);
  field.startWave(waveNumbered(wave));
  const run = (ticks, isDone = () => false) => {
    for (let left = ticks; left > 0 && !isDone(); left--) {
      if (field.saucer.isFlying) field.saucer.fly();
      if (field.shot.isFlying) field.flyShot();
      if (field.fleet.count > 0) field.attack();
    }
  };
  run(55);
  const fire = (x) => {
    field.shot.launch(x);
    while (field.shot.isFlying) field.flyShot();
    return heard.at(-1)[0];
  };
  const bomb = (x, y, speed = 512) => {
    field.ceaseFire();
    field.bombs[0].drop(x, y, speed);
    run(GRACE_TICKS - 1, () => !field.bombs[0].isFalling);
    return heard.at(-1)[0];
  };
  return { field, heard, run, fire, bomb };
}

/** Plays on, and returns each bomb that was dropped, with the aliens as they then stood. */
function dropsIn({ field, run }, ticks) {
  const drops = [];
  for (const bomb of field.bombs) {
    const drop = bomb.drop.bind(bomb);
    bomb.drop = (x, y, speed) => {
      drops.push({ x, y, wasFalling: bomb.isFalling, aliens: aliensOf(field.fleet) });
      drop(x, y, speed);
    };
  }
  run(ticks);
  return drops;
}

const cellsLeft = ({ cells }) => cells.filter((tile) => tile !== NO_TILE).length;

describe("the shot", () => {
  it("kills the aliens of a column one at a time, from the bottom, and then misses", () => {
    const { heard, fire } = battle();
    for (let shot = 0; shot < 6; shot++) fire(160);
    expect(heard).toMatchObject([
      ...[4, 3, 2, 1, 0].map((row) => ["AlienHit", { row, column: 5 }]),
      ["Miss", 160, SKY_TOP],
    ]);
  });

  it("passes between two columns", () => {
    expect(battle().fire(171)).toBe("Miss");
  });

  it("is never jumped by an alien that drops a row", () => {
    for (let y = 101; y < 140; y++) {
      const { field, heard, run } = battle();
      keepOnly(field.fleet, ({ row, column }) => row === 4 && column === 10);
      run(19);
      field.shot.launch(field.fleet.moved.at(4, 10).x + 2);
      field.shot.y = y;
      field.attack();
      expect(field.fleet.stepY).toBeGreaterThan(0);
      run(8);
      expect(heard[0]?.[0], `from ${y}`).toBe("AlienHit");
    }
  });

  it("always destroys a bomb that it meets head on", () => {
    fc.assert(
      fc.property(anyBombSpeed, fc.integer({ min: 100, max: 180 }), fc.nat(4), (speed, y, offset) => {
        const { field, heard, run } = battle();
        field.bombs[0].drop(158 + offset, y, speed);
        field.shot.launch(160);
        run(20);
        expect(heard.map(([name]) => name)).toEqual(["BombShot"]);
        expect([field.shot.isFlying, field.bombs[0].isFalling]).toEqual([false, false]);
      }),
    );
  });
});

describe("bombs", () => {
  it("fall only from the lowest alien of a column", () => {
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 1, max: 10 }), (seed, wave) => {
        const fight = battle(wave, seed);
        const random = new Random(seed);
        keepOnly(fight.field.fleet, ({ row, column }) => row + column === 0 || random.below(2) === 0);
        const drops = dropsIn(fight, 400);
        expect(drops.length).toBeGreaterThan(2);
        for (const { x, y, aliens, wasFalling } of drops) {
          const bomber = aliens.find((it) => it.x + ALIEN_WIDTH / 2 === x && it.y + ALIEN_HEIGHT === y);
          expect(aliens.filter((it) => it.column === bomber.column && it.row > bomber.row)).toEqual([]);
          expect(wasFalling).toBe(false);
        }
      }),
      { numRuns: 40 },
    );
  });

  it("are in the air up to three at a time", () => {
    const { field, run } = battle(6);
    const counts = new Set();
    for (let tick = 0; tick < 600; tick++) {
      run(1);
      counts.add(field.bombs.filter((bomb) => bomb.isFalling).length);
    }
    expect([...counts].sort()).toEqual([0, 1, 2, 3]);
  });

  it("hold off for the first two seconds", () => {
    expect(dropsIn(battle(10), 119 - 55)).toHaveLength(0);
    expect(dropsIn(battle(10), 120 - 55)).toHaveLength(1);
  });

  it("come from over the cannon every third time, and otherwise from anywhere", () => {
    const fight = battle(3);
    fight.field.cannon.x = 160;
    const gaps = dropsIn(fight, 1500).map(({ x }) => Math.abs(x - 160));
    expect(Math.max(...gaps.filter((_, index) => index % 3 === 2))).toBeLessThanOrEqual(13);
    expect(Math.max(...gaps)).toBeGreaterThan(80);
  });

  it("do not come from an alien too low to dodge", () => {
    const fight = battle();
    keepOnly(fight.field.fleet, ({ row }) => row === 4);
    fight.field.fleet.moved.y += LOWEST_BOMBING_Y + 1 - 100;
    expect(dropsIn(fight, 300)).toEqual([]);
  });

  it("hit the cannon across its whole width at any speed, and otherwise the ground", () => {
    fc.assert(
      fc.property(anyBombSpeed, fc.integer({ min: -14, max: 14 }), (speed, offset) => {
        const { heard, bomb } = battle();
        bomb(160 + offset, 120, speed);
        expect(heard).toEqual([Math.abs(offset) <= CANNON_REACH ? ["CannonHit"] : ["Miss", 160 + offset, GROUND_Y]]);
      }),
    );
  });
});

describe("the shields", () => {
  it("are four, and each stops a shot and a bomb", () => {
    const { field, fire, bomb } = battle();
    const results = field.shields.flatMap(({ x }) => [fire(x + 8), bomb(x + 22, 150)]);
    expect(results).toEqual(Array(8).fill("ShieldHit"));
  });

  it("wear away with every hit from either side, until something gets through", () => {
    fc.assert(
      fc.property(fc.nat(), fc.nat(SHIELD_WIDTH - 1), anyBombSpeed, fc.boolean(), (seed, across, speed, isShot) => {
        const { field, fire, bomb } = battle(1, seed);
        const shield = field.shields[1];
        const x = shield.x + across;
        let hits = 0;
        for (let before = cellsLeft(shield); (isShot ? fire(x) : bomb(x, 150, speed)) === "ShieldHit"; hits++) {
          expect(cellsLeft(shield)).toBeLessThan(before);
          before = cellsLeft(shield);
        }
        expect([2, 3]).toContain(hits);
        expect(cellsLeft({ cells: shield.cells.filter((_, cell) => cell % CELLS_ACROSS === across >> 1) })).toBe(0);
        expect(field.shields[2].cells).toEqual(WHOLE_SHIELD);
      }),
    );
  });

  it("let nothing tunnel through a single cell", () => {
    fc.assert(
      fc.property(fc.nat(8), anyBombSpeed, fc.nat(9), fc.boolean(), (cell, speed, lead, isShot) => {
        const { field, heard, fire, bomb } = battle();
        const { x, cells } = field.shields[0];
        cells.fill(NO_TILE)[cell * CELLS_ACROSS + 3] = 0;
        if (isShot) fire(x + 6);
        else bomb(x + 6, 150 + lead, speed);
        expect(heard).toEqual([["ShieldHit", x + 6, SHIELD_TOP + 2 * cell]]);
      }),
    );
  });

  it("are rubbed out by the aliens that cross them", () => {
    const { field, run } = battle();
    keepOnly(field.fleet, ({ row, column }) => row === 4 && column === 0);
    field.fleet.moved.y += SHIELD_TOP + 2 - 88;
    run(100);
    const shield = field.shields[1];
    for (let x = shield.x; x < shield.x + SHIELD_WIDTH; x++) {
      expect(shield.strike(x, SHIELD_TOP + 2, SHIELD_TOP + 14, true)).toBe(MISSED);
    }
    expect(cellsLeft(shield)).toBeGreaterThan(0);
  });

  it("are all mended as a wave starts", () => {
    const { field, fire } = battle();
    for (const { x } of field.shields) fire(x + 8);
    field.startWave(waveNumbered(2));
    for (const { cells } of field.shields) expect(cells).toEqual(WHOLE_SHIELD);
  });
});

describe("the saucer", () => {
  it("comes on time from either side, crosses, and comes again", () => {
    const directions = new Set();
    for (let seed = 1; seed <= 8; seed++) {
      const { field, run } = battle(1, seed);
      const states = [SAUCER_WAIT_TICKS - 56, 1, 340, 10, SAUCER_WAIT_TICKS].map((ticks) => {
        run(ticks);
        return field.saucer.isFlying;
      });
      expect(states).toEqual([false, true, true, false, true]);
      directions.add(field.saucer.direction);
    }
    expect(directions).toEqual(new Set([1, -1]));
  });

  it.each([
    [SAUCER_MIN_ALIENS, true],
    [SAUCER_MIN_ALIENS - 1, false],
  ])("over %i aliens, visits: %s", (count, visits) => {
    const { field, run } = battle();
    keepOnly(field.fleet, ({ row, column }) => row === 0 && column < count);
    run(SAUCER_WAIT_TICKS);
    expect(field.saucer.isFlying).toBe(visits);
  });

  it("falls to a shot that touches it, and to no other", () => {
    const { field, fire } = battle();
    field.saucer.launch(1);
    field.saucer.x = 16;
    expect([fire(30), fire(29), fire(29)]).toEqual(["Miss", "SaucerHit", "Miss"]);
  });
});

describe("waves", () => {
  it("start lower each time, down to the sixth", () => {
    const tops = [1, 2, 3, 4, 5, 6, 7, 50].map((wave) => battle(wave).field.fleet.moved.y);
    expect(tops).toEqual([28, 36, 44, 52, 60, 68, 68, 68]);
  });

  it("bomb harder each time, down to the tenth", () => {
    for (let wave = 2; wave <= 10; wave++) {
      expect(waveNumbered(wave).bombSpeed).toBeGreaterThan(waveNumbered(wave - 1).bombSpeed);
      expect(waveNumbered(wave).reloadTicks).toBeLessThan(waveNumbered(wave - 1).reloadTicks);
    }
    expect(waveNumbered(500)).toBe(waveNumbered(10));
  });

  it.each([0, 4])("land when a living alien, of row %i, reaches the cannon's height", (keptRow) => {
    const { field, heard, run } = battle();
    keepOnly(field.fleet, ({ row, column }) => row === keptRow && column === 0);
    run(3000, () => heard.at(-1)?.[0] === "AlienLanded");
    const feet = aliensOf(field.fleet)[0].y + ALIEN_HEIGHT;
    expect(feet).toBeGreaterThan(CANNON_TOP);
    expect(feet).toBeLessThanOrEqual(GROUND_Y);
  });
});
