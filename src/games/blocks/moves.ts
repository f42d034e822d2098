import { Phase, type Rules } from "./rules";

/** A move that keeps the piece in the air. */
export const Move = Object.freeze({ left: 0, right: 1, turn: 2, turnBack: 3 } as const);
export type Move = (typeof Move)[keyof typeof Move];

/** Enough to turn a piece twice and take it to a wall, with some to spare. */
const MOST_WAITING = 10;

/** Makes the player's moves, in order. One that comes between two pieces waits for the next, so that none is lost. */
export class Moves {
  private readonly waiting: Move[] = new Array<Move>(MOST_WAITING).fill(Move.left);
  /** How many are waiting. */
  count = 0;

  /** Moves the pieces of a game. */
  constructor(private readonly rules: Rules) {}

  /** Adds a move to those that are waiting. */
  add(move: Move): void {
    if (this.count < MOST_WAITING) this.waiting[this.count++] = move;
  }

  /** Adds a shift to the left (-1) or the right (1). */
  addShift(direction: number): void {
    this.add(direction < 0 ? Move.left : Move.right);
  }

  /** Makes the waiting moves, if there is a piece to move. */
  make(): void {
    const rules = this.rules;
    if (rules.phase !== Phase.falling) return;
    for (let index = 0; index < this.count; index++) {
      const move = this.waiting[index];
      if (move === Move.left || move === Move.right) rules.shift(move === Move.left ? -1 : 1);
      else rules.turn(move === Move.turn ? 1 : -1);
    }
    this.count = 0;
  }

  /** Forgets the waiting moves. */
  clear(): void {
    this.count = 0;
  }
}
