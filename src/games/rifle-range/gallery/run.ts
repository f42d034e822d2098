import { beginSave, checkSave, openSave } from "engine/widgets/save-format";
import { STAGES } from "./stages";
import type { Turn } from "./turn";

const SAVE_FORMAT = 1;
const MOST_PLAYERS = 2;
export const STARS_PER_STAGE = 3;

/** The format, the seed, and eleven bytes for each player. */
export const SAVE_BYTES = 5 + 11 * MOST_PLAYERS;

/** What one player has done in the stages that are over. */
export class Player {
  score = 0;
  shots = 0;
  hits = 0;
  stars = 0;
  /** How many stages are cleared, which is also the index of the next. */
  cleared = 0;
  isOut = false;

  /** Whether there is a stage still to play. */
  get isPlaying(): boolean {
    return !this.isOut && this.cleared < STAGES.length;
  }
}

/** A way through the campaign, for one player or for two who take turns. It changes only between stages. */
export class Run {
  readonly players: readonly Player[];

  /** Starts at the first stage. */
  constructor(
    private readonly seed: number,
    playerCount: number,
  ) {
    this.players = Array.from({ length: playerCount }, () => new Player());
  }

  /** Reads what `save` wrote. */
  static open(bytes: Uint8Array, playerCount: number): Run {
    return openSave(bytes, SAVE_FORMAT, (reader) => {
      const run = new Run(reader.int32(), playerCount);
      for (const player of run.players) {
        player.score = reader.int32();
        player.shots = reader.uint16();
        player.hits = reader.uint16();
        player.stars = reader.byte();
        player.cleared = reader.byte();
        player.isOut = reader.byte() !== 0;
        checkSave(player.score >= 0 && player.hits <= player.shots && player.cleared <= STAGES.length);
        checkSave(player.stars <= STARS_PER_STAGE * player.cleared);
      }
      checkSave(run.next !== undefined);
      return run;
    });
  }

  /** Whose turn it is: whoever is furthest behind. There is nobody once the run is over. */
  get next(): Player | undefined {
    let next: Player | undefined;
    for (const player of this.players) if (player.isPlaying && (!next || player.cleared < next.cleared)) next = player;
    return next;
  }

  /** The seed of a stage, which is the same for both players. */
  seedOf(stageIndex: number): number {
    return (this.seed + stageIndex) | 0;
  }

  /** Adds a finished turn to its player's totals. A stage that is not cleared puts the player out. */
  add(player: Player, { score, shots, hits, stars, isCleared }: Turn): void {
    player.score += score;
    player.shots += shots;
    player.hits += hits;
    player.stars += stars;
    if (isCleared) player.cleared++;
    else player.isOut = true;
  }

  /** The run as bytes. */
  save(): Uint8Array {
    const writer = beginSave(SAVE_FORMAT).int32(this.seed);
    for (const { score, shots, hits, stars, cleared, isOut } of this.players) {
      writer.int32(score).uint16(shots).uint16(hits);
      writer.byte(stars).byte(cleared).byte(Number(isOut));
    }
    return writer.finish();
  }
}
