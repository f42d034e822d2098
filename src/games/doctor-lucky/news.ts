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

/** Tells the turn just played. Of a robot's, it tells only what every one of some humans could know. */
export function tell(match: Match, deed: Deed, audience: readonly Player[] = match.humans): News {
  const { world } = match;
  const { player, action, target, witness } = deed;
  const name = player.name;
  const isOpen = !player.isRobot || audience.length === 0;
  if (!isOpen && !audience.every((human) => couldSee(match, human, deed))) {
    const isHit = action === Action.attack && witness === null;
    if (!isHit) return { kind: "hidden", player, headline: `${name} is out of sight.`, detail: "" };
    // A hit shows in the doctor's health, so it is known even when its weapon and its striker are not.
    return { ...tellAttack(match, deed, null), player: null, headline: "Someone strikes unseen!" };
  }
  // A human who saw a robot's attack is its witness. To name another would give that one's room away.
  if (action === Action.attack) return tellAttack(match, deed, isOpen || witness === "pet" ? witness : audience[0]);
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
  private readonly waiting: { readonly human: Player; readonly news: News }[] = [];

  /** Notes who saw the turn just played. */
  note(match: Match, deed: Deed): void {
    if (!deed.player.isRobot) return;
    const seers = match.humans.filter((human) => couldSee(match, human, deed));
    if (seers.length === match.humans.length) return;
    for (const human of seers) this.waiting.push({ human, news: tell(match, deed, [human]) });
  }

  /** Takes the oldest that a human has yet to be told. */
  next(human: Player): News | undefined {
    const index = this.waiting.findIndex((sighting) => sighting.human === human);
    return index < 0 ? undefined : this.waiting.splice(index, 1)[0].news;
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
