import type { SoftAssets } from "sim/soft/soft-assets";
import { decodeAssets } from "./decode-assets";

const FOLDER = "../../assets/generated/";
const URLS = import.meta.glob<string>("../../assets/generated/*/*.{png,fnt,sheet}", {
  eager: true,
  query: "?url",
  import: "default",
});

/** Fetches the same sheets and fonts that the firmware is built from. */
export async function fetchAssets(): Promise<SoftAssets> {
  const files: Record<string, Uint8Array> = {};
  await Promise.all(
    Object.entries(URLS).map(async ([source, url]) => {
      const path = source.slice(FOLDER.length);
      const response = await fetch(url);
      if (!response.ok) throw new Error(`${path} could not be fetched (${response.status})`);
      files[path] = new Uint8Array(await response.arrayBuffer());
    }),
  );
  return decodeAssets(files);
}
