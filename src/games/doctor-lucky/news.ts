import type { Player } from "./player";
import { Action, BARE_HANDS, type Deed, type Rules, type Sighting } from "./rules";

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
export function describeTarget(rules: Rules, action: number, target: number): string {
  if (targetsRoom(action)) return rules.world.roomName(target);
  return `${target === BARE_HANDS ? "Bare hands" : rules.world.itemName(target)} (${rules.damageOf(target)} damage)`;
}

/** A number of turns, in words. */
export function countTurns(turns: number): string {
  return turns === 1 ? "1 turn" : `${turns} turns`;
}

/** The headline of an attack. */
function describeAttack({ world }: Rules, { player, target }: Sighting): string {
  return `${player.name} attacks with ${target === BARE_HANDS ? "bare hands" : world.itemName(target)}!`;
}

/** Tells an attack that was seen, with some words that say by whom or from where. */
function tellFoiled(rules: Rules, attack: Sighting, seen: string): News {
  const detail = `Seen ${seen}! ${attack.target === BARE_HANDS ? "No damage." : "The item is lost."}`;
  return { kind: "foiled", player: attack.player, headline: describeAttack(rules, attack), detail, damage: FOILED };
}

/** Tells a hit. */
function tellHit(rules: Rules, player: Player | null, headline: string, damage: number): News {
  const detail = rules.winner ? `${rules.world.doctorName} is dead.` : `${damage} damage. Nobody saw.`;
  return { kind: "hit", player, headline, detail, damage };
}

/** Tells another player's turn to one who saw it. Any other witness goes unnamed, since that one may be out of sight. */
export function tellSighting(rules: Rules, sighting: Sighting, onlooker: Player): News {
  const { world } = rules;
  const { player, action, target } = sighting;
  const say = (kind: News["kind"], words: string, detail = ""): News => ({
    kind,
    player,
    headline: `${player.name} ${words}.`,
    detail,
  });
  if (action === Action.attack) return tellFoiled(rules, sighting, `by ${onlooker.name}`);
  if (action === Action.move) return say("step", `goes to ${world.roomName(target)}`);
  if (action === Action.pet) return say("pet", `moves ${world.petName}`);
  if (action === Action.look) return say("look", "looks around");
  return say("take", `picks up ${world.itemName(target)}`, `It does ${world.damage(target)} damage.`);
}

/** Tells a turn as its player knows it. A witness is named only if it is in the same room. */
function tellOwn(rules: Rules, deed: Deed): News {
  const { world } = rules;
  const { player, action, target, room, witness } = deed;
  if (witness === "pet") return tellFoiled(rules, deed, `by ${world.petName}`);
  if (witness) return tellFoiled(rules, deed, witness.room === room ? `by ${witness.name}` : "from next door");
  if (action === Action.attack) return tellHit(rules, player, describeAttack(rules, deed), rules.damageOf(target));
  const news = tellSighting(rules, deed, player);
  if (action === Action.pet) return { ...news, detail: `It stays in ${world.roomName(target)} this turn.` };
  return action === Action.take && player.isFull ? { ...news, detail: `${news.detail} The bag is full.` } : news;
}

/**
 * Tells the turn just played to whoever is looking. A lone human is told what that human saw of a robot's turn, and
 * several are told nothing of it. With no human, everything is told.
 */
export function tell(rules: Rules, deed: Deed): News {
  const { humans, isShared } = rules;
  const { player } = deed;
  if (!player.isRobot || humans.length === 0) return tellOwn(rules, deed);
  if (!isShared && rules.canSee(humans[0], deed)) return tellSighting(rules, deed, humans[0]);
  const headline = `${player.name} ${isShared ? "takes a turn" : "is out of sight"}.`;
  return { kind: "hidden", player, headline, detail: "" };
}

/** Announces the hits since the last human's turn as one, so that nobody can tell whose they were. */
export function announceStrike(rules: Rules): News {
  const damage = rules.untoldDamage;
  rules.untoldDamage = 0;
  return tellHit(rules, null, "Someone strikes unseen!", damage);
}

/** Tells how a finished match ended. */
export function tellEnding({ winner, world, turn, health, doctorRoom }: Rules): {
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
