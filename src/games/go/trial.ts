import type { Slices } from "rifle-range/engine";
import { Board } from "./board";
import { Cost } from "./costs";
import type { Influence } from "./influence";
import { BLACK, opponentOf, type Side } from "./point";
import { PointSet } from "./point-set";
import { POINT_VALUE, Survey } from "./survey";

/** A capture or a rescue earns this, and a point for each stone, so that little else comes before it. */
const SURE_THING = 30 * POINT_VALUE;

/** Tries one side's moves in one position. After `setUp` or `play`, step the survey until it is done. */
export class Trial {
  /** The position after the move being tried. */
  readonly board: Board;
  readonly survey: Survey;
  /** What the survey of the position itself found. */
  private passValue = 0;
  readonly caught = new PointSet();
  readonly cramped = new PointSet();
  private side: Side = BLACK;
  private readonly spare = new PointSet();

  /** Tries moves in the positions of a board. It changes none of that board's stones. */
  constructor(
    private readonly start: Board,
    influence: Influence,
    private readonly slices: Slices,
  ) {
    this.board = new Board(slices);
    this.survey = new Survey(this.board, influence, slices);
  }

  /** Starts to survey the position as if the side to move had passed. */
  setUp(side: Side): void {
    this.side = side;
    this.board.copy(this.start);
    this.survey.begin(side, this.spare.allBut(this.start.empty));
  }

  /** Keeps the finished survey of the position, to compare moves with. */
  keepSurvey(): void {
    const survey = this.survey;
    this.passValue = survey.value;
    this.caught.copy(survey.caught);
    this.cramped.copy(survey.cramped);
  }

  /** Plays a legal move and starts to survey the result. Returns the stone's liberties. */
  play(point: number): number {
    const { board, survey, spare } = this;
    const liberties = board.copy(this.start).play(point, this.side);
    survey.caught.copy(this.caught);
    survey.cramped.copy(this.cramped);
    // Only chains within two steps of a change are read again.
    survey.begin(this.side, spare.around(spare.around(spare.only(point).add(board.captured), null), null));
    this.slices.spent += 3 * Cost.bookkeeping;
    return liberties;
  }

  /** What the surveyed move gains over passing. */
  gain(): number {
    const taken = this.board.captured.count();
    const saved = this.rescued().count();
    const extra = (taken && SURE_THING) + (saved && SURE_THING) + POINT_VALUE * (taken + saved);
    return this.survey.value - this.passValue + extra;
  }

  /** Whether the surveyed move only adds a lost stone. That is a mere threat, which the survey overrates. */
  isFutile(point: number): boolean {
    return this.survey.lost.has(point) && this.board.captured.first() < 0 && this.rescued().first() < 0;
  }

  /** Whether the surveyed move leaves an enemy chain newly short of liberties. */
  presses(): boolean {
    return this.spare.copy(this.survey.cramped).drop(this.cramped).meets(this.board.stones[opponentOf(this.side)]);
  }

  /** The mover's stones that were caught before the surveyed move, and no longer are. */
  private rescued(): PointSet {
    return this.spare.copy(this.caught).keep(this.board.stones[this.side]).drop(this.survey.caught);
  }
}
