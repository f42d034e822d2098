import { MAX_ITEMS, MAX_ROOMS } from "../world";
import { type Line, readLines } from "./lines";
import { quote, refuse, type SourceItem, type SourceRoom, type WorldSource } from "./source";
import { joinRooms, unreachableRooms } from "./walls";

const MAX_COORDINATE = 1000;
const MAX_POINTS = 9999;

/** A number on a line: what to call it, and its limits. */
type Field = readonly [name: string, low: number, high: number];

/** One kind of line: its numbers, and whether a name follows them. */
interface Shape {
  readonly pattern: string;
  readonly fields: readonly Field[];
  readonly isNamed: boolean;
}

const SIZE: Shape = {
  pattern: "ROWS COLUMNS World name",
  // Cells count from 0, so the last coordinate needs one row more.
  fields: ["rows", "columns"].map((name) => [`the number of ${name}`, 0, MAX_COORDINATE + 1]),
  isNamed: true,
};
const TARGET: Shape = { pattern: "HEALTH Target name", fields: [["the health", 1, MAX_POINTS]], isNamed: true };
const ROOM_COUNT: Shape = { pattern: "ROOM_COUNT", fields: [["the number of rooms", 1, MAX_ROOMS]], isNamed: false };
const ITEM_COUNT: Shape = { pattern: "ITEM_COUNT", fields: [["the number of items", 0, MAX_ITEMS]], isNamed: false };
const ROOM: Shape = {
  pattern: "ROW1 COL1 ROW2 COL2 Room name",
  fields: ["ROW1", "COL1", "ROW2", "COL2"].map((name) => [`the coordinate ${name}`, 0, MAX_COORDINATE]),
  isNamed: true,
};
const ITEM: Shape = {
  pattern: "ROOM DAMAGE Item name",
  fields: [
    ["the item's room", Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY],
    ["the damage", 0, MAX_POINTS],
  ],
  isNamed: true,
};

/** A count with its noun. */
function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Whether a word is a whole number. */
function isWhole(word: string | undefined): boolean {
  return word !== undefined && /^[-+]?\d+$/.test(word);
}

/** Whether a line has a shape, whatever its values. */
function looksLike(line: Line | undefined, { fields, isNamed }: Shape): boolean {
  if (line === undefined || line.words.length > fields.length !== isNamed) return false;
  return fields.every((_, index) => isWhole(line.words[index]));
}

/**
 * Whether a number and the word after it may be one number with a space before its thousands. Points may be followed
 * by any three digits. A size or a coordinate is usually followed by another, and can only be "1 000".
 */
function isSplit(number: string, next: string | undefined, high: number): boolean {
  const both = `${number} ${next}`;
  return high === MAX_POINTS ? /^\+?[1-9]\d{0,2} \d{3}$/.test(both) : both === "1 000";
}

/** Hands out a file's lines in order. */
class Reader {
  private position = 0;

  /** Starts at the first line. */
  constructor(private readonly lines: readonly Line[]) {}

  /** The lines not yet read. */
  get rest(): readonly Line[] {
    return this.lines.slice(this.position);
  }

  /** Reads a line as it stands. */
  text(): string {
    return this.lines[this.position++].words.join(" ");
  }

  /** Reads a line that must have a shape. */
  read({ pattern, fields, isNamed }: Shape): { line: number; numbers: number[]; name: string } {
    const next = this.lines[this.position++];
    if (this.lines.length === 0) refuse(1, `the file is empty; it should start with ${pattern}`);
    if (next === undefined) {
      refuse(
        this.lines[this.lines.length - 1].number + 1,
        `${fields[0][0]} is missing: the file ends before ${pattern}`,
      );
    }
    const { number: line, words } = next;
    const mismatch = `expected ${pattern}, but found ${quote(words.join(" "))}`;
    // Where a count should be, this is the first line of its list.
    if (!isNamed && looksLike(next, ITEM)) refuse(line, `${fields[0][0]} is missing: ${mismatch}`);
    const numbers = fields.map(([what, low, high], index) => {
      if (!isWhole(words[index])) refuse(line, `${what} is missing or not a whole number: ${mismatch}`);
      if (isSplit(words[index], words[index + 1], high)) {
        const found = quote(`${words[index]} ${words[index + 1]}`);
        refuse(line, `${what} is unclear in ${found}: write a number with no space, or start the name with a letter`);
      }
      const value = Number(words[index]);
      if (value < low || value > high)
        refuse(line, `${what} must be from ${low} to ${high}, not ${quote(words[index])}`);
      return value;
    });
    const name = words.slice(fields.length).join(" ");
    if (isNamed && name === "") refuse(line, `a number or the name is missing: ${mismatch}`);
    if (!isNamed && name !== "") refuse(line, `${fields[0][0]} must be alone on its line: ${mismatch}`);
    return { line, numbers, name };
  }
}

/** Reads the pet's line, if there is one. A pet may even be named with a bare number. */
function readPet(reader: Reader): string | undefined {
  const [line, next] = reader.rest;
  if (line === undefined || looksLike(line, ROOM)) return undefined;
  if (looksLike(line, ROOM_COUNT) && !looksLike(next, ROOM_COUNT)) return undefined;
  return reader.text();
}

/** Refuses a list whose length is not the one declared. */
function refuseCount(line: number, noun: string, declared: number, listed: number): never {
  refuse(line, `${counted(declared, noun)} declared, but ${listed} listed`);
}

/** Reads the rooms, with their coordinates as written. */
function readRooms(reader: Reader): SourceRoom[] {
  const { line: countLine, numbers } = reader.read(ROOM_COUNT);
  const rooms: SourceRoom[] = [];
  while (rooms.length < numbers[0]) {
    const next = reader.rest[0];
    if (next === undefined || looksLike(next, ITEM_COUNT)) refuseCount(countLine, "room", numbers[0], rooms.length);
    const { line, name, numbers: corners } = reader.read(ROOM);
    const [top, left, bottom, right] = corners;
    if (bottom < top) refuse(line, `the room ${quote(name)} is inverted: ROW2 (${bottom}) is less than ROW1 (${top})`);
    if (right < left) refuse(line, `the room ${quote(name)} is inverted: COL2 (${right}) is less than COL1 (${left})`);
    rooms.push({ name, line, top, left, bottom, right });
  }
  // One that comes after the item count would otherwise be read as an item.
  const surplus = reader.rest.filter((line) => looksLike(line, ROOM)).length;
  if (surplus > 0) refuseCount(countLine, "room", rooms.length, rooms.length + surplus);
  return rooms;
}

/** Reads the items, and warns of any closing words, which may hold no item. */
function readItems(reader: Reader, rooms: readonly SourceRoom[], warnings: string[]): SourceItem[] {
  const { line: countLine, numbers } = reader.read(ITEM_COUNT);
  const items: SourceItem[] = [];
  while (items.length < numbers[0]) {
    if (reader.rest.length === 0) refuseCount(countLine, "item", numbers[0], items.length);
    const { line, name, numbers: values } = reader.read(ITEM);
    const [room, damage] = values;
    if (room < 0 || room >= rooms.length) {
      refuse(line, `the item ${quote(name)} lies in room ${room}, but the rooms are 0 to ${rooms.length - 1}`);
    }
    items.push({ name, room, damage });
  }
  const extra = reader.rest;
  const surplus = extra.filter((line) => looksLike(line, ITEM)).length;
  if (surplus > 0) refuseCount(countLine, "item", items.length, items.length + surplus);
  const numbered = extra.find(({ words }) => /^[-+]?\d/.test(words[0]) || words.filter(isWhole).length > 1);
  if (numbered) {
    const found = quote(numbered.words.join(" "));
    refuse(
      numbered.number,
      `${found} may be an item, but line ${countLine} declares only ${counted(items.length, "item")}`,
    );
  }
  if (extra.length > 0)
    warnings.push(`line ${extra[0].number}: ${counted(extra.length, "extra line")} at the end ignored`);
  return items.sort((a, b) => b.damage - a.damage);
}

/** Reads and checks a world file. It throws nothing but `BadWorld`. */
export function parseWorld(file: string): WorldSource {
  const reader = new Reader(readLines(file));
  const { name, numbers: size } = reader.read(SIZE);
  const { name: doctorName, numbers: health } = reader.read(TARGET);
  const petName = readPet(reader);
  const { convention, rooms, neighbours } = joinRooms(readRooms(reader));
  const warnings: string[] = [];
  const warn = (room: SourceRoom, fault: string): void => {
    warnings.push(`line ${room.line}: the room ${quote(room.name)} ${fault}`);
  };
  const [rows, columns] = size;
  for (const room of rooms) {
    if (room.bottom > rows || room.right > columns) warn(room, `passes the declared size of ${rows} by ${columns}`);
  }
  for (const room of unreachableRooms(neighbours)) {
    warn(rooms[room], `cannot be reached from the first room, ${quote(rooms[0].name)}`);
  }
  const items = readItems(reader, rooms, warnings);
  return { name, doctorName, petName, health: health[0], convention, rooms, neighbours, items, warnings };
}
