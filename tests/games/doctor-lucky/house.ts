import { compileWorld } from "games/doctor-lucky/compiler/compile";
import { Rules } from "games/doctor-lucky/rules";
import { World } from "games/doctor-lucky/world";

/** Four rooms in a row, and one that stands apart. */
export const ROW = `10 50 Row
5 Doc
Cat
5
0 0 9 9 Hall
0 10 9 19 Den
0 20 9 29 Loft
0 30 9 39 Shed
0 45 9 49 Folly
4
0 2 Spoon
0 4 Axe
1 3 Rope
0 9 Anvil`;

/** Items are numbered from the strongest. */
export const [ANVIL, AXE, ROPE, SPOON] = [0, 1, 2, 3];
export const [HALL, DEN, LOFT, SHED, FOLLY] = [0, 1, 2, 3, 4];

/** Dice that always pick the first or the last neighbour. */
export const FIRST = { below: () => 0 };
export const LAST = { below: (count) => count - 1 };

export function compiled(text = ROW) {
  return compileWorld(text).bytes;
}

export function worldOf(text = ROW) {
  return new World(compiled(text));
}

/** A plan whose players are a room each, or else some of a seat's fields. */
export function planOf(seats, turnLimit = 50) {
  const fill = (seat, index) => ({
    name: `P${index}`,
    room: HALL,
    capacity: 2,
    isRobot: false,
    ...(typeof seat === "number" ? { room: seat } : seat),
  });
  return { turnLimit, seats: seats.map(fill) };
}

/** A match in the row of rooms, with the pet out of the way unless it is placed. */
export function matchOf(seats, { pet = FOLLY, turnLimit = 50 } = {}) {
  const rules = new Rules(worldOf(), planOf(seats, turnLimit));
  rules.petRoom = pet;
  return rules;
}
