import { Canvas } from "./canvas";

/** The SDK wants a font bitmap's width to be a multiple of this. */
const WIDTH_STEP = 8;
const WIDTHS_TRIED = 40;

/** Pictures gathered on one sheet. */
export interface Packing {
  readonly sheet: Canvas;
  readonly places: ReadonlyMap<Canvas, { x: number; y: number }>;
}

/** Drops each picture to the highest free place on a sheet of a given width. */
function place(pictures: readonly Canvas[], width: number): { places: Packing["places"]; height: number } {
  const floor = new Int32Array(width);
  const places = new Map<Canvas, { x: number; y: number }>();
  for (const picture of pictures) {
    let best = { x: 0, y: Number.POSITIVE_INFINITY };
    for (let x = 0; x + picture.width <= width; x++) {
      if (x > 0 && floor[x] === floor[x - 1]) continue;
      const y = Math.max(...floor.subarray(x, x + picture.width));
      if (y < best.y) best = { x, y };
    }
    floor.fill(best.y + picture.height, best.x, best.x + picture.width);
    places.set(picture, best);
  }
  return { places, height: Math.max(...floor) };
}

/** Packs pictures on the smallest sheet that it can find, since unused pixels take flash too. */
export function pack(pictures: readonly Canvas[]): Packing {
  const sorted = [...pictures].sort((a, b) => b.height - a.height || b.width - a.width);
  const narrowest = Math.ceil(Math.max(...pictures.map((picture) => picture.width)) / WIDTH_STEP) * WIDTH_STEP;
  let best = { width: narrowest, ...place(sorted, narrowest) };
  for (let width = narrowest + WIDTH_STEP; width < narrowest + WIDTHS_TRIED * WIDTH_STEP; width += WIDTH_STEP) {
    const trial = { width, ...place(sorted, width) };
    if (trial.width * trial.height < best.width * best.height) best = trial;
  }
  const sheet = new Canvas(best.width, best.height);
  for (const [picture, { x, y }] of best.places) sheet.stamp(picture, x, y);
  return { sheet, places: best.places };
}
