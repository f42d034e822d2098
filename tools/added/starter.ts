import { realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { join, relative, resolve, sep } from "node:path";
import { Colour } from "engine/palette";
import { PROJECT_ROOT } from "sim/headless/project";
import { writeRgba } from "sim/soft/rgb565";
import { type FileSet, readFolder } from "tools/system/folders";
import { plainArt } from "tools/templates/plain";
import { platformerArt } from "tools/templates/platformer";

/** What draws each template's pictures. Its other files are in the folder of its name in assets/starter. */
const TEMPLATE_ART = { plain: plainArt, platformer: platformerArt };

export type TemplateName = keyof typeof TEMPLATE_ART;
export const TEMPLATE_NAMES = Object.keys(TEMPLATE_ART) as TemplateName[];

/** The arcade's palette as a GIMP palette file, which Aseprite and Piskel load too. */
export function paletteFile(): string {
  const lines = Object.entries(Colour).map(([name, colour]) => {
    const rgba = new Uint8Array(4);
    writeRgba(colour, rgba, 0);
    return `${[...rgba.subarray(0, 3)].map((level) => String(level).padStart(3)).join(" ")}\t${name}\n`;
  });
  return `GIMP Palette\nName: Rifle Range Arcade\nColumns: 11\n#\n${lines.join("")}`;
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
    "tsconfig.json": `${JSON.stringify({ extends: `${root}/tsconfig.game.json`, include: ["**/*.ts"] }, undefined, 2)}\n`,
    "vitest.config.mjs": isInstalled ? "export default {};\n" : checkoutConfig,
  };
}

/** The files of a new game, for the folder that is named after its id. */
export function starterFiles(id: string, template: TemplateName = "plain"): FileSet {
  const title = id[0].toUpperCase() + id.slice(1).replaceAll("-", " ");
  const files: FileSet = new Map();
  for (const [name, bytes] of readFolder(join(PROJECT_ROOT, "assets", "starter", template))) {
    const text = Buffer.from(bytes).toString();
    files.set(name, Buffer.from(text.replace('"starter"', `"${id}"`).replace('"Starter"', `"${title}"`)));
  }
  for (const [name, text] of Object.entries(settings(id))) files.set(name, Buffer.from(text));
  for (const [name, bytes] of Object.entries(TEMPLATE_ART[template]())) files.set(`art/${name}`, bytes);
  return files.set("art/palette.gpl", Buffer.from(paletteFile()));
}
