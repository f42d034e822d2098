import { Action, BARE_HANDS, type Deed, type Match } from "./match";
import type { Player } from "./player";

/** A turn in words: what was done, and what came of it. */
export interface News {
  readonly kind: "hidden" | "step" | "look" | "pet" | "take" | "hit" | "foiled";
  readonly headline: string;
  readonly detail: string;
}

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

/** Whether any human is where it could see a deed. Only an attack is noticed from next door. */
function isNoticed({ humans, world }: Match, { action, target, room }: Deed): boolean {
  const sees = (player: Player): boolean =>
    player.room === room ||
    (action === Action.move && player.room === target) ||
    (action === Action.attack && world.neighbours(room).includes(player.room));
  return humans.some(sees);
}

/** Tells an attack. A hit shows in the doctor's health, so it is known even when its weapon is not. */
function tellAttack(match: Match, { player, target, witness }: Deed, isKnown: boolean): News {
  const { world } = match;
  const weapon = target === BARE_HANDS ? "bare hands" : world.itemName(target);
  const headline = isKnown ? `${player.name} attacks with ${weapon}!` : `${player.name} strikes unseen!`;
  if (witness === null) {
    const detail = match.winner ? `${world.doctorName} is dead.` : `${match.damageOf(target)} damage. Nobody saw.`;
    return { kind: "hit", headline, detail };
  }
  const loss = target === BARE_HANDS ? "No damage." : "The item is lost.";
  return { kind: "foiled", headline, detail: `Seen by ${witness === "pet" ? world.petName : witness.name}! ${loss}` };
}

/** Tells the turn just played, as far as the humans could know it. With no human playing, it tells all. */
export function tell(match: Match, deed: Deed): News {
  const { world, humans } = match;
  const { player, action, target } = deed;
  const name = player.name;
  const isOpen = !player.isRobot || humans.length === 0;
  const isKnown = isOpen || isNoticed(match, deed);
  if (action === Action.attack && (isKnown || deed.witness === null)) return tellAttack(match, deed, isKnown);
  if (!isKnown) return { kind: "hidden", headline: `${name} is out of sight.`, detail: "" };
  if (action === Action.move) {
    return { kind: "step", headline: `${name} goes to ${world.roomName(target)}.`, detail: "" };
  }
  if (action === Action.pet) {
    const detail = isOpen ? `It stays in ${world.roomName(target)} this turn.` : "";
    return { kind: "pet", headline: `${name} moves ${world.petName}.`, detail };
  }
  if (action === Action.take) {
    const detail = `It does ${world.damage(target)} damage.${isOpen && player.isFull ? " The bag is full." : ""}`;
    return { kind: "take", headline: `${name} picks up ${world.itemName(target)}.`, detail };
  }
  return { kind: "look", headline: `${name} looks around.`, detail: "" };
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
