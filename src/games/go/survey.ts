import type { Board } from "./board";
import { Cost, type Effort } from "./effort";
import { type Influence, TWO_EYES } from "./influence";
import { Ladder } from "./ladder";
import { BLACK, opponentOf, type Side, WHITE } from "./point";
import { PointSet } from "./point-set";

/** Values are in hundredths of a point. */
export const POINT_VALUE = 100;

export const W = { e0: 0, e2: 15, e3: 45, lib: 4, hopeless: 30, turn: 5, cramp: 50, crampFoe: 50, capture: 300, perStone: 100, rescue: 300, l1: -200, l2: -100, l3: 50, near: 50, noise: 30, libs: 20, edge: 0, reply: 50, base: 50, k: 4, replyN: 8, cap: 90, group: 50, tl: 20, r2: 20, cut: 20, centre: 0, lostv: 50, safe: 7, room: 2 };

const CERTAIN = 100;

/** Hopeless groups are lifted, and the board shared out again, at most this often. */
const MAX_LIFTS = 2;

/** Values a position for the side that has just moved: first its ladders, and then its groups and their land. */
export class Survey {
  isDone = true;
  /** The mover's lead, once it is done. */
  value = 0;
  /** Stones that a ladder catches, or that can be taken at once. */
  readonly caught = new PointSet();
  /** Stones with one liberty or two. */
  readonly cramped = new PointSet();
  /** The caught stones and the hopeless groups, once it is done. */
  readonly lost = new PointSet();
  private mover: Side = BLACK;
  private lifts = 0;
  private weakestChance = 0;
  private readonly ladder: Ladder;
  private readonly unread = new PointSet();
  private readonly group = new PointSet();
  private readonly spare = new PointSet();
  private readonly hopeless = new PointSet();

  /** Surveys the positions that are put on a board. */
  constructor(
    private readonly board: Board,
    private readonly influence: Influence,
    private readonly effort: Effort,
  ) {
    this.ladder = new Ladder(board, effort);
  }

  /** Starts a survey. It reads the chains that reach into `changed`. For the rest, `caught` and `cramped` must be set. */
  begin(mover: Side, changed: PointSet): void {
    const empty = this.board.empty;
    this.mover = mover;
    this.unread.copy(changed).drop(empty);
    this.caught.drop(empty);
    this.cramped.drop(empty);
    this.lifts = 0;
    this.isDone = this.ladder.isReading = false;
  }

  /** Does a little of the survey. */
  step(): void {
    const ladder = this.ladder;
    if (ladder.isReading) {
      ladder.step();
      if (ladder.isCaught) this.caught.add(this.board.chain);
      return;
    }
    const stone = this.unread.first();
    if (stone >= 0) this.read(stone);
    else this.shareOut();
  }

  /** Looks at one chain. The mover's enemy plays next, so it needs one atari fewer to catch something. */
  private read(stone: number): void {
    const { board, caught, cramped } = this;
    const chain = board.chain;
    const side = board.ownerOf(stone);
    const liberties = board.trace(stone, side);
    this.effort.spent += Cost.chore;
    this.unread.drop(chain);
    caught.drop(chain);
    if (liberties > 2) {
      cramped.drop(chain);
      return;
    }
    cramped.add(chain);
    if (liberties === (side === this.mover ? 2 : 1)) this.ladder.begin(stone, side, liberties);
    else if (liberties === 1) caught.add(chain);
  }

  /** Values the groups. If the weakest is hopeless, its side's hopeless groups are lifted for another try. */
  private shareOut(): void {
    const { board, influence, lost, hopeless, spare, mover } = this;
    const enemy = opponentOf(mover);
    if (this.lifts === 0) lost.copy(this.caught);
    influence.stones[BLACK].copy(board.stones[BLACK]).drop(lost);
    influence.stones[WHITE].copy(board.stones[WHITE]).drop(lost);
    influence.spread();
    hopeless.clear();
    this.value = this.valueOf(mover);
    const ownWeakest = this.weakestChance;
    this.value -= this.valueOf(enemy);
    if (hopeless.first() >= 0 && this.lifts++ < MAX_LIFTS) {
      lost.add(hopeless.keep(board.stones[ownWeakest <= this.weakestChance ? mover : enemy]));
      return;
    }
    this.value -= W.cramp * spare.copy(this.cramped).keep(influence.stones[mover]).count();
    this.value += this.shapeOf(mover) - this.shapeOf(enemy);
    this.isDone = true;
  }

  private shapeOf(side: Side): number {
    const { influence, spare, group } = this;
    const own = influence.stones[side];
    const foe = influence.stones[opponentOf(side)];
    this.effort.spent += 40;
    const liberties = spare.around(own, influence.vacant).count();
    const reach = spare.around(spare, influence.vacant).count();
    const cuts = group.spoiltBy(foe).keep(own).count();
    return W.tl * liberties + W.r2 * reach - W.cut * cuts + W.lostv * spare.copy(this.lost).keep(this.board.stones[side]).count();
  }

  /** Adds up a side's groups: each is its area, won or lost by its chance of living. */
  private valueOf(side: Side): number {
    const { influence, group, spare } = this;
    const rest = influence.area[side];
    let value = 0;
    this.weakestChance = CERTAIN;
    for (let point = rest.first(); point >= 0; point = rest.drop(group).first()) {
      this.effort.spent += Cost.group + Cost.floodRound * group.only(point).flood(rest);
      const halfEyes = influence.halfEyesIn(group, side);
      let chance = CERTAIN;
      if (halfEyes < TWO_EYES) {
        const liberties = spare.around(spare.copy(group).drop(influence.vacant), influence.vacant).count();
        chance = (halfEyes === 0 ? W.e0 : halfEyes === 2 ? W.e2 : W.e3) + W.lib * liberties + W.room * spare.copy(group).keep(influence.vacant).count() + (side === this.mover ? 0 : W.turn);
        if (chance > W.cap) chance = W.cap;
        if (chance < this.weakestChance) this.weakestChance = chance;
        if (chance < W.hopeless) this.hopeless.add(group);
      }
      value += group.count() * (2 * chance - CERTAIN) - W.group;
    }
    return value;
  }
}
