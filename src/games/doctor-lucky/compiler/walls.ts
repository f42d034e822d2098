import { type Bounds, quote, refuse, type SourceRoom, type WorldSource } from "./source";

/** How far two rectangles run beside each other, down and across. 0 is touching, and less is a gap. */
function common(a: Bounds, b: Bounds): { down: number; across: number } {
  return {
    down: Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
    across: Math.min(a.right, b.right) - Math.max(a.left, b.left),
  };
}

/** Whether two rectangles share a stretch of wall. A corner is not enough. */
function shareWall(a: Bounds, b: Bounds): boolean {
  const { down, across } = common(a, b);
  return (down === 0 && across > 0) || (across === 0 && down > 0);
}

/** For each room, the rooms that share a wall with it. */
function neighboursOf(rooms: readonly Bounds[]): number[][] {
  return rooms.map((room) =>
    rooms.flatMap((other, index) => (other !== room && shareWall(room, other) ? [index] : [])),
  );
}

/** The first room that overlaps an earlier one, and that one. */
function firstOverlap(rooms: readonly SourceRoom[]): [SourceRoom, SourceRoom] | undefined {
  for (const [index, room] of rooms.entries()) {
    const other = rooms.slice(0, index).find((each) => common(room, each).down > 0 && common(room, each).across > 0);
    if (other !== undefined) return [room, other];
  }
  return undefined;
}

/** Works out a file's convention, and gives its rooms by their edges. It refuses rooms that overlap. */
export function joinRooms(written: readonly SourceRoom[]): Pick<WorldSource, "convention" | "rooms" | "neighbours"> {
  const cells = written.map((room) => ({ ...room, bottom: room.bottom + 1, right: room.right + 1 }));
  const isShared =
    firstOverlap(cells) !== undefined && neighboursOf(written).flat().length > neighboursOf(cells).flat().length;
  const rooms = isShared ? written : cells;
  // A room with no floor between its edges can only have been meant as a row of cells.
  const hasFlatRoom = rooms.some((room) => room.top === room.bottom || room.left === room.right);
  const overlap = firstOverlap(hasFlatRoom ? cells : rooms);
  if (overlap !== undefined) {
    const [room, other] = overlap;
    refuse(room.line, `the room ${quote(room.name)} overlaps ${quote(other.name)} on line ${other.line}`);
  }
  return { convention: isShared ? "shared" : "cells", rooms, neighbours: neighboursOf(rooms) };
}

/** The rooms that cannot be reached from room 0. */
export function unreachableRooms(neighbours: readonly (readonly number[])[]): number[] {
  const reached = new Set([0]);
  for (const room of reached) for (const next of neighbours[room]) reached.add(next);
  return [...neighbours.keys()].filter((room) => !reached.has(room));
}
