import type { Brush } from "engine/brush";
import type { Rectangle } from "engine/display";
import { frozen } from "engine/frozen";
import type { MuralDesign } from "engine/mural";
import { Colour } from "engine/palette";
import { ART } from "./art";
import { DOOR_DEPTH, DOOR_LENGTH, LABEL_PITCH, MAP_HEIGHT, MAP_TOP, MAP_WIDTH, PROP_SIZE } from "./layout";
import { DOOR_BYTES, HEADER_BYTES, ROOM_BYTES, RoomField, type World } from "./world";

const { ink, sand, cream, forest, maroon, brown, plum, navy, teal, charcoal, bark } = Colour;

/** The colour of the wall that bears a room's name, for each floor. */
const WALL_COLOURS: readonly number[] = frozen([forest, maroon, brown, plum, navy, teal, charcoal, bark]);

const BOUNDS: Rectangle = frozen({ x: 0, y: MAP_TOP, width: MAP_WIDTH, height: MAP_HEIGHT });

/** The rooms of a world, with their names, doors and furniture, as the compiler laid them out. Each room is a part. */
export class MapView implements MuralDesign {
  readonly sheet = ART.grounds.sheet;
  readonly font = "tiny";
  readonly bounds = BOUNDS;
  readonly partCount: number;
  /** The lines of all the names, read once, and the place of each room's first among them. */
  private readonly labels: string[] = [];
  private readonly firstLabels: Uint8Array;
  /** Where each room's marks start. */
  private readonly marks: Uint16Array;

  /** Reads the names of a world's rooms. */
  constructor(private readonly world: World) {
    this.partCount = world.roomCount;
    this.firstLabels = new Uint8Array(world.roomCount);
    this.marks = new Uint16Array(world.roomCount);
    for (let room = 0; room < world.roomCount; room++) {
      this.marks[room] = world.marksOf(room);
      this.firstLabels[room] = this.labels.length;
      world.addLabelsOf(room, this.labels);
    }
  }

  placeOf(room: number): Rectangle {
    // A door goes through the neighbour's wall too.
    return this.world.placeOf(room, 1);
  }

  drawPart(brush: Brush, room: number): void {
    const { bytes } = this.world;
    // A large house has 64 of these in one frame, so the entry is read with no calls.
    const entry = HEADER_BYTES + room * ROOM_BYTES;
    const x = bytes[entry + RoomField.x];
    const y = bytes[entry + RoomField.y];
    const width = bytes[entry + RoomField.width];
    const height = bytes[entry + RoomField.height];
    let at = this.marks[room];
    const lines = bytes[at++];
    brush.box(ink, x, y, width, height);
    for (let doors = bytes[at++]; doors > 0; doors--, at += DOOR_BYTES) {
      if (bytes[at + 2]) brush.box(sand, bytes[at], bytes[at + 1], DOOR_DEPTH, DOOR_LENGTH);
      else brush.box(sand, bytes[at], bytes[at + 1], DOOR_LENGTH, DOOR_DEPTH);
    }
    // A cursor round one room lies on the walls of all its neighbours, but not inside them.
    if (!brush.reaches(x + 1, y + 1, width - 2, height - 2)) return;
    const floor = bytes[entry + RoomField.floor];
    const prop = ART.props[bytes[entry + RoomField.prop]];
    const wallHeight = lines ? 1 + lines * LABEL_PITCH : 0;
    brush.box(WALL_COLOURS[floor], x + 1, y + 1, width - 2, wallHeight);
    brush.pattern(ART.floors[floor], x + 1, y + 1 + wallHeight, width - 2, height - 2 - wallHeight);
    if (prop) brush.picture(prop, x + width - PROP_SIZE - 2, y + height - PROP_SIZE - 2);
    for (let line = 0; line < lines; line++) {
      brush.text(this.labels[this.firstLabels[room] + line], cream, bytes[at + line], y + 1 + line * LABEL_PITCH);
    }
  }
}
