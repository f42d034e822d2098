import type { Slices } from "rifle-range/engine";
import { Cost } from "./costs";
import { BLACK, type Side, WHITE } from "./point";
import { PointSet, setPair } from "./point-set";

/** Eyes are counted in halves. A space that is one eye or two, by who plays there first, counts three. */
export const ONE_EYE = 2;
export const TWO_EYES = 4;

/** The smallest spaces that may hold two eyes, and that are trusted to. */
const DIVISIBLE_SPACE = 3;
const LIVING_SPACE = 5;

/** Gives each point to the side whose stones are nearer, and counts the eyes that this leaves room for. */
export class Influence {
  /** The stones that count. Set them, and then call `spread`. */
  readonly stones = setPair();
  /** Each side's stones, and the points nearer to them than to the other side's. */
  readonly area = setPair();
  /** The points with no stone that counts. */
  readonly vacant = new PointSet();
  private readonly eyeSpace = setPair();
  private readonly open = new PointSet();
  private readonly first = new PointSet();
  private readonly second = new PointSet();

  /** Charges its work to some slices. */
  constructor(private readonly slices: Slices) {}

  /** Grows both areas a step at a time. A point that both reach at once is nobody's, and stops them both. */
  spread(): void {
    const { stones, open, first: blackGain, second: whiteGain, slices } = this;
    const black = this.area[BLACK].copy(stones[BLACK]);
    const white = this.area[WHITE].copy(stones[WHITE]);
    open.copy(this.vacant.allBut(black).drop(white));
    for (;;) {
      blackGain.around(black, open);
      whiteGain.around(white, open);
      if (!blackGain.meets(open) && !whiteGain.meets(open)) break;
      open.drop(blackGain).drop(whiteGain);
      black.add(blackGain).drop(whiteGain);
      white.add(whiteGain).drop(blackGain);
      slices.spent += Cost.spreadRound;
    }
    // An eye needs its own area all round it, and too few enemies on its diagonals to make it false.
    this.eyeSpace[BLACK].enclosedBy(black).keep(black).keep(this.vacant).drop(open.spoiltBy(stones[WHITE]));
    this.eyeSpace[WHITE].enclosedBy(white).keep(white).keep(this.vacant).drop(open.spoiltBy(stones[BLACK]));
    slices.spent += Cost.spread;
  }

  /** A side's half eyes in a region, up to `TWO_EYES`. */
  halfEyesIn(region: PointSet, side: Side): number {
    const { first: rest, second: eye } = this;
    let halves = 0;
    rest.copy(region).keep(this.eyeSpace[side]);
    for (let point = rest.first(); point >= 0 && halves < TWO_EYES; point = rest.drop(eye).first()) {
      this.slices.spent += Cost.eye + Cost.floodRound * eye.only(point).flood(rest);
      const size = eye.count();
      halves += size >= LIVING_SPACE ? TWO_EYES : size >= DIVISIBLE_SPACE ? ONE_EYE + 1 : ONE_EYE;
    }
    return halves < TWO_EYES ? halves : TWO_EYES;
  }
}
