import type { Pointer } from "rifle-range/engine";
import { CELL } from "./layout";
import { Move, type Moves } from "./moves";
import type { Rules } from "./rules";

/** A touch that strays no further than this, in pixels, is a tap. */
const TAP_REACH = CELL - 1;

/** A stroke down of this many pixels drops the piece when it ends. */
const DROP_STROKE = 3 * CELL;

/** Pieces are counted from 1. */
const NO_PIECE = 0;

/** Plays a game by pointer: a drag shifts, a tap turns, and a stroke down drops. */
export class Gestures {
  /** Where the pointer went down, or last shifted the piece. */
  private anchorX = 0;
  private anchorY = 0;
  private isTap = false;
  /** The piece, by its count, that was in play when the pointer went down. No other may be dropped by this touch. */
  private touchedPiece = NO_PIECE;

  /** Joins a pointer to a game. */
  constructor(
    private readonly pointer: Pointer,
    private readonly rules: Rules,
    private readonly moves: Moves,
  ) {}

  /** Follows a pointer that is down, or has just come up. A touch that starts too late for one piece drops no other. */
  step(isLate: boolean): void {
    const { pointer, rules, moves } = this;
    if (pointer.pressed) {
      this.anchorX = pointer.x;
      this.anchorY = pointer.y;
      this.isTap = true;
      this.touchedPiece = isLate ? NO_PIECE : rules.pieceToPlay;
    }
    const across = pointer.x - this.anchorX;
    const down = pointer.y - this.anchorY;
    const reach = across < 0 ? -across : across;
    if (reach > TAP_REACH || down > TAP_REACH || down < -TAP_REACH) this.isTap = false;
    // A stroke down is never quite straight, and its drift must not move the piece off its mark.
    if (reach >= CELL && reach > down) {
      const direction = across < 0 ? -1 : 1;
      // A flick may cross several columns in one tick, and end on it.
      for (let left = reach; left >= CELL; left -= CELL) {
        moves.addShift(direction);
        this.anchorX += direction * CELL;
      }
      this.anchorY = pointer.y;
    }
    if (!pointer.released) return;
    if (this.isTap) moves.add(Move.turn);
    else if (down >= DROP_STROKE && down >= reach && this.touchedPiece === rules.pieces) rules.drop();
  }
}
