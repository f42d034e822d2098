import { ByteReader, ByteWriter } from "engine/bytes";
import { UnusableSave } from "engine/game";
import { printable } from "engine/text";
import { bagOf, Match, NOWHERE } from "./match";
import { MAX_CAPACITY, MAX_PLAYER_NAME_LENGTH, MAX_PLAYERS, MAX_TURNS, type Plan, type Seat } from "./plan";
import { MAX_ITEMS, MAX_NAME_LENGTH, MAX_ROOMS, type World } from "./world";

const SAVE_FORMAT = 1;

/** The format, the world's checksum and name, the turn limit, and the seats. */
const MOST_HEADER_BYTES = 1 + 4 + 1 + MAX_NAME_LENGTH + 2 + 1 + MAX_PLAYERS * (MAX_PLAYER_NAME_LENGTH + 4);

/** After the header: the turn, the health, the doctor, the pet, each player's room and memory, and each item's place. */
export const SAVE_BYTES = MOST_HEADER_BYTES + 6 + MAX_PLAYERS * (2 + (MAX_ROOMS >> 3)) + MAX_ITEMS;

/** Passes a number on, or throws if it is outside its limits. */
function within(value: number, low: number, high: number): number {
  if (value < low || value > high) throw new RangeError("an impossible number");
  return value;
}

/** The part of a save that never changes. */
function writeHeader({ world, plan }: Match): Uint8Array {
  const writer = new ByteWriter().byte(SAVE_FORMAT).int32(world.checksum).text(world.name);
  writer.uint16(plan.turnLimit).byte(plan.seats.length);
  for (const { name, room, capacity, isRobot } of plan.seats) {
    writer.text(name).byte(room).byte(capacity).byte(Number(isRobot));
  }
  return writer.finish();
}

/** Reads the header, and refuses a save from another version or world. */
function readPlan(reader: ByteReader, world: World): Plan {
  if (reader.byte() !== SAVE_FORMAT) throw new UnusableSave("This game was saved by another version.");
  const checksum = reader.int32();
  const worldName = reader.text();
  if (checksum !== world.checksum) {
    const which = worldName === world.name ? "another version of" : "another world,";
    const name = printable(worldName.slice(0, MAX_NAME_LENGTH));
    throw new UnusableSave(`This game was saved in ${which} ${name}. It is kept: load that world to continue it.`);
  }
  const turnLimit = within(reader.uint16(), 1, MAX_TURNS);
  const seats: Seat[] = [];
  for (let left = within(reader.byte(), 1, MAX_PLAYERS); left > 0; left--) {
    const name = printable(reader.text());
    within(name.length, 1, MAX_PLAYER_NAME_LENGTH);
    const room = within(reader.byte(), 0, world.roomCount - 1);
    const capacity = within(reader.byte(), 0, MAX_CAPACITY);
    seats.push({ name, room, capacity, isRobot: within(reader.byte(), 0, 1) === 1 });
  }
  return { turnLimit, seats };
}

/** Puts a new match into the saved position. */
function readPosition(reader: ByteReader, match: Match): void {
  const { world, players, places } = match;
  const lastRoom = world.roomCount - 1;
  match.turn = within(reader.uint16(), 0, match.plan.turnLimit);
  match.health = within(reader.uint16(), match.turn === 0 ? world.health : 0, world.health);
  match.doctorRoom = match.doctorNext = within(reader.byte(), 0, lastRoom);
  match.petRoom = match.petNext = world.hasPet
    ? within(reader.byte(), 0, lastRoom)
    : within(reader.byte(), NOWHERE, NOWHERE);
  if (match.health === 0) match.winner = match.player = players[(match.turn - 1) % players.length];
  for (const player of players) {
    player.room = within(reader.byte(), 0, lastRoom);
    player.sawRival = within(reader.byte(), 0, 1) === 1;
    player.bareRooms.set(reader.bytes(player.bareRooms.length));
  }
  const saved = reader.bytes(places.length);
  for (let item = 0, count = places.length; item < count; item++) {
    const place = saved[item];
    if (place === places[item] || place === NOWHERE) continue;
    const holder = players[within(place - bagOf(players[0]), 0, players.length - 1)];
    within(++holder.carried, 0, holder.capacity);
  }
  places.set(saved);
  within(reader.remaining, 0, 0);
  match.endTurn();
}

/**
 * A match as it is saved: the set-up, and the position that the turns so far have led to. A list of 500
 * turns would be over twice the size, and storing that as the pause menu opens would overrun the frame.
 */
export class Save {
  /** Follows a match. The header is made now, because the frame that saves has no time for it. */
  constructor(
    readonly match: Match,
    private readonly header: Uint8Array = writeHeader(match),
  ) {}

  /** Opens a save, or throws `UnusableSave`. */
  static open(world: World, saved: Uint8Array): Save {
    try {
      const reader = new ByteReader(saved);
      const match = new Match(world, readPlan(reader, world));
      const header = saved.slice(0, saved.length - reader.remaining);
      readPosition(reader, match);
      return new Save(match, header);
    } catch (error) {
      throw error instanceof RangeError ? new UnusableSave("The saved game is damaged.") : error;
    }
  }

  /** The match as it will stand at the start of the next turn. */
  toBytes(): Uint8Array {
    const { turn, health, doctorNext, petNext, players, places } = this.match;
    const writer = new ByteWriter().bytes(this.header).uint16(turn).uint16(health).byte(doctorNext).byte(petNext);
    for (const { room, sawRival, bareRooms } of players) writer.byte(room).byte(Number(sawRival)).bytes(bareRooms);
    return writer.bytes(places).finish();
  }
}
