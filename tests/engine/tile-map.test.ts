import { ART } from "arcade/art";
import fc from "fast-check";
import { Camera, overlaps, Side, TileMap } from "rifle-range/engine";
import { diskAssets } from "sim/headless/disk-assets";
import { SoftDisplay } from "sim/soft/soft-display";
import { MAPS, mapOf } from "tests/fixtures/marks/maps";
import { describe, expect, it } from "vitest";

const TILE = { ...ART.scoresIcon, width: 16, height: 16 };
const TILES = [{}, { solid: true, type: "rock" }, { type: "coin", worth: 5 }];
const ROOM = mapOf(TILE, [{ name: "ground", cells: ["111111", "100001", "102101", "100001", "111111"] }], TILES);

describe("a map in play", () => {
  it("gives each cell's tile and its properties, and nothing outside the map", () => {
    const map = new TileMap(ROOM);
    expect(
      [
        [0, 0],
        [2.9, 2],
        [1, 1],
        [-0.5, 0],
        [6, 0],
        [0, 5],
      ].map((cell) => map.tileAt("ground", ...cell)),
    ).toEqual([1, 2, 0, 0, 0, 0]);
    expect([
      map.infoAt("ground", 2, 2).properties.worth,
      map.infoAt("ground", 9, 9).type,
      map.tileOfType("coin"),
    ]).toEqual([5, "", 2]);
  });

  it("names what it lacks", () => {
    const map = new TileMap(ROOM);
    expect(() => map.tileAt("Ground", 0, 0)).toThrow('tileAt: the map has no tile layer "Ground". It has "ground"');
    expect(() => map.setTile("ground", 0, 0, 3)).toThrow("setTile: the map has no tile 3");
    expect(() => map.tileOfType("door")).toThrow('the class "door"');
    expect(() => map.move({ x: 0, y: 0 }, 1, 1)).toThrow("must be numbers");
  });

  it("keeps any changes to a large map, and leaves the imported one alone", () => {
    const data = mapOf(TILE, [{ name: "all", cells: Array(256).fill("1".repeat(256)) }]);
    const changes = fc.array(fc.tuple(fc.nat(255), fc.constantFrom(0, 1, 254, 255), fc.nat(2)), { size: "medium" });
    fc.assert(
      fc.property(changes, (changes) => {
        const [map, wanted] = [new TileMap(data), new Map()];
        for (const [column, row, tile] of changes) {
          map.setTile("all", column, row, tile);
          wanted.set(`${column},${row}`, tile);
        }
        for (const [column, row] of changes) {
          for (const at of [column, column ^ 1])
            expect(map.tileAt("all", at, row)).toBe(wanted.get(`${at},${row}`) ?? 1);
          expect(new TileMap(data).tileAt("all", column, row)).toBe(1);
        }
      }),
      { numRuns: 20 },
    );
  });

  it("takes a layer's word for which cells are solid, unless a tile has its own", () => {
    const layers = (solid) => [{ name: "only", properties: { solid }, cells: ["0123"] }];
    const solids = (solid) =>
      [0, 1, 2, 3].map((column) =>
        new TileMap(mapOf(TILE, layers(solid), [...TILES, { solid: false }])).isSolid(column, 0),
      );
    expect([solids(undefined), solids(true), solids(false)].map((row) => row.map(Number).join(""))).toEqual([
      "0100",
      "0110",
      "0000",
    ]);
  });

  it("stops a body at the first solid cell, and says which sides hit", () => {
    const map = new TileMap(ROOM);
    const body = { x: 17, y: 33, width: 10, height: 12 };
    expect([map.move(body, 3, 0), body.x]).toEqual([0, 20]);
    expect([map.move(body, 500, 500), body.x, body.y]).toEqual([Side.right | Side.bottom, 38, 52]);
    expect([map.move(body, 0, 0.25), body.y]).toEqual([Side.bottom, 52]);
    expect([map.move(body, -1e9, -1e9), body.x, body.y]).toEqual([Side.left | Side.top, 16, 16]);
    map.setTile("ground", 0, 1, 0);
    expect([map.move(body, -40, 0), body.x]).toEqual([0, -24]);
  });

  it("never lets a body into a solid cell or out of a room, at any speed", () => {
    const speed = fc.double({ min: -70, max: 70, noNaN: true });
    fc.assert(
      fc.property(fc.array(fc.tuple(speed, speed)), fc.constantFrom(3, 15.3, 16), (moves, size) => {
        const [map, body] = [new TileMap(ROOM), { x: 16, y: 16, width: size, height: size }];
        for (const move of moves) {
          map.move(body, ...move);
          const inside = { x: body.x + 0.01, y: body.y + 0.01, width: size - 0.02, height: size - 0.02 };
          expect(overlaps(inside, { x: 48, y: 32, width: 16, height: 16 })).toBe(false);
          expect([
            inside.x > 16,
            inside.y > 16,
            inside.x + inside.width < 80,
            inside.y + inside.height < 64,
          ]).not.toContain(false);
        }
      }),
    );
  });

  it("moves a body just as steps of a quarter pixel would, over two solid layers and beyond the map's edges", () => {
    const tile = { ...TILE, width: 6, height: 4 };
    const digits = fc.string({ unit: fc.constantFrom(..."0000012"), minLength: 5, maxLength: 5 });
    const cells = fc.array(digits, { minLength: 7, maxLength: 7 });
    const quarters = (min, max) => fc.integer({ min: 4 * min, max: 4 * max }).map((count) => count / 4);
    const [place, size] = [quarters(-15, 40), quarters(1, 13)];
    const distance = fc.oneof(quarters(-2, 2), quarters(-50, 50));
    const bodies = fc.record({ x: place, y: place, width: size, height: size }, { noNullPrototype: true });
    fc.assert(
      fc.property(cells, cells, bodies, distance, distance, (back, front, body, across, down) => {
        const map = new TileMap(
          mapOf(
            tile,
            [back, front].map((cells, at) => ({ name: `${at}`, cells })),
            TILES,
          ),
        );
        const walls = [...back, ...front].flatMap((row, at) =>
          [...row].flatMap((digit, column) => (digit === "1" ? { ...tile, x: column * 6, y: (at % 7) * 4 } : [])),
        );
        const wanted = { ...body };
        // A wall that the body is in already does not hold it.
        const creep = (axis, distance, backSide, frontSide) => {
          for (let left = Math.abs(distance); left > 0; left -= 0.25) {
            const next = { ...wanted, [axis]: wanted[axis] + Math.sign(distance) / 4 };
            if (walls.some((wall) => overlaps(next, wall) && !overlaps(wanted, wall)))
              return distance < 0 ? backSide : frontSide;
            wanted[axis] = next[axis];
          }
          return 0;
        };
        const sides = creep("x", across, Side.left, Side.right) | creep("y", down, Side.top, Side.bottom);
        expect([map.move(body, across, down), body]).toEqual([sides, wanted]);
      }),
      { numRuns: 1000 },
    );
  });

  it("is drawn with its changes, by its visible layers or by one", () => {
    const map = new TileMap(MAPS[0]);
    const tilesOf = (...call) => {
      const display = new SoftDisplay(diskAssets);
      display.setRows(0, 222);
      display.surface.map(...call);
      return display.surface.marks.map(({ picture, x, y }) => `${picture.index - ART.medals[0].index + 1}@${x},${y}`);
    };
    map.setTile("ground", 0, 0, 2);
    expect([tilesOf(map, 5, 7)[0], tilesOf(map.data, 5, 7)[0], tilesOf(map, 5, 7, "faint")[0]]).toEqual([
      "2@5,7",
      "1@5,7",
      "1@17,5",
    ]);
    expect([tilesOf(map, 5, 7).length, tilesOf(map, 5, 7, "hidden").length]).toEqual([25, 20]);
  });
});

describe("the camera", () => {
  it.each([
    [
      [1000, 500],
      [500.9, 250],
      [340, 139],
    ],
    [
      [1000, 500],
      [-50, 9999],
      [0, 278],
    ],
    [
      [200, 222],
      [190, 200],
      [-60, 0],
    ],
  ])("in a world of %j follows %j from %j", ([width, height], point, corner) => {
    const camera = new Camera({ width, height });
    camera.follow(...point);
    expect([camera.x, camera.y]).toEqual(corner);
  });
});

describe("two rectangles", () => {
  it("overlap only if they share more than an edge", () => {
    const at = (x, y) => overlaps({ x: 0, y: 0, width: 10, height: 10 }, { x, y, width: 4, height: 4 });
    expect([at(9.5, 9.5), at(-3, 3), at(10, 0), at(-4, 0), at(0, 10), at(0, -4)]).toEqual([
      true,
      true,
      false,
      false,
      false,
      false,
    ]);
  });
});
