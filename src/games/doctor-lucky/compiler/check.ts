import { printable } from "engine/text";
import { DOOR_BYTES, World } from "../world";
import { isWholeWorld } from "../world-check";

/** The lines of a room's name on the map. */
function labelsOf(world: World, room: number): string[] {
  const start = world.marksOf(room);
  const [lines, doors] = world.bytes.subarray(start);
  const labels: string[] = [];
  for (let at = start + 2 + doors * DOOR_BYTES + lines; labels.length < lines; at += 1 + world.bytes[at]) {
    labels.push(world.text(at));
  }
  return labels;
}

/** Whether some bytes are a whole compiled world. It adds to the handheld's own check that the fonts have every letter. */
export function isCompiledWorld(bytes: Uint8Array): boolean {
  if (!isWholeWorld(bytes)) return false;
  const world = new World(bytes);
  const rooms = world.rooms().flatMap((room) => [world.roomName(room), ...labelsOf(world, room)]);
  const items = Array.from({ length: world.itemCount }, (_, item) => world.itemName(item));
  return [world.name, world.doctorName, world.petName, ...rooms, ...items].every((text) => printable(text) === text);
}
