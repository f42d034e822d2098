import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { writeRgba } from "sim/soft/rgb565";
import { CLEAR } from "sim/soft/sheet-file";
import { describe, expect, it } from "vitest";
import which from "which";
import { FEATURES } from "./features";
import { open, pixelAt, save } from "./support";

/** RGB565 drops three bits of a level, and a tint or a blend may round the other way. */
const MOST_ERROR = 9;

const run = (program, ...options) =>
  execFileSync(program, options, { env: { ...process.env, QT_QPA_PLATFORM: "offscreen" }, stdio: "pipe" });

/** The red, green and blue that a loaded map has at a point, over black, with its objects on top. */
function levelsAt(map, x, y) {
  const layers = map.layers.flatMap((layer) =>
    layer.isVisible ? [[pixelAt(map, x, y, layer), layer.opacity / 256]] : [],
  );
  for (const { picture, ...at } of map.objects) {
    const isOver = picture && x >= at.x && y >= at.y && x < at.x + picture.width && y < at.y + picture.height;
    if (isOver) layers.push([map.pictures[picture.index].colours[(y - at.y) * picture.width + x - at.x], 1]);
  }
  const rgba = new Uint8Array(4);
  return layers.reduce(
    (under, [colour, share]) => {
      writeRgba(colour, rgba, 0);
      return colour === CLEAR ? under : under.map((level, channel) => level + (rgba[channel] - level) * share);
    },
    [0, 0, 0],
  );
}

/** The points at which a map's file is not imported as Tiled draws it. */
function differences(path) {
  // The rasterizer does not load templates itself. Tiled 1.8 forgets that an image repeats when it detaches them.
  const detach = readFileSync(path, "utf8").includes("template=") ? ["--detach-templates"] : [];
  run("tiled", "--export-map", ...detach, "tmx", path, `${path}.tmx`);
  run("tmxrasterizer", "--no-smoothing", `${path}.tmx`, `${path}.png`);
  const { width, data } = PNG.sync.read(readFileSync(`${path}.png`));
  const map = open(path);
  expect(new Set(data).size, "the levels in Tiled's picture").toBeGreaterThan(4);
  return Array.from({ length: map.width * map.height }, (_, at) => [at % map.width, Math.floor(at / map.width)]).filter(
    ([x, y]) => {
      const pixel = data.subarray(4 * (y * width + x));
      return levelsAt(map, x, y).some(
        (level, channel) => Math.abs(level - (pixel[channel] * pixel[3]) / 255) > MOST_ERROR,
      );
    },
  );
}

describe.skipIf(!which.sync("tmxrasterizer", { nothrow: true }))("Tiled (skipped where it is not installed)", () => {
  it.each(Object.keys(FEATURES))("draws %s as they are imported, and its own JSON of them imports alike", (feature) => {
    const path = save(...FEATURES[feature]);
    expect(differences(path).slice(0, 5).join(" "), "the first points that differ").toBe("");
    const json = path.replace(/tmx$/, "tmj");
    run("tiled", "--export-map", "json", path, json);
    expect(open(json)).toEqual(open(path));
  });
});
