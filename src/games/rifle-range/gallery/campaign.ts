import type { Game, GameContext, Outcome } from "engine/game";
import { Ending } from "engine/widgets/ending";
import { steersAt } from "../rifle-controls";
import { Booth } from "./booth";
import { Ceremony } from "./ceremony";
import { Interval, Notice, Offer, Standings } from "./intervals";
import { describeForfeit, describeResult, describeVictory } from "./reports";
import { type Player, Run } from "./run";
import { STAGES } from "./stages";

/** The last board stays this long. A run that nobody has finished then ends, and any other has its ceremony. */
const VERDICT_TICKS = 300;
const VERDICT_SKIP_TICKS = 90;
const CEREMONY_TICKS = 1200;

/** A run through the Gallery, for one player or for two in turn. It decides which screen follows which. */
export class Campaign implements Game {
  outcome: Outcome | undefined = undefined;
  revision = 0;
  readonly stars: number[] = STAGES.map(() => 0);
  readonly run: Run;
  screen: Booth | Interval | Ceremony;
  /** Whose turn it is, or was last. */
  private player: Player;
  /** Whether opening the run cost a try that is still to be stored. */
  private hasForfeited: boolean;
  /** Whether the last try has just gone, and the player has yet to choose between going on and finishing. */
  private isOfferDue = false;
  private ending: Ending | undefined = undefined;

  /** Starts a run, or continues one from the start of its stage. */
  constructor(
    private readonly context: GameContext,
    playerCount: number,
  ) {
    const run = context.saved ? Run.open(context.saved, playerCount) : new Run(context.random.next(), playerCount);
    this.run = run;
    this.player = run.next as Player;
    this.hasForfeited = run.isMidStage;
    if (this.hasForfeited) {
      run.forfeit(this.player);
      this.screen = new Notice(context, this.player.cleared, describeForfeit(this.player));
    } else this.screen = run.isContest ? new Standings(context, run) : this.openBooth();
  }

  /** The points of whoever is playing, with those of a stage that is being played for them. */
  get score(): number {
    const { screen, player } = this;
    return player.score + (screen instanceof Booth && screen.isPlaying && player.tries > 0 ? screen.turn.score : 0);
  }

  /** A stage's points count only once it is over. */
  get earnedScore(): number {
    return this.player.score;
  }

  get progress(): string {
    const number = Math.min((this.run.next ?? this.player).cleared + 1, STAGES.length);
    return this.run.isUnranked ? `Stage ${number}, unranked` : `Stage ${number} of ${STAGES.length}`;
  }

  get isInMenu(): boolean {
    return this.screen instanceof Offer;
  }

  step(): void {
    const { screen, ending } = this;
    if (ending) this.stepEnding(ending);
    else if (this.hasForfeited) {
      this.hasForfeited = false;
      this.settle(true);
    } else if (screen instanceof Booth) this.stepBooth(screen);
    else if (screen instanceof Interval) this.stepInterval(screen);
  }

  draw(): void {
    this.screen.draw();
  }

  picksAt(x: number, y: number): boolean {
    return this.screen instanceof Booth && this.screen.isPlaying && steersAt(x, y);
  }

  save(): Uint8Array | undefined {
    return this.run.isFresh ? undefined : this.run.save();
  }

  /** Plays one tick of a turn. The run is stored as the turn begins and as it ends, so that no quitting undoes one. */
  private stepBooth(booth: Booth): void {
    const { run, player } = this;
    const wasPlaying = booth.isPlaying;
    if (booth.step()) this.moveOn();
    else if (wasPlaying && !booth.isPlaying) {
      const { turn, ticket } = booth;
      const hadTries = player.tries > 0;
      run.add(player, turn);
      this.stars[ticket.stageIndex] = Math.max(this.stars[ticket.stageIndex], turn.stars);
      this.settle(hadTries);
    } else if (!wasPlaying && booth.isPlaying && !run.isUnranked) {
      run.isMidStage = true;
      this.store();
    }
  }

  /** Waits for the player to leave a board. */
  private stepInterval(interval: Interval): void {
    if (interval instanceof Offer && interval.isDeclined) this.outcome = describeResult(this.run);
    else if (interval.step()) this.moveOn();
  }

  /** Shows the last board, and then any ceremony. */
  private stepEnding(ending: Ending): void {
    const { screen } = this;
    this.outcome = ending.step();
    if (this.outcome) return;
    if (screen instanceof Ceremony) screen.step();
    else if (ending.age >= VERDICT_TICKS) this.screen = new Ceremony(this.context, describeVictory(this.run));
    else if (screen instanceof Booth) screen.windDown();
  }

  /** Stores a turn that is over. It may have ended the run, or made a lone player's score final. */
  private settle(hadTries: boolean): void {
    const { context, run } = this;
    if (!run.next) {
      const ceremonyTicks = run.players.some((player) => player.isChampion) ? CEREMONY_TICKS : 0;
      const skipTicks = VERDICT_SKIP_TICKS + (ceremonyTicks ? VERDICT_TICKS : 0);
      this.ending = new Ending(context, () => describeResult(run), VERDICT_TICKS + ceremonyTicks, skipTicks);
      return;
    }
    if (hadTries && run.isUnranked) {
      context.decide(describeResult(run));
      context.goOnUnranked();
      this.isOfferDue = true;
    }
    this.store();
  }

  /** Has the run saved on this tick. */
  private store(): void {
    this.revision++;
    this.context.standStill();
  }

  /** Goes to what comes next: the offer to go on unranked, the standings of two, or a turn. */
  private moveOn(): void {
    const { context, run } = this;
    context.input.ignoreDoublePress();
    this.player = run.next as Player;
    if (this.isOfferDue) this.screen = new Offer(context, this.player);
    else if (run.isContest && !(this.screen instanceof Standings)) this.screen = new Standings(context, run);
    else this.screen = this.openBooth();
    this.isOfferDue = false;
  }

  /** Sets out the player's next stage. A lone player's very first one starts at once. */
  private openBooth(): Booth {
    const { run, player } = this;
    return new Booth(this.context, {
      stageIndex: player.cleared,
      seed: run.seedOf(player.cleared),
      scoreBefore: run.isUnranked ? 0 : player.score,
      startsAtOnce: run.isFresh && !run.isContest,
      tries: run.isUnranked ? undefined : player.tries,
      playerName: player.name,
    });
  }
}
