import { Colour, frozen, type Surface } from "rifle-range/engine";
import { ART } from "./art";
import type { Effects } from "./effects";
import type { House } from "./house";
import { DOOR_DEPTH, DOOR_LENGTH, LABEL_PITCH, MAP_HEIGHT, MAP_TOP, MAP_WIDTH, PROP_SIZE } from "./layout";
import { SMALL } from "./pen";
import { DOOR_BYTES, HEADER_BYTES, NO_ROOM, ROOM_BYTES, RoomField, type World } from "./world";

const { ink, sand, cream, sky, yellow, forest, maroon, brown, plum, navy, teal, charcoal, bark } = Colour;
const { x: X, y: Y, width: WIDTH, height: HEIGHT, floor: FLOOR, prop: PROP, marks: MARKS } = RoomField;

/** The colour of the wall that bears a room's name, for each floor. */
const WALL_COLOURS: readonly number[] = frozen([forest, maroon, brown, plum, navy, teal, charcoal, bark]);

const OUTLINE_PIXELS = 2;

/** Draws the house and those in sight, and marks the watching player's room and the one that is about to be chosen. */
export function drawMap(surface: Surface, house: House, effects: Effects, homeRoom: number, cursorRoom: number): void {
  surface.pattern(ART.grounds, 0, MAP_TOP, MAP_WIDTH, MAP_HEIGHT);
  drawRooms(surface, house);
  drawOutline(surface, house.world, homeRoom, sky);
  drawOutline(surface, house.world, cursorRoom, yellow);
  for (let index = 0; index < effects.figures.length; index++) {
    const figure = effects.figures[index];
    if (figure.isInSight) surface.picture(figure.picture, figure.x, figure.y);
  }
}

/** Draws every room with its doors, furniture and name. There can be 64, so their entries are read with few calls. */
function drawRooms(surface: Surface, { world, labels }: House): void {
  const { bytes, roomCount } = world;
  const { floors, props } = ART;
  const style = SMALL.left;
  for (let room = 0, label = 0, entry = HEADER_BYTES; room < roomCount; room++, entry += ROOM_BYTES) {
    const x = bytes[entry + X];
    const y = bytes[entry + Y];
    const width = bytes[entry + WIDTH];
    const height = bytes[entry + HEIGHT];
    const floor = bytes[entry + FLOOR];
    const prop = props[bytes[entry + PROP]];
    let at = bytes[entry + MARKS] | (bytes[entry + MARKS + 1] << 8);
    const lines = bytes[at++];
    const wallHeight = lines ? 1 + lines * LABEL_PITCH : 0;
    surface.box(ink, x, y, width, height);
    for (let doors = bytes[at++]; doors > 0; doors--, at += DOOR_BYTES) {
      if (bytes[at + 2]) surface.box(sand, bytes[at], bytes[at + 1], DOOR_DEPTH, DOOR_LENGTH);
      else surface.box(sand, bytes[at], bytes[at + 1], DOOR_LENGTH, DOOR_DEPTH);
    }
    if (lines) surface.box(WALL_COLOURS[floor], x + 1, y + 1, width - 2, wallHeight);
    surface.pattern(floors[floor], x + 1, y + 1 + wallHeight, width - 2, height - 2 - wallHeight);
    if (prop) surface.picture(prop, x + width - PROP_SIZE - 2, y + height - PROP_SIZE - 2);
    for (let line = 0; line < lines; line++) {
      surface.text(labels[label++], bytes[at + line], y + 1 + line * LABEL_PITCH, style, cream);
    }
  }
}

/** Draws a line on a room's walls and its neighbours', unless the room is `NO_ROOM`. */
function drawOutline(surface: Surface, world: World, room: number, colour: number): void {
  if (room === NO_ROOM) return;
  const x = world.field(room, RoomField.x);
  const y = world.field(room, RoomField.y);
  const width = world.field(room, RoomField.width);
  const height = world.field(room, RoomField.height);
  surface.frame(colour, x - 1, y - 1, width + 2, height + 2, OUTLINE_PIXELS);
}
