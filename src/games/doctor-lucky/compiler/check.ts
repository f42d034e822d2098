import { printable } from "rifle-range/engine";
import { World } from "../world";
import { isWholeWorld } from "./layout-check";

/** Whether some bytes are a whole compiled world. Its layout is sound, and the fonts have every letter. */
export function isCompiledWorld(bytes: Uint8Array): boolean {
  if (!isWholeWorld(bytes)) return false;
  const world = new World(bytes);
  const rooms = world.rooms().map((room) => world.roomName(room));
  for (const room of world.rooms()) world.addLabelsOf(room, rooms);
  const items = Array.from({ length: world.itemCount }, (_, item) => world.itemName(item));
  return [world.name, world.doctorName, world.petName, ...rooms, ...items].every((text) => printable(text) === text);
}
