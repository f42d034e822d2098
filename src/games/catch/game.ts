import {
  Cue,
  Ending,
  frozen,
  type Game,
  type GameContext,
  type Input,
  type Outcome,
  type PauseEntry,
  type SignWords,
  type Surface,
  TICKS_PER_SECOND,
  Timer,
} from "rifle-range/engine";
import { ART } from "./art";
import { BasketControls, ScreenButton } from "./controls";
import { Effects } from "./effects";
import type { Item } from "./item";
import { JOKES, type Joke, PARTS } from "./jokes";
import { EXIT_X, FIELD_HEIGHT, FIELD_WIDTH, START_X } from "./layout";
import { Rules, type RulesListener, WINNING_POINTS } from "./rules";
import { BONUS_CAUGHT, BONUS_MISSED, CATCHES, LAST_MISS, LEVEL_UP, MISS, MUSIC, START, WIN } from "./sounds";
import { drawGame } from "./view";

/** The punch line, or the last miss, has the screen to itself for this long. Presses meanwhile do nothing. */
export const LINGER_TICKS = (3 * TICKS_PER_SECOND) >> 1;

const READY: SignWords = frozen(["Ready?", "Catch everything that falls.", "Press Start."]);

/** A game of Catch: it joins the buttons, the rules, the view and the sounds. */
export class CatchGame implements Game, RulesListener {
  outcome: Outcome | undefined = undefined;
  readonly rules: Rules;
  readonly effects: Effects;
  readonly joke: Joke;
  /** The buttons on the screen. */
  readonly start: ScreenButton;
  readonly exit: ScreenButton;
  /** Whether a sign is up, and waits for Start: before the game, and after the win. */
  isWaiting = true;
  signWords: SignWords = READY;
  /** The most items caught in any earlier game. */
  readonly oldRecord: number;
  /** Runs while the punch line has the screen to itself. */
  private readonly linger = new Timer();
  private ending: Ending | undefined = undefined;
  private readonly input: Input;
  private readonly controls: BasketControls;

  /** Picks a joke, and waits for Start. */
  constructor(private readonly context: GameContext) {
    const { stage, input, random } = context;
    this.input = input;
    this.rules = new Rules(random, this);
    this.controls = new BasketControls(input, this.rules.basket);
    this.effects = new Effects(stage);
    this.joke = random.pick(JOKES);
    this.start = new ScreenButton(input.pointer, START_X);
    this.exit = new ScreenButton(input.pointer, EXIT_X);
    this.oldRecord = context.record;
    context.setKeys("Left", "Dash", "Right", "Start");
  }

  get score(): number {
    return this.rules.score;
  }

  /** The items caught so far. */
  get record(): number {
    return this.rules.caught;
  }

  get startButton(): "GO" | undefined {
    return this.isWaiting ? "GO" : undefined;
  }

  /** Whether Exit works, which it does but for the moments after a win or a loss. */
  get canExit(): boolean {
    return this.isWaiting || this.rules.phase === "playing";
  }

  step(): void {
    this.effects.step(this.rules);
    if (this.ending) this.outcome = this.ending.step();
    else if (!this.linger.isRunning) this.followInput();
    else if (this.linger.step()) this.offerToGoOn();
  }

  draw(surface: Surface): void {
    drawGame(surface, this);
  }

  /**
   * A finger under the field steers, whenever the basket can move. Start and Exit take one while a sign is up. In play,
   * one that lands on Exit was meant for the key below.
   */
  picksAt(x: number, y: number): boolean {
    if (x < FIELD_WIDTH) return this.rules.phase !== "won";
    return this.isWaiting && y >= FIELD_HEIGHT;
  }

  /** Offers Exit to those with no pointer. Unlike Quit, it lets the player sign the score and see the result. */
  pauseEntries(): PauseEntry[] {
    return [{ label: this.score > 0 ? "Exit and see result" : "Exit", run: () => this.leave() }];
  }

  onCatch(item: Item): void {
    this.context.sound.play(item.bonus ? BONUS_CAUGHT[item.bonus] : CATCHES[(this.rules.caught - 1) % CATCHES.length]);
    this.effects.showCatch(item);
  }

  onMiss(item: Item): void {
    this.context.sound.play(item.bonus ? BONUS_MISSED : this.rules.lives > 0 ? MISS : LAST_MISS);
    this.effects.showMiss(item);
  }

  onLevel(): void {
    this.context.sound.play(LEVEL_UP);
    this.effects.showLevelUp(this.rules.basket.x);
  }

  /** Plays, or answers the sign, and then sees to the buttons on the screen. */
  private followInput(): void {
    const { go, shoot, pointer } = this.input;
    if (!this.isWaiting) this.play();
    // On release, because holding GO pauses.
    else if (go.released) this.begin();
    else if (this.rules.phase === "ready") this.controls.step();
    else if (shoot.pressed) this.leave();
    if (!pointer.pressed && !pointer.released) return;
    if (this.start.isClicked(this.isWaiting)) this.begin();
    if (this.exit.isClicked(this.canExit)) this.leave();
  }

  /** Moves the basket and the items, and decides the game on a win or a loss. */
  private play(): void {
    const { rules, context } = this;
    this.controls.step();
    rules.step();
    if (rules.phase === "lost") this.ending = new Ending(context, () => this.describeResult(), LINGER_TICKS);
    else if (rules.phase === "won") {
      context.decide(this.describeResult());
      context.sound.setMusic(undefined);
      context.sound.play(WIN);
      context.setKeys("", "", "", "");
      this.linger.start(LINGER_TICKS);
    }
  }

  /** Starts the game, or goes on with it after a win. */
  private begin(): void {
    const { context } = this;
    this.isWaiting = false;
    this.rules.start();
    context.sound.play(START);
    context.sound.setMusic(MUSIC);
    context.setKeys("Left", "Dash", "Right", "");
  }

  /** Asks a winner whether to go on. One who is still tapping SHOOT to dash has not answered. */
  private offerToGoOn(): void {
    const { oldRecord } = this;
    const aim =
      this.rules.caught > oldRecord ? "Go on, and raise your record?" : `Go on, and beat ${oldRecord} caught?`;
    this.signWords = ["You win!", aim, "Start goes on. Exit ends."];
    this.isWaiting = true;
    this.context.setKeys("", "Exit", "", "Go on");
    this.input.waitForCalm(0);
  }

  /** Leaves the game. One with a score leaves by way of its result. */
  private leave(): void {
    if (this.score > 0) this.outcome = this.describeResult();
    else {
      this.context.sound.play(Cue.back);
      this.context.leave();
    }
  }

  /** How the game went. */
  private describeResult(): Outcome {
    const { hasWon, score, caught, level, lives } = this.rules;
    const details = [`Items caught: ${caught}`, `Level reached: ${level}`];
    if (!hasWon)
      details.push(
        `Picture: ${level - 1} of ${PARTS} parts`,
        `The punch line was ${WINNING_POINTS - score} points away.`,
      );
    return {
      headline: hasWon ? "What a catch!" : lives > 0 ? "Rain stopped play" : "Butterfingers!",
      won: hasWon,
      picture: hasWon ? ART.cover : ART.lostPicture,
      rankedScore: score,
      details,
    };
  }
}
