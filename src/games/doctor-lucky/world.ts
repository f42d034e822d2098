import type { Rectangle } from "rifle-range/engine";

/** The version of the compiled layout, which compiler/compile.ts writes. */
export const WORLD_FORMAT = 1;

/** The name under which a build carries a world other than the mansion. */
export const WORLD_FILE = "world.bin";

export const MAX_ROOMS = 64;
export const MAX_ITEMS = 128;
export const MAX_NAME_LENGTH = 24;
export const MAX_LABEL_LINES = 3;

/** Stands for no room at all. */
export const NO_ROOM = -1;

export const HEADER_BYTES = 10;
export const ROOM_BYTES = 10;
export const ITEM_BYTES = 3;
export const DOOR_BYTES = 3;

/** Where each field lies in a room's entry, which starts with its place. The last two hold the offsets of lists. */
export const RoomField = Object.freeze({ x: 0, y: 1, width: 2, height: 3, floor: 4, prop: 5, neighbours: 6, marks: 8 });

/** The names of the world, the doctor and the pet come before those of the rooms and the items. */
export const LEADING_NAMES = 3;

/** A compiled world. Its bytes stay in flash, and each fact is read when it is wanted. Items come strongest first. */
export class World {
  readonly roomCount: number;
  readonly itemCount: number;
  /** False when the file names no pet, and in a one-room world. */
  readonly hasPet: boolean;
  readonly health: number;
  readonly checksum: number;
  private readonly itemsAt: number;
  readonly namesAt: number;

  /** Reads the header of bytes that are a whole world. */
  constructor(readonly bytes: Uint8Array) {
    this.roomCount = bytes[1];
    this.itemCount = bytes[2];
    this.hasPet = bytes[3] === 1;
    this.health = this.uint16(4);
    this.checksum = this.uint16(6) | (this.uint16(8) << 16);
    this.itemsAt = HEADER_BYTES + this.roomCount * ROOM_BYTES;
    this.namesAt = this.itemsAt + this.itemCount * ITEM_BYTES;
  }

  /** The world's own name. */
  get name(): string {
    return this.nameAt(0);
  }

  /** What this world calls the doctor. */
  get doctorName(): string {
    return this.nameAt(1);
  }

  /** What this world calls the pet. */
  get petName(): string {
    return this.nameAt(2);
  }

  /** Every room's number. */
  rooms(): number[] {
    return Array.from({ length: this.roomCount }, (_, room) => room);
  }

  /** A room's name. */
  roomName(room: number): string {
    return this.nameAt(LEADING_NAMES + room);
  }

  /** An item's name. */
  itemName(item: number): string {
    return this.nameAt(LEADING_NAMES + this.roomCount + item);
  }

  /** The room where an item starts. */
  itemRoom(item: number): number {
    return this.bytes[this.itemsAt + item * ITEM_BYTES];
  }

  /** The damage that an item does. */
  damage(item: number): number {
    return this.uint16(this.itemsAt + item * ITEM_BYTES + 1);
  }

  /** The rooms that share a wall with a room, in rising order. */
  neighbours(room: number): Uint8Array {
    return this.list(this.uint16(this.entryOf(room) + RoomField.neighbours));
  }

  /** Where a room is on the screen. */
  placeOf(room: number): Rectangle {
    const { bytes } = this;
    const at = this.entryOf(room);
    return { x: bytes[at], y: bytes[at + 1], width: bytes[at + 2], height: bytes[at + 3] };
  }

  /** The room at a point of the screen, or `NO_ROOM`. */
  roomAt(x: number, y: number): number {
    const { bytes } = this;
    for (let room = 0, at = HEADER_BYTES; room < this.roomCount; room++, at += ROOM_BYTES) {
      const across = x - bytes[at + RoomField.x];
      const down = y - bytes[at + RoomField.y];
      if (across < 0 || down < 0) continue;
      if (across < bytes[at + RoomField.width] && down < bytes[at + RoomField.height]) return room;
    }
    return NO_ROOM;
  }

  /** One byte of a room's entry. */
  field(room: number, field: number): number {
    return this.bytes[this.entryOf(room) + field];
  }

  /** Where a room's marks start: its counts of lines and doors, each door, each line's left edge, and each line's text. */
  marksOf(room: number): number {
    return this.uint16(this.entryOf(room) + RoomField.marks);
  }

  /** Adds the lines of a room's name on the map to a list. */
  addLabelsOf(room: number, labels: string[]): void {
    const { bytes } = this;
    const start = this.marksOf(room);
    let at = start + 2 + bytes[start + 1] * DOOR_BYTES + bytes[start];
    for (let left = bytes[start]; left > 0; left--, at += 1 + bytes[at]) labels.push(this.text(at));
  }

  /** Where a room's entry starts. */
  entryOf(room: number): number {
    return HEADER_BYTES + room * ROOM_BYTES;
  }

  /** The little-endian number at an offset. */
  uint16(at: number): number {
    return this.bytes[at] | (this.bytes[at + 1] << 8);
  }

  /** The Latin-1 text at an offset. */
  text(at: number): string {
    return String.fromCharCode.apply(null, this.list(at) as unknown as number[]);
  }

  /** A name, by its place in the table of names. */
  protected nameAt(index: number): string {
    return this.text(this.uint16(this.namesAt + 2 * index));
  }

  /** A view of the bytes that follow their count. */
  private list(at: number): Uint8Array {
    return this.bytes.subarray(at + 1, at + 1 + this.bytes[at]);
  }
}
