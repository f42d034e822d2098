/**
 * What one more rectangle costs, in pixels: about 500 for its five bus transactions, and the rest for the work of
 * drawing it. Two rectangles are merged when their union wastes less than this.
 */
export const RECTANGLE_COST_PIXELS = 750;

/** Rectangles further apart than this are not worth the arithmetic. */
const NEAR_PIXELS = 8;

/** A new rectangle is compared with this many before it. Things that overlap mostly change one after the other. */
const RECENT_RECTANGLES = 3;

/** Rectangles kept apart in one frame. Any more are merged into the last. */
const MAX_RECTANGLES = 40;

/** One area that needs repainting. The right and bottom edges are outside it. */
class Area {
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

  /** Notes a changed rectangle, as part of a recent one where that is cheaper. */
  add(left: number, top: number, right: number, bottom: number): void {
    const latest = this.latest;
    for (let area = latest, tries = RECENT_RECTANGLES; area && tries; area = area.next, tries--) {
      if (left > area.right + NEAR_PIXELS || right + NEAR_PIXELS < area.left) continue;
      if (top > area.bottom + NEAR_PIXELS || bottom + NEAR_PIXELS < area.top) continue;
      if (this.merge(area, left, top, right, bottom, RECTANGLE_COST_PIXELS)) return;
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
