import { Colour } from "engine/palette";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { Align, Card } from "./card";
import { MAP_HEIGHT, MAP_TOP, MAP_WIDTH, SIDE_WIDTH } from "./layout";
import { Action, type Match } from "./match";
import { writeSight } from "./notes";
import type { Player } from "./player";
import { Kind, kindOf, lookInto, roomsAround, type Sight, sight } from "./sights";

const ROWS = 12;
const ROWS_Y = 16;
const PITCH = 12;

/** The colour of each kind of sight. */
const COLOURS: readonly number[] = Object.freeze([
  Colour.yellow,
  Colour.pink,
  Colour.pink,
  Colour.pink,
  Colour.white,
  Colour.grey,
  Colour.sky,
]);

/** The window that a look around opens. It lists a page at a time, and works out no more than that. */
export class LookWindow {
  private readonly card: Card;
  private rooms: number[] = [];
  /** Where each page seen so far starts, as a place in `rooms` and in that room's sights. The last is the next page. */
  private starts: { room: number; sight: number }[] = [];

  /** Makes it, shut. */
  constructor(
    stage: Stage,
    private readonly match: Match,
  ) {
    this.card = new Card(stage, MAP_WIDTH, MAP_TOP, SIDE_WIDTH, MAP_HEIGHT).show(false);
  }

  /** Whether it is open. */
  get isOpen(): boolean {
    return this.card.visible;
  }

  /** Whether there is a page before this one. */
  get hasEarlier(): boolean {
    return this.starts.length > 2;
  }

  /** Whether there is a page after this one. */
  get hasLater(): boolean {
    return this.starts[this.starts.length - 1].room < this.rooms.length;
  }

  /** Opens on the first page of what a player sees. */
  open(viewer: Player): void {
    this.rooms = roomsAround(this.match, viewer);
    this.starts = [{ room: 0, sight: 0 }];
    this.card.show(true);
    this.turnOn(viewer);
  }

  /** Shows the next page. A room's list is parted only if it is longer than a page. */
  turnOn(viewer: Player): void {
    const { card, match, rooms } = this;
    let { room, sight: first } = this.starts[this.starts.length - 1];
    const rows: Sight[] = [];
    while (room < rooms.length) {
      const sights = lookInto(match, viewer, rooms[room]).slice(first);
      const space = ROWS - rows.length - 1;
      if (sights.length > space && rows.length > 0) break;
      rows.push(sight(Kind.room, rooms[room]), ...sights.slice(0, space));
      first = sights.length > space ? first + space : 0;
      if (first > 0) break;
      room++;
    }
    this.starts.push({ room, sight: first });
    card.wipe().box(Colour.sky, 0, 0, SIDE_WIDTH, MAP_HEIGHT);
    card.box(Colour.ink, 1, ROWS_Y - 1, SIDE_WIDTH - 2, MAP_HEIGHT - ROWS_Y);
    card.picture(ART.actions[Action.look], 4, 3).write("You see", Colour.ink, 20, 0, SIDE_WIDTH - 20);
    rows.forEach((seen, row) => {
      const y = ROWS_Y + row * PITCH;
      if (kindOf(seen) === Kind.room) card.box(Colour.navy, 1, y + 1, SIDE_WIDTH - 2, PITCH);
      writeSight(card, match, seen, COLOURS[kindOf(seen)], y, false);
    });
    if (this.hasLater) card.writeSmall("MORE...", Colour.sky, 0, MAP_HEIGHT - 9, SIDE_WIDTH - 4, Align.right);
  }

  /** Shows the page before. */
  turnBack(viewer: Player): void {
    this.starts.length -= 2;
    this.turnOn(viewer);
  }

  /** Shuts it. */
  shut(): void {
    this.card.wipe().show(false);
  }
}
