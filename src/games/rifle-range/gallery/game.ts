import { Ending, type Game, type GameContext, type Outcome, type Surface } from "rifle-range/engine";
import { steersAt } from "../rifle-controls";
import { Board, Ceremony, Offer, Standings } from "./boards";
import { Booth } from "./booth";
import { LEVELS } from "./levels";
import { type Player, Rules } from "./rules";
import { openRun, saveRun } from "./save";
import { drawGame } from "./view";
import { describeForfeit, describeResult, describeVictory } from "./words";

/** The last board stays this long. A run that nobody has finished then ends, and any other has its ceremony. */
const VERDICT_TICKS = 300;
const VERDICT_SKIP_TICKS = 90;
const CEREMONY_TICKS = 1200;

/**
 * A run through the Gallery, for one player or for two in turn. It decides which screen follows which, and when the
 * run is stored. Each turn is played in a `Booth`, which is the place to read next.
 */
export class GalleryGame implements Game {
  outcome: Outcome | undefined = undefined;
  revision = 0;
  readonly stars: number[] = LEVELS.map(() => 0);
  readonly rules: Rules;
  screen: Booth | Board | Ceremony;
  /** Whose turn it is, or was last. */
  private player: Player;
  /** Whether opening the run cost a try that is still to be stored. */
  private hasForfeited: boolean;
  /** Whether the last try has just gone, and the player has yet to choose between going on and finishing. */
  private isOfferDue = false;
  private ending: Ending | undefined = undefined;

  /** Starts a run, or continues one from the start of its level. */
  constructor(
    private readonly context: GameContext,
    playerCount: number,
  ) {
    const rules = context.saved ? openRun(context.saved, playerCount) : new Rules(context.random.next(), playerCount);
    this.rules = rules;
    this.player = rules.next as Player;
    this.hasForfeited = rules.isMidTurn;
    if (this.hasForfeited) {
      rules.forfeit(this.player);
      this.screen = new Board(context, this.player, describeForfeit(this.player));
    } else this.screen = rules.isContest ? new Standings(context, this.player, rules) : this.openBooth();
  }

  /** The points of whoever is playing, with those of a turn that is being played for them. */
  get score(): number {
    const { screen, player } = this;
    return player.score + (screen instanceof Booth && screen.isPlaying && player.tries > 0 ? screen.turn.score : 0);
  }

  /** A turn's points count only once it is over. */
  get earnedScore(): number {
    return this.savedPlayer.score;
  }

  get progress(): string {
    const number = Math.min(this.savedPlayer.cleared + 1, LEVELS.length);
    return this.rules.isUnranked ? `Stage ${number}, unranked` : `Stage ${number} of ${LEVELS.length}`;
  }

  get isInMenu(): boolean {
    return this.screen instanceof Offer;
  }

  get startButton(): "SHOOT" | undefined {
    return this.screen.isWaiting ? "SHOOT" : undefined;
  }

  /** The player whom a continued run would start with, and whose level and score therefore describe it. */
  private get savedPlayer(): Player {
    return this.rules.next ?? this.player;
  }

  step(): void {
    const { screen, ending } = this;
    if (ending) this.stepEnding(ending);
    else if (this.hasForfeited) {
      this.hasForfeited = false;
      this.settle(true);
    } else if (screen instanceof Booth) this.stepBooth(screen);
    else if (screen instanceof Board) this.stepBoard(screen);
  }

  draw(surface: Surface): void {
    drawGame(surface, this);
  }

  picksAt(x: number, y: number): boolean {
    return !this.screen.isWaiting && steersAt(x, y);
  }

  save(): Uint8Array | undefined {
    return this.rules.isFresh ? undefined : saveRun(this.rules);
  }

  /** Plays one tick of a turn. The run is stored as the turn begins and as it ends, so that no quitting undoes one. */
  private stepBooth(booth: Booth): void {
    const { rules, player } = this;
    const wasPlaying = booth.isPlaying;
    if (booth.step()) this.moveOn();
    else if (wasPlaying && !booth.isPlaying) {
      const { turn, ticket } = booth;
      const hadTries = player.tries > 0;
      rules.add(player, turn);
      this.stars[ticket.levelIndex] = Math.max(this.stars[ticket.levelIndex], turn.stars);
      this.settle(hadTries);
    } else if (!wasPlaying && booth.isPlaying && !rules.isUnranked) {
      rules.isMidTurn = true;
      this.store();
    }
  }

  /** Waits for the player to leave a board. */
  private stepBoard(board: Board): void {
    if (board instanceof Offer && board.isDeclined) this.outcome = describeResult(this.rules);
    else if (board.step()) this.moveOn();
  }

  /** Shows the last board, and then any ceremony. */
  private stepEnding(ending: Ending): void {
    const { screen } = this;
    this.outcome = ending.step();
    if (this.outcome) return;
    if (screen instanceof Ceremony) screen.step();
    else if (ending.age >= VERDICT_TICKS) this.screen = new Ceremony(this.context, describeVictory(this.rules));
    else if (screen instanceof Booth) screen.windDown();
  }

  /** Stores a turn that is over. It may have ended the run, or made a lone player's score final. */
  private settle(hadTries: boolean): void {
    const { context, rules } = this;
    if (!rules.next) {
      const ceremonyTicks = rules.players.some((player) => player.isChampion) ? CEREMONY_TICKS : 0;
      const skipTicks = VERDICT_SKIP_TICKS + (ceremonyTicks ? VERDICT_TICKS : 0);
      this.ending = new Ending(context, () => describeResult(rules), VERDICT_TICKS + ceremonyTicks, skipTicks);
      return;
    }
    if (hadTries && rules.isUnranked) {
      context.decide(describeResult(rules));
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
    const { context, rules, screen } = this;
    context.input.ignoreDoublePress();
    this.player = rules.next as Player;
    if (this.isOfferDue) this.screen = new Offer(context, this.player);
    else if (rules.isContest && !(screen instanceof Standings))
      this.screen = new Standings(context, this.player, rules);
    else this.screen = this.openBooth();
    this.isOfferDue = false;
  }

  /** Sets out the player's next level. A lone player's very first one starts at once. */
  private openBooth(): Booth {
    const { rules, player } = this;
    return new Booth(this.context, {
      levelIndex: player.cleared,
      seed: rules.seedOf(player.cleared),
      scoreBefore: rules.isUnranked ? 0 : player.score,
      startsAtOnce: rules.isFresh && !rules.isContest,
      tries: rules.isUnranked ? undefined : player.tries,
      playerName: player.name,
    });
  }
}
