/**
 * What one more rectangle costs, in pixels, by the frame-cost model: five bus transactions and the
 * work of drawing it. Two rectangles are merged when their union wastes less than this.
 */
export const RECTANGLE_COST_PIXELS = 750;

/** Rectangles further apart than this are not worth the arithmetic. */
const NEAR_PIXELS = 8;

/** Rectangles kept apart in one frame. Any more are merged into the last. */
const MAX_RECTANGLES = 24;

/** One area that needs repainting. The right and bottom edges are outside it. */
export class Area {
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  /** The area noted before this one, or the next spare one. */
  next: Area | null = null;
}

/** The areas that changed since the last paint. Areas are reused, so steady play allocates nothing. */
export class Damage {
  /** The latest area, which leads to the others. */
  latest: Area | null = null;
  private spare: Area | null = null;
  private made = 0;

  /**
   * Notes a changed rectangle. It is compared only with the one before: things that overlap are
   * nearly always changed one after the other, and testing every pair costs more than it saves.
   */
  add(left: number, top: number, right: number, bottom: number): void {
    const latest = this.latest;
    if (latest && left <= latest.right + NEAR_PIXELS && right + NEAR_PIXELS >= latest.left) {
      if (top <= latest.bottom + NEAR_PIXELS && bottom + NEAR_PIXELS >= latest.top) {
        if (this.merge(latest, left, top, right, bottom, RECTANGLE_COST_PIXELS)) return;
      }
    }
    if (latest && !this.spare && this.made >= MAX_RECTANGLES)
      this.merge(latest, left, top, right, bottom, Number.POSITIVE_INFINITY);
    else this.addApart(left, top, right, bottom);
  }

  /** Notes a rectangle that must not be merged. */
  addApart(left: number, top: number, right: number, bottom: number): void {
    let area = this.spare;
    if (area) this.spare = area.next;
    else {
      area = new Area();
      this.made++;
    }
    area.left = left;
    area.top = top;
    area.right = right;
    area.bottom = bottom;
    area.next = this.latest;
    this.latest = area;
  }

  /** Removes the latest area, which must exist. It is good only until the next one is added. */
  take(): Area {
    const area = this.latest as Area;
    this.latest = area.next;
    area.next = this.spare;
    this.spare = area;
    return area;
  }

  /** Grows an area to take in a rectangle, unless that would waste more than `allowance` pixels. */
  private merge(area: Area, left: number, top: number, right: number, bottom: number, allowance: number): boolean {
    const { left: areaLeft, top: areaTop, right: areaRight, bottom: areaBottom } = area;
    const apart = (areaRight - areaLeft) * (areaBottom - areaTop) + (right - left) * (bottom - top);
    const unionLeft = left < areaLeft ? left : areaLeft;
    const unionTop = top < areaTop ? top : areaTop;
    const unionRight = right > areaRight ? right : areaRight;
    const unionBottom = bottom > areaBottom ? bottom : areaBottom;
    if ((unionRight - unionLeft) * (unionBottom - unionTop) - apart > allowance) return false;
    area.left = unionLeft;
    area.top = unionTop;
    area.right = unionRight;
    area.bottom = unionBottom;
    return true;
  }
}
