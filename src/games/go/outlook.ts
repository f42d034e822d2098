import type { Match } from "./match";
import { PointSet } from "./point-set";

/** What a player needs to know of a position, found a step at a time: the legal moves, the chains and the ataris. */
export class Outlook {
  isDone = true;
  /** The points where the side to move may play, and the empty points where it may not. */
  readonly legal = new PointSet();
  readonly barred = new PointSet();
  /** The stones with one liberty. */
  readonly inAtari = new PointSet();
  /** The first stone of each chain. */
  readonly heads = new PointSet();
  private readonly unread = new PointSet();

  /** Looks at the positions of a match. */
  constructor(private readonly match: Match) {}

  /** Starts on the present position. `inAtari` is mended chain by chain, so that it does not flicker. */
  begin(): void {
    const { board, history } = this.match;
    const stones = this.heads.allBut(board.empty);
    // A move beside an empty point is not suicide, and one on a new point repeats nothing.
    this.unread.enclosedBy(stones).add(history.trodden).add(stones);
    this.inAtari.keep(stones);
    this.legal.copy(board.empty);
    this.barred.clear();
    this.heads.clear();
    this.isDone = false;
  }

  /** Looks at one chain, or at one doubtful point. */
  step(): void {
    const board = this.match.board;
    const point = this.unread.take();
    if (point < 0) this.isDone = true;
    else if (!board.empty.has(point)) {
      if (board.trace(point, board.ownerOf(point)) === 1) this.inAtari.add(board.chain);
      else this.inAtari.drop(board.chain);
      this.heads.flip(point);
      this.unread.drop(board.chain);
    } else if (this.match.refusalOf(point)) {
      this.legal.flip(point);
      this.barred.flip(point);
    }
  }
}
