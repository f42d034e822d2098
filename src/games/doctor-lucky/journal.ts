import { ByteReader, ByteWriter } from "engine/bytes";
import { UnusableSave } from "engine/game";
import { printable } from "engine/text";
import { ACTION_COUNT, Action, BARE_HANDS, type Choice, type Deed, type Dice, Match } from "./match";
import { MAX_CAPACITY, MAX_PLAYER_NAME_LENGTH, MAX_PLAYERS, MAX_TURNS, type Plan, type Seat } from "./plan";
import { MAX_NAME_LENGTH, type World } from "./world";

const SAVE_FORMAT = 1;

/** The action, an item, and the doctor's and the pet's ways out of the best-connected room. */
const MOST_BITS_PER_TURN = 3 + 8 + 6 + 6;

/** The format, the world's checksum and name, the turn limit, the seats and the count of turns. */
const MOST_HEADER_BYTES = 1 + 4 + 1 + MAX_NAME_LENGTH + 2 + 1 + MAX_PLAYERS * (MAX_PLAYER_NAME_LENGTH + 4) + 2;

export const SAVE_BYTES = MOST_HEADER_BYTES + ((MAX_TURNS * MOST_BITS_PER_TURN + 7) >> 3);

export const DAMAGED_SAVE = "The saved game is damaged.";

/** Replaying one turn costs about as much as searching this many rooms. */
const WORK_PER_TURN = 4;

/** How many bits tell some number of cases apart. */
function bitsFor(count: number): number {
  return 32 - Math.clz32(count - 1);
}

/** The part of a save that never changes. */
function writeHeader(world: World, { turnLimit, seats }: Plan): Uint8Array {
  const writer = new ByteWriter().byte(SAVE_FORMAT).int32(world.checksum).text(world.name);
  writer.uint16(turnLimit).byte(seats.length);
  for (const { name, room, capacity, isRobot } of seats)
    writer.text(name).byte(room).byte(capacity).byte(Number(isRobot));
  return writer.finish();
}

/** Reads one seat of a save. */
function readSeat(reader: ByteReader, world: World): Seat {
  const name = printable(reader.text());
  const room = reader.byte();
  const capacity = reader.byte();
  const kind = reader.byte();
  const isSound = name.length <= MAX_PLAYER_NAME_LENGTH && room < world.roomCount && capacity <= MAX_CAPACITY;
  if (!isSound || kind > 1) throw new RangeError("an impossible player");
  return { name, room, capacity, isRobot: kind === 1 };
}

/** Reads the set-up from a save. */
function readPlan(reader: ByteReader, world: World): Plan {
  const turnLimit = reader.uint16();
  const count = reader.byte();
  if (turnLimit < 1 || turnLimit > MAX_TURNS || count < 1 || count > MAX_PLAYERS) throw new RangeError("a bad set-up");
  const seats: Seat[] = [];
  while (seats.length < count) seats.push(readSeat(reader, world));
  return { turnLimit, seats };
}

/**
 * A match and everything that has happened in it. Each choice and each wander takes only the bits that it
 * needs, because the device's time to store a save grows with its length.
 */
export class Journal {
  readonly match: Match;
  /** Saved turns that are still to be replayed. */
  unread = 0;
  private readonly bits: Uint8Array;
  private position = 0;
  private savedBits = 0;

  /** Starts a match. The header is made now, because the frame that saves has no time for it. */
  constructor(
    world: World,
    plan: Plan,
    private readonly header: Uint8Array = writeHeader(world, plan),
  ) {
    this.match = new Match(world, plan);
    this.bits = new Uint8Array((plan.turnLimit * MOST_BITS_PER_TURN + 7) >> 3);
  }

  /** Opens a save, ready for `replay`, or throws `UnusableSave`. */
  static open(world: World, saved: Uint8Array): Journal {
    try {
      const reader = new ByteReader(saved);
      if (reader.byte() !== SAVE_FORMAT) throw new UnusableSave("This game was saved by another version.");
      const checksum = reader.int32();
      const name = printable(reader.text());
      if (checksum !== world.checksum) {
        const which = name === world.name ? `another version of ${name}` : `another world, ${name}`;
        throw new UnusableSave(`This game was saved in ${which}. It is kept: load that world to continue it.`);
      }
      const plan = readPlan(reader, world);
      const journal = new Journal(world, plan, saved.slice(0, saved.length - reader.remaining));
      journal.unread = reader.uint16();
      if (journal.unread > journal.match.turnsLeft) throw new RangeError("too many turns");
      journal.savedBits = 8 * reader.remaining;
      journal.bits.set(reader.bytes(reader.remaining));
      return journal;
    } catch (error) {
      throw error instanceof RangeError ? new UnusableSave(DAMAGED_SAVE) : error;
    }
  }

  /** Plays a legal choice, and notes it with the wandering that follows. */
  play(choice: Choice, dice: Dice): Deed {
    const { world, player } = this.match;
    const { action, target } = choice;
    // Most turns are moves, so a move takes one bit and the other four actions take three.
    if (this.write(action === Action.move ? 0 : 1, 2)) this.write(action - 1, ACTION_COUNT - 1);
    const code = action === Action.move ? world.neighbours(player.room).indexOf(target) : target;
    this.write(code === BARE_HANDS ? world.itemCount : code, this.targetCount(action));
    return this.match.play(choice, { below: (count) => this.write(dice.below(count), count) });
  }

  /** Replays saved turns until some work is done. Returns false if one of them is impossible. */
  replay(work: number): boolean {
    const match = this.match;
    const dice: Dice = { below: (count) => this.read(count) };
    try {
      for (let left = work; left > 0 && this.unread > 0; this.unread--) {
        const neighbours = match.world.neighbours(match.player.room);
        const action = this.read(2) ? 1 + this.read(ACTION_COUNT - 1) : Action.move;
        let target = this.read(this.targetCount(action));
        if (action === Action.move) target = neighbours[target];
        else if (action === Action.attack && target === match.world.itemCount) target = BARE_HANDS;
        match.play({ action, target }, dice);
        match.endTurn();
        left -= action === Action.look ? WORK_PER_TURN + neighbours.length : WORK_PER_TURN;
      }
    } catch (error) {
      if (error instanceof RangeError) return false;
      throw error;
    }
    // New turns are written into the spare bits, so those must be few and clear.
    const spare = this.savedBits - this.position;
    return this.unread > 0 || spare === 0 || (spare < 8 && this.bits[this.position >> 3] >> (8 - spare) === 0);
  }

  /** The whole game so far. */
  save(): Uint8Array {
    const turns = this.bits.subarray(0, (this.position + 7) >> 3);
    return new ByteWriter().bytes(this.header).uint16(this.match.turn).bytes(turns).finish();
  }

  /** How many targets an action's code tells apart. The last for an attack is bare hands. */
  private targetCount(action: number): number {
    const { world, player } = this.match;
    if (action === Action.move) return world.neighbours(player.room).length;
    if (action === Action.pet) return world.roomCount;
    if (action === Action.take) return world.itemCount;
    return action === Action.attack ? world.itemCount + 1 : 1;
  }

  /** Adds a number below a count, low bit first, and returns it. */
  private write(value: number, count: number): number {
    const at = this.position >> 3;
    const shifted = value << (this.position & 7);
    if (shifted) this.bits[at] |= shifted;
    if (shifted >> 8) this.bits[at + 1] = shifted >> 8;
    this.position += bitsFor(count);
    return value;
  }

  /** Reads a number that must be below a count. */
  private read(count: number): number {
    const { bits, position } = this;
    const length = bitsFor(count);
    const value = ((bits[position >> 3] | (bits[(position >> 3) + 1] << 8)) >> (position & 7)) & ((1 << length) - 1);
    this.position += length;
    if (value >= count || this.position > this.savedBits) throw new RangeError("an impossible turn");
    return value;
  }
}
