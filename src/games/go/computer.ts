import { frozen, type Random, type Slices } from "rifle-range/engine";
import { Cost } from "./costs";
import type { History } from "./history";
import { Influence } from "./influence";
import { BLACK, columnOf, NO_POINT, opponentOf, PASS, POINT_LIMIT, rowOf, SIZE, type Side } from "./point";
import { PointSet } from "./point-set";
import { MAX_SACRIFICE, Referee } from "./referee";
import { POINT_VALUE } from "./survey";
import { Trial } from "./trial";

/** After this many ticks it tries no more moves, and after this many it moves whatever it has found. */
const SEARCH_TICKS = 130;
export const MAX_THINK_TICKS = 145;

/** A move must gain this much to be better than passing. */
const LEAST_GAIN = POINT_VALUE >> 1;

/** It finishes off dead stones only by moves that seem to lose less than this. */
const MOST_CLEARING_LOSS = 6 * POINT_VALUE;

/** It invades closed territory only when there is more of it than this. */
const LARGEST_SAFE_TERRITORY = 36;

/** The gain of a move that is illegal, reckless or untried. */
const UNFIT = -0x8000;

/** What the survey cannot see, in its units: a move's line from the edge inwards, and its manner. */
const LINE_STYLE: readonly number[] = frozen([-670, -180, 85, 0, 0]);
const Style = Object.freeze({ liberty: 33, mostLiberties: 4, answers: 150, presses: 240, noise: 50 });

/** The computer player. It surveys the board after each move that it might make, and plays the one that gains most. */
export class Computer {
  /** The chosen move, or `NO_POINT` while it thinks. */
  move = NO_POINT;
  /** It gives the count its opinion too. */
  readonly referee: Referee;
  private side: Side = BLACK;
  private mustCapture = false;
  private ticks = 0;
  private task: "position" | "moves" | "ending" = "position";
  private readonly trial: Trial;
  /** The stones that are as good as captured before its move. */
  private readonly lost = new PointSet();
  /** The moves still to try, and the most urgent of those. */
  private readonly untried = new PointSet();
  private readonly urgent = new PointSet();
  private readonly spare = new PointSet();
  /** The move being surveyed, its liberties, and whether it puts too many stones in atari. */
  private candidate = NO_POINT;
  private liberties = 0;
  private isReckless = false;
  private readonly gains = new Int16Array(POINT_LIMIT);
  private best = PASS;
  private bestMerit = 0;

  /** Plays in a game. The history must charge its work to the same slices. */
  constructor(
    private readonly history: History,
    private readonly slices: Slices,
    private readonly random: Random,
  ) {
    const influence = new Influence(slices);
    this.trial = new Trial(history.board, influence, slices);
    this.referee = new Referee(history.board, influence, slices);
  }

  /** Starts to think. With `mustCapture`, every stone left on the board will be counted as alive. */
  begin(side: Side, mustCapture: boolean): void {
    this.side = side;
    this.mustCapture = mustCapture;
    this.move = this.candidate = NO_POINT;
    this.best = PASS;
    this.task = "position";
    this.gains.fill(UNFIT);
    this.ticks = 0;
    this.slices.reset();
    this.trial.setUp(side);
  }

  /** Thinks for one tick. Returns whether it has chosen its `move`. */
  think(): boolean {
    const { slices, referee } = this;
    const survey = this.trial.survey;
    slices.open();
    while (this.move < 0 && slices.hasRoom) {
      if (!survey.isDone) survey.step();
      else if (this.task === "position") this.listMoves();
      else if (this.task === "moves") this.nextMove();
      else if (!referee.isDone) referee.step();
      else this.move = this.clearingMove();
    }
    if (++this.ticks === MAX_THINK_TICKS && this.move < 0) {
      this.move = this.best === PASS ? this.clearingMove() : this.best;
    }
    return this.move >= 0;
  }

  /** Keeps the survey of the position, and lists the empty points that are worth a try. Its own eyes are not. */
  private listMoves(): void {
    const { trial, spare, untried, urgent, side } = this;
    const { stones, empty } = this.history.board;
    trial.keepSurvey();
    this.lost.copy(trial.survey.lost);
    // A point with only its own stones beside it is played only if it is a false eye, and they are in danger.
    untried.spoiltBy(stones[opponentOf(side)]).keep(urgent.around(trial.caught, empty));
    untried.add(urgent.copy(empty).drop(spare.enclosedBy(stones[side])));
    untried.drop(this.enemyHeartland());
    urgent.around(trial.cramped, untried);
    this.task = "moves";
  }

  /** The wide parts of the enemy's closed territory, where it could not live. A narrow eye is still worth attacking. */
  private enemyHeartland(): PointSet {
    const { spare, urgent: room, side } = this;
    const { stones, empty } = this.history.board;
    const rounds = spare.copy(stones[side]).flood(room.allBut(stones[opponentOf(side)]));
    this.slices.spent += 5 * Cost.bookkeeping + Cost.floodRound * rounds;
    room.drop(spare);
    if (room.count() > LARGEST_SAFE_TERRITORY) return room.clear();
    // Shrinking the empty points by two steps, and growing them back, leaves only the wide parts.
    room.keep(spare.enclosedBy(spare.enclosedBy(empty)));
    return room.around(room.around(room, empty), empty).drop(spare.around(this.trial.cramped, empty));
  }

  /** Weighs the move that has just been surveyed, and starts on the next. */
  private nextMove(): void {
    const { history, trial } = this;
    if (this.candidate >= 0) this.weigh(this.candidate);
    this.candidate = NO_POINT;
    const point = this.ticks < SEARCH_TICKS ? this.takeMostUrgent() : NO_POINT;
    if (point < 0) {
      if (this.best !== PASS) this.move = this.best;
      else this.referee.begin(false);
      this.task = "ending";
      return;
    }
    if (history.refusalOf(point, this.side)) return;
    this.candidate = point;
    this.liberties = trial.play(point);
    this.isReckless = this.liberties === 1 && trial.board.chain.count() > MAX_SACRIFICE;
  }

  /** The next move to try: a liberty of a cramped chain, or else the nearest to the last move. */
  private takeMostUrgent(): number {
    const { untried, urgent, spare } = this;
    if (urgent.first() < 0 && untried.first() >= 0) {
      const last = this.history.lastMove;
      spare.only(last === PASS ? untried.first() : last);
      while (!spare.meets(untried)) spare.around(spare, null);
      urgent.copy(spare).keep(untried);
    }
    const point = urgent.take();
    if (point >= 0) untried.flip(point);
    return point;
  }

  /** Works out what a surveyed move gains, and keeps it if it is the best so far. */
  private weigh(point: number): void {
    const trial = this.trial;
    const gain = trial.gain();
    const captures = trial.board.captured.first() >= 0;
    this.slices.spent += 3 * Cost.bookkeeping;
    if (!this.isReckless || captures) this.gains[point] = gain;
    if (gain < LEAST_GAIN || trial.isFutile(point)) return;
    const merit = gain + trial.survey.shape + this.styleOf(point) + this.random.below(Style.noise);
    this.slices.spent += 2 * Cost.bookkeeping;
    if (this.best !== PASS && merit <= this.bestMerit) return;
    this.best = point;
    this.bestMerit = merit;
  }

  /** A move should keep off the edge, have liberties, answer the last move and press the enemy. */
  private styleOf(point: number): number {
    const column = columnOf(point);
    const row = rowOf(point);
    const line = Math.min(column, row, SIZE - 1 - column, SIZE - 1 - row);
    const last = this.history.lastMove;
    const isReply = last !== PASS && Math.abs(columnOf(last) - column) + Math.abs(rowOf(last) - row) <= 2;
    const manner = (isReply ? Style.answers : 0) + (this.trial.presses() ? Style.presses : 0);
    return LINE_STYLE[line] + Style.liberty * Math.min(this.liberties, Style.mostLiberties) + manner;
  }

  /** The best move on a liberty of the dead stones that the count would not remove, or else a pass. */
  private clearingMove(): number {
    const { referee, spare, gains } = this;
    const { stones, empty } = this.history.board;
    spare.copy(this.lost).add(referee.doubtful);
    if (this.mustCapture) spare.add(referee.dead);
    else spare.drop(referee.dead);
    spare.around(spare.keep(stones[opponentOf(this.side)]), empty);
    let best = PASS;
    let bestGain = -MOST_CLEARING_LOSS;
    for (let point = spare.take(); point >= 0; point = spare.take()) {
      if (gains[point] <= bestGain) continue;
      best = point;
      bestGain = gains[point];
    }
    return best;
  }
}
