import { Canvas } from "./canvas";
import { type GeneratedFiles, loadArt } from "./generate";
import { toPng } from "./png";

/** The sizes that phones ask of a site that is put on the home screen. */
const SIZES = [192, 512];

/** A phone may cut the icon to a circle, so the picture keeps to this share of it. */
const SAFE_SHARE = 0.6;

/** The site's icons: the flagship's own, enlarged. */
export async function generateSiteIcons(): Promise<GeneratedFiles> {
  const [, icon] = Object.entries(await loadArt("rifle-range")).find(([name]) => name === "icon") ?? [];
  if (!(icon instanceof Canvas)) throw new Error("Rifle Range has no icon");
  return new Map(
    SIZES.map((size) => {
      const large = icon.scaled(Math.floor((size * SAFE_SHARE) / icon.width));
      const margin = (size - large.width) >> 1;
      return [`sim/web/public/icon-${size}.png`, toPng(new Canvas(size, size, "k").stamp(large, margin, margin))];
    }),
  );
}
