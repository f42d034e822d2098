import { Random } from "rifle-range/engine";
import type { Plan } from "./plan";
import { Player } from "./player";
import { MAX_ITEMS, MAX_ROOMS, type World } from "./world";

/** The five things that a turn can be, in the order of their keys. */
export const Action = Object.freeze({ move: 0, look: 1, pet: 2, take: 3, attack: 4 });
export const ACTION_COUNT = 5;

/** The target of an attack with no item. */
export const BARE_HANDS = MAX_ITEMS;
export const BARE_HANDS_DAMAGE = 1;

/** The place of a used item, and of the pet in a world without one. */
export const NOWHERE = 255;

/** Whatever picks the way that the doctor and the pet wander. */
export interface Dice {
  below(count: number): number;
}

/**
 * Dice for one decision, which take a single number from the game's. How often they are rolled can depend on secrets,
 * and must not show in the doctor's later path.
 */
export function freshDice(random: Random): Dice {
  return new Random(random.next());
}

/** An action with its room or item. Looking around has the target 0. */
export interface Choice {
  readonly action: number;
  readonly target: number;
}

/** A turn as an onlooker knows it. */
export interface Sighting extends Choice {
  readonly player: Player;
}

/** What a turn did. */
export interface Deed extends Sighting {
  /** Where the player began the turn. */
  readonly room: number;
  /** Who saw an attack, and so foiled it. */
  readonly witness: Player | "pet" | null;
}

/** The place that stands for a player's bag. */
export function bagOf(player: Player): number {
  return MAX_ROOMS + player.index;
}

/** The rules, for the handheld and the terminal alike. A turn is `play`, and then `endTurn` once it has been shown. */
export class Rules {
  /** Turns played so far, by all the players together. */
  turn = 0;
  health: number;
  /** The damage of hits that have yet to be announced. Announcing one at once would show whose turn it was. */
  untoldDamage = 0;
  doctorRoom = 0;
  petRoom: number;
  /** Whose turn it is. */
  player: Player;
  winner: Player | null = null;
  /** The turn that has been played, until it is ended. */
  deed: Deed | null = null;
  readonly players: readonly Player[];
  readonly humans: readonly Player[];
  /** For each item: a room, a bag, or `NOWHERE`. */
  readonly places: Uint8Array;
  /** Where the doctor and the pet will be once this turn has ended. */
  doctorNext = 0;
  petNext: number;

  /** Puts everyone and everything in its starting room. */
  constructor(
    readonly world: World,
    readonly plan: Plan,
  ) {
    this.health = world.health;
    this.petRoom = this.petNext = world.hasPet ? 0 : NOWHERE;
    this.players = plan.seats.map((seat, index) => new Player(index, seat, world.roomCount));
    this.humans = this.players.filter((player) => !player.isRobot);
    this.player = this.players[0];
    this.places = new Uint8Array(world.itemCount);
    for (let item = 0; item < world.itemCount; item++) this.places[item] = world.itemRoom(item);
  }

  /** How many turns remain before the doctor escapes. */
  get turnsLeft(): number {
    return this.plan.turnLimit - this.turn;
  }

  /** Whether the doctor is dead or has escaped. */
  get isOver(): boolean {
    return this.winner !== null || this.turnsLeft === 0;
  }

  /** Whether several humans share the screen, so that each one's turn is private. */
  get isShared(): boolean {
    return this.humans.length > 1;
  }

  /** Whether it is time to announce the unseen hits, which is before a human's turn and at the end. */
  get isStrikeDue(): boolean {
    return this.untoldDamage > 0 && this.deed === null && (this.isOver || !this.player.isRobot);
  }

  /** Whether a human has looked around, and has yet to end the turn. */
  get isLooking(): boolean {
    return this.deed?.action === Action.look && !this.player.isRobot;
  }

  /** The items in a room or a bag, strongest first. */
  itemsIn(place: number): number[] {
    const places = this.places;
    const items: number[] = [];
    for (let item = places.indexOf(place); item >= 0; item = places.indexOf(place, item + 1)) items.push(item);
    return items;
  }

  /** The same for every room that has any. Searching the items is slow on a board, and this does it only once. */
  itemsByRoom(): (number[] | undefined)[] {
    const { places } = this;
    const { roomCount, itemCount } = this.world;
    const lists = new Array<number[] | undefined>(roomCount);
    for (let item = 0; item < itemCount; item++) {
      const room = places[item];
      if (room >= roomCount) continue;
      lists[room] ??= [];
      lists[room].push(item);
    }
    return lists;
  }

  /** The strongest item in a room or a bag, or `BARE_HANDS` if there is none. */
  strongestIn(place: number): number {
    const item = this.places.indexOf(place);
    return item < 0 ? BARE_HANDS : item;
  }

  /** The damage of an item, or of bare hands. */
  damageOf(item: number): number {
    return item === BARE_HANDS ? BARE_HANDS_DAMAGE : this.world.damage(item);
  }

  /** Whether a room or a bag holds anything better than bare hands. */
  hasWeapon(place: number): boolean {
    return this.damageOf(this.strongestIn(place)) > BARE_HANDS_DAMAGE;
  }

  /** The players in a room, other than one. */
  othersIn(room: number, player: Player): Player[] {
    return this.players.filter((other) => other.room === room && other !== player);
  }

  /** Whether a player who looks around sees into a room. */
  canSeeInto(player: Player, room: number): boolean {
    if (this.isHiddenByPet(player, room)) return false;
    return room === player.room || this.world.neighbours(player.room).includes(room);
  }

  /** Whether the pet keeps a player from seeing into a room. It never hides the player's own. */
  isHiddenByPet(player: Player, room: number): boolean {
    return room === this.petRoom && room !== player.room;
  }

  /** Whether a player sees another's deed. Only an attack is noticed from next door, and not in the pet's room. */
  canSee(onlooker: Player, { action, target, room }: Deed): boolean {
    if (action === Action.attack) return this.canSeeInto(onlooker, room);
    return onlooker.room === room || (action === Action.move && onlooker.room === target);
  }

  /** Why the current player cannot take an action, or null if it can. */
  refusal(action: number): string | null {
    const { player, world } = this;
    if (action === Action.move && world.neighbours(player.room).length === 0) return "This room has no neighbours.";
    if (action === Action.pet && !world.hasPet) return "There is no pet in this game.";
    if (action === Action.pet && this.petRoom !== player.room) return `${world.petName} is not here.`;
    if (action === Action.take && !this.places.includes(player.room)) return "There is nothing here to pick up.";
    if (action === Action.take && player.isFull) return "Your bag is full.";
    if (action === Action.attack && this.doctorRoom !== player.room) return `${world.doctorName} is not here.`;
    return null;
  }

  /** The legal targets of an action that is not refused. */
  targets(action: number): number[] {
    const { player, world } = this;
    if (action === Action.move) return Array.from(world.neighbours(player.room));
    if (action === Action.pet) return world.rooms();
    if (action === Action.take) return this.itemsIn(player.room);
    return action === Action.attack ? [...this.itemsIn(bagOf(player)), BARE_HANDS] : [0];
  }

  /** Whether the current player may make a choice. */
  isLegal({ action, target }: Choice): boolean {
    const { player, world } = this;
    if (this.isOver || this.refusal(action) !== null) return false;
    if (action === Action.move) return world.neighbours(player.room).includes(target);
    if (action === Action.pet) return target >= 0 && target < world.roomCount;
    if (action === Action.take) return this.places[target] === player.room;
    if (action === Action.attack) return target === BARE_HANDS || this.places[target] === bagOf(player);
    return action === Action.look;
  }

  /** Takes the current player's action, and settles where the doctor and the pet will wander. */
  play(choice: Choice, dice: Dice): Deed {
    if (!this.isLegal(choice)) throw new RangeError("that turn is against the rules");
    const { action, target } = choice;
    const player = this.player;
    const room = player.room;
    const witness = action === Action.attack ? this.attack(target) : null;
    if (action === Action.move) player.room = target;
    else if (action === Action.pet) this.petRoom = target;
    else if (action === Action.take) {
      this.places[target] = bagOf(player);
      player.carried++;
    }
    this.turn++;
    this.remember(action === Action.look);
    if (this.winner === null) {
      this.doctorNext = this.wanderFrom(this.doctorRoom, dice);
      this.petNext = action === Action.pet || !this.world.hasPet ? this.petRoom : this.wanderFrom(this.petRoom, dice);
    }
    this.deed = { player, action, target, room, witness };
    if (this.isShared) this.noteOnlookers(this.deed);
    return this.deed;
  }

  /** Lets the doctor and the pet wander, and passes the turn on. */
  endTurn(): void {
    this.deed = null;
    if (this.winner !== null) return;
    this.doctorRoom = this.doctorNext;
    this.petRoom = this.petNext;
    this.player = this.players[this.turn % this.players.length];
  }

  /** Spends the item, and hurts the doctor unless someone sees. Returns who did. */
  private attack(item: number): Deed["witness"] {
    const player = this.player;
    if (item !== BARE_HANDS) {
      this.places[item] = NOWHERE;
      player.carried--;
    }
    if (this.petRoom === player.room) return "pet";
    const neighbours = this.world.neighbours(player.room);
    const witness = this.othersIn(player.room, player)[0] ?? this.players.find(({ room }) => neighbours.includes(room));
    if (witness) return witness;
    const damage = Math.min(this.health, this.damageOf(item));
    this.health -= damage;
    if (this.humans.some((human) => human !== player)) this.untoldDamage += damage;
    if (this.health === 0) this.winner = player;
    return null;
  }

  /** Keeps a deed for each human who saw it. Its doer has had the chance to read what was kept for it. */
  private noteOnlookers(deed: Deed): void {
    const { player, action, target } = deed;
    const sighting = { player, action, target };
    for (const human of this.humans) {
      if (human === player) human.sightings.length = 0;
      else if (this.canSee(human, deed)) human.sightings.push(sighting);
    }
  }

  /** A random neighbour of a room, or the room itself if it has none. */
  private wanderFrom(room: number, dice: Dice): number {
    const neighbours = this.world.neighbours(room);
    return neighbours.length === 0 ? room : neighbours[dice.below(neighbours.length)];
  }

  /** Notes what the current player can see: its own room, and after a look the neighbours too. */
  private remember(hasLooked: boolean): void {
    const player = this.player;
    const sees = (room: number): boolean => room === player.room || (hasLooked && this.canSeeInto(player, room));
    const search = (room: number): void => {
      if (!player.knowsBare(room) && !this.hasWeapon(room)) player.noteBare(room);
    };
    player.sawRival = this.players.some((other) => other !== player && sees(other.room));
    search(player.room);
    if (hasLooked) for (const room of this.world.neighbours(player.room)) if (room !== this.petRoom) search(room);
  }
}
