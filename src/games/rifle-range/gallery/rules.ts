import { LEVELS } from "./levels";
import type { Turn } from "./turn";

export const TRIES_PER_RUN = 3;

/** Who plays which level, and what is at stake. */
export interface Ticket {
  readonly levelIndex: number;
  readonly seed: number;
  /** What the player's earlier levels came to. */
  readonly scoreBefore: number;
  /** Whether it does without a bill. */
  readonly startsAtOnce: boolean;
  /** The player's tries before this turn. There are none to count in practice, or in a run that goes on unranked. */
  readonly tries?: number;
  /** "Player 1" or "Player 2", when there are two. */
  readonly playerName?: string;
}

/** What one player has done in the levels that are over. */
export class Player {
  score = 0;
  shots = 0;
  hits = 0;
  stars = 0;
  /** How many levels are cleared, which is also the index of the next. */
  cleared = 0;
  /** Once these are gone, the score, the shots and the hits are final. */
  tries = TRIES_PER_RUN;

  /** Makes a player. Only one of two has a name. */
  constructor(readonly name: string | undefined) {}

  /** Whether every level is cleared. */
  get isChampion(): boolean {
    return this.cleared === LEVELS.length;
  }

  /** How many turns have cleared a level or spent a try. */
  get turnsTaken(): number {
    return this.cleared + TRIES_PER_RUN - this.tries;
  }
}

/** The rules of a run: a way through the levels, for one player or for two who take turns. `Turn` has those of a level. */
export class Rules {
  readonly players: readonly Player[];
  /** Whether the next player's turn has begun and not ended. Opening a save that says so costs that player a try. */
  isMidTurn = false;

  /** Starts at the first level. */
  constructor(
    readonly seed: number,
    playerCount: number,
  ) {
    this.players = playerCount === 1 ? [new Player(undefined)] : [new Player("Player 1"), new Player("Player 2")];
  }

  /** Whether two are playing. */
  get isContest(): boolean {
    return this.players.length > 1;
  }

  /** Whether no turn has ended yet, so that there is nothing to lose by starting again. */
  get isFresh(): boolean {
    return this.players[0].turnsTaken === 0;
  }

  /** Whether a lone player's tries are gone. Such a player may go on to the ending, but one of two is out. */
  get isUnranked(): boolean {
    return !this.isContest && this.players[0].tries === 0;
  }

  /** Whose turn it is: whoever has had fewer. There is nobody once the run is over. */
  get next(): Player | undefined {
    let next: Player | undefined;
    for (const player of this.players) {
      if (player.isChampion || (this.isContest && player.tries === 0)) continue;
      if (!next || player.turnsTaken < next.turnsTaken) next = player;
    }
    return next;
  }

  /** Which of two has cleared more levels, or else scored more. There is nobody in a dead heat. */
  get leader(): Player | undefined {
    const [first, second] = this.players;
    const lead = first.cleared - second.cleared || first.score - second.score;
    return lead > 0 ? first : lead < 0 ? second : undefined;
  }

  /** The seed of a level, which is the same for both players and for every try. */
  seedOf(levelIndex: number): number {
    return (this.seed + levelIndex) | 0;
  }

  /**
   * Counts a turn that is over. A failed one spends a try, and its points count only if that was the last, so that
   * nothing is gained by failing on purpose.
   */
  add(player: Player, { score, shots, hits, stars, isCleared }: Turn): void {
    if (isCleared ? player.tries > 0 : player.tries === 1) {
      player.score += score;
      player.shots += shots;
      player.hits += hits;
    }
    player.stars += stars;
    if (isCleared) player.cleared++;
    else if (player.tries > 0) player.tries--;
    this.isMidTurn = false;
  }

  /** Spends a try for the turn that a player left half-played. */
  forfeit(player: Player): void {
    player.tries--;
    this.isMidTurn = false;
  }
}
