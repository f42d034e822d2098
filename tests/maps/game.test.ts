import { dirname } from "node:path";
import { SCENE_HEIGHT, SCREEN_WIDTH } from "engine/display";
import { frozen } from "engine/frozen";
import { startGame } from "tools/added/testing";
import { SheetBuilder } from "tools/art/sheet-builder";
import { scrollingFiles } from "tools/bench/scrolling-files";
import { importMap } from "tools/maps/import-map";
import { mapModule } from "tools/maps/map-module";
import { describe, expect, it } from "vitest";
import { ALL } from "./features";
import { SMALL_GAME } from "./small-game";
import { colourAt, layer, objects, properties, save, tag, tileset, tmx } from "./support";

describe("an imported map", () => {
  it("is drawn by a game with its corner at a place", async () => {
    const game = await startGame(dirname(save(tmx({}, tileset(), layer(ALL)), { "game.ts": SMALL_GAME })));
    game.step();
    expect([game.score, game.pixel(100, 50), game.pixel(115, 57)]).toEqual([16, colourAt(0, 0), colourAt(15, 7)]);
  });

  it("is a module whose equal parts are one, whose texts stay texts, and which is frozen", () => {
    const coin = (x) => tag("object", { gid: 1, x, name: "`&quot;\\&lt;/script>" }, properties(["worth", 5, "int"]));
    const map = importMap(save(tmx({}, tileset(), layer(ALL), objects(coin(1), coin(9)))), new SheetBuilder("test"));
    const loaded = new Function("frozen", mapModule(map).replace(/^import.*\nexport default/, "return"))(frozen);
    const [first, second] = loaded.objects;
    expect(loaded).toEqual(map);
    expect([first.picture === second.picture, first.properties === second.properties]).toEqual([true, true]);
    expect([new Set(loaded.tiles).size, Object.isFrozen(first.properties)]).toEqual([1, true]);
  });
});

it("the benchmark's maps fill a third of every stretch, and every cell", () => {
  const files = scrollingFiles();
  const [platforms, filled] = ["platforms.tmj", "filled.tmj"].map((name) => JSON.parse(String(files.get(name))));
  expect(platforms.height * platforms.tileheight).toBeGreaterThanOrEqual(SCENE_HEIGHT);
  const columns = SCREEN_WIDTH / platforms.tilewidth;
  for (let first = 0; first + columns <= platforms.width; first += columns) {
    const cells = platforms.layers[0].data.filter(
      (_, at) => at % platforms.width >= first && at % platforms.width < first + columns,
    );
    expect(cells.filter(Boolean).length / cells.length).toBeGreaterThanOrEqual(1 / 3);
  }
  expect(filled.layers[0].data).not.toContain(0);
});
