import type { Player } from "./player";
import { bagOf, type Rules } from "./rules";

/** The kinds of entry in a list of what a player sees. */
export const Kind = Object.freeze({ room: 0, doctor: 1, pet: 2, player: 3, item: 4, empty: 5, hidden: 6 });

/** A kind and an index in one number. A look can list 200, which as objects would strain the heap. */
export type Sight = number;

/** Makes a sight. */
export function sight(kind: number, index = 0): Sight {
  return (kind << 8) | index;
}

/** A sight's kind. */
export function kindOf(seen: Sight): number {
  return seen >> 8;
}

/** Which room, player or item a sight is. */
export function indexOf(seen: Sight): number {
  return seen & 0xff;
}

/** What a sight is called. */
export function nameOf({ world, players }: Rules, seen: Sight): string {
  const kind = kindOf(seen);
  if (kind === Kind.room) return world.roomName(indexOf(seen));
  if (kind === Kind.doctor) return world.doctorName;
  if (kind === Kind.pet) return world.petName;
  if (kind === Kind.player) return players[indexOf(seen)].name;
  if (kind === Kind.item) return world.itemName(indexOf(seen));
  return kind === Kind.empty ? "Nothing" : "Can't see in";
}

/** Adds some items to a list, and says so if the list is then still empty. */
function withItems(items: readonly number[], sights: Sight[]): Sight[] {
  for (const item of items) sights.push(sight(Kind.item, item));
  if (sights.length === 0) sights.push(sight(Kind.empty));
  return sights;
}

/** What a player carries. */
export function inBag(rules: Rules, player: Player): Sight[] {
  return withItems(rules.itemsIn(bagOf(player)), []);
}

/** Who and what is in a room, other than the player who sees it. */
export function inRoom(rules: Rules, viewer: Player, room: number, items = rules.itemsIn(room)): Sight[] {
  const players = rules.players;
  const sights: Sight[] = [];
  if (rules.doctorRoom === room) sights.push(sight(Kind.doctor));
  if (rules.petRoom === room) sights.push(sight(Kind.pet));
  for (let index = 0, count = players.length; index < count; index++) {
    if (players[index].room === room && index !== viewer.index) sights.push(sight(Kind.player, index));
  }
  return withItems(items, sights);
}

/** The rooms next to a player's. */
export function nextDoor(rules: Rules, player: Player): Sight[] {
  return Array.from(rules.world.neighbours(player.room), (room) => sight(Kind.room, room));
}

/** What a look shows of one of the `roomsAround`. A caller that knows its items can save the search for them. */
export function lookInto(rules: Rules, viewer: Player, room: number, items?: number[]): Sight[] {
  return rules.isHiddenByPet(viewer, room) ? [sight(Kind.hidden)] : inRoom(rules, viewer, room, items);
}

/** The rooms that a look around covers: the player's own, and then its neighbours. */
export function roomsAround(rules: Rules, viewer: Player): number[] {
  return [viewer.room, ...rules.world.neighbours(viewer.room)];
}
