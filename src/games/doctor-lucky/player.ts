import type { Seat } from "./plan";
import type { Sighting } from "./rules";

/** One player in a match, with what it remembers. Robots decide on that memory. */
export class Player {
  room: number;
  /** How many items are in its bag. */
  carried = 0;
  /** Whether it could see a rival at the end of its last turn. */
  sawRival = false;
  /** A bit for each room that it has seen to hold nothing better than bare hands. */
  readonly bareRooms: Uint8Array;
  /** What it has seen others do since its last turn, oldest first, until it is told in private. */
  readonly sightings: Sighting[] = [];
  readonly name: string;
  readonly capacity: number;
  readonly isRobot: boolean;

  /** Takes a seat. `index` is its place in the order of play. */
  constructor(
    readonly index: number,
    seat: Seat,
    roomCount: number,
  ) {
    this.room = seat.room;
    this.bareRooms = new Uint8Array((roomCount + 7) >> 3);
    this.name = seat.name;
    this.capacity = seat.capacity;
    this.isRobot = seat.isRobot;
  }

  /** Whether its bag can take no more. */
  get isFull(): boolean {
    return this.carried >= this.capacity;
  }

  /** Whether it remembers that a room is not worth searching. */
  knowsBare(room: number): boolean {
    return (this.bareRooms[room >> 3] & (1 << (room & 7))) !== 0;
  }

  /** Remembers that a room is not worth searching. */
  noteBare(room: number): void {
    this.bareRooms[room >> 3] |= 1 << (room & 7);
  }
}
