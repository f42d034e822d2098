import { SoftAssets } from "sim/soft/soft-assets";
import type { RgbaImage } from "sim/soft/soft-font";
import { contextOf } from "./page";

/** Decodes a PNG with its colours untouched. */
async function decodePng(file: Blob): Promise<RgbaImage> {
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none" });
  const { width, height } = bitmap;
  const context = contextOf(Object.assign(document.createElement("canvas"), { width, height }));
  context.drawImage(bitmap, 0, 0);
  return context.getImageData(0, 0, width, height);
}

/** The assets in some generated files, whose paths start below `assets/generated`. */
export async function decodeAssets(files: Readonly<Record<string, Uint8Array>>): Promise<SoftAssets> {
  const images: Record<string, RgbaImage> = {};
  for (const [path, bytes] of Object.entries(files)) {
    if (path.endsWith(".png")) images[path] = await decodePng(new Blob([bytes.slice()]));
  }
  return new SoftAssets({ image: (path) => images[path], bytes: (path) => files[path] });
}
