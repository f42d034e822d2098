import { DOOR_LENGTH, LABEL_PITCH, MAP_HEIGHT, MAP_TOP, MAP_WIDTH, PROP_SIZE } from "../layout";
import { MAX_LABEL_LINES } from "../world";
import { decorOf } from "./decor";
import { labelLines, tinyWidth } from "./names";
import type { Bounds, WorldSource } from "./source";
import { type Size, stretch } from "./stretch";

/** The grounds that show round the house. */
const MARGIN = 2;

/** What a room takes beside its name: its walls and a gap across, and its walls and the name's edge down. */
const LABEL_MARGIN = 3;

const WIDEST_WANTED = 46;

/** A room would like this much floor to stand on, and gives up lines of its name to keep the least. */
const WANTED_FLOOR = 14;
const LEAST_FLOOR = 5;

/** A room narrower than this keeps all its floor for the figures. */
const FURNISHED_WIDTH = 26;

/** The prop of a room with no furniture. No picture has this number. */
const NO_PROP = 255;

/** A doorway's top left corner on the screen. */
export interface Door {
  readonly x: number;
  readonly y: number;
  readonly isInSideWall: boolean;
}

/** How a room is drawn, in screen pixels. */
export interface RoomPlan extends Size {
  readonly x: number;
  readonly y: number;
  readonly floor: number;
  readonly prop: number;
  /** Its doors to earlier rooms, so that each door is drawn once, over both walls. */
  readonly doors: readonly Door[];
  readonly lines: readonly { readonly x: number; readonly text: string }[];
}

/** The size at which a room shows its whole name above some floor. */
function wantedSize(name: string): Size {
  const width = Math.min(
    WIDEST_WANTED,
    Math.max(FURNISHED_WIDTH, ...name.split(" ").map(tinyWidth)) + LABEL_MARGIN + 1,
  );
  const lines = labelLines(name, width - LABEL_MARGIN, MAX_LABEL_LINES).length;
  return { width, height: lines * LABEL_PITCH + LABEL_MARGIN + WANTED_FLOOR };
}

/** The door between two neighbours. In a side wall it is low, to be clear of the names. */
function doorBetween(a: Bounds, b: Bounds): Door {
  const [top, bottom] = [Math.max(a.top, b.top), Math.min(a.bottom, b.bottom)];
  const [left, right] = [Math.max(a.left, b.left), Math.min(a.right, b.right)];
  if (top === bottom) return { x: (left + right - DOOR_LENGTH) >> 1, y: top - 1, isInSideWall: false };
  return { x: left - 1, y: Math.max((top + bottom - DOOR_LENGTH) >> 1, bottom - 2 * DOOR_LENGTH), isInSideWall: true };
}

/** Whether a door lies wholly beside the room that draws it. A wall of a few pixels has no space for one. */
function isWithin(door: Door, room: Bounds): boolean {
  return door.isInSideWall
    ? door.y >= room.top && door.y + DOOR_LENGTH <= room.bottom
    : door.x >= room.left && door.x + DOOR_LENGTH <= room.right;
}

/** Lays a world's rooms out on the map. The handheld then only has to draw them. */
export function floorPlan({ rooms, neighbours }: WorldSource, names: readonly string[]): RoomPlan[] {
  const area = { width: MAP_WIDTH - 2 * MARGIN, height: MAP_HEIGHT - 2 * MARGIN };
  const placed = stretch(rooms, names.map(wantedSize), area).map(({ top, left, bottom, right }) => ({
    top: top + MAP_TOP + MARGIN,
    left: left + MARGIN,
    bottom: bottom + MAP_TOP + MARGIN,
    right: right + MARGIN,
  }));
  return placed.map((room, index) => {
    const [width, height] = [room.right - room.left, room.bottom - room.top];
    const linesAbove = (floor: number): number => Math.floor((height - LABEL_MARGIN - floor) / LABEL_PITCH);
    const mostLines = Math.min(MAX_LABEL_LINES, Math.max(linesAbove(LEAST_FLOOR), Math.min(1, linesAbove(0))));
    const texts = labelLines(names[index], width - LABEL_MARGIN, mostLines);
    const { floor, prop } = decorOf(names[index], index);
    const isFurnished = width >= FURNISHED_WIDTH && linesAbove(PROP_SIZE - 2) >= texts.length && height > PROP_SIZE + 2;
    const doors = neighbours[index].filter((other) => other < index).map((other) => doorBetween(room, placed[other]));
    return {
      x: room.left,
      y: room.top,
      width,
      height,
      floor,
      prop: isFurnished ? prop : NO_PROP,
      doors: doors.filter((door) => isWithin(door, room)),
      lines: texts.map((text) => ({ x: room.left + ((width - tinyWidth(text) + 1) >> 1), text })),
    };
  });
}
