import fc from "fast-check";
import { Fleet, STRIDE_PIXELS } from "games/invaders/fleet";
import { ALIEN_HEIGHT, ALIEN_WIDTH, COLUMNS, ROW_PITCH } from "games/invaders/formation";
import { FIELD_LEFT, FIELD_RIGHT } from "games/invaders/layout";
import { describe, expect, it } from "vitest";
import { aliensOf, keepOnly } from "./setup";

const placeOf = ({ row, column }) => row * COLUMNS + column;
const survivors = fc.uniqueArray(fc.nat(54), { minLength: 1, maxLength: 55, size: "max" });

/** Takes some steps. */
function march(fleet, steps) {
  for (let step = 0; step < steps; step++) fleet.step();
  return fleet;
}

/** A fleet that has just arrived, with only some places filled. */
function fleetOf(places?) {
  const fleet = new Fleet();
  fleet.muster(28);
  march(fleet, 55);
  if (places) keepOnly(fleet, (alien) => places.includes(placeOf(alien)));
  return fleet;
}

describe("the fleet", () => {
  it("arrives as five rows of eleven", () => {
    const aliens = aliensOf(fleetOf());
    expect(aliens).toHaveLength(55);
    expect([...new Set(aliens.map(({ y }) => y))]).toEqual([28, 43, 58, 73, 88]);
    expect(new Set(aliens.map(({ x }) => x)).size).toBe(11);
  });

  it("moves exactly one alien a tick, from the bottom left to the top right", () => {
    const fleet = fleetOf();
    for (let tick = 0; tick < 110; tick++) {
      const before = new Map(aliensOf(fleet).map((alien) => [placeOf(alien), alien.x]));
      fleet.step();
      const moved = aliensOf(fleet).filter((alien) => alien.x !== before.get(placeOf(alien)));
      expect(moved).toMatchObject([{ row: 4 - Math.floor((tick % 55) / 11), column: tick % 11 }]);
    }
  });

  it("changes pose with every step", () => {
    const fleet = fleetOf();
    expect([1, 2, 3, 4].map(() => march(fleet, 55).moved.pose)).toEqual([1, 0, 1, 0]);
  });

  it.each([
    [55, 2],
    [11, 10],
    [5, 22],
    [1, 110],
  ])("with %i aliens marches %i pixels in 55 ticks", (count, pixels) => {
    const fleet = fleetOf(Array.from({ length: count }, (_, place) => place));
    const start = fleet.moved.x;
    expect(march(fleet, 55).moved.x - start).toBe(pixels);
  });

  it("turns at its outermost living column, and drops exactly one row each time", () => {
    fc.assert(
      fc.property(survivors, (places) => {
        const fleet = fleetOf(places);
        for (const direction of [1, -1, 1]) {
          const top = fleet.moved.y;
          while (march(fleet, places.length).moved.y === top);
          const xs = aliensOf(fleet).map(({ x }) => x);
          const room = direction > 0 ? FIELD_RIGHT - ALIEN_WIDTH - Math.max(...xs) : Math.min(...xs) - FIELD_LEFT;
          expect(room).toBeGreaterThanOrEqual(0);
          expect(room).toBeLessThan(STRIDE_PIXELS);
          const x = fleet.moved.x;
          expect(march(fleet, places.length).moved).toMatchObject({
            x: x - direction * STRIDE_PIXELS,
            y: top + ROW_PITCH,
          });
        }
      }),
    );
  });

  it("drops once, and all together, whoever is shot in the middle of the turn", () => {
    fc.assert(
      fc.property(survivors, fc.nat(54), (places, steps) => {
        const fleet = fleetOf();
        while (fleet.stepY === 0) fleet.step();
        keepOnly(march(fleet, steps), (alien) => places.includes(placeOf(alien)));
        const tops = aliensOf(march(fleet, 4 * places.length)).map(({ y, row }) => y - row * ROW_PITCH);
        expect(tops).toEqual(places.map(() => 28 + ROW_PITCH));
      }),
    );
  });

  it("loses the lowest alien that a line touches, and no other", () => {
    const line = [fc.integer({ min: 30, max: 319 }), fc.integer({ min: 15, max: 130 })] as const;
    fc.assert(
      fc.property(survivors, fc.nat(1200), ...line, (places, steps, x, top) => {
        const fleet = march(fleetOf(places), steps % (25 * places.length));
        const touched = aliensOf(fleet)
          .filter((it) => x >= it.x && x < it.x + ALIEN_WIDTH && top < it.y + ALIEN_HEIGHT && top + 9 > it.y)
          .sort((a, b) => b.y - a.y);
        expect(fleet.strike(x, top, top + 9)).toEqual(touched[0] ?? null);
        expect(aliensOf(fleet)).toHaveLength(places.length - (touched.length > 0 ? 1 : 0));
        expect(fleet.count).toBe(aliensOf(fleet).length);
      }),
      { numRuns: 500 },
    );
  });

  it("finds the foot of the living column nearest a point", () => {
    fc.assert(
      fc.property(survivors, fc.nat(10), (places, column) => {
        const fleet = fleetOf(places);
        const found = { ...fleet.lowestNear(fleet.moved.at(0, column).x + 8) };
        const aliens = aliensOf(fleet);
        expect(Math.abs(found.column - column)).toBe(Math.min(...aliens.map((it) => Math.abs(it.column - column))));
        expect(found.row).toBe(Math.max(...aliens.filter((it) => it.column === found.column).map((it) => it.row)));
      }),
    );
  });
});
