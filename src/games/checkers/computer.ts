import { frozen, type Random, Slices } from "rifle-range/engine";
import { DRAWING_OCCURRENCES, type Match } from "./match";
import type { Move } from "./position";
import { Search, UNBEATABLE, WIN } from "./search";
import { scoreOf, worthsFor } from "./worths";

/** How well the computer plays. */
export interface Strength {
  /** The most plies that it looks ahead, not counting jumps. */
  readonly depth: number;
  /** The most by which it overrates a move, in hundredths of a man. */
  readonly noise: number;
}

export const STRENGTHS = frozen({
  easy: { depth: 1, noise: 130 },
  medium: { depth: 3, noise: 14 },
  hard: { depth: 14, noise: 2 },
} as const);

/** Work is counted in hops searched. This many take about 16 ms on the device. */
const HOPS_PER_TICK = 37;

/** What starting on a move costs, in hops. */
const START_HOPS = 7;

/** After this many ticks it plays the best move so far. That is 2.5 s, which leaves room for slow ticks within 3. */
export const MAX_THINKING_TICKS = 150;

/** A deeper look begun later than this would hardly get past its first move. */
const LAST_DEEPENING_TICK = 100;

/** Going back to an earlier position costs the side that is ahead this much, and gains the other as much. */
const REPEAT_COST = 25;

/** A move that is being considered. */
interface Candidate {
  readonly move: Move;
  /** What is added to its value, or null until it is first looked at. */
  bias: number | null;
  /** It ends the game by repetition, so there is nothing to search. */
  isDraw: boolean;
}

/** One turn of the computer. It looks one ply further each time round its moves, a slice in each tick. */
export class Computer {
  /** The ticks that it has thought for. */
  ticks = 0;
  /** The best so far comes first. */
  private readonly candidates: Candidate[];
  private readonly search = new Search();
  private readonly slices = new Slices(HOPS_PER_TICK);
  private readonly worths: Int16Array;
  private readonly isAhead: boolean;
  private depth = 1;
  private index = 0;
  private best = -UNBEATABLE;

  /** Starts to think for the side to move, in a game that is not over. */
  constructor(
    private readonly match: Match,
    private readonly strength: Strength,
    private readonly random: Random,
  ) {
    this.candidates = match.position.moves().map((move) => ({ move, bias: null, isDraw: false }));
    random.shuffle(this.candidates);
    this.worths = worthsFor(match.position);
    this.isAhead = scoreOf(match.position, this.worths) > 0;
  }

  /** Thinks for one tick. Returns its move, or null if it needs longer. */
  think(): Move | null {
    const { candidates, search, slices } = this;
    let isDecided = candidates.length === 1;
    // Every slice is a full one, even after an overrun. The move that is found in the time depends on that.
    slices.reset();
    slices.open();
    while (slices.hasRoom && !isDecided) {
      const candidate = candidates[this.index];
      if (search.isDone) {
        this.startOn(candidate);
        slices.spent += START_HOPS;
      }
      slices.spent += search.run(HOPS_PER_TICK - slices.spent);
      if (search.isDone) isDecided = this.finishWith(candidate);
    }
    return ++this.ticks >= MAX_THINKING_TICKS || isDecided ? candidates[0].move : null;
  }

  /** Starts the search of a move. */
  private startOn(candidate: Candidate): void {
    const after = this.match.position.after(candidate.move);
    if (candidate.bias === null) {
      const earlier = this.match.occurrences(after);
      const forRepeating = earlier === 0 ? 0 : this.isAhead ? -REPEAT_COST : REPEAT_COST;
      candidate.isDraw = earlier + 1 >= DRAWING_OCCURRENCES;
      candidate.bias = this.random.below(this.strength.noise + 1) + forRepeating;
    }
    if (!candidate.isDraw) this.search.start(after, this.worths, this.depth - 1, this.best - candidate.bias);
  }

  /** Ranks a move whose search is done, and turns to the next. Returns true when there is no more to learn. */
  private finishWith(candidate: Candidate): boolean {
    const candidates = this.candidates;
    const value = candidate.isDraw ? 0 : this.search.value + (candidate.bias ?? 0);
    if (value > this.best) {
      this.best = value;
      candidates.splice(this.index, 1);
      candidates.unshift(candidate);
    }
    if (++this.index < candidates.length) return false;
    const isForeseen = Math.abs(this.best) > WIN >> 1;
    this.index = 0;
    this.best = -UNBEATABLE;
    return isForeseen || ++this.depth > this.strength.depth || this.ticks > LAST_DEEPENING_TICK;
  }
}
