import { firstStep, NO_ROUTE } from "./routes";
import { Action, bagOf, type Choice, type Dice, type Rules } from "./rules";

const LOOK: Choice = Object.freeze({ action: Action.look, target: 0 });

/** A step to a neighbouring room. */
function moveTo(room: number): Choice {
  return { action: Action.move, target: room };
}

/** A step to any neighbour, or a look if there is none. */
function stroll({ world, player }: Rules, dice: Dice): Choice {
  const neighbours = world.neighbours(player.room);
  return neighbours.length === 0 ? LOOK : moveTo(neighbours[dice.below(neighbours.length)]);
}

/** Sends the pet to some other room, out of the way if the world has such a place. */
function shooPet({ world, player }: Rules, dice: Dice): Choice {
  const neighbours = world.neighbours(player.room);
  const first = dice.below(world.roomCount);
  for (let tried = 0; tried < world.roomCount; tried++) {
    const room = (first + tried) % world.roomCount;
    if (room !== player.room && !neighbours.includes(room)) return { action: Action.pet, target: room };
  }
  return { action: Action.pet, target: neighbours[0] };
}

/**
 * Chooses the current player's turn. It goes only by what that player could know: the map, the
 * doctor's room, its own room and bag, and its memory.
 */
export function robotChoice(rules: Rules, dice: Dice): Choice {
  const { world, player, doctorRoom } = rules;
  const room = player.room;
  const hasCompany = rules.othersIn(room, player).length > 0;
  const isWithPet = rules.petRoom === room;
  const isArmed = rules.hasWeapon(bagOf(player));

  // A rival seen last turn is probably still in sight, which is worth the risk only with nothing to lose.
  const isTooRisky = hasCompany || isWithPet || (player.sawRival && isArmed && rules.turnsLeft > rules.players.length);
  if (doctorRoom === room && !isTooRisky) return { action: Action.attack, target: rules.strongestIn(bagOf(player)) };
  if (!player.isFull && rules.hasWeapon(room)) return { action: Action.take, target: rules.strongestIn(room) };
  if (doctorRoom === room && isWithPet && !hasCompany) return shooPet(rules, dice);
  if (hasCompany || doctorRoom === room) return stroll(rules, dice);

  if (!isArmed && !player.isFull) {
    const toUnsearched = firstStep(world, room, (other) => !player.knowsBare(other));
    if (toUnsearched !== NO_ROUTE) return moveTo(toUnsearched);
  }
  // Two hunters side by side foil each other for ever, so one of them must give way.
  if (player.sawRival) return stroll(rules, dice);
  const toDoctor = firstStep(world, room, (other) => other === doctorRoom);
  if (toDoctor === NO_ROUTE) return stroll(rules, dice);
  // Next door to the doctor, he is as likely to walk in as to be found by following.
  if (toDoctor !== doctorRoom || dice.below(2) === 0) return moveTo(toDoctor);
  return isWithPet ? shooPet(rules, dice) : LOOK;
}
