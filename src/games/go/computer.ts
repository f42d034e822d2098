import type { Random } from "engine/random";
import { Cost, type Effort } from "./effort";
import type { History } from "./history";
import { Influence } from "./influence";
import { BLACK, columnOf, NO_POINT, opponentOf, PASS, POINT_LIMIT, rowOf, SIZE, type Side } from "./point";
import { PointSet } from "./point-set";
import { MAX_SACRIFICE, Referee } from "./referee";
import { POINT_VALUE, W } from "./survey";
import { Trial } from "./trial";

/** After this much effort, about 2.2 s, it tries no more moves. */
const EFFORT_LIMIT = 100_000;

/** A move must gain this much to be better than passing. */
const LEAST_GAIN = POINT_VALUE >> 1;

/** It finishes off dead stones only by moves that seem to lose less than this. */
const MOST_CLEARING_LOSS = 6 * POINT_VALUE;

const UNFIT = -0x8000;

export class Computer {
  /** The chosen move, or `NO_POINT` while it thinks. */
  move = NO_POINT;
  /** It gives the count its opinion too. */
  readonly referee: Referee;
  private side: Side = BLACK;
  private mustCapture = false;
  private task: "position" | "moves" | "answer" | "replies" | "ending" = "position";
  private readonly trial: Trial;
  private readonly lost = new PointSet();
  /** The moves still to try, and the most urgent of those. */
  private readonly untried = new PointSet();
  private readonly urgent = new PointSet();
  private readonly worthwhile = new PointSet();
  private readonly spare = new PointSet();
  private candidate = NO_POINT;
  private liberties = 0;
  private isReckless = false;
  private readonly gains = new Int16Array(POINT_LIMIT);
  private readonly merits = new Int16Array(POINT_LIMIT);
  private best = PASS;
  private bestMerit = 0;
  private passValue = 0;
  private finalist = 0;
  private finalists = 0;
  private worst = 0;
  private floor = 0;

  /** Plays in a game. The history must charge its work to the same account. */
  constructor(
    private readonly history: History,
    private readonly effort: Effort,
    private readonly random: Random,
  ) {
    const influence = new Influence(effort);
    this.trial = new Trial(influence, effort);
    this.referee = new Referee(history.board, influence, effort);
  }

  /** Starts to think. With `mustCapture`, every stone left on the board will be counted as alive. */
  begin(side: Side, mustCapture: boolean): void {
    this.side = side;
    this.mustCapture = mustCapture;
    this.move = this.candidate = NO_POINT;
    this.best = PASS;
    this.task = "position";
    this.gains.fill(UNFIT);
    this.worthwhile.clear();
    this.finalists = 0;
    this.effort.reset();
    this.trial.setUp(this.history.board, side);
  }

  /** Thinks for one tick. Returns whether it has chosen its `move`. */
  think(): boolean {
    const { effort, referee } = this;
    const survey = this.trial.survey;
    effort.nextSlice();
    while (this.move < 0 && effort.hasRoom) {
      if (!survey.isDone) survey.step();
      else if (this.task === "position") this.listMoves();
      else if (this.task === "moves") this.nextMove();
      else if (this.task === "answer") this.listReplies();
      else if (this.task === "replies") this.nextReply();
      else if (!referee.isDone) referee.step();
      else this.move = this.clearingMove();
    }
    return this.move >= 0;
  }

  /** Keeps the survey of the present position, and lists every empty point that is not one of its own eyes. */
  private listMoves(): void {
    const { trial, spare, untried, urgent, side } = this;
    const { stones, empty } = this.history.board;
    trial.keepSurvey();
    this.passValue = trial.passValue;
    this.lost.copy(trial.survey.lost);
    // A point with only its own stones beside it is played only if it is a false eye, and they are in danger.
    untried.spoiltBy(stones[opponentOf(side)]).keep(urgent.around(trial.caught, empty));
    untried.add(urgent.copy(empty).drop(spare.enclosedBy(stones[side])));
    urgent.around(trial.cramped, untried);
    this.task = "moves";
  }

  /** Weighs the move that has just been surveyed, and starts on the next. */
  private nextMove(): void {
    const { history, trial } = this;
    if (this.candidate >= 0) this.weigh(this.candidate);
    this.candidate = NO_POINT;
    const point = this.effort.spent < EFFORT_LIMIT ? this.takeMostUrgent() : NO_POINT;
    if (point < 0) {
      if (this.worthwhile.first() >= 0) this.nextFinalist();
      else { this.referee.begin(); this.task = "ending"; }
      return;
    }
    if (history.refusalOf(point, this.side)) return;
    this.candidate = point;
    this.liberties = trial.play(point);
    this.isReckless = this.liberties === 1 && trial.board.chain.count() > MAX_SACRIFICE;
  }

  private nextFinalist(): void {
    const { spare, merits } = this;
    let top = NO_POINT;
    spare.copy(this.worthwhile);
    for (let point = spare.take(); point >= 0; point = spare.take()) if (top < 0 || merits[point] > merits[top]) top = point;
    if (this.finalists === 0) { this.best = top; this.bestMerit = -1e6; this.floor = this.gains[top] * W.base / 100; }
    if (top < 0 || this.finalists++ >= W.k || this.effort.spent > EFFORT_LIMIT) { this.move = this.best; return; }
    this.worthwhile.flip(top);
    this.finalist = top;
    this.history.refusalOf(top, this.side);
    this.trial.setUp(this.history.preview, opponentOf(this.side));
    this.task = "answer";
  }

  private listReplies(): void {
    const { trial, untried, spare } = this;
    trial.keepSurvey();
    const empty = trial.start.empty;
    spare.only(this.finalist);
    untried.spoiltBy(spare);
    for (const d of [-11,-9,9,11]) { const p = this.finalist + d; if (p>=0&&p<90&&p%10<9&&!untried.has(p)) untried.flip(p); }
    untried.add(spare.around(spare, null));
    if (W.replyN > 8) untried.add(spare.around(spare, null));
    untried.add(spare.around(spare.copy(trial.cramped), null).keep(this.urgent.around(this.urgent.around(this.urgent.only(this.finalist), null), null)));
    untried.keep(empty);
    if (this.history.preview.captured.count() === 1) untried.drop(this.history.preview.captured);
    this.worst = this.floor;
    this.candidate = NO_POINT;
    this.task = "replies";
  }

  private nextReply(): void {
    const { trial } = this;
    if (this.candidate >= 0 && !(trial.survey.lost.has(this.candidate) && trial.board.captured.first() < 0)) {
      const loss = this.passValue + this.gains[this.finalist] + trial.survey.value;
      const l2 = W.centre ? trial.gain() : loss;
      if (l2 > this.worst) this.worst = l2;
    }
    this.candidate = NO_POINT;
    const merit = this.merits[this.finalist] - this.worst * W.reply / 100;
    if (merit <= this.bestMerit) return this.nextFinalist();
    const point = this.untried.take();
    if (point < 0) { this.best = this.finalist; this.bestMerit = merit; return this.nextFinalist(); }
    if (trial.play(point) > 0) this.candidate = point;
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
    this.effort.spent += 3 * Cost.chore;
    if (!this.isReckless || captures) this.gains[point] = gain;
    // A stone that is lost as soon as it is played is only a threat, which the survey overrates.
    if (gain < LEAST_GAIN || (!captures && trial.survey.lost.has(point))) return;
    this.merits[point] = gain + this.styleOf(point) + (trial.presses() ? W.crampFoe : 0) + this.random.below(W.noise);
    this.worthwhile.flip(point);
  }

  /** What the survey cannot see: a move should keep off the edge, have liberties, and answer the last move. */
  private styleOf(point: number): number {
    const column = columnOf(point);
    const row = rowOf(point);
    const line = Math.min(column, row, SIZE - 1 - column, SIZE - 1 - row);
    const last = this.history.lastMove;
    const isReply = last !== PASS && Math.abs(columnOf(last) - column) + Math.abs(rowOf(last) - row) <= 2;
    const contact = this.spare.around(this.spare.only(point), this.trial.board.stones[this.side]).count() > 1 ? W.edge : 0;
    return (line === 0 ? W.l1 : line === 1 ? W.l2 : line === 2 ? W.l3 : 0) + contact + W.libs * Math.min(this.liberties, 4) + (isReply ? W.near : 0);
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
