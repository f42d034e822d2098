import { Actor } from "engine/actor";
import { type Display, FILL_BYTES, type Font, GLYPH_BYTES, PATTERN_BYTES, type Sheet } from "engine/display";
import { Colour } from "engine/palette";
import { drawPicture } from "engine/sprite";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { DOOR_DEPTH, DOOR_LENGTH, LABEL_PITCH, MAP_HEIGHT, MAP_TOP, MAP_WIDTH, PROP_SIZE } from "./layout";
import { NO_PROP, RoomField, type World } from "./world";

/** Stands for no room at all. */
export const NO_ROOM = -1;

/** The colour of the wall that bears a room's name, for each floor. */
const WALL_COLOURS: readonly number[] = Object.freeze([
  Colour.forest,
  Colour.maroon,
  Colour.brown,
  Colour.plum,
  Colour.navy,
  Colour.teal,
  Colour.charcoal,
  Colour.bark,
]);

/** A room's place on the screen. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The rooms of a world, with their names, doors and furniture, as the compiler laid them out. */
export class MapView extends Actor {
  /** Each room's x, y, width and height, a byte each, so that one read decides whether to draw it. */
  private readonly outlines: number[] = [];
  private readonly art: Sheet;
  private readonly font: Font;

  /** Shows a world. */
  constructor(
    stage: Stage,
    private readonly world: World,
  ) {
    super(stage, 0, MAP_TOP, MAP_WIDTH, MAP_HEIGHT);
    this.art = stage.sheet(ART.grounds.sheet);
    this.font = stage.font("tiny");
    for (let room = 0; room < world.roomCount; room++) {
      const at = world.recordOf(room);
      this.outlines.push(world.uint16(at + RoomField.x) | (world.uint16(at + RoomField.width) << 16));
    }
  }

  /** Where a room is. */
  placeOf(room: number): Place {
    const outline = this.outlines[room];
    return {
      x: outline & 0xff,
      y: (outline >> 8) & 0xff,
      width: (outline >> 16) & 0xff,
      height: (outline >> 24) & 0xff,
    };
  }

  /** The room at a point of the screen, or `NO_ROOM`. */
  roomAt(x: number, y: number): number {
    return this.outlines.findIndex((outline) => {
      const across = x - (outline & 0xff);
      const down = y - ((outline >> 8) & 0xff);
      return across >= 0 && down >= 0 && across < ((outline >> 16) & 0xff) && down < ((outline >> 24) & 0xff);
    });
  }

  /** Draws the rooms that the area touches. A door reaches one pixel out of the room that draws it. */
  draw(display: Display, left: number, top: number, right: number, bottom: number): number {
    const outlines = this.outlines;
    let bytes = 0;
    for (let room = 0, count = outlines.length; room < count; room++) {
      const outline = outlines[room];
      const y = (outline >> 8) & 0xff;
      const height = (outline >> 24) & 0xff;
      if (y > bottom || y + height < top) continue;
      const x = outline & 0xff;
      const width = (outline >> 16) & 0xff;
      if (x <= right && x + width >= left) bytes += this.drawRoom(display, room, x, y, width, height, top, bottom);
    }
    return bytes;
  }

  /** Draws one room. Its marks are its count of lines and of doors, then each door, and then each line. */
  private drawRoom(
    display: Display,
    room: number,
    x: number,
    y: number,
    width: number,
    height: number,
    top: number,
    bottom: number,
  ): number {
    const { world, art } = this;
    const data = world.bytes;
    const record = world.recordOf(room);
    let at = world.uint16(record + RoomField.marks);
    const lines = data[at++];
    const doors = data[at++];
    const floorY = y + 1 + (lines ? lines * LABEL_PITCH + 1 : 0);
    let bytes = (2 + doors) * FILL_BYTES + PATTERN_BYTES;
    display.fillRectangle(Colour.ink, x, y, width, height);
    if (width > 2 && height > 2) {
      const style = data[record + RoomField.floor];
      const floor = ART.floors[style];
      const depth = y + height - 1 - floorY;
      display.fillRectangle(WALL_COLOURS[style], x + 1, y + 1, width - 2, floorY - y - 1);
      display.fillPattern(art.bitmap, x + 1, floorY, width - 2, depth, floor.x, floor.y, floor.width, floor.height);
    }
    const propY = y + height - PROP_SIZE - 2;
    if (propY < bottom && propY + PROP_SIZE > top) {
      const prop = data[record + RoomField.prop];
      if (prop !== NO_PROP) bytes += drawPicture(display, art, ART.props[prop], x + width - PROP_SIZE - 2, propY);
    }
    for (let door = 0; door < doors; door++, at += 3) {
      if (data[at + 2]) display.fillRectangle(Colour.sand, data[at], data[at + 1], DOOR_DEPTH, DOOR_LENGTH);
      else display.fillRectangle(Colour.sand, data[at], data[at + 1], DOOR_LENGTH, DOOR_DEPTH);
    }
    if (floorY < top) return bytes;
    for (let lineY = y + 1, line = 0; line < lines && lineY < bottom; line++, lineY += LABEL_PITCH) {
      const text = world.text(at + 1);
      display.drawText(text, this.font, Colour.cream, data[at], lineY);
      bytes += text.length * GLYPH_BYTES;
      at += text.length + 2;
    }
    return bytes;
  }
}
