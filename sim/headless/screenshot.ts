import { writeFileSync } from "node:fs";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "engine/display";
import { PNG } from "pngjs";
import { writeRgba } from "sim/soft/rgb565";

const GAP = 4;

/** Writes screens to a PNG file: one alone, or several as a contact sheet. */
export function writeScreens(path: string, screens: readonly Uint16Array[], scale = 1, perRow = 2): void {
  const columns = Math.min(perRow, screens.length);
  const rows = Math.ceil(screens.length / columns);
  const pitchX = SCREEN_WIDTH * scale + GAP;
  const pitchY = SCREEN_HEIGHT * scale + GAP;
  const png = new PNG({ width: columns * pitchX - GAP, height: rows * pitchY - GAP });
  png.data.fill(0xff);
  screens.forEach((screen, index) => {
    const origin = Math.floor(index / columns) * pitchY * png.width + (index % columns) * pitchX;
    for (let y = 0; y < SCREEN_HEIGHT * scale; y++) {
      for (let x = 0; x < SCREEN_WIDTH * scale; x++) {
        const colour = screen[Math.floor(y / scale) * SCREEN_WIDTH + Math.floor(x / scale)];
        writeRgba(colour, png.data, (origin + y * png.width + x) * 4);
      }
    }
  });
  writeFileSync(path, PNG.sync.write(png));
}
