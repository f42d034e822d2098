import type { Slices } from "rifle-range/engine";
import { Board } from "./board";
import { Cost } from "./costs";
import { type Influence, ONE_EYE, TWO_EYES } from "./influence";
import { Ladder } from "./ladder";
import { BLACK, NO_POINT, opponentOf, POINT_LIMIT, type Side, WHITE } from "./point";
import { PointSet } from "./point-set";

/** Giving up this many stones inside an eye never leaves room for two. */
export const MAX_SACRIFICE = 3;

/** An invader is nearer than the enemy to no more points than this. */
const LARGEST_INVASION = 20;

/** The strength of a group that is not put on trial. */
const SAFE = TWO_EYES * POINT_LIMIT;

/**
 * Decides which stones are clearly dead at the end of a game. When in doubt they live, and play can go on.
 * A group is all the stones of a side that no enemy stones part. It is dead if it has room for at most one
 * eye, it cannot catch any of the stones round it, and they really can fill its own, which rules out seki.
 * Once both sides have passed, a small group must also have walled in its eyes: room alone was not worth a move.
 */
export class Referee {
  isDone = true;
  /** The verdict, once it is done. */
  readonly dead = new PointSet();
  /** The stones that lack two eyes but were given the benefit of the doubt. */
  readonly doubtful = new PointSet();
  /** Those of them whose liberties cannot be filled. */
  readonly seki = new PointSet();
  private isGameOver = false;
  private readonly siege: Board;
  private readonly attempt: Board;
  /** The group on trial, if any. */
  private readonly accused = new PointSet();
  private side: Side = BLACK;
  private readonly ladder: Ladder;
  /** The besiegers that it might yet be found to catch. */
  private readonly guards = new PointSet();
  /** The liberties that the besiegers have not tried since they last moved. */
  private readonly untried = new PointSet();
  /** The liberty to fill at a sacrifice, if no other can be filled. */
  private sacrifice = NO_POINT;
  private readonly rest = new PointSet();
  private readonly region = new PointSet();
  private readonly walledIn = new PointSet();
  private readonly spare = new PointSet();

  /** Judges the positions of a board. It changes none of that board's stones. */
  constructor(
    private readonly board: Board,
    private readonly influence: Influence,
    private readonly slices: Slices,
  ) {
    this.siege = new Board(slices);
    this.attempt = new Board(slices);
    this.ladder = new Ladder(this.siege, slices);
  }

  /** Starts on the board as it is now: at the count, or in play. */
  begin(isGameOver: boolean): void {
    this.isGameOver = isGameOver;
    this.seki.clear();
    this.dead.clear();
    this.doubtful.clear();
    this.accused.clear();
    this.isDone = this.ladder.isReading = false;
  }

  /** Does a little of the judging. */
  step(): void {
    const { ladder, accused } = this;
    if (ladder.isReading) {
      ladder.step();
      if (ladder.isCaught) this.close(this.doubtful);
    } else if (accused.first() < 0) this.openTrial();
    else if (this.guards.first() >= 0) this.testGuard();
    else this.besiege();
  }

  /** Starts on the weakest group, or finishes if none is weak. */
  private openTrial(): void {
    const { siege, accused } = this;
    this.isDone = !this.accuseWeakest();
    siege.copy(this.board);
    this.guards.around(accused, siege.stones[opponentOf(this.side)]).drop(this.dead);
    this.listLiberties();
  }

  /** Puts the weakest group on trial. Returns false if all the rest are safe. */
  private accuseWeakest(): boolean {
    const { influence, rest, region, spare, slices } = this;
    const stones = influence.stones;
    stones[BLACK].copy(this.board.stones[BLACK]).drop(this.dead);
    stones[WHITE].copy(this.board.stones[WHITE]).drop(this.dead);
    influence.spread();
    let weakest = SAFE;
    rest.allBut(influence.vacant).drop(this.doubtful);
    for (let stone = rest.first(); stone >= 0; stone = rest.drop(region).first()) {
      const side = this.board.ownerOf(stone);
      slices.spent += Cost.group + Cost.floodRound * region.only(stone).flood(spare.allBut(stones[opponentOf(side)]));
      const strength = this.strengthOf(region, side);
      region.keep(stones[side]);
      if (strength >= weakest) continue;
      weakest = strength;
      this.accused.copy(region);
      this.side = side;
    }
    return this.accused.first() >= 0;
  }

  /** Ranks the group in a region by its eyes and then its liberties, or as `SAFE`. */
  private strengthOf(region: PointSet, side: Side): number {
    const { influence, spare } = this;
    const halfEyes = influence.halfEyesIn(region, side);
    if (halfEyes > ONE_EYE && !(this.isGameOver && this.isInvader(region, side))) return SAFE;
    spare.copy(region).keep(influence.stones[side]);
    // Invaders rob the wall round them of its eyes, so at the count the fewest stones go on trial first.
    if (this.isGameOver) return spare.count();
    return halfEyes * POINT_LIMIT + spare.around(spare, influence.vacant).count();
  }

  /** Whether the group in a region holds little of the board, and has walled in no more than one eye. */
  private isInvader(region: PointSet, side: Side): boolean {
    const { influence, spare, walledIn } = this;
    if (spare.copy(region).keep(influence.area[side]).count() > LARGEST_INVASION) return false;
    const rounds = spare.copy(influence.stones[opponentOf(side)]).flood(walledIn.allBut(influence.stones[side]));
    this.slices.spent += Cost.group + Cost.floodRound * rounds;
    return influence.halfEyesIn(walledIn.copy(region).drop(spare), side) <= ONE_EYE;
  }

  /** Looks at one chain beside the accused. If the accused, moving first, can take it, the trial ends in doubt. */
  private testGuard(): void {
    const { siege, guards } = this;
    const enemy = opponentOf(this.side);
    const stone = guards.first();
    const liberties = siege.trace(stone, enemy);
    this.slices.spent += Cost.bookkeeping;
    guards.drop(siege.chain);
    // At the count, the chase of a lone stone saves nothing: had it been worth a move, it would have been played.
    const isWorthChasing = !this.isGameOver || siege.chain.count() > 1;
    if (liberties === 1) this.close(this.doubtful);
    else if (liberties === 2 && isWorthChasing) this.ladder.begin(stone, enemy, liberties);
  }

  /** Lets the besiegers try one liberty, while the accused does nothing. */
  private besiege(): void {
    const { siege, attempt } = this;
    const enemy = opponentOf(this.side);
    const point = this.untried.take();
    this.slices.spent += Cost.rung;
    if (point >= 0) {
      const liberties = attempt.copy(siege).play(point, enemy);
      if (liberties > 1 || attempt.captured.first() >= 0) {
        siege.copy(attempt);
        this.listLiberties();
      } else if (liberties === 1 && attempt.chain.count() <= MAX_SACRIFICE) this.sacrifice = point;
    } else if (this.sacrifice >= 0) {
      siege.play(this.sacrifice, enemy);
      this.listLiberties();
    } else if (this.accused.meets(siege.stones[this.side])) {
      this.seki.add(this.accused);
      this.close(this.doubtful);
    } else this.close(this.dead);
  }

  /** Lists the liberties of what is left of the accused. */
  private listLiberties(): void {
    const { siege, untried } = this;
    untried.around(untried.copy(this.accused).keep(siege.stones[this.side]), siege.empty);
    this.sacrifice = NO_POINT;
  }

  /** Ends a trial, and files the accused under its verdict. */
  private close(verdict: PointSet): void {
    verdict.add(this.accused);
    this.accused.clear();
  }
}
