import type { FontName } from "engine/surface";
import { CLEAR, type Pixels } from "sim/soft/sheet-file";
import { faceOf } from "./faces";
import { INKS, type Ink, isInk } from "./inks";

/** One ink, or a rule that picks the ink for each pixel. Undefined leaves the pixel as it is. */
export type Paint = Ink | ((x: number, y: number) => Ink | undefined);

/** A point as `[x, y]`. */
export type Point = readonly [number, number];

/** A hard-edged picture in the palette's inks. Drawing methods change it and return it. The rest make a new one. */
export class Canvas {
  readonly inks: Ink[];

  /** Makes a picture, clear unless it is given a paint. */
  constructor(
    readonly width: number,
    readonly height: number,
    paint: Paint = ".",
  ) {
    this.inks = new Array<Ink>(width * height).fill(".");
    this.rect(0, 0, width, height, paint);
  }

  /** Its colours, as a sheet keeps them. */
  get pixels(): Pixels {
    const { width, height, inks } = this;
    return { width, height, colours: Int32Array.from(inks, (ink) => (ink === "." ? CLEAR : INKS[ink])) };
  }

  /** The ink at a point. Outside, it is clear. */
  get(x: number, y: number): Ink {
    return x >= 0 && y >= 0 && x < this.width && y < this.height ? this.inks[y * this.width + x] : ".";
  }

  /** Paints one pixel, at the nearest whole point. */
  dot(x: number, y: number, paint: Paint): this {
    const column = Math.round(x);
    const row = Math.round(y);
    if (column < 0 || row < 0 || column >= this.width || row >= this.height) return this;
    const ink = typeof paint === "function" ? paint(column, row) : paint;
    if (ink !== undefined) this.inks[row * this.width + column] = ink;
    return this;
  }

  /** Fills a rectangle. */
  rect(x: number, y: number, width: number, height: number, paint: Paint): this {
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) this.dot(x + column, y + row, paint);
    }
    return this;
  }

  /** Draws the one-pixel edge of a rectangle. */
  frame(x: number, y: number, width: number, height: number, paint: Paint): this {
    this.rect(x, y, width, 1, paint).rect(x, y + height - 1, width, 1, paint);
    return this.rect(x, y, 1, height, paint).rect(x + width - 1, y, 1, height, paint);
  }

  /** Fills an ellipse. A whole centre and radius r give a width of 2r + 1. Halves give even widths. */
  ellipse(centreX: number, centreY: number, radiusX: number, radiusY: number, paint: Paint): this {
    for (let y = Math.floor(centreY - radiusY - 1); y <= centreY + radiusY + 1; y++) {
      for (let x = Math.floor(centreX - radiusX - 1); x <= centreX + radiusX + 1; x++) {
        const distance = ((x - centreX) / (radiusX + 0.45)) ** 2 + ((y - centreY) / (radiusY + 0.45)) ** 2;
        if (distance <= 1) this.dot(x, y, paint);
      }
    }
    return this;
  }

  /** Fills a circle. */
  disc(centreX: number, centreY: number, radius: number, paint: Paint): this {
    return this.ellipse(centreX, centreY, radius, radius, paint);
  }

  /** Draws a line with a square pen. */
  line(fromX: number, fromY: number, toX: number, toY: number, paint: Paint, thickness = 1): this {
    const steps = Math.max(1, Math.ceil(Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY))));
    const back = (thickness - 1) >> 1;
    for (let step = 0; step <= steps; step++) {
      const x = fromX + ((toX - fromX) * step) / steps;
      const y = fromY + ((toY - fromY) * step) / steps;
      this.rect(x - back, y - back, thickness, thickness, paint);
    }
    return this;
  }

  /** Fills a polygon, its edges included. */
  polygon(points: readonly Point[], paint: Paint): this {
    const edges = points.map((point, index) => [point, points[(index + 1) % points.length]] as const);
    for (let y = 0; y < this.height; y++) {
      const crossings = edges
        .filter(([from, to]) => from[1] <= y !== to[1] <= y)
        .map(([from, to]) => from[0] + ((y - from[1]) * (to[0] - from[0])) / (to[1] - from[1]))
        .sort((a, b) => a - b);
      for (let pair = 0; pair < crossings.length; pair += 2) {
        for (let x = Math.ceil(crossings[pair]); x <= crossings[pair + 1]; x++) this.dot(x, y, paint);
      }
    }
    for (const [from, to] of edges) this.line(from[0], from[1], to[0], to[1], paint);
    return this;
  }

  /** Copies another picture on, where it is not clear. */
  stamp(other: Canvas, x: number, y: number): this {
    const left = Math.round(x);
    const top = Math.round(y);
    return this.rect(left, top, other.width, other.height, (column, row) => {
      const ink = other.get(column - left, row - top);
      return ink === "." ? undefined : ink;
    });
  }

  /** Copies another picture on, centred on a point. */
  stampCentred(other: Canvas, x: number, y: number): this {
    return this.stamp(other, x - (other.width >> 1), y - (other.height >> 1));
  }

  /** Paints only over the given inks, or over every ink that is not clear. */
  over(paint: Paint, inks?: string): Paint {
    return (x, y) => {
      const under = this.get(x, y);
      if (inks === undefined ? under === "." : !inks.includes(under)) return undefined;
      return typeof paint === "function" ? paint(x, y) : paint;
    };
  }

  /** A copy with a one-pixel outline round every shape. It needs a clear margin to fit in. */
  outlined(ink: Ink = "k"): Canvas {
    return new Canvas(this.width, this.height, (x, y) => {
      if (this.get(x, y) !== ".") return this.get(x, y);
      const beside = this.get(x - 1, y) + this.get(x + 1, y) + this.get(x, y - 1) + this.get(x, y + 1);
      return beside === "...." ? "." : ink;
    });
  }

  /** A copy with a clear margin all round. */
  padded(margin = 1): Canvas {
    return this.cropped(-margin, -margin, this.width + 2 * margin, this.height + 2 * margin);
  }

  /** A copy of a rectangle. */
  cropped(left: number, top: number, width: number, height: number): Canvas {
    return new Canvas(width, height, (x, y) => this.get(left + x, top + y));
  }

  /** A copy without its clear margins. A sprite's whole rectangle crosses the bus, clear or not. */
  trimmed(): Canvas {
    const used = this.inks.flatMap((ink, index) => (ink === "." ? [] : [index]));
    const columns = used.map((index) => index % this.width).sort((a, b) => a - b);
    const top = Math.floor(used[0] / this.width);
    const bottom = Math.floor(used[used.length - 1] / this.width);
    return this.cropped(columns[0], top, columns[columns.length - 1] - columns[0] + 1, bottom - top + 1);
  }

  /** A copy with left and right swapped. */
  mirrored(): Canvas {
    return new Canvas(this.width, this.height, (x, y) => this.get(this.width - 1 - x, y));
  }

  /** A copy with top and bottom swapped. */
  flipped(): Canvas {
    return new Canvas(this.width, this.height, (x, y) => this.get(x, this.height - 1 - y));
  }

  /** A copy turned clockwise about its centre, at the same size. */
  rotated(degrees: number): Canvas {
    const sine = Math.sin((degrees * Math.PI) / 180);
    const cosine = Math.cos((degrees * Math.PI) / 180);
    const centreX = (this.width - 1) / 2;
    const centreY = (this.height - 1) / 2;
    return new Canvas(this.width, this.height, (x, y) => {
      const across = x - centreX;
      const down = y - centreY;
      return this.get(
        Math.round(centreX + across * cosine + down * sine),
        Math.round(centreY - across * sine + down * cosine),
      );
    });
  }

  /** A copy at another size, with no smoothing. */
  scaled(factorX: number, factorY: number = factorX): Canvas {
    const width = Math.round(this.width * factorX);
    const height = Math.round(this.height * factorY);
    return new Canvas(width, height, (x, y) =>
      this.get(Math.floor((x + 0.5) / factorX), Math.floor((y + 0.5) / factorY)),
    );
  }

  /** A copy with some inks changed for others. */
  recoloured(changes: Partial<Record<Ink, Ink>>): Canvas {
    return new Canvas(this.width, this.height, (x, y) => changes[this.get(x, y)] ?? this.get(x, y));
  }
}

/** Reads a picture written as rows of ink letters. Indentation is ignored, and short rows end clear. */
export function pixels(text: string): Canvas {
  const rows = text.trim().split(/\s+/);
  const width = Math.max(...rows.map((row) => row.length));
  return new Canvas(width, rows.length, (x, y) => {
    const character = rows[y][x] ?? ".";
    if (!isInk(character)) throw new Error(`"${character}" in row ${y + 1} is not an ink:\n${text}`);
    return character;
  });
}

/** Sets a text in one of the arcade's faces, trimmed to its letters. */
export function lettering(text: string, font: FontName, paint: Paint): Canvas {
  const face = faceOf(font);
  const shape = new Canvas(text.length * face.height, face.height);
  let pen = 0;
  for (const character of text) {
    const glyph = face.glyphs.find((each) => each.character === character);
    if (glyph === undefined) throw new Error(`the ${font} face has no "${character}"`);
    glyph.rows.forEach((row, y) => {
      row.forEach((isInked, x) => {
        if (isInked) shape.dot(pen + x, glyph.top + y, "w");
      });
    });
    pen += glyph.advance;
  }
  const letters = shape.trimmed();
  return letters.rect(0, 0, letters.width, letters.height, letters.over(paint));
}
