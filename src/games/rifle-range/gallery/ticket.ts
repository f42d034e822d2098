/** Who plays which stage, and what is at stake. */
export interface Ticket {
  readonly stageIndex: number;
  readonly seed: number;
  /** What the player's earlier stages came to. */
  readonly scoreBefore: number;
  /** Whether it does without a bill. */
  readonly startsAtOnce: boolean;
  /** The player's tries before this turn. There are none to count in practice, or in a run that goes on unranked. */
  readonly tries?: number;
  /** "Player 1" or "Player 2", when there are two. */
  readonly playerName?: string;
}
