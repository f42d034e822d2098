import type { Random } from "engine/random";
import {
  announceStrike,
  countTurns,
  describeTarget,
  type News,
  QUESTIONS,
  targetsRoom,
  tell,
  tellEnding,
  tellSighting,
} from "games/doctor-lucky/news";
import { robotChoice } from "games/doctor-lucky/robot";
import { ACTION_COUNT, Action, type Choice, freshDice, type Rules } from "games/doctor-lucky/rules";
import {
  inBag,
  indexOf,
  inRoom,
  Kind,
  kindOf,
  lookInto,
  nameOf,
  nextDoor,
  roomsAround,
  type Sight,
} from "games/doctor-lucky/sights";
import { UserError } from "tools/system/user-error";
import { ask, quoted, type Terminal } from "./dialogue";

const ACTION_NAMES = ["Move", "Look around", "Move the pet", "Pick up", "Attack"];

/** Thrown when a player gives the game up. */
export class Quit extends Error {}

/** Some sights in words. */
function listed(rules: Rules, sights: readonly Sight[]): string {
  const describe = (seen: Sight): string =>
    kindOf(seen) === Kind.item ? describeTarget(rules, Action.take, indexOf(seen)) : nameOf(rules, seen);
  return sights.map(describe).join(", ") || "Nothing";
}

/** What the current player knows at the start of a turn. */
function situation(rules: Rules): string {
  const { world, player } = rules;
  return [
    `\n== ${player.name}, in ${world.roomName(player.room)}. ${countTurns(rules.turnsLeft)} left. ==`,
    `${world.doctorName} is in ${world.roomName(rules.doctorRoom)}, with ${rules.health} of ${world.health} health.`,
    `Bag (${player.carried}/${player.capacity}${player.isFull ? ", full" : ""}): ${listed(rules, inBag(rules, player))}`,
    `Here: ${listed(rules, inRoom(rules, player, player.room))}`,
    `Next door: ${listed(rules, nextDoor(rules, player))}`,
  ].join("\n");
}

/** Asks for a legal action. Showing the map costs no turn, and gives null. */
function askAction(terminal: Terminal, rules: Rules): Promise<number | null> {
  const legal = Object.values(Action).filter((action) => rules.refusal(action) === null);
  const menu = legal.map((action) => `${action + 1} ${ACTION_NAMES[action]}`).join(", ");
  return ask(terminal, `${menu}, m Map, q Quit:`, (entry) => {
    if (/^q(uit)?$/i.test(entry)) throw new Quit();
    if (/^m(ap)?$/i.test(entry)) return null;
    const action = Object.values(Action).find((each) => String(each + 1) === entry);
    if (action === undefined) throw new UserError(`The actions are 1 to ${ACTION_COUNT}, not ${quoted(entry)}.`);
    const refusal = rules.refusal(action);
    if (refusal !== null) throw new UserError(refusal);
    return action;
  });
}

/** Asks for an action's target, or gives null if the player backs out. A room has its number on the map. */
function askTarget(terminal: Terminal, rules: Rules, action: number): Promise<number | null> {
  const answers = rules.targets(action).map((target, index) => ({
    target,
    key: String(targetsRoom(action) ? target : index + 1),
    text: describeTarget(rules, action, target),
  }));
  for (const { key, text } of answers) terminal.print(`${key.padStart(4)} ${text}`);
  return ask(terminal, `${QUESTIONS[action]} (b Back):`, (entry) => {
    const isNamed = (text: string): boolean =>
      text.replace(/ \(\d+ damage\)$/, "").toLowerCase() === entry.toLowerCase();
    if (/^(b|back|)$/i.test(entry)) return null;
    const answer = answers.find(({ key }) => key === entry) ?? answers.find(({ text }) => isNamed(text));
    if (answer === undefined) throw new UserError(`${quoted(entry)} is not a number or a name from the list.`);
    return answer.target;
  });
}

/** Asks a human for a whole turn. */
async function askChoice(terminal: Terminal, rules: Rules, map: string): Promise<Choice> {
  terminal.print(situation(rules));
  for (;;) {
    const action = await askAction(terminal, rules);
    if (action === null) terminal.print(map);
    else {
      const target = action === Action.look ? 0 : await askTarget(terminal, rules, action);
      if (target !== null) return { action, target };
    }
  }
}

/** Some news on one line. */
function inWords({ headline, detail }: News): string {
  return `${headline} ${detail}`.trimEnd();
}

/** Plays a human's turn. People who share a keyboard take theirs in private, but piped input needs no such pauses. */
async function playHuman(terminal: Terminal, rules: Rules, random: Random, map: string): Promise<void> {
  const { player, world } = rules;
  const isPrivate = terminal.isInteractive && rules.isShared;
  if (isPrivate) {
    await terminal.waitForCalm();
    await ask(terminal, `Pass the keyboard to ${player.name}, and press Enter.`, String);
  }
  for (const sighting of player.sightings) terminal.print(`You saw: ${inWords(tellSighting(rules, sighting, player))}`);
  const deed = rules.play(await askChoice(terminal, rules, map), freshDice(random));
  terminal.print(inWords(tell(rules, deed)));
  for (const room of rules.isLooking ? roomsAround(rules, player) : []) {
    terminal.print(`  ${world.roomName(room)}: ${listed(rules, lookInto(rules, player, room))}`);
  }
  if (isPrivate) {
    await ask(terminal, "Press Enter to end your turn.", String);
    terminal.clear();
  }
}

/** Plays a match to its end. */
export async function playMatch(terminal: Terminal, rules: Rules, random: Random, map: string): Promise<void> {
  while (!rules.isOver) {
    if (rules.player.isRobot) {
      const choice = robotChoice(rules, freshDice(random));
      terminal.print(inWords(tell(rules, rules.play(choice, freshDice(random)))));
    } else await playHuman(terminal, rules, random, map);
    rules.endTurn();
    if (rules.isStrikeDue) terminal.print(inWords(announceStrike(rules)));
  }
  const { headline, details } = tellEnding(rules);
  terminal.print(`\n${headline}\n${details.join(" ")}`);
}
