import type { Slices } from "rifle-range/engine";
import { Cost } from "./costs";
import { BLACK, opponentOf, type Side, WHITE } from "./point";
import { PointSet, setPair } from "./point-set";

/** The stones on the board, and the rule of capture. It knows nothing of turns or of earlier positions. */
export class Board {
  readonly stones = setPair();
  /** The chain that was last traced or played, and its liberties. */
  readonly chain = new PointSet();
  readonly liberties = new PointSet();
  readonly empty = new PointSet().allBut(this.chain);
  /** The stones that the last move took. */
  readonly captured = new PointSet();
  private readonly touched = new PointSet();

  /** Makes an empty board, which charges its work to some slices. */
  constructor(private readonly slices: Slices) {}

  /** Takes on another board's position. */
  copy(other: Board): this {
    this.stones[BLACK].copy(other.stones[BLACK]);
    this.stones[WHITE].copy(other.stones[WHITE]);
    this.empty.copy(other.empty);
    return this;
  }

  /** Whether another board has the same position. */
  equals(other: Board): boolean {
    return this.empty.equals(other.empty) && this.stones[BLACK].equals(other.stones[BLACK]);
  }

  /** Whose stone stands on a point that is not empty. */
  ownerOf(point: number): Side {
    return this.stones[BLACK].has(point) ? BLACK : WHITE;
  }

  /** Finds the `chain` through one of a side's stones and its `liberties`, and returns how many those are. */
  trace(point: number, side: Side): number {
    const chain = this.chain;
    this.slices.spent += Cost.chain + Cost.floodRound * chain.only(point).flood(this.stones[side]);
    return this.liberties.around(chain, this.empty).count();
  }

  /**
   * Puts a stone on an empty point, takes what it captures, and returns the liberties of its chain.
   * None means suicide, and the board is then as it was.
   */
  play(point: number, side: Side): number {
    const { stones, chain, empty, captured, touched } = this;
    const enemy = opponentOf(side);
    this.slices.spent += Cost.move;
    this.flip(point, side);
    captured.clear();
    touched.around(touched.only(point), stones[enemy]);
    for (let stone = touched.first(); stone >= 0; stone = touched.drop(chain).first()) {
      if (this.trace(stone, enemy) > 0) continue;
      captured.add(chain);
      stones[enemy].drop(chain);
      empty.add(chain);
    }
    const liberties = this.trace(point, side);
    if (liberties === 0) this.flip(point, side);
    return liberties;
  }

  /** Puts down or lifts one stone, with no captures. */
  flip(point: number, side: Side): void {
    this.stones[side].flip(point);
    this.empty.flip(point);
  }

  /** Puts back a chain that has just been captured. It is exactly the hole round any one of its points. */
  restore(point: number, side: Side): void {
    const chain = this.chain;
    this.slices.spent += Cost.chain + Cost.floodRound * chain.only(point).flood(this.empty);
    this.stones[side].add(chain);
    this.empty.drop(chain);
  }
}
