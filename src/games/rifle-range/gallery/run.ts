import { beginSave, checkSave, openSave } from "engine/widgets/save-format";
import { STAGES } from "./stages";
import { STARS_PER_STAGE, type Turn } from "./turn";

/** Format 1 had no tries: it said only whether a player was out, and not whether a stage was half-played. */
const SAVE_FORMAT = 2;
const MOST_PLAYERS = 2;

/** The format, the seed, eleven bytes for each player, and whether a stage is half-played. */
export const SAVE_BYTES = 6 + 11 * MOST_PLAYERS;

export const TRIES_PER_RUN = 3;

/** What one player has done in the stages that are over. */
export class Player {
  score = 0;
  shots = 0;
  hits = 0;
  stars = 0;
  /** How many stages are cleared, which is also the index of the next. */
  cleared = 0;
  /** Once these are gone, the score, the shots and the hits are final. */
  tries = TRIES_PER_RUN;

  /** Makes a player. Only one of two has a name. */
  constructor(readonly name: string | undefined) {}

  /** Whether every stage is cleared. */
  get isChampion(): boolean {
    return this.cleared === STAGES.length;
  }

  /** How many turns have cleared a stage or spent a try. */
  get turnsTaken(): number {
    return this.cleared + TRIES_PER_RUN - this.tries;
  }
}

/** A way through the campaign, for one player or for two who take turns. */
export class Run {
  readonly players: readonly Player[];
  /** Whether the next player's turn has begun and not ended. Opening a save that says so costs that player a try. */
  isMidStage = false;

  /** Starts at the first stage. */
  constructor(
    private readonly seed: number,
    playerCount: number,
  ) {
    this.players = playerCount === 1 ? [new Player(undefined)] : [new Player("Player 1"), new Player("Player 2")];
  }

  /** Reads what `save` wrote. */
  static open(bytes: Uint8Array, playerCount: number): Run {
    return openSave(bytes, SAVE_FORMAT, (reader, format) => {
      const run = new Run(reader.int32(), playerCount);
      for (const player of run.players) {
        player.score = reader.int32();
        player.shots = reader.uint16();
        player.hits = reader.uint16();
        player.stars = reader.byte();
        player.cleared = reader.byte();
        if (format > 1) player.tries = reader.byte();
        else if (reader.byte() !== 0) player.tries = 0;
        checkSave(player.score >= 0 && player.hits <= player.shots && player.cleared <= STAGES.length);
        checkSave(player.stars <= STARS_PER_STAGE * player.cleared && player.tries <= TRIES_PER_RUN);
      }
      run.isMidStage = format > 1 && reader.byte() !== 0;
      checkSave(run.next !== undefined && !(run.isUnranked && (format === 1 || run.isMidStage)));
      return run;
    });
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

  /** Which of two has cleared more stages, or else scored more. There is nobody in a dead heat. */
  get leader(): Player | undefined {
    const [first, second] = this.players;
    const lead = first.cleared - second.cleared || first.score - second.score;
    return lead > 0 ? first : lead < 0 ? second : undefined;
  }

  /** The seed of a stage, which is the same for both players and for every try. */
  seedOf(stageIndex: number): number {
    return (this.seed + stageIndex) | 0;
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
    this.isMidStage = false;
  }

  /** Spends a try for the turn that a player left half-played. */
  forfeit(player: Player): void {
    player.tries--;
    this.isMidStage = false;
  }

  /** The run as bytes. */
  save(): Uint8Array {
    const writer = beginSave(SAVE_FORMAT).int32(this.seed);
    for (const { score, shots, hits, stars, cleared, tries } of this.players) {
      writer.int32(score).uint16(shots).uint16(hits);
      writer.byte(stars).byte(cleared).byte(tries);
    }
    return writer.byte(Number(this.isMidStage)).finish();
  }
}
