import { TICKS_PER_SECOND } from "engine/clock";
import type { GameContext, Outcome } from "engine/game";
import { divide } from "engine/maths";
import { ART } from "./art";
import type { BoardView } from "./board-view";
import { countCells } from "./cells";
import type { Minefield } from "./minefield";
import { safeCellsOf } from "./sizes";
import { ALL_CLEAR, BLAST } from "./sounds";

/** The truth comes out from the top, one row in this many ticks. */
const TICKS_PER_ROW = 3;

/** How long the last board stays if nothing is pressed. A lost one is worth a longer look. */
const WON_TICKS = 3 * TICKS_PER_SECOND;
const LOST_TICKS = 8 * TICKS_PER_SECOND;

/** The last moments of a game: the mines flower or are laid bare, and then comes the result. */
export class Ending {
  readonly isWon: boolean;
  private age = 0;

  /** Sets off the blast, or the fanfare. */
  constructor(
    private readonly context: GameContext,
    private readonly field: Minefield,
    private readonly board: BoardView,
  ) {
    this.isWon = !field.blownMine;
    board.hideCursor();
    if (!this.isWon) board.showBlast(field.blownMine);
    context.sound.play(this.isWon ? ALL_CLEAR : BLAST);
    context.setKeys("", "", "", "");
    context.input.mute();
  }

  /** Moves on one tick. Returns true when it is over. No press can end it before the whole board is shown. */
  step(): boolean {
    const { board, context, isWon } = this;
    const revealTicks = this.field.size.rows * TICKS_PER_ROW;
    if (++this.age > revealTicks) {
      const { shoot, pointer } = context.input;
      return shoot.pressed || pointer.pressed || this.age >= (isWon ? WON_TICKS : LOST_TICKS);
    }
    if (this.age % TICKS_PER_ROW !== 0) return false;
    const row = divide(this.age, TICKS_PER_ROW);
    if (isWon) board.showFlowers(row);
    else board.showMistakes(row);
    if (this.age === revealTicks) context.setKeys("", "Result", "", "");
    return false;
  }

  /** The result, for a game that took some tenths of a second. Only a win is ranked. */
  describe(tenths: number): Outcome {
    const { size, safeCellsLeft, flags, mines } = this.field;
    if (this.isWon) {
      const details = [size.name, `All ${size.mines} mines found`];
      return { headline: "All clear!", won: true, picture: ART.cover, rankedScore: tenths, details };
    }
    const safeCells = safeCellsOf(size);
    const found = countCells(flags.map((columns, row) => columns & mines[row]));
    const details = [
      size.name,
      `Safe cells opened: ${safeCells - safeCellsLeft} of ${safeCells}`,
      `Mines flagged: ${found} of ${size.mines}`,
    ];
    return { headline: "Kaboom!", won: false, picture: ART.lostPicture, details };
  }
}
