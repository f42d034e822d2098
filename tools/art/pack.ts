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

/** Where one picture appears inside another, given the rows of both. */
function findInside(rows: readonly string[], hostRows: readonly string[]): { x: number; y: number } | undefined {
  for (let y = 0; y + rows.length <= hostRows.length; y++) {
    for (let x = hostRows[y].indexOf(rows[0]); x >= 0; x = hostRows[y].indexOf(rows[0], x + 1)) {
      if (rows.every((row, down) => hostRows[y + down].startsWith(row, x))) return { x, y };
    }
  }
  return undefined;
}

/** Packs pictures, leaving out each that appears inside a larger one, as parts of an animation's frames often do. */
export function packShared(pictures: readonly Canvas[]): {
  sheet: Canvas;
  placeOf(picture: Canvas): { x: number; y: number };
} {
  const hosts = new Map<Canvas, string[]>();
  const lodgings = new Map<Canvas, { host: Canvas; x: number; y: number }>();
  for (const picture of pictures.toSorted((a, b) => b.inks.length - a.inks.length)) {
    const { width, height, inks } = picture;
    const rows = Array.from({ length: height }, (_, y) => inks.slice(y * width, (y + 1) * width).join(""));
    for (const [host, hostRows] of hosts) {
      const found = findInside(rows, hostRows);
      if (found === undefined) continue;
      lodgings.set(picture, { host, ...found });
      break;
    }
    if (!lodgings.has(picture)) hosts.set(picture, rows);
  }
  const { sheet, places } = pack([...hosts.keys()]);
  const placeOf = (picture: Canvas): { x: number; y: number } => {
    const { host = picture, x = 0, y = 0 } = lodgings.get(picture) ?? {};
    const place = places.get(host);
    if (place === undefined) throw new Error("that picture was not packed");
    return { x: place.x + x, y: place.y + y };
  };
  return { sheet, placeOf };
}
