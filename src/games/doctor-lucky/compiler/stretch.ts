import type { Bounds } from "./source";

const ROUNDS = 120;

/** The most that a cramped room grows in a round. */
const GROWTH = 0.15;

/** A room along one axis, and the length that it would like. */
interface Span {
  readonly start: number;
  readonly end: number;
  readonly wanted: number;
}

/** A width and a height. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The sum of some numbers. */
function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/**
 * Gives every wall on one axis a whole position, from 0 to `length`. It starts true to scale, and then lets
 * cramped rooms grow at the others' cost. Walls keep their order and stay apart, so neighbours stay neighbours.
 */
function stretchAxis(spans: readonly Span[], length: number): Map<number, number> {
  const walls = [...new Set(spans.flatMap(({ start, end }) => [start, end]))].sort((a, b) => a - b);
  let shares = walls.slice(1).map((wall, gap) => wall - walls[gap]);
  const spare = Math.max(0, length - shares.length);
  for (let round = 0; round < ROUNDS; round++) {
    const total = sum(shares);
    const growth = shares.map(() => 0);
    for (const { start, end, wanted } of spans) {
      const [first, last] = [walls.indexOf(start), walls.indexOf(end)];
      const size = last - first + (spare * sum(shares.slice(first, last))) / total;
      for (let gap = first; gap < last; gap++) growth[gap] = Math.max(growth[gap], 1 - size / wanted);
    }
    shares = shares.map((share, gap) => (share / total) * (1 + GROWTH * growth[gap]));
  }
  const total = sum(shares);
  return new Map(walls.map((wall, index) => [wall, index + Math.round((spare * sum(shares.slice(0, index))) / total)]));
}

/** Fits rooms to an area, each as near to its wanted size as the others allow. Only too many walls can overflow it. */
export function stretch(rooms: readonly Bounds[], wanted: readonly Size[], area: Size): Bounds[] {
  const across = rooms.map((room, index) => ({ start: room.left, end: room.right, wanted: wanted[index].width }));
  const down = rooms.map((room, index) => ({ start: room.top, end: room.bottom, wanted: wanted[index].height }));
  const [columns, rows] = [stretchAxis(across, area.width), stretchAxis(down, area.height)];
  return rooms.map((room) => ({
    top: rows.get(room.top) ?? 0,
    left: columns.get(room.left) ?? 0,
    bottom: rows.get(room.bottom) ?? 0,
    right: columns.get(room.right) ?? 0,
  }));
}
