import { clamp, divide, frozen } from "rifle-range/engine";
import { reachableRooms } from "./routes";
import type { World } from "./world";

export const MAX_TURNS = 500;
export const MAX_PLAYERS = 8;
export const MAX_CAPACITY = 9;
export const MAX_PLAYER_NAME_LENGTH = 10;

const DEFAULT_CAPACITY = 3;
const FEWEST_DEFAULT_TURNS = 240;
const DEFAULT_TURNS_PER_HEALTH = 10;
const MOST_DEFAULT_PLAYERS = 3;

/** With fewer rooms than this for each player, nobody is ever out of sight. */
const ROOMS_PER_PLAYER = 4;

/** Default starting rooms are among this many nearest to the doctor's. */
const STARTING_REACH = 20;

const DEFAULT_NAMES: readonly string[] = frozen(["Ada", "Basil", "Cora", "Dex", "Edith", "Fitz", "Greta", "Hugo"]);

/** One player, as set up. */
export interface Seat {
  name: string;
  room: number;
  /** How many items the player can carry. */
  capacity: number;
  isRobot: boolean;
}

/** All that is chosen before a game. */
export interface Plan {
  turnLimit: number;
  readonly seats: Seat[];
}

/** Whether a name belongs to one of some seats, whatever its case. */
function isNameTaken(seats: readonly Seat[], name: string): boolean {
  return seats.some((seat) => seat.name.toLowerCase() === name.toLowerCase());
}

/** Why a player cannot have a name beside the others, or null if it can. */
export function nameFault(others: readonly Seat[], name: string): string | null {
  if (name === "") return "A name needs at least one letter.";
  if (name.length > MAX_PLAYER_NAME_LENGTH) return `A name has at most ${MAX_PLAYER_NAME_LENGTH} letters.`;
  return isNameTaken(others, name) ? `${name} is playing already.` : null;
}

/** Good defaults for one more player: a free name, and a room of its own from which the doctor can be reached. */
export function nextSeat(seats: readonly Seat[], rooms: readonly number[]): Seat {
  const free = rooms.filter((room) => seats.every((seat) => seat.room !== room));
  const choices = free.length > 0 ? free : rooms;
  // The first three spread through the far half of the list.
  const back = divide(seats.length * choices.length, 2 * MOST_DEFAULT_PLAYERS) % choices.length;
  return {
    name: DEFAULT_NAMES.find((name) => !isNameTaken(seats, name)) ?? "",
    room: choices[choices.length - 1 - back],
    capacity: DEFAULT_CAPACITY,
    isRobot: seats.length > 0,
  };
}

/** The rooms that `nextSeat` chooses from. */
export function startingRooms(world: World): number[] {
  return reachableRooms(world, STARTING_REACH);
}

/** The quick start: one human, and up to two robots if the world has room for them. */
export function quickPlan(world: World): Plan {
  const rooms = startingRooms(world);
  const count = clamp(divide(rooms.length, ROOMS_PER_PLAYER), 1, MOST_DEFAULT_PLAYERS);
  const seats: Seat[] = [];
  while (seats.length < count) seats.push(nextSeat(seats, rooms));
  return { turnLimit: clamp(world.health * DEFAULT_TURNS_PER_HEALTH, FEWEST_DEFAULT_TURNS, MAX_TURNS), seats };
}
