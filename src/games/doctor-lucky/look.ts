import type { Ruler } from "rifle-range/engine";
import { Line } from "./notes";
import type { Rules } from "./rules";
import { Kind, lookInto, roomsAround, type Sight, sight } from "./sights";

const ROWS = 12;

/** What the current player's look around shows, a page at a time. */
export class Look {
  /** The page that is open. */
  lines: readonly Line[] = [];
  private readonly rooms: readonly number[];
  /** The items of each room, found once for all the pages. */
  private readonly items: readonly (number[] | undefined)[];
  /** Where each page so far starts: a place in `rooms`, and one in that room's sights. The last pair is the next page's. */
  private readonly starts = [0, 0];

  /** Opens on the first page. */
  constructor(
    private readonly rules: Rules,
    private readonly ruler: Ruler,
  ) {
    this.rooms = roomsAround(rules, rules.player);
    this.items = rules.itemsByRoom();
    this.turnOn();
  }

  /** Whether there is a page before this one. */
  get hasEarlier(): boolean {
    return this.starts.length > 4;
  }

  /** Whether there is a page after this one. */
  get hasLater(): boolean {
    return this.starts[this.starts.length - 2] < this.rooms.length;
  }

  /** Turns to the next page. A room's list is parted only if it is longer than a page. */
  turnOn(): void {
    const { rules, rooms } = this;
    let [room, first] = this.starts.slice(-2);
    const rows: Sight[] = [];
    while (room < rooms.length) {
      const sights = lookInto(rules, rules.player, rooms[room], this.items[rooms[room]] ?? []);
      const space = ROWS - rows.length - 1;
      const isTooLong = sights.length - first > space;
      if (isTooLong && rows.length > 0) break;
      rows.push(sight(Kind.room, rooms[room]), ...sights.slice(first, first + space));
      first = isTooLong ? first + space : 0;
      if (isTooLong) break;
      room++;
    }
    this.starts.push(room, first);
    this.lines = rows.map((seen) => new Line(rules, seen, this.ruler));
  }

  /** Turns to the page before. */
  turnBack(): void {
    this.starts.length -= 4;
    this.turnOn();
  }
}
