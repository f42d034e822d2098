import { SoftAssets } from "sim/soft/soft-assets";
import type { RgbaImage } from "sim/soft/soft-font";
import { contextOf } from "./page";

const FOLDER = "../../assets/generated/";
const URLS = import.meta.glob<string>("../../assets/generated/*/*.{png,fnt,sheet}", {
  eager: true,
  query: "?url",
  import: "default",
});

/** Decodes a PNG with its colours untouched. */
async function decodePng(file: Blob): Promise<RgbaImage> {
  const bitmap = await createImageBitmap(file, { colorSpaceConversion: "none" });
  const { width, height } = bitmap;
  const context = contextOf(Object.assign(document.createElement("canvas"), { width, height }));
  context.drawImage(bitmap, 0, 0);
  return context.getImageData(0, 0, width, height);
}

/** Fetches the same sheets and fonts that the firmware is built from. */
export async function fetchAssets(): Promise<SoftAssets> {
  const images: Record<string, RgbaImage> = {};
  const files: Record<string, Uint8Array> = {};
  await Promise.all(
    Object.entries(URLS).map(async ([source, url]) => {
      const path = source.slice(FOLDER.length);
      const response = await fetch(url);
      if (!response.ok) throw new Error(`${path} could not be fetched (${response.status})`);
      if (path.endsWith(".png")) images[path] = await decodePng(await response.blob());
      else files[path] = new Uint8Array(await response.arrayBuffer());
    }),
  );
  return new SoftAssets({ image: (path) => images[path], bytes: (path) => files[path] });
}
