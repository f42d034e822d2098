import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { diskAssets } from "sim/headless/disk-assets";
import { picturesOf } from "tools/art/art-files";
import { artIds, generateArt, generateShared, loadArt } from "tools/art/generate";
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

const placesOf = (table) => ("sheet" in table ? [table] : Object.values(table).flatMap(placesOf));

describe("the generated assets", () => {
  it("hold the fonts and the list of games", () => expectCommitted(generateShared()));

  it.each(artIds())("of %s are up to date, and draw each picture as its source has it", async (id) => {
    expectCommitted((await generateArt(id)).files);
    const { ART } = await import(id === "arcade" ? "../../src/arcade/art.ts" : `../../src/games/${id}/art.ts`);
    const sources = picturesOf(await loadArt(id));
    placesOf(ART).forEach(({ sheet, index, width, height }, at) => {
      const [kept, source] = [diskAssets.sheet(sheet)[index], sources[at].pixels];
      const isSame = kept.colours.every((colour, pixel) => colour === source.colours[pixel]);
      expect([width, height, kept.width, kept.height, isSame], `picture ${at}`).toEqual([
        source.width,
        source.height,
        width,
        height,
        true,
      ]);
    });
  });
});
