import { Actor, type ActorHost } from "./actor";
import { Brush } from "./brush";
import type { Display, FontName, Rectangle } from "./display";

/** A part's place is kept as its top, bottom, left and right. */
const EDGES = 4;

/** A scene of many parts that never changes. Its places are the screen's. */
export interface MuralDesign {
  /** The sheet of its pictures, and the font of its texts. */
  readonly sheet: string;
  readonly font: FontName;
  /** A rectangle that holds all of the parts. */
  readonly bounds: Rectangle;
  readonly partCount: number;
  /** A rectangle that holds all of one part. */
  placeOf(part: number): Rectangle;
  /** Draws a part, the same each time. A later part covers an earlier one. */
  drawPart(brush: Brush, part: number): void;
}

/**
 * Scenery with more marks than the heap could hold on a card, such as a map. It keeps only the place of each part, and
 * has a part drawn again whenever something over it is repainted.
 */
export class Mural extends Actor {
  private readonly edges: Int16Array;
  private readonly brush: Brush;

  /** Notes where the parts lie. */
  constructor(
    host: ActorHost,
    display: Display,
    private readonly design: MuralDesign,
  ) {
    const { bounds, partCount } = design;
    super(host, bounds.x, bounds.y, bounds.width, bounds.height);
    this.brush = new Brush(display, host.sheet(design.sheet), host.font(design.font));
    const edges = new Int16Array(EDGES * partCount);
    for (let part = 0, at = 0; part < partCount; part++) {
      const { x, y, width, height } = design.placeOf(part);
      edges[at++] = y;
      edges[at++] = y + height;
      edges[at++] = x;
      edges[at++] = x + width;
    }
    this.edges = edges;
  }

  /** Draws the parts that the area touches. */
  override draw(_display: Display, left: number, top: number, right: number, bottom: number): number {
    const { edges, brush, design } = this;
    brush.begin(left, top, right, bottom);
    for (let at = 0, end = edges.length; at < end; at += EDGES) {
      if (edges[at] >= bottom || edges[at + 1] <= top || edges[at + 2] >= right || edges[at + 3] <= left) continue;
      design.drawPart(brush, at >> 2);
    }
    return brush.bytes;
  }
}
