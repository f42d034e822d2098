import { readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative, resolve, sep } from "node:path";
import { Colour } from "engine/palette";
import { PROJECT_ROOT } from "sim/headless/project";
import { writeRgba } from "sim/soft/rgb565";
import { Canvas } from "tools/art/canvas";
import { toPng } from "tools/art/png";
import type { FileSet } from "tools/system/folders";

/** The arcade's palette as a GIMP palette file, which Aseprite and Piskel load too. */
export function paletteFile(): string {
  const lines = Object.entries(Colour).map(([name, colour]) => {
    const rgba = new Uint8Array(4);
    writeRgba(colour, rgba, 0);
    return `${[...rgba.subarray(0, 3)].map((level) => String(level).padStart(3)).join(" ")}\t${name}\n`;
  });
  return `GIMP Palette\nName: Rifle Range Arcade\nColumns: 11\n#\n${lines.join("")}`;
}

/** The starter game's robot, with its feet some way apart. */
function robot(stride: number): Canvas {
  const body = new Canvas(22, 26)
    .rect(10, 1, 2, 4, "a")
    .disc(11, 2, 2, "r")
    .rect(4, 5, 14, 9, "A")
    .rect(4, 12, 14, 2, "a");
  body.rect(6, 7, 10, 4, "n").rect(7, 8, 2, 2, "T").rect(13, 8, 2, 2, "T");
  body.rect(5, 15, 12, 7, "o").rect(5, 20, 12, 2, "O").rect(9, 16, 4, 2, "y");
  body.rect(2, 15 + stride, 2, 5, "A").rect(18, 17 - stride, 2, 5, "A");
  return body
    .rect(6 - stride, 22, 4, 4, "E")
    .rect(12 + stride, 22, 4, 4, "E")
    .padded()
    .outlined()
    .cropped(1, 0, 24, 28);
}

/** The starter game's pictures, by file name. */
function starterArt(): Record<string, Canvas> {
  const coin = new Canvas(12, 12).disc(6, 6, 6, "o").disc(6, 6, 5, "y").rect(5, 3, 2, 6, "Y");
  const cover = new Canvas(120, 80, "N").rect(0, 68, 120, 12, "g").rect(0, 68, 120, 3, "G");
  cover.stamp(robot(2).scaled(2), 12, 12).stamp(coin, 70, 44).stamp(coin, 84, 26).stamp(coin, 100, 14);
  return {
    "coin.png": coin,
    "cover.png": cover,
    "icon.png": new Canvas(28, 28).stamp(robot(0), 2, 0),
    "robot-strip2.png": new Canvas(48, 28).stamp(robot(0), 0, 0).stamp(robot(2), 24, 0),
  };
}

/** Whether a folder finds this very package by its name, in some node_modules. A checkout is not found so. */
function isInstalledFor(folder: string): boolean {
  const places = createRequire(join(resolve(folder), "game.ts")).resolve.paths("rifle-range") ?? [];
  return places.some((place) => {
    try {
      return realpathSync(join(place, "rifle-range")) === realpathSync(PROJECT_ROOT);
    } catch {
      return false;
    }
  });
}

/** The settings that give an editor the engine's types, and vitest the engine itself. */
function settings(folder: string): Record<string, string> {
  const isInstalled = isInstalledFor(folder);
  const root = isInstalled ? "rifle-range" : relative(folder, PROJECT_ROOT).split(sep).join("/");
  const checkoutConfig = `import { fileURLToPath } from "node:url";

// The arcade is a checkout and not an installed package, so this says where it is.
const bundle = fileURLToPath(new URL(${JSON.stringify(`${root}/bundle`)}, import.meta.url));

export default { resolve: { alias: { "rifle-range": bundle } } };
`;
  return {
    "tsconfig.json": `${JSON.stringify({ extends: `${root}/tsconfig.game.json`, include: ["."] }, undefined, 2)}\n`,
    "vitest.config.mjs": isInstalled ? "export default {};\n" : checkoutConfig,
  };
}

/** The files of a new game, for the folder that is named after its id. */
export function starterFiles(id: string): FileSet {
  const read = (name: string): string => readFileSync(join(PROJECT_ROOT, "assets", "starter", name), "utf8");
  const title = id[0].toUpperCase() + id.slice(1).replaceAll("-", " ");
  const texts = {
    "game.ts": read("game.ts").replace('"starter"', `"${id}"`).replace('"Starter"', `"${title}"`),
    "game.test.ts": read("game.test.ts"),
    "art/palette.gpl": paletteFile(),
    ...settings(id),
  };
  return new Map([
    ...Object.entries(texts).map(([name, text]) => [name, Buffer.from(text)] as const),
    ...Object.entries(starterArt()).map(([name, canvas]) => [`art/${name}`, toPng(canvas)] as const),
  ]);
}
