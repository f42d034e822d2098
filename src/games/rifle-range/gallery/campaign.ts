import type { Game, GameContext, Outcome } from "engine/game";
import { formatAccuracy } from "engine/text";
import { Ending } from "engine/widgets/ending";
import { ART } from "../art";
import { steersAt } from "../rifle-controls";
import { Booth } from "./booth";
import { Ceremony } from "./ceremony";
import { type Player, Run, STARS_PER_STAGE } from "./run";
import { numberOf } from "./scenes";
import { STAGES } from "./stages";

const ALL_STARS = STARS_PER_STAGE * STAGES.length;

/** The last verdict stays this long. A lost run then ends, and a won one has its ceremony. */
const VERDICT_TICKS = 300;
const VERDICT_SKIP_TICKS = 90;
const CEREMONY_TICKS = 1200;

/** Whether a player has cleared every stage. */
function isChampion(player: Player): boolean {
  return player.cleared === STAGES.length;
}

/** A run through the Gallery, for one player or for two in turn. */
export class Campaign implements Game {
  outcome: Outcome | undefined = undefined;
  revision = 0;
  readonly stars: number[] = STAGES.map(() => 0);
  readonly run: Run;
  booth: Booth;
  ceremony: Ceremony | undefined = undefined;
  private player: Player;
  private ending: Ending | undefined = undefined;

  /** Starts a run, or continues one from the start of its stage. */
  constructor(
    private readonly context: GameContext,
    playerCount: number,
  ) {
    this.run = context.saved ? Run.open(context.saved, playerCount) : new Run(context.random.next(), playerCount);
    this.player = this.run.next as Player;
    this.booth = this.openBooth();
  }

  /** The points of whoever is playing, with this stage's. */
  get score(): number {
    return this.booth.ticket.scoreBefore + this.booth.turn.score;
  }

  /** Plays one tick. */
  step(): void {
    const { booth, ending } = this;
    if (ending) {
      this.stepEnding(ending);
      return;
    }
    const wasOver = booth.turn.isOver;
    if (booth.step()) {
      this.player = this.run.next as Player;
      this.booth = this.openBooth();
    } else if (booth.turn.isOver && !wasOver) this.countTurn();
  }

  /** Shows the stage, or the ceremony. */
  draw(): void {
    (this.ceremony ?? this.booth).draw();
  }

  picksAt(x: number, y: number): boolean {
    return steersAt(x, y);
  }

  /** The run as it stood before this stage. */
  save(): Uint8Array {
    return this.run.save();
  }

  /** Sets out the player's next stage. */
  private openBooth(): Booth {
    const { run, player } = this;
    const playerName = run.players.length > 1 ? this.nameOf(player) : undefined;
    const ticket = {
      stageIndex: player.cleared,
      seed: run.seedOf(player.cleared),
      scoreBefore: player.score,
      playerName,
    };
    return new Booth(this.context, ticket);
  }

  /** Adds a turn to the run on the tick that ends it, and has the run stored or decided. */
  private countTurn(): void {
    const { context, run } = this;
    const { turn, ticket } = this.booth;
    run.add(this.player, turn);
    this.stars[ticket.stageIndex] = Math.max(this.stars[ticket.stageIndex], turn.stars);
    this.revision++;
    const describe = (): Outcome => (run.players.length > 1 ? this.describeContest() : this.describeRun());
    if (run.next) context.standStill();
    else if (!run.players.some(isChampion))
      this.ending = new Ending(context, describe, VERDICT_TICKS, VERDICT_SKIP_TICKS);
    else
      this.ending = new Ending(context, describe, VERDICT_TICKS + CEREMONY_TICKS, VERDICT_TICKS + VERDICT_SKIP_TICKS);
  }

  /** Shows the last verdict, and then any ceremony. */
  private stepEnding(ending: Ending): void {
    this.outcome = ending.step();
    if (this.outcome) return;
    if (ending.age < VERDICT_TICKS) this.booth.windDown();
    else if (this.ceremony) this.ceremony.step();
    else this.ceremony = new Ceremony(this.context, this.describeVictory());
  }

  /** What one of two players is called. */
  private nameOf(player: Player): string {
    return `Player ${this.run.players.indexOf(player) + 1}`;
  }

  /** The words of the ceremony. */
  private describeVictory(): string[] {
    const champions = this.run.players.filter(isChampion);
    const lines = champions.map((player) => {
      const name = this.run.players.length > 1 ? `${this.nameOf(player)}: ` : "";
      return `${name}${player.score} points, ${player.stars} of ${ALL_STARS} stars`;
    });
    if (champions.length > 1) return ["Champions!", "The cup is yours to share.", ...lines];
    return ["Champion!", "King Tusky gives up his crown,", "and the cup is yours.", ...lines];
  }

  /** The result for one player. */
  private describeRun(): Outcome {
    const { score, hits, shots, stars, cleared } = this.player;
    const won = isChampion(this.player);
    return {
      headline: won ? "Gallery champion!" : "The show is over",
      won,
      picture: won ? ART.gallery.championPicture : ART.missedPicture,
      rankedScore: score,
      details: [
        won ? `All ${STAGES.length} stages cleared` : `Out at ${numberOf(cleared)}, ${STAGES[cleared].name}`,
        formatAccuracy(hits, shots),
        `Stars: ${stars} of ${ALL_STARS}`,
      ],
    };
  }

  /** The result for two. Whoever cleared more stages wins, and then whoever scored more. */
  private describeContest(): Outcome {
    const { players } = this.run;
    const lead = players[0].cleared - players[1].cleared || players[0].score - players[1].score;
    return {
      headline: lead === 0 ? "A dead heat!" : `${this.nameOf(players[lead > 0 ? 0 : 1])} wins!`,
      won: true,
      picture: players.some(isChampion) ? ART.gallery.championPicture : ART.medalPicture,
      details: players.flatMap((player) => [
        `${this.nameOf(player)}: ${player.score} points`,
        `Stages cleared: ${player.cleared}, stars: ${player.stars}`,
      ]),
    };
  }
}
