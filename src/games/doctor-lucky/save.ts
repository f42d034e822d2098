import { ByteReader, ByteWriter, beginSave, divide, openSave, printable, UnusableSave } from "rifle-range/engine";
import { MAX_CAPACITY, MAX_PLAYER_NAME_LENGTH, MAX_PLAYERS, MAX_TURNS, type Plan, type Seat } from "./plan";
import { ACTION_COUNT, Action, BARE_HANDS, bagOf, NOWHERE, Rules, type Sighting } from "./rules";
import { MAX_ITEMS, MAX_NAME_LENGTH, MAX_ROOMS, type World } from "./world";

/** A save's format is 1, plus one of these for each part that follows its position. */
const WITH_LOOK = 1;
const WITH_NEWS = 2;
const NEWEST_FORMAT = 1 + WITH_LOOK + WITH_NEWS;

/** The format, the world's checksum and name, the turn limit, and the seats. */
const MOST_HEADER_BYTES = 1 + 4 + 1 + MAX_NAME_LENGTH + 2 + 1 + MAX_PLAYERS * (MAX_PLAYER_NAME_LENGTH + 4);

/** The turn, the health, the doctor, the pet, each player's room and memory, and each item's place. */
const MOST_POSITION_BYTES = 6 + MAX_PLAYERS * (2 + (MAX_ROOMS >> 3)) + MAX_ITEMS;

/** The untold damage, a count for each human, and two bytes for each turn that one can have seen since its own. */
const MOST_NEWS_BYTES = 2 + MAX_PLAYERS + MAX_PLAYERS * (MAX_PLAYERS - 1);

/** Where the doctor and the pet stand until an open look is shut. */
const LOOK_BYTES = 2;

export const SAVE_BYTES = MOST_HEADER_BYTES + MOST_POSITION_BYTES + MOST_NEWS_BYTES + LOOK_BYTES;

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
function readWanderers(reader: ByteReader, rules: Rules): void {
  const { roomCount, hasPet } = rules.world;
  rules.doctorRoom = within(reader.byte(), 0, roomCount - 1);
  rules.petRoom = hasPet ? within(reader.byte(), 0, roomCount - 1) : within(reader.byte(), NOWHERE, NOWHERE);
}

/** Puts a new match into the saved position. */
function readPosition(reader: ByteReader, rules: Rules): void {
  const { world, players, places } = rules;
  rules.turn = within(reader.uint16(), 0, rules.plan.turnLimit);
  rules.health = within(reader.uint16(), rules.turn === 0 ? world.health : 0, world.health);
  readWanderers(reader, rules);
  rules.doctorNext = rules.doctorRoom;
  rules.petNext = rules.petRoom;
  if (rules.health === 0) rules.winner = rules.player = players[(rules.turn - 1) % players.length];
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
  rules.endTurn();
}

/** Reads a turn that a human saw. */
function readSighting(reader: ByteReader, { world, players }: Rules): Sighting {
  const playerAndAction = within(reader.byte(), 0, players.length * ACTION_COUNT - 1);
  const action = playerAndAction % ACTION_COUNT;
  const target = reader.byte();
  const hasItem = action === Action.take || action === Action.attack;
  const isBareHanded = action === Action.attack && target === BARE_HANDS;
  if (!isBareHanded) within(target, 0, (hasItem ? world.itemCount : world.roomCount) - 1);
  return { player: players[divide(playerAndAction, ACTION_COUNT)], action, target };
}

/** Reads what the humans have yet to be told. Each has seen no more turns than have passed since its own. */
function readNews(reader: ByteReader, rules: Rules): void {
  const seatCount = rules.players.length;
  rules.untoldDamage = within(reader.uint16(), 0, rules.world.health - rules.health);
  for (const { index, sightings } of rules.humans) {
    const turnsSince = (rules.turn + seatCount - 1 - index) % seatCount;
    for (let left = within(reader.byte(), 0, turnsSince); left > 0; left--) sightings.push(readSighting(reader, rules));
  }
}

/** Adds what the humans have yet to be told. */
function writeNews(writer: ByteWriter, rules: Rules): void {
  writer.uint16(rules.untoldDamage);
  for (const { sightings } of rules.humans) {
    writer.byte(sightings.length);
    for (const { player, action, target } of sightings) writer.byte(player.index * ACTION_COUNT + action).byte(target);
  }
}

/** Puts a match back into the last turn, which was a human's look. */
function readLook(reader: ByteReader, rules: Rules): void {
  const player = rules.players[(within(rules.turn, 1, MAX_TURNS) - 1) % rules.players.length];
  within(Number(player.isRobot), 0, 0);
  readWanderers(reader, rules);
  rules.player = player;
  rules.deed = { player, action: Action.look, target: 0, room: player.room, witness: null };
}

/** Opens a save, or throws `UnusableSave`. */
export function openMatch(world: World, saved: Uint8Array): Rules {
  return openSave(saved, NEWEST_FORMAT, (reader, format) => {
    checkWorld(reader, world);
    const rules = new Rules(world, readPlan(reader, world));
    readPosition(reader, rules);
    if ((format - 1) & WITH_NEWS) readNews(reader, rules);
    if ((format - 1) & WITH_LOOK) readLook(reader, rules);
    return rules;
  });
}

/** A match as it is saved: the set-up, the position at the start of the next turn, untold news, and any open look. */
export function saveMatch(rules: Rules): Uint8Array {
  const { world, isLooking } = rules;
  const hasNews = rules.untoldDamage > 0 || rules.humans.some(({ sightings }) => sightings.length > 0);
  const writer = beginSave(1 + (isLooking ? WITH_LOOK : 0) + (hasNews ? WITH_NEWS : 0));
  writePlan(writer.int32(world.checksum).text(world.name), rules.plan);
  writer.uint16(rules.turn).uint16(rules.health).byte(rules.doctorNext).byte(rules.petNext);
  for (const { room, sawRival, bareRooms } of rules.players) writer.byte(room).byte(Number(sawRival)).bytes(bareRooms);
  writer.bytes(rules.places);
  if (hasNews) writeNews(writer, rules);
  if (isLooking) writer.byte(rules.doctorRoom).byte(rules.petRoom);
  return writer.finish();
}
