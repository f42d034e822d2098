import { PNG } from "pngjs";
import { writeRgba } from "sim/soft/rgb565";
import type { Canvas } from "./canvas";
import { INKS } from "./inks";

/** A picture as a PNG file. */
export function toPng(canvas: Canvas): Buffer {
  const png = new PNG({ width: canvas.width, height: canvas.height });
  canvas.inks.forEach((ink, index) => {
    if (ink !== ".") writeRgba(INKS[ink], png.data, index * 4);
  });
  return PNG.sync.write(png);
}
