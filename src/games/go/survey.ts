import type { Slices } from "rifle-range/engine";
import type { Board } from "./board";
import { Cost } from "./costs";
import { type Influence, ONE_EYE, TWO_EYES } from "./influence";
import { Ladder } from "./ladder";
import { BLACK, opponentOf, type Side, WHITE } from "./point";
import { PointSet } from "./point-set";

/** Values are in hundredths of a point. */
export const POINT_VALUE = 100;

/** What stones are worth beyond the land that they hold. These figures and the next were tuned by self-play. */
const Worth = Object.freeze({
  liberty: 17,
  /** One of the mover's stones with two liberties or fewer. */
  crampedStone: -15,
  /** A lost stone still has to be captured. */
  lostStone: 40,
  /** Fewer groups are safer. */
  group: -375,
});

/** A group's chance of living, in percent, and what adds to it while it lacks two eyes. */
const Chance = Object.freeze({
  certain: 100,
  hopeless: 38,
  oneEye: 4,
  eyeAndAHalf: 52,
  liberty: 7,
  vacantPoint: 2,
  movesNext: 28,
});

/** Hopeless groups are lifted, and the board shared out again, at most this often. */
const MAX_LIFTS = 2;

/** Values a position for the side that has just moved: first its ladders, and then its groups and their land. */
export class Survey {
  isDone = true;
  /** The mover's lead in land, once it is done. */
  value = 0;
  /** Its lead in shape, which tells good moves apart but is never a reason to move. */
  shape = 0;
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
    private readonly slices: Slices,
  ) {
    this.ladder = new Ladder(board, slices);
  }

  /** Starts a survey of the chains that reach into `changed`. For the rest, `caught` and `cramped` must be set. */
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
    this.slices.spent += Cost.bookkeeping;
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
    this.value = this.landOf(mover);
    const ownWeakest = this.weakestChance;
    this.value -= this.landOf(enemy);
    if (hopeless.first() >= 0 && this.lifts++ < MAX_LIFTS) {
      lost.add(hopeless.keep(board.stones[ownWeakest <= this.weakestChance ? mover : enemy]));
      return;
    }
    this.shape = Worth.crampedStone * spare.copy(this.cramped).keep(influence.stones[mover]).count();
    this.shape += this.shapeOf(mover) - this.shapeOf(enemy);
    this.isDone = true;
  }

  /** What a side's stones are worth for their liberties, and for the trouble of capturing them. */
  private shapeOf(side: Side): number {
    const { influence, spare } = this;
    const liberties = spare.around(influence.stones[side], influence.vacant).count();
    this.slices.spent += Cost.shape;
    return Worth.liberty * liberties + Worth.lostStone * spare.copy(this.lost).keep(this.board.stones[side]).count();
  }

  /** Adds up a side's groups: each is its area, won or lost by its chance of living. */
  private landOf(side: Side): number {
    const { influence, group } = this;
    const rest = influence.area[side];
    let value = 0;
    this.weakestChance = Chance.certain;
    for (let point = rest.first(); point >= 0; point = rest.drop(group).first()) {
      this.slices.spent += Cost.group + Cost.floodRound * group.only(point).flood(rest);
      const chance = this.chanceOf(group, side);
      if (chance < this.weakestChance) this.weakestChance = chance;
      if (chance < Chance.hopeless) this.hopeless.add(group);
      value += group.count() * (2 * chance - Chance.certain) + Worth.group;
    }
    return value;
  }

  /** The chance that the stones in an area will live. */
  private chanceOf(group: PointSet, side: Side): number {
    const { influence, spare } = this;
    const vacant = influence.vacant;
    const halfEyes = influence.halfEyesIn(group, side);
    if (halfEyes === TWO_EYES) return Chance.certain;
    this.slices.spent += Cost.weakGroup;
    let chance = halfEyes === 0 ? 0 : halfEyes === ONE_EYE ? Chance.oneEye : Chance.eyeAndAHalf;
    chance += Chance.liberty * spare.around(spare.copy(group).drop(vacant), vacant).count();
    chance += Chance.vacantPoint * spare.copy(group).keep(vacant).count();
    if (side !== this.mover) chance += Chance.movesNext;
    return chance < Chance.certain ? chance : Chance.certain - 1;
  }
}
