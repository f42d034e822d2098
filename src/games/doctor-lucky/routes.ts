import type { World } from "./world";

/** What a search returns when no room will do. */
export const NO_ROUTE = -1;

/**
 * Visits the other rooms that can be reached from one, nearest first, until one is the goal.
 * Returns the neighbour through which the shortest way there starts, or `NO_ROUTE`.
 */
export function firstStep(world: World, from: number, isGoal: (room: number) => boolean): number {
  const queue = new Uint8Array(world.roomCount);
  // One more than the first step to each room, so that 0 means not reached.
  const steps = new Uint8Array(world.roomCount);
  queue[0] = from;
  steps[from] = from + 1;
  for (let head = 0, tail = 1; head < tail; head++) {
    const room = queue[head];
    const neighbours = world.neighbours(room);
    for (let index = 0, count = neighbours.length; index < count; index++) {
      const next = neighbours[index];
      if (steps[next]) continue;
      steps[next] = head === 0 ? next + 1 : steps[room];
      if (isGoal(next)) return steps[next] - 1;
      queue[tail++] = next;
    }
  }
  return NO_ROUTE;
}

/** Room 0 and the rooms that can be reached from it, nearest first, up to a limit. */
export function reachableRooms(world: World, limit: number = world.roomCount): number[] {
  const rooms = [0];
  firstStep(world, 0, (room) => rooms.push(room) >= limit);
  return rooms;
}
