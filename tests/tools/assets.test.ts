import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { diskAssets } from "sim/headless/disk-assets";
import { SoftDisplay } from "sim/soft/soft-display";
import { artIds, generateArt, generateShared, loadArt } from "tools/art/generate";
import { INKS } from "tools/art/inks";
import { picturesOf } from "tools/art/sheet-files";
import { describe, expect, it } from "vitest";

/** PNGs are compared by their pixels, because zlib's output differs between versions of Node. */
function expectCommitted(files) {
  for (const [path, content] of files) {
    const [made, kept] = [Buffer.from(content), readFileSync(path)].map((bytes) =>
      path.endsWith(".png") ? PNG.sync.read(bytes).data : bytes,
    );
    expect(made.equals(kept), `${path} is out of date: run "npm run assets"`).toBe(true);
  }
}

const placesOf = (table) => ("pieces" in table ? [table] : Object.values(table).flatMap(placesOf));

describe("the generated assets", () => {
  it("hold the fonts and the list of games", () => expectCommitted(generateShared()));

  it.each(artIds())("of %s are up to date, and draw each picture as its source has it", async (id) => {
    expectCommitted((await generateArt(id)).files);
    const { ART } = await import(id === "arcade" ? "../../src/arcade/art.ts" : `../../src/games/${id}/art.ts`);
    const sources = picturesOf(await loadArt(id));
    const display = new SoftDisplay();
    const clear = 1;
    placesOf(ART).forEach(({ pieces, width, height }, index) => {
      display.begin(0, 0, 320, 240);
      display.fillRectangle(clear, 0, 0, 320, 240);
      display.drawText(pieces, diskAssets.sheet(id), 0, 0, 0);
      display.end();
      const isWrong = (ink, at) => display.pixels[Math.floor(at / width) * 320 + (at % width)] !== (INKS[ink] ?? clear);
      expect(sources[index].inks.findIndex(isWrong), `picture ${index}, ${width}x${height}`).toBe(-1);
    });
  });
});
