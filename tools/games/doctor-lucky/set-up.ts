import {
  MAX_CAPACITY,
  MAX_PLAYERS,
  MAX_TURNS,
  nameFault,
  nextSeat,
  type Plan,
  quickPlan,
  type Seat,
  startingRooms,
} from "games/doctor-lucky/plan";
import type { World } from "games/doctor-lucky/world";
import { UserError } from "tools/system/user-error";
import { ask, askEither, askNumber, type Terminal, wholeNumber } from "./dialogue";

/** A room by its name in any case, or by its number on the map. */
function readRoom(world: World, entry: string): number {
  const named = world.rooms().find((room) => world.roomName(room).toLowerCase() === entry.toLowerCase());
  if (named !== undefined && !/^\d+$/.test(entry)) return named;
  return wholeNumber(entry, "Unless it is a room's name, the room", 0, world.roomCount - 1);
}

/** Asks all about one more player. */
async function askSeat(terminal: Terminal, world: World, seats: readonly Seat[]): Promise<Seat> {
  const usual = nextSeat(seats, startingRooms(world));
  const name = await ask(terminal, `Name of player ${seats.length + 1} [${usual.name}]:`, (entry) => {
    const fault = nameFault(seats, entry || usual.name);
    if (fault !== null) throw new UserError(fault);
    return entry || usual.name;
  });
  const room = await ask(terminal, `Starting room, by name or number [${world.roomName(usual.room)}]:`, (entry) =>
    entry === "" ? usual.room : readRoom(world, entry),
  );
  const capacity = await askNumber(terminal, "Items carried", 0, MAX_CAPACITY, usual.capacity);
  const isRobot = await askEither(terminal, `Who plays ${name}?`, ["robot", "human"], usual.isRobot);
  return { name, room, capacity, isRobot };
}

/** Offers the quick start, or else asks for a whole plan. A turn limit that is given is not asked for. */
export async function askPlan(terminal: Terminal, world: World, givenTurns: number | undefined): Promise<Plan> {
  const quick = quickPlan(world);
  const who = quick.seats.map(({ name, isRobot }) => `${name} (${isRobot ? "robot" : "you"})`).join(", ");
  if (await askEither(terminal, `Quick start with ${who}?`, ["yes", "no"], true)) {
    return { turnLimit: givenTurns ?? quick.turnLimit, seats: quick.seats };
  }
  const turnLimit = givenTurns ?? (await askNumber(terminal, "Turn limit", 1, MAX_TURNS, quick.turnLimit));
  const count = await askNumber(terminal, "Players", 1, MAX_PLAYERS, quick.seats.length);
  const seats: Seat[] = [];
  while (seats.length < count) seats.push(await askSeat(terminal, world, seats));
  return { turnLimit, seats };
}
