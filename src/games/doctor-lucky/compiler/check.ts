import { printable } from "engine/text";
import { World } from "../world";
import { isWholeWorld } from "./layout-check";

/** Whether some bytes are a whole compiled world. Its layout is sound, and the fonts have every letter. */
export function isCompiledWorld(bytes: Uint8Array): boolean {
  if (!isWholeWorld(bytes)) return false;
  const world = new World(bytes);
  const rooms = world
    .rooms()
    .flatMap((room) => [world.roomName(room), ...world.labelsOf(room).map(({ text }) => text)]);
  const items = Array.from({ length: world.itemCount }, (_, item) => world.itemName(item));
  return [world.name, world.doctorName, world.petName, ...rooms, ...items].every((text) => printable(text) === text);
}
