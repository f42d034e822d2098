import { ByteWriter } from "rifle-range/engine";
import { HEADER_BYTES, ITEM_BYTES, ROOM_BYTES, WORLD_FORMAT } from "../world";
import { floorPlan, type RoomPlan } from "./floor-plan";
import { handheldName } from "./names";
import { parseWorld } from "./parse";
import type { WorldSource } from "./source";

export { WORLD_FILE } from "../world";
export { isCompiledWorld } from "./check";
export { BadWorld } from "./source";

/** The largest world file. */
export const MAX_WORLD_BYTES = 64 * 1024;

/** A world that is ready for the handheld. */
export interface CompiledWorld {
  readonly name: string;
  /** What a build carries as `WORLD_FILE`. */
  readonly bytes: Uint8Array;
  readonly warnings: readonly string[];
  readonly source: WorldSource;
}

/** Every name in a world as its file has it, in the order of the compiled table. */
export function namesOf({ name, doctorName, petName = "", rooms, items }: WorldSource): string[] {
  return [name, doctorName, petName, ...rooms.map((room) => room.name), ...items.map((item) => item.name)];
}

/** Whether a world is played with a pet. */
function hasPet({ petName, rooms }: WorldSource): boolean {
  return petName !== undefined && rooms.length > 1;
}

/** FNV-1a of all that the rules depend on. Mending a name or the drawing of the map therefore spoils no save. */
function checksumOf(source: WorldSource): number {
  const items = source.items.map(({ room, damage }) => [room, damage]);
  const facts = JSON.stringify([source.health, hasPet(source), source.neighbours, items]);
  return [...facts].reduce((hash, character) => Math.imul(hash ^ character.charCodeAt(0), 0x01000193), 0x811c9dc5);
}

/** What the map draws in a room, as `World.marksOf` describes it. */
function marksOf({ lines, doors }: RoomPlan): ByteWriter {
  const writer = new ByteWriter().byte(lines.length).byte(doors.length);
  for (const { x, y, isInSideWall } of doors) writer.byte(x).byte(y).byte(Number(isInSideWall));
  for (const { x } of lines) writer.byte(x);
  for (const { text } of lines) writer.text(text);
  return writer;
}

/**
 * Checks a world file's text and turns it into the bytes that `World` reads, or throws `BadWorld`.
 * They are a header, an entry for each room and item, the offset of each name, and the lists that offsets point to.
 */
export function compileWorld(file: string): CompiledWorld {
  const source = parseWorld(file);
  const { rooms, items, neighbours } = source;
  const roomNames = rooms.map((room, index) => handheldName(room.name, `Room ${index}`));
  const names = [
    handheldName(source.name, "Your world"),
    handheldName(source.doctorName, "The doctor"),
    handheldName(source.petName ?? "", "The pet"),
    ...roomNames,
    ...items.map((item, index) => handheldName(item.name, `Item ${index}`)),
  ];
  const [entries, lists] = [new ByteWriter(), new ByteWriter()];
  let offset = HEADER_BYTES + rooms.length * ROOM_BYTES + items.length * ITEM_BYTES + 2 * names.length;
  const pointTo = (list: ByteWriter): void => {
    const bytes = list.finish();
    entries.uint16(offset);
    lists.bytes(bytes);
    offset += bytes.length;
  };
  entries
    .byte(WORLD_FORMAT)
    .byte(rooms.length)
    .byte(items.length)
    .byte(Number(hasPet(source)));
  entries.uint16(source.health).int32(checksumOf(source));
  floorPlan(source, roomNames).forEach((plan, room) => {
    entries.bytes(Uint8Array.of(plan.x, plan.y, plan.width, plan.height, plan.floor, plan.prop));
    pointTo(new ByteWriter().byte(neighbours[room].length).bytes(Uint8Array.from(neighbours[room])));
    pointTo(marksOf(plan));
  });
  for (const { room, damage } of items) entries.byte(room).uint16(damage);
  for (const name of names) pointTo(new ByteWriter().text(name));
  return { name: source.name, bytes: entries.bytes(lists.finish()).finish(), warnings: source.warnings, source };
}
