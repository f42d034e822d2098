import {
  fit,
  formatAccuracy,
  type Game,
  type GameContext,
  type Input,
  type Outcome,
  type PauseEntry,
  type SignWords,
  type Surface,
} from "rifle-range/engine";
import { ART } from "./art";
import { Effects } from "./effects";
import { Match } from "./match";
import { RifleControls, steersAt } from "./rifle-controls";
import { MAX_VARMITS, Rules, type RulesListener } from "./rules";
import { DRY_CLICK, QUALIFIED, RING_HITS, SHOT, TARGET_AWAY, TRAIL_TUNE, VARMIT_HIT } from "./sounds";
import type { Ring } from "./target";
import type { Varmit } from "./varmit";
import { AUTHOR_WIDTH, drawGame } from "./view";

/** Reaching this round earns the rosette. */
const ROSETTE_ROUND = 4;

/** A game of Classic or Match: it joins the buttons, the rules, the view and the sounds. */
export class RifleRangeGame implements Game, RulesListener {
  outcome: Outcome | undefined = undefined;
  readonly rules: Rules;
  /** The contest, in Match. */
  readonly match: Match | undefined;
  readonly effects: Effects;
  /** The words that open a round of Match. They are made as the round changes, and not on every frame. */
  roundSign: SignWords = [""];
  /** The author's name, shortened to fit. */
  readonly author: string;
  /** The longest run of bullseyes before this game. */
  readonly oldRecord: number;
  private readonly input: Input;
  private readonly controls: RifleControls;

  /** Opens the range. */
  constructor(private readonly context: GameContext) {
    this.input = context.input;
    this.rules = new Rules(context.random, this);
    this.controls = new RifleControls(context.input, this.rules.rifle, this.rules.bullet);
    this.match = context.mode === "match" ? new Match(this.rules) : undefined;
    this.effects = new Effects(context.stage);
    this.author = fit(context.stage, context.author, AUTHOR_WIDTH, "tiny");
    this.oldRecord = context.record;
    if (this.match) this.announceRound(this.match);
    context.setKeys("LEFT", "SHOOT", "RIGHT", "GO");
    context.sound.setMusic(TRAIL_TUNE);
  }

  /** The points so far. */
  get score(): number {
    return this.rules.score;
  }

  /** The longest run of bullseyes. */
  get record(): number {
    return this.rules.longestRun;
  }

  get startButton(): "GO" | undefined {
    return this.match && !this.match.hasRoundBegun ? "GO" : undefined;
  }

  step(): void {
    if (this.controls.step()) this.pullTrigger();
    // On release, because holding GO pauses, and that must not spend a target.
    if (this.input.go.released) this.launchTarget();
    this.rules.step();
    this.effects.shooting.kick.step();
    if (this.match) this.followMatch(this.match);
  }

  draw(surface: Surface): void {
    drawGame(surface, this);
  }

  picksAt(x: number, y: number): boolean {
    return steersAt(x, y);
  }

  /** Offers another varmit in Classic, and the other mode. */
  pauseEntries(): PauseEntry[] {
    const { rules, context } = this;
    if (this.match !== undefined) return [{ label: "Change to Classic", run: () => context.restart("classic") }];
    const entries = [{ label: "Change to Match", run: () => context.restart("match") }];
    if (rules.varmits.length < MAX_VARMITS) entries.unshift({ label: "Add a varmit", run: () => rules.addVarmit() });
    return entries;
  }

  /** Answers a hit on the target. */
  onTargetHit(ring: Ring): void {
    this.context.sound.play(RING_HITS[ring.name]);
    this.effects.showTargetHit(ring, this.rules.bullet.x);
  }

  /** Classic has no end, so its record is stored between targets. */
  onTargetGone(): void {
    if (this.match === undefined) this.context.standStill();
  }

  /** Answers a hit on a varmit. */
  onVarmitHit(varmit: Varmit): void {
    this.context.sound.play(VARMIT_HIT);
    this.effects.showVarmitHit(varmit);
  }

  /** Fires. A finger starts a round of Match that is waiting instead, since it has no GO under it. */
  private pullTrigger(): void {
    if (this.match && !this.match.hasRoundBegun && !this.input.shoot.pressed) this.launchTarget();
    else this.shoot();
  }

  /** Fires, or clicks if the rifle cannot. */
  private shoot(): void {
    const hasFired = (this.match ?? this.rules).shoot();
    this.context.sound.play(hasFired ? SHOT : DRY_CLICK);
    if (hasFired) this.effects.shooting.showShot(this.rules.bullet);
  }

  /** Sends a target across, or clicks if one is crossing or the Match has none left. */
  private launchTarget(): void {
    this.context.sound.play((this.match ?? this.rules).launchTarget() ? TARGET_AWAY : DRY_CLICK);
  }

  /** Writes the sign for the round that is about to begin. */
  private announceRound({ round, qualifyingScore }: Match): void {
    this.roundSign = [`Round ${round}`, `Score ${qualifyingScore}. Press GO.`];
  }

  /** Starts a new round, or ends the game. */
  private followMatch(match: Match): void {
    if (match.step()) {
      this.announceRound(match);
      this.context.sound.play(QUALIFIED);
      this.context.standStill();
      this.controls.cancelShot();
      this.input.waitForCalm(0);
    } else if (match.isLost) this.outcome = this.describeResult(match);
  }

  /** The result of a Match. */
  private describeResult({ round, roundScore, qualifyingScore }: Match): Outcome {
    const { score, shots, hits, bullseyes, longestRun } = this.rules;
    const won = round >= ROSETTE_ROUND;
    return {
      headline: won ? "Fine shooting!" : "Match over",
      won,
      picture: won ? ART.medalPicture : ART.missedPicture,
      rankedScore: score,
      details: [
        `Round ${round}: scored ${roundScore}, needed ${qualifyingScore}`,
        formatAccuracy(hits, shots),
        `Bullseyes: ${bullseyes}`,
        `Most in a row in this game: ${longestRun}`,
      ],
    };
  }
}
