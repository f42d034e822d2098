import { ByteReader, ByteWriter } from "engine/bytes";
import { UnusableSave } from "engine/game";
import { printable } from "engine/text";
import { beginSave, openSave } from "engine/widgets/save-format";
import { Action, bagOf, Match, NOWHERE } from "./match";
import { MAX_CAPACITY, MAX_PLAYER_NAME_LENGTH, MAX_PLAYERS, MAX_TURNS, type Plan, type Seat } from "./plan";
import { MAX_ITEMS, MAX_NAME_LENGTH, MAX_ROOMS, type World } from "./world";

/** A match between turns, and one with a look open, which adds where the doctor and the pet stand until it is shut. */
const PLAIN_FORMAT = 1;
const LOOK_FORMAT = 2;

/** The format, the world's checksum and name, the turn limit, and the seats. */
const MOST_HEADER_BYTES = 1 + 4 + 1 + MAX_NAME_LENGTH + 2 + 1 + MAX_PLAYERS * (MAX_PLAYER_NAME_LENGTH + 4);

/** Then the turn, the health, the doctor, the pet, each player's room and memory, each item's place, and any look. */
export const SAVE_BYTES = MOST_HEADER_BYTES + 6 + MAX_PLAYERS * (2 + (MAX_ROOMS >> 3)) + MAX_ITEMS + 2;

/** Passes a number on, or throws a `RangeError` if it is outside its limits. */
function within(value: number, low: number, high: number): number {
  if (value < low || value > high) throw new RangeError("an impossible number");
  return value;
}

/** Adds the turn limit and the seats. */
function writePlan(writer: ByteWriter, { turnLimit, seats }: Plan): ByteWriter {
  writer.uint16(turnLimit).byte(seats.length);
  for (const seat of seats) writer.text(seat.name).byte(seat.room).byte(seat.capacity).byte(Number(seat.isRobot));
  return writer;
}

/** Reads a plan that can be played in a world. */
function readPlan(reader: ByteReader, world: World): Plan {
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

/** A plan as bytes, for Again and Restart. */
export function packPlan(plan: Plan): number[] {
  return Array.from(writePlan(new ByteWriter(), plan).finish());
}

/** The plan in some bytes, unless they are not one that can be played in a world. */
export function unpackPlan(world: World, bytes: readonly number[] = []): Plan | undefined {
  try {
    const reader = new ByteReader(new Uint8Array(bytes));
    const plan = readPlan(reader, world);
    return reader.remaining === 0 ? plan : undefined;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Reads which world a game was saved in, and refuses any but this one. */
function checkWorld(reader: ByteReader, world: World): void {
  const checksum = reader.int32();
  const worldName = reader.text();
  if (checksum === world.checksum) return;
  const which = worldName === world.name ? "another version of" : "another world,";
  const name = printable(worldName.slice(0, MAX_NAME_LENGTH));
  throw new UnusableSave(`This game was saved in ${which} ${name}. It is kept: load that world to continue it.`);
}

/** Reads where the doctor and the pet stand. */
function readWanderers(reader: ByteReader, match: Match): void {
  const { roomCount, hasPet } = match.world;
  match.doctorRoom = within(reader.byte(), 0, roomCount - 1);
  match.petRoom = hasPet ? within(reader.byte(), 0, roomCount - 1) : within(reader.byte(), NOWHERE, NOWHERE);
}

/** Puts a new match into the saved position. */
function readPosition(reader: ByteReader, match: Match): void {
  const { world, players, places } = match;
  match.turn = within(reader.uint16(), 0, match.plan.turnLimit);
  match.health = within(reader.uint16(), match.turn === 0 ? world.health : 0, world.health);
  readWanderers(reader, match);
  match.doctorNext = match.doctorRoom;
  match.petNext = match.petRoom;
  if (match.health === 0) match.winner = match.player = players[(match.turn - 1) % players.length];
  for (const player of players) {
    player.room = within(reader.byte(), 0, world.roomCount - 1);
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
  match.endTurn();
}

/** Puts a match back into the last turn, which was a human's look. */
function readLook(reader: ByteReader, match: Match): void {
  const player = match.players[(within(match.turn, 1, MAX_TURNS) - 1) % match.players.length];
  within(Number(player.isRobot), 0, 0);
  readWanderers(reader, match);
  match.player = player;
  match.deed = { player, action: Action.look, target: 0, room: player.room, witness: null };
}

/** Opens a save, or throws `UnusableSave`. */
export function openMatch(world: World, saved: Uint8Array): Match {
  return openSave(saved, LOOK_FORMAT, (reader, format) => {
    checkWorld(reader, world);
    const match = new Match(world, readPlan(reader, world));
    readPosition(reader, match);
    if (format === LOOK_FORMAT) readLook(reader, match);
    return match;
  });
}

/** A match as it is saved: the set-up, the position at the start of the next turn, and any look that is open. */
export function saveMatch(match: Match): Uint8Array {
  const { world, isLooking } = match;
  const writer = beginSave(isLooking ? LOOK_FORMAT : PLAIN_FORMAT);
  writePlan(writer.int32(world.checksum).text(world.name), match.plan);
  writer.uint16(match.turn).uint16(match.health).byte(match.doctorNext).byte(match.petNext);
  for (const { room, sawRival, bareRooms } of match.players) writer.byte(room).byte(Number(sawRival)).bytes(bareRooms);
  writer.bytes(match.places);
  if (isLooking) writer.byte(match.doctorRoom).byte(match.petRoom);
  return writer.finish();
}
