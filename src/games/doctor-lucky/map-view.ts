import type { Card } from "engine/card";
import { frozen } from "engine/frozen";
import { divide } from "engine/maths";
import { Colour } from "engine/palette";
import type { Picture } from "engine/picture";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { DOOR_DEPTH, DOOR_LENGTH, LABEL_PITCH, MAP_HEIGHT, MAP_TOP, MAP_WIDTH, PROP_SIZE } from "./layout";
import { SMALL } from "./pen";
import { DOOR_BYTES, MAX_LABEL_LINES, ROOM_BYTES, RoomField, type RoomLabel, type World } from "./world";

/** The lower part of a room's picture, whose wall is as tall as some lines of a name. */
function withWallFor(lines: number, room: Picture): Picture {
  const cut = (MAX_LABEL_LINES - lines) * LABEL_PITCH;
  return { ...room, y: room.y + cut, height: room.height - cut };
}

/** For each count of lines and each floor: a wall with the floor below it, so that most rooms need one mark for both. */
const INSIDES: readonly (readonly Picture[])[] = frozen(
  Array.from({ length: MAX_LABEL_LINES + 1 }, (_, lines) =>
    lines === 0 ? ART.floors : ART.rooms.map((room) => withWallFor(lines, room)),
  ),
);

/** The marks that the map may have, for it to open in one frame's budget and leave the heap room for eight players. */
const MOST_MARKS = 110;

/** Names that are this near on one line are written as one text. */
const JOINING_PIXELS = 24;

/**
 * What a map may show besides floors and names, from what is missed most to what is missed least.
 * Without its outline, a room is edged by the dark grounds.
 */
const Detail = frozen({ doors: 0, tallWalls: 1, furniture: 2, outlines: 3 });

/** Whether a room is too tall for one picture of its wall and its floor. */
function isTall(lines: number, height: number): boolean {
  return lines > 0 && height - 2 > INSIDES[lines][0].height;
}

/** For each detail, whether there are marks to spare for it. */
function detailsOf(world: World, spare: number): boolean[] {
  const { bytes, roomCount } = world;
  const costs = [0, 0, 0, roomCount];
  for (let room = 0, entry = world.entryOf(0); room < roomCount; room++, entry += ROOM_BYTES) {
    const at = world.uint16(entry + RoomField.marks);
    costs[Detail.doors] += bytes[at + 1];
    if (isTall(bytes[at], bytes[entry + RoomField.height])) costs[Detail.tallWalls]++;
    if (ART.props[bytes[entry + RoomField.prop]]) costs[Detail.furniture]++;
  }
  return costs.map((cost) => {
    if (cost > spare) return false;
    spare -= cost;
    return true;
  });
}

/** The rooms of a world, with their names, doors and furniture, as the compiler laid them out. */
export class MapView {
  private readonly card: Card;

  /** Lays the grounds. The card starts at the screen's corner, which the compiler's places count from. */
  constructor(
    private readonly stage: Stage,
    private readonly world: World,
  ) {
    stage.pattern(ART.grounds, 0, MAP_TOP, MAP_WIDTH, MAP_HEIGHT);
    this.card = stage.card(0, 0, MAP_WIDTH, MAP_TOP + MAP_HEIGHT);
  }

  /** Shows the house. */
  draw(): void {
    const { card, world } = this;
    if (!card.beginIfChanged(world)) return;
    const spare = MOST_MARKS - world.roomCount;
    const labels = this.joinLabels().slice(0, spare);
    const details = detailsOf(world, spare - labels.length);
    for (let room = 0; room < world.roomCount; room++) this.addRoom(room, details);
    for (const { text, x, y } of labels) card.text(text, x, y, SMALL.left, Colour.cream);
    card.end();
  }

  /** The lines of all the rooms' names. Those side by side are joined by spaces, to within a pixel, to share a mark. */
  private joinLabels(): RoomLabel[] {
    const { stage, world } = this;
    const spacePixels = stage.measure(" ", "tiny");
    const joined: RoomLabel[] = [];
    // Rooms are mostly listed along their rows, so only the last text of each line is looked at.
    const lastOnLine = new Map<number, RoomLabel>();
    for (let room = 0; room < world.roomCount; room++) {
      for (const label of world.labelsOf(room)) {
        const last = lastOnLine.get(label.y);
        const gap = last ? label.x - last.x - stage.measure(last.text, "tiny") : -1;
        if (last && gap >= 0 && gap <= JOINING_PIXELS) last.text += " ".repeat(divide(gap, spacePixels)) + label.text;
        else {
          lastOnLine.set(label.y, label);
          joined.push(label);
        }
      }
    }
    return joined;
  }

  /** Adds a room, and its doors to the rooms before it. */
  private addRoom(room: number, details: readonly boolean[]): void {
    const { card, world } = this;
    const { bytes } = world;
    // A large house has 64 of these in one frame, so the entry is read with no calls.
    const entry = world.entryOf(room);
    const x = bytes[entry + RoomField.x];
    const y = bytes[entry + RoomField.y];
    const width = bytes[entry + RoomField.width];
    const height = bytes[entry + RoomField.height];
    const floor = bytes[entry + RoomField.floor];
    const prop = ART.props[bytes[entry + RoomField.prop]];
    let at = world.uint16(entry + RoomField.marks);
    const lines = bytes[at++];
    const inside = INSIDES[lines][floor];
    const wallHeight = 1 + lines * LABEL_PITCH;
    if (details[Detail.outlines]) card.box(Colour.ink, x, y, width, height);
    if (!isTall(lines, height)) card.pattern(inside, x + 1, y + 1, width - 2, height - 2);
    else {
      if (details[Detail.tallWalls]) card.pattern(inside, x + 1, y + 1, width - 2, wallHeight);
      card.pattern(ART.floors[floor], x + 1, y + 1 + wallHeight, width - 2, height - 2 - wallHeight);
    }
    if (details[Detail.furniture] && prop) card.picture(prop, x + width - PROP_SIZE - 2, y + height - PROP_SIZE - 2);
    for (let doors = details[Detail.doors] ? bytes[at++] : 0; doors > 0; doors--, at += DOOR_BYTES) {
      if (bytes[at + 2]) card.box(Colour.sand, bytes[at], bytes[at + 1], DOOR_DEPTH, DOOR_LENGTH);
      else card.box(Colour.sand, bytes[at], bytes[at + 1], DOOR_LENGTH, DOOR_DEPTH);
    }
  }
}
