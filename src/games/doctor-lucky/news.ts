import { Action, BARE_HANDS, type Deed, type Match } from "./match";
import type { Player } from "./player";

/** A turn in words: what was done, and what came of it. */
export interface News {
  readonly kind: "hidden" | "step" | "look" | "pet" | "take" | "hit" | "foiled";
  /** Whom it is about, unless that is a secret. */
  readonly player: Player | null;
  readonly headline: string;
  readonly detail: string;
  /** What an attack did, or `FOILED`. */
  readonly damage?: number;
}

/** The damage of an attack that was seen. */
export const FOILED = -1;

/** What is asked once an action is chosen, in the order of the actions. Looking around needs no more. */
export const QUESTIONS: readonly string[] = Object.freeze([
  "Move to which room?",
  "",
  "Move the pet to which room?",
  "Pick up which item?",
  "Attack with what?",
]);

/** Whether an action's target is a room. Otherwise it is an item. */
export function targetsRoom(action: number): boolean {
  return action === Action.move || action === Action.pet;
}

/** One answer to an action's question. */
export function describeTarget(match: Match, action: number, target: number): string {
  if (targetsRoom(action)) return match.world.roomName(target);
  return `${target === BARE_HANDS ? "Bare hands" : match.world.itemName(target)} (${match.damageOf(target)} damage)`;
}

/** A number of turns, in words. */
export function countTurns(turns: number): string {
  return turns === 1 ? "1 turn" : `${turns} turns`;
}

/** Whether a player could see a deed. Only an attack is noticed from next door, and not in the pet's room. */
function couldSee(match: Match, player: Player, { action, target, room }: Deed): boolean {
  if (action === Action.attack) return match.canSeeInto(player, room);
  return player.room === room || (action === Action.move && player.room === target);
}

/** Tells an attack that was foiled by a witness, or else landed. */
function tellAttack(match: Match, { player, target }: Deed, witness: Deed["witness"]): News {
  const { world } = match;
  const headline = `${player.name} attacks with ${target === BARE_HANDS ? "bare hands" : world.itemName(target)}!`;
  if (witness === null) {
    const damage = match.damageOf(target);
    const detail = match.winner ? `${world.doctorName} is dead.` : `${damage} damage. Nobody saw.`;
    return { kind: "hit", player, headline, detail, damage };
  }
  const loss = target === BARE_HANDS ? "No damage." : "The item is lost.";
  const detail = `Seen by ${witness === "pet" ? world.petName : witness.name}! ${loss}`;
  return { kind: "foiled", player, headline, detail, damage: FOILED };
}

/** Tells the turn just played. Of a robot's, it tells only what every human could know. With no human, it tells all. */
export function tell(match: Match, deed: Deed): News {
  const { humans } = match;
  const { player } = deed;
  if (!player.isRobot || humans.length === 0) return tellSeen(match, deed, null);
  if (humans.every((human) => couldSee(match, human, deed))) return tellSeen(match, deed, humans[0]);
  const isHit = deed.action === Action.attack && deed.witness === null;
  if (!isHit) return { kind: "hidden", player, headline: `${player.name} is out of sight.`, detail: "" };
  // A hit shows in the doctor's health, so it is known even when its weapon and its striker are not.
  return { ...tellAttack(match, deed, null), player: null, headline: "Someone strikes unseen!" };
}

/** Tells a deed as an onlooker saw it, or else as its doer knows it. */
function tellSeen(match: Match, deed: Deed, onlooker: Player | null): News {
  const { world } = match;
  const { player, action, target, witness } = deed;
  const name = player.name;
  const isOpen = onlooker === null;
  // An onlooker is an attack's witness. To name another player would give that one's room away.
  if (action === Action.attack) return tellAttack(match, deed, isOpen || witness === "pet" ? witness : onlooker);
  if (action === Action.move) {
    return { kind: "step", player, headline: `${name} goes to ${world.roomName(target)}.`, detail: "" };
  }
  if (action === Action.pet) {
    const detail = isOpen ? `It stays in ${world.roomName(target)} this turn.` : "";
    return { kind: "pet", player, headline: `${name} moves ${world.petName}.`, detail };
  }
  if (action === Action.take) {
    const detail = `It does ${world.damage(target)} damage.${isOpen && player.isFull ? " The bag is full." : ""}`;
    return { kind: "take", player, headline: `${name} picks up ${world.itemName(target)}.`, detail };
  }
  return { kind: "look", player, headline: `${name} looks around.`, detail: "" };
}

/** The robots' deeds that only some of the humans saw. Each waits for the turn of the one who saw it. */
export class Sightings {
  /** Each deed, with a bit for each player who has yet to be told. */
  private waiting: { readonly deed: Deed; untold: number }[] = [];

  /** Starts with none. */
  constructor(private readonly match: Match) {}

  /** Notes who saw the turn just played. */
  note(deed: Deed): void {
    const { match } = this;
    const onlookers = match.humans.filter((human) => deed.player.isRobot && couldSee(match, human, deed));
    if (onlookers.length === 0 || onlookers.length === match.humans.length) return;
    this.waiting.push({ deed, untold: onlookers.reduce((bits, human) => bits | (1 << human.index), 0) });
  }

  /** Tells the oldest that a human has yet to be told. */
  next(human: Player): News | undefined {
    const sighting = this.waiting.find(({ untold }) => untold & (1 << human.index));
    if (!sighting) return undefined;
    sighting.untold ^= 1 << human.index;
    this.waiting = this.waiting.filter(({ untold }) => untold !== 0);
    return tellSeen(this.match, sighting.deed, human);
  }
}

/** Tells how a finished match ended. */
export function tellEnding({ winner, world, turn, health, doctorRoom }: Match): {
  headline: string;
  details: string[];
} {
  const turns = countTurns(turn);
  if (winner === null) {
    const details = [`${world.doctorName} got away after ${turns},`, `with ${health} of ${world.health} health left.`];
    return { headline: "He escapes!", details: [...details, "Nobody wins."] };
  }
  const killer = winner.isRobot ? `${winner.name} the robot` : winner.name;
  return {
    headline: `${winner.name} wins!`,
    details: [`${killer} killed ${world.doctorName}`, `in ${world.roomName(doctorRoom)},`, `after ${turns}.`],
  };
}
