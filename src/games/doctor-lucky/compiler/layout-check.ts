import { ART } from "../art";
import {
  DOOR_BYTES,
  HEADER_BYTES,
  LEADING_NAMES,
  MAX_ITEMS,
  MAX_LABEL_LINES,
  MAX_NAME_LENGTH,
  MAX_ROOMS,
  RoomField,
  WORLD_FORMAT,
  World,
} from "../world";

/** Whether some bytes are laid out as a compiled world: each list follows the last, and each room that it names exists. */
export function isWholeWorld(bytes: Uint8Array): boolean {
  if (bytes.length < HEADER_BYTES || bytes[0] !== WORLD_FORMAT) return false;
  const world = new World(bytes);
  const { roomCount, itemCount, namesAt } = world;
  if (roomCount < (world.hasPet ? 2 : 1) || roomCount > MAX_ROOMS || itemCount > MAX_ITEMS || !world.health)
    return false;
  const namesEnd = namesAt + 2 * (LEADING_NAMES + roomCount + itemCount);
  // Reading past the end makes this NaN, which equals no offset.
  let at = namesEnd;
  for (let room = 0; room < roomCount; room++) {
    if (world.field(room, RoomField.floor) >= ART.floors.length) return false;
    if (world.uint16(world.entryOf(room) + RoomField.neighbours) !== at || bytes[at] >= roomCount) return false;
    for (let left = bytes[at++]; left > 0; left--) if (bytes[at++] >= roomCount) return false;
    const lines = bytes[at];
    if (world.marksOf(room) !== at || lines > MAX_LABEL_LINES) return false;
    at += 2 + bytes[at + 1] * DOOR_BYTES + lines;
    for (let left = lines; left > 0; left--, at += 1 + bytes[at]) if (bytes[at] > MAX_NAME_LENGTH) return false;
  }
  for (let item = 0; item < itemCount; item++) if (world.itemRoom(item) >= roomCount) return false;
  for (let name = namesAt; name < namesEnd; name += 2, at += 1 + bytes[at]) {
    if (world.uint16(name) !== at || bytes[at] > MAX_NAME_LENGTH) return false;
  }
  return at === bytes.length;
}
