import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { FontName } from "engine/surface";
import { bmfont, type Character } from "./bmfont";
import { Canvas } from "./canvas";
import { faceOf } from "./faces";
import { pack } from "./pack";
import { toPng } from "./png";

/** A face as the two files that Commodetto reads: its metrics, and a PNG of the glyphs. */
export function fontFiles(name: FontName): { fnt: Uint8Array; png: Uint8Array } {
  const { glyphs, height, baseline } = faceOf(name);
  const shapes = glyphs.map(
    ({ rows }) => new Canvas(rows[0]?.length ?? 0, rows.length, (x, y) => (rows[y][x] ? "w" : ".")),
  );
  const { sheet, places } = pack(shapes);
  const characters = glyphs.map(({ character, top, advance }, index): Character => {
    const shape = shapes[index];
    const { x, y } = places.get(shape) ?? { x: 0, y: 0 };
    return { code: character.charCodeAt(0), x, y, width: shape.width, height: shape.height, left: 0, top, advance };
  });
  return { fnt: bmfont(name, sheet, height, baseline, characters), png: toPng(sheet) };
}

/** The faces' copyright lines and their one licence, which must travel with anything made from them. */
export function fontLicence(): string {
  const [jersey, tiny] = ["jersey-10", "tiny5"].map((family) =>
    readFileSync(createRequire(import.meta.url).resolve(`@fontsource/${family}/LICENSE`), "utf8"),
  );
  return `${tiny.split("\n")[0]}\n${jersey}`;
}
