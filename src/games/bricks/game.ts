import {
  Ending,
  type Game,
  type GameContext,
  type Input,
  type Outcome,
  type Sound,
  Steering,
  type Surface,
} from "rifle-range/engine";
import { ART } from "./art";
import { Effects } from "./effects";
import { SCOREBOARD_X } from "./layout";
import { CLASSIC_PLANS, PLANS } from "./plans";
import { CLEARED_TICKS, DROPPED_TICKS, type Phase, Rules, type RulesListener } from "./rules";
import {
  BOUNCE,
  BREAKS,
  CLANG,
  CLEARED,
  CRACK,
  DROPPED,
  NEW_WALL,
  PADDLE_HIT,
  SERVE,
  SHRINK,
  SPEED_UP,
} from "./sounds";
import { drawGame } from "./view";

/** A game of Bricks: it joins the buttons, the rules, the view and the sounds. */
export class BricksGame implements Game, RulesListener {
  outcome: Outcome | undefined = undefined;
  readonly rules: Rules;
  readonly effects: Effects;
  /** Which wall this is, and of how many, as the scoreboard writes it. */
  progress = "";
  private readonly input: Input;
  private readonly sound: Sound;
  private readonly steering: Steering;
  private ending: Ending | undefined = undefined;
  private readonly isPractice: boolean;

  /** Puts up the first wall. */
  constructor(private readonly context: GameContext) {
    this.input = context.input;
    this.sound = context.sound;
    this.steering = new Steering(context.input, "hover");
    this.isPractice = context.mode === "practice";
    this.rules = new Rules(context.mode === "classic" ? CLASSIC_PLANS : PLANS, context.random, this);
    this.effects = new Effects(context.stage, this.rules.court.ball, this.rules.court.paddle);
    this.onNewWall();
    this.onPhase(this.rules.phase);
  }

  get score(): number {
    return this.rules.court.score;
  }

  /** The ticks played so far. */
  get ticks(): number {
    return this.context.stage.ticks;
  }

  /** In Practice, Enter is still needed for the next wall. */
  get startButton(): "SHOOT" | undefined {
    return this.rules.phase === "serving" && !this.isPractice ? "SHOOT" : undefined;
  }

  step(): void {
    if (this.ending) this.outcome = this.ending.step();
    else {
      if (this.input.isActive) this.followInput();
      if (this.steering.isPointing) this.rules.court.paddle.chase(this.input.pointer.steerX);
      this.rules.step();
    }
    this.effects.step();
  }

  draw(surface: Surface): void {
    drawGame(surface, this);
  }

  /** A finger on the crew steers. Only GO, which is beside the field, reaches above its label. */
  picksAt(x: number): boolean {
    return x < SCOREBOARD_X;
  }

  onBounce(): void {
    this.sound.play(BOUNCE);
    this.effects.showSpark();
  }

  onPaddleHit(): void {
    this.sound.play(PADDLE_HIT);
    this.effects.showBrace();
  }

  onSteelHit(): void {
    this.sound.play(CLANG);
    this.effects.showSpark();
  }

  onBrickCracked(): void {
    this.sound.play(CRACK);
  }

  onBrickBroken(cell: number, brick: number): void {
    this.sound.play(BREAKS[brick]);
    this.effects.showBreak(cell, brick);
  }

  onSpeedUp(): void {
    this.sound.play(SPEED_UP);
  }

  onShrink(): void {
    this.sound.play(SHRINK);
    this.effects.showSpark();
    this.effects.showBrace();
  }

  onNewWall(): void {
    this.progress = `${this.rules.level + 1}/${this.rules.plans.length}`;
    this.sound.play(NEW_WALL);
  }

  onPhase(phase: Phase): void {
    const isServing = phase === "serving";
    this.context.setKeys("Left", isServing ? "Serve" : "", "Right", isServing && this.isPractice ? "Next" : "");
    if (phase === "playing") this.sound.play(SERVE);
    else if (!isServing) this.rest(phase === "cleared");
  }

  /** Answers the fall of a wall or of a ball: the game is decided, or else play stands still. */
  private rest(isCleared: boolean): void {
    const ticks = isCleared ? CLEARED_TICKS : DROPPED_TICKS;
    if (this.rules.isOver) this.ending = new Ending(this.context, () => this.describeResult(isCleared), ticks);
    else this.context.standStill();
    this.sound.play(isCleared ? CLEARED : DROPPED);
    if (!isCleared) this.effects.showDust();
  }

  /** Moves the paddle, serves, or skips a wall. */
  private followInput(): void {
    const { shoot, go, pointer } = this.input;
    const { rules, steering } = this;
    steering.step();
    if (steering.direction) rules.court.paddle.steer(steering.direction, steering.heldTicks);
    if (shoot.pressed || pointer.pressed) rules.serve();
    // On release, because holding GO pauses, and that must not change the wall.
    if (go.released && this.isPractice) rules.skipWall();
  }

  /** The result of the game. */
  private describeResult(won: boolean): Outcome {
    const { level, plans, ballsLeft, court } = this.rules;
    return {
      headline: won ? "Site cleared!" : "Out of balls",
      won,
      picture: won ? ART.cover : ART.teaBreak,
      rankedScore: this.isPractice ? undefined : court.score,
      details: [
        won ? `Balls left: ${ballsLeft}` : `Wall ${level + 1} of ${plans.length}: ${court.plan.name}`,
        `Bricks broken: ${court.bricksBroken}`,
        `Longest rally: ${court.longestRally}`,
        ...(this.isPractice ? [`Points: ${court.score}`] : []),
      ],
    };
  }
}
