import { countBits, frozen, highestBit } from "rifle-range/engine";
import { opponentOf, type Position, RED, type Side, WHITE } from "./position";
import { BOARD_SIZE, COLUMNS, EVERY_SQUARE, ROWS, region, SQUARE_COUNT, steppers } from "./squares";

/** Scores count hundredths of a man. */
const MAN = 100;
const KING = 135;

/** Each piece of the side that is behind is worth this much more, so the leader trades and the other does not. */
const SCARCITY = 12;

/** With this many pieces left or fewer, men leave home and run for a crown, gaining so much a row. */
const ENDGAME_PIECES = 12;
const ADVANCE = 4;

/** What a hunting king loses for each step between it and the nearest foe, beyond the two at which it is safe. */
const DISTANCE = 4;
const STALKING_STEPS = 2;

/** What a double corner adds in the endgame to a hunted king, and to a hunter, which must go in to drive it out. */
const REFUGE = 30;
const SIEGE = 10;
const DOUBLE_CORNERS = region(0, 6, 1, 7) | region(6, 0, 7, 1);

/** What a square adds to a red man until the endgame: guard the back row, and hold the centre. Top row first. */
// biome-ignore format: the rows of the board
const MAN_PLACES: readonly number[] = frozen([
     0,   0,   0,   0,
  10,  14,  14,  12,
     9,  11,  11,   4,
   1,   8,   9,   5,
     3,   8,   7,   0,
   0,   4,   5,   3,
     0,   2,   2,   0,
   0,  12,   7,  12,
]);

/** What a square adds to a king: the centre is strong, the edges are traps, and a double corner is a refuge. */
// biome-ignore format: the rows of the board
const KING_PLACES: readonly number[] = frozen([
     4,   0,   0,  -3,
   4,   5,   4,   3,
     5,   8,   7,   0,
   0,   8,   9,   4,
     4,   9,   8,   0,
   0,   7,   8,   5,
     3,   4,   5,   4,
  -3,   0,   0,   4,
]);

/** Where the kings' half of a table of worths starts. */
export const KINGS_OFFSET: number = 2 * SQUARE_COUNT;

/**
 * What each piece is worth on each square, at `side * 32 + square`, and `KINGS_OFFSET` further on for a king.
 * The plan for a whole turn is built into the table, so the search needs only a few additions to score a hop.
 */
export function worthsFor(position: Position): Int16Array {
  const worths = new Int16Array(2 * KINGS_OFFSET);
  addSide(worths, position, RED);
  addSide(worths, position, WHITE);
  return worths;
}

/** The worth of the pieces of the side to move, less that of the other side's. */
export function scoreOf({ red, white, kings, turn }: Position, worths: Int16Array): number {
  let forRed = 0;
  for (let waiting = red | white; waiting !== 0; ) {
    const square = highestBit(waiting);
    const bit = 1 << square;
    const at = kings & bit ? KINGS_OFFSET + square : square;
    forRed += red & bit ? worths[at] : 0 - worths[at + SQUARE_COUNT];
    waiting ^= bit;
  }
  return turn === RED ? forRed : 0 - forRed;
}

/** Fills in one side's men and kings. */
function addSide(worths: Int16Array, position: Position, side: Side): void {
  const own = position.piecesOf(side);
  const foes = position.piecesOf(opponentOf(side));
  const lead = countBits(own) - countBits(foes);
  const scarcity = lead < 0 ? SCARCITY : 0;
  const isEndgame = countBits(own | foes) <= ENDGAME_PIECES;
  const forCorner = !isEndgame || lead === 0 ? 0 : lead < 0 ? REFUGE : SIEGE;
  // White sees the board turned half round.
  const turned = side === RED ? 0 : BOARD_SIZE - 1;
  // Rings spread out from the foes, a step at a time, until they have covered the board.
  for (let ring = foes, covered = 0, steps = 0; ring !== 0; steps++) {
    const remoteness = lead >= 0 && steps > STALKING_STEPS ? (steps - STALKING_STEPS) * DISTANCE : 0;
    for (let waiting = ring; waiting !== 0; ) {
      const square = highestBit(waiting);
      const row = ROWS[square] ^ turned;
      const place = (BOARD_SIZE - 1 - row) * 4 + ((COLUMNS[square] ^ turned) >> 1);
      const at = side * SQUARE_COUNT + square;
      worths[at] = MAN + scarcity + (isEndgame ? row * ADVANCE + (MAN_PLACES[place] >> 2) : MAN_PLACES[place]);
      const shelter = (DOUBLE_CORNERS >> square) & 1 ? forCorner : 0;
      worths[at + KINGS_OFFSET] = KING + scarcity + KING_PLACES[place] + shelter - remoteness;
      waiting ^= 1 << square;
    }
    covered |= ring;
    ring = steppers(EVERY_SQUARE, EVERY_SQUARE, ring) & ~covered;
  }
}
