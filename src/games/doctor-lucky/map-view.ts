import { Actor } from "engine/actor";
import {
  DISPLAY_LIST_BYTES,
  type Display,
  FILL_BYTES,
  type Font,
  GLYPH_BYTES,
  PATTERN_BYTES,
  type Sheet,
} from "engine/display";
import { Colour } from "engine/palette";
import type { Picture } from "engine/picture";
import { drawPicture } from "engine/sprite";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import {
  DOOR_DEPTH,
  DOOR_LENGTH,
  LABEL_PITCH,
  MAP_HEIGHT,
  MAP_TOP,
  MAP_WIDTH,
  MOST_PIXELS_AT_ONCE,
  PROP_SIZE,
} from "./layout";
import { HEADER_BYTES, ROOM_BYTES, RoomField, type World } from "./world";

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

const LINES_SHIFT = 16;
const FIRST_LABEL_SHIFT = 18;
const { width: TILE_WIDTH, height: TILE_HEIGHT } = ART.floors[0];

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
  /** For each room: the offset of its doors, its count of lines, and its first line's place in `labels`. */
  private readonly marks: Int32Array;
  private readonly labels: string[] = [];
  private readonly art: Sheet;
  private readonly font: Font;

  /** Makes the map of a world, hidden. */
  constructor(
    stage: Stage,
    private readonly world: World,
  ) {
    super(stage, 0, MAP_TOP, MAP_WIDTH, MAP_HEIGHT);
    this.art = stage.sheet(ART.grounds.sheet);
    this.font = stage.font("tiny");
    this.marks = new Int32Array(world.roomCount);
    this.show(false);
  }

  /**
   * Reads the rooms, which must be done before it is shown. A room's marks are its count of lines,
   * its count of doors, each door, the left edge of each line, and each line's text.
   */
  readRooms(): void {
    const { world, labels } = this;
    const data = world.bytes;
    for (let room = 0; room < world.roomCount; room++) {
      const record = world.recordOf(room);
      const start = world.uint16(record + RoomField.marks);
      const lines = data[start];
      this.outlines.push(world.uint16(record + RoomField.x) | (world.uint16(record + RoomField.width) << 16));
      this.marks[room] = (start + 1) | (lines << LINES_SHIFT) | (labels.length << FIRST_LABEL_SHIFT);
      for (let line = 0, at = start + 2 + 3 * data[start + 1] + lines; line < lines; line++, at += 1 + data[at]) {
        labels.push(world.text(at));
      }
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

  /** Draws the rooms that the area touches. With 64 rooms, calls and block-scoped variables would overrun a frame. */
  override draw(display: Display, left: number, top: number, right: number, bottom: number): number {
    // Small letters and furniture fill the display list twice as fast as a card does.
    if ((right - left) * (bottom - top) > MOST_PIXELS_AT_ONCE >> 1) return DISPLAY_LIST_BYTES;
    const { outlines, marks, labels, art, font } = this;
    const { floors, props } = ART;
    const { ink, sand, cream } = Colour;
    const { floor: floorField, prop: propField } = RoomField;
    const data = this.world.bytes;
    const bitmap = art.bitmap;
    let bytes = 0;
    let outline: number, x: number, y: number, width: number, height: number, at: number, count: number;
    let record: number, mark: number, lines: number, floorY: number, style: number, text: string;
    let picture: Picture | undefined;
    for (let room = 0, rooms = outlines.length; room < rooms; room++) {
      // A door reaches one pixel out of the room that draws it.
      outline = outlines[room];
      y = (outline >> 8) & 0xff;
      if (y > bottom) continue;
      height = (outline >> 24) & 0xff;
      if (y + height < top) continue;
      x = outline & 0xff;
      width = (outline >> 16) & 0xff;
      if (x > right || x + width < left) continue;

      record = HEADER_BYTES + room * ROOM_BYTES;
      mark = marks[room];
      lines = (mark >> LINES_SHIFT) & 3;
      floorY = lines ? y + 2 + lines * LABEL_PITCH : y + 1;
      display.fillRectangle(ink, x, y, width, height);
      bytes += 2 * FILL_BYTES + PATTERN_BYTES;
      if (width > 2 && height > 2) {
        style = data[record + floorField];
        if (lines && floorY > top) display.fillRectangle(WALL_COLOURS[style], x + 1, y + 1, width - 2, floorY - y - 1);
        if (floorY < bottom) {
          picture = floors[style];
          display.fillPattern(
            bitmap,
            x + 1,
            floorY,
            width - 2,
            y + height - 1 - floorY,
            picture.x,
            picture.y,
            TILE_WIDTH,
            TILE_HEIGHT,
          );
        }
      }
      if (y + height - PROP_SIZE - 2 < bottom) {
        picture = props[data[record + propField]];
        if (picture) bytes += drawPicture(display, art, picture, x + width - PROP_SIZE - 2, y + height - PROP_SIZE - 2);
      }
      at = mark & 0xffff;
      for (count = data[at++]; count > 0; count--, at += 3) {
        if (data[at + 2]) display.fillRectangle(sand, data[at], data[at + 1], DOOR_DEPTH, DOOR_LENGTH);
        else display.fillRectangle(sand, data[at], data[at + 1], DOOR_LENGTH, DOOR_DEPTH);
        bytes += FILL_BYTES;
      }
      if (floorY <= top) continue;
      for (count = 0; count < lines; count++) {
        text = labels[(mark >> FIRST_LABEL_SHIFT) + count];
        display.drawText(text, font, cream, data[at + count], y + 1 + count * LABEL_PITCH);
        bytes += text.length * GLYPH_BYTES;
      }
    }
    return bytes;
  }
}
