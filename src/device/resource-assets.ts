import Resource from "Resource";
import parseBMF from "commodetto/parseBMF";
import parseBMP from "commodetto/parseBMP";
import type { Assets, Font, FontName, Sheet } from "engine/display";

/** Reads a font's metrics, and its glyphs as coverage (`alpha`) or as pixels (`color`). */
function loadFont(name: string, kind: "alpha" | "color" = "alpha"): Sheet {
  const font = parseBMF(new Resource(`${name}.fnt`));
  font.bitmap = parseBMP(new Resource(`${name}-${kind}.bmp`));
  return font;
}

/** The assets as resources. Their pixels stay in flash, so a loaded one takes only a few slots. */
export class ResourceAssets implements Assets {
  private readonly fonts = { text: loadFont("text"), tiny: loadFont("tiny"), title: loadFont("title") };

  /** A sheet of pictures. */
  sheet(name: string): Sheet {
    return loadFont(name, "color");
  }

  /** A font. */
  font(name: FontName): Font {
    return this.fonts[name];
  }

  /** A read-only view of a file that the user added to the build. */
  file(name: string): Uint8Array | undefined {
    // XS makes views of host buffers, which the typings do not know.
    return Resource.exists(name) ? new Uint8Array(new Resource(name) as unknown as ArrayBuffer) : undefined;
  }
}
