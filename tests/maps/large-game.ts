import { dirname } from "node:path";
import { Random } from "engine/random";
import { Lineup } from "tools/added/lineup";
import { base64, FLIPS } from "./features";
import { layer, objects, png, properties, rgbaAt, save, tag, tileset, tmx } from "./support";

const SIDE = 256;

/** It flies from corner to corner, changes a cell in view on each tick, and scores the solid cells that it passes. */
const GAME = `
import { Camera, Colour, type GameDefinition, TileMap } from "rifle-range/engine";
import level from "./level.tmx";
export default {
  id: "large", title: "Large", blurb: "A large map.", pace: "action", controls: ["", "", "", ""], help: ["Watch."],
  icon: level.objects[0].picture!, cover: level.objects[1].picture!, modes: [{ id: "fly", name: "Fly" }],
  start({ random }) {
    const [map, camera, body] = [new TileMap(level), new Camera(level), { x: 0, y: 0, width: 9.5, height: 9.5 }];
    let place = 0;
    const game = {
      score: 0,
      outcome: undefined,
      step() {
        place += 11;
        camera.follow(place, place);
        const [column, row] = [(camera.x >> 4) + random.below(20), (camera.y >> 4) + random.below(14)];
        map.setTile(place & 1 ? "ground" : "mist", column, row, random.below(level.tiles.length));
        body.x = body.y = place;
        game.score += map.move(body, random.between(-40, 40) / 3, random.between(-40, 40));
      },
      draw(surface: import("rifle-range/engine").Surface) {
        surface.box(Colour.navy, 0, 0, 320, 222);
        surface.camera(camera.x, camera.y);
        surface.map(map, 0, 0);
        surface.picture(level.objects[0].picture!, body.x, body.y);
      },
    };
    return game;
  },
} satisfies GameDefinition;`;

/** The folder of a game whose map has 256x256 cells, hundreds of tiles, and a faint layer with holes. */
export function largeGameFolder() {
  const random = new Random(1);
  const cells = (first) =>
    base64(
      Array.from({ length: SIDE * SIDE }, () => (random.below(5) ? first + random.below(16) + random.pick(FLIPS) : 0)),
      "zlib",
    );
  const size = { width: SIDE, height: SIDE };
  const cell = { tilewidth: 16, tileheight: 16 };
  const text = tmx(
    { ...size, ...cell },
    tileset(cell, tag("tile", { id: 3 }, properties(["solid", true, "bool"]))),
    layer(cells(1), size),
    layer(cells(17), { ...size, name: "mist", opacity: 0.4, offsetx: 5, offsety: -3 }),
    objects(tag("object", { gid: 1, width: 28, height: 28 }), tag("object", { gid: 2, width: 120, height: 80 })),
  );
  const pixelAt = (x, y) => (y >= 16 && ((x % 16) * (y % 16)) % 23 > 17 ? [0, 0, 0, 0] : rgbaAt(x, y).with(2, x));
  return dirname(save(text, { "tiles.png": png(256, 32, pixelAt), "game.ts": GAME }));
}

/** That game, built. */
export const openLargeGame = () => Lineup.open({ games: "none", add: [largeGameFolder()] });
