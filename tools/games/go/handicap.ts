import { Failure, parseMove } from "./syntax";

/** The protocol's fixed placement on nine lines: the corners and then the sides. An odd number from 5 has the centre. */
const OUTER_STARS = ["C3", "G7", "C7", "G3", "C5", "G5", "E3", "E7"];
const CENTRE = "E5";
const CORNERS = 4;

export const LEAST_HANDICAP = 2;
export const MOST_FIXED_HANDICAP = OUTER_STARS.length + 1;

/** Where a fixed handicap of so many stones goes. */
export function fixedHandicap(stones: number): number[] {
  if (stones < LEAST_HANDICAP || stones > MOST_FIXED_HANDICAP) throw new Failure("invalid number of stones");
  const hasCentre = stones > CORNERS && stones % 2 === 1;
  const names = hasCentre ? [...OUTER_STARS.slice(0, stones - 1), CENTRE] : OUTER_STARS.slice(0, stones);
  return names.map((name) => parseMove(name));
}
