import { TICKS_PER_SECOND } from "engine/clock";
import { BACK_CUE } from "engine/cues";
import { frozen } from "engine/frozen";
import type { Game, GameContext, Outcome, PauseEntry } from "engine/game";
import type { Input } from "engine/input";
import { Colour } from "engine/palette";
import { Ending } from "engine/widgets/ending";
import { Sign } from "engine/widgets/sign";
import { ART } from "./art";
import { BasketControls } from "./basket-controls";
import { BottomBar } from "./bottom-bar";
import { FIELD_HEIGHT, FIELD_WIDTH } from "./field";
import { FieldView } from "./field-view";
import type { Item } from "./item";
import { JOKES } from "./jokes";
import { MysteryPicture, PARTS } from "./mystery-picture";
import { Rules, type RulesListener, WINNING_POINTS } from "./rules";
import { BONUS_CAUGHT, BONUS_MISSED, CATCHES, LAST_MISS, LEVEL_UP, MISS, MUSIC, START, WIN } from "./sounds";

/** The punch line, or the last miss, has the screen to itself for this long. Presses meanwhile do nothing. */
export const LINGER_TICKS = (3 * TICKS_PER_SECOND) >> 1;

export const SIGN_BOARD = frozen({ width: 204, fill: Colour.ink, edge: Colour.violet });
const SIGN_Y = 66;

/** A game of Catch: it joins the buttons, the rules, the view and the sounds. */
export class CatchGame implements Game, RulesListener {
  outcome: Outcome | undefined = undefined;
  readonly rules: Rules;
  /** Whether a sign is up, and waits for Start: before the game, and after the win. */
  isWaiting = true;
  /** While the punch line has the screen to itself. */
  private lingerTicksLeft = 0;
  private ending: Ending | undefined = undefined;
  private readonly input: Input;
  private readonly controls: BasketControls;
  private readonly view: FieldView;
  readonly picture: MysteryPicture;
  private readonly bar: BottomBar;
  private readonly sign: Sign;
  private readonly challenge: string;

  /** Sets the scene, and waits for Start. */
  constructor(private readonly context: GameContext) {
    const { stage, input, random } = context;
    this.input = input;
    this.rules = new Rules(random, this);
    this.controls = new BasketControls(input, this.rules.basket);
    this.view = new FieldView(stage, this.rules);
    this.picture = new MysteryPicture(stage, random.pick(JOKES));
    this.bar = new BottomBar(context);
    this.sign = new Sign(stage, SIGN_BOARD, FIELD_WIDTH >> 1, SIGN_Y);
    this.challenge = `Go on, and beat ${context.record} caught?`;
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

  step(): void {
    this.view.step();
    this.picture.step(this.rules);
    if (this.ending) this.outcome = this.ending.step();
    else if (this.lingerTicksLeft === 0) this.followInput();
    else if (--this.lingerTicksLeft === 0) this.offerToGoOn();
  }

  draw(): void {
    const { rules, sign, isWaiting } = this;
    this.view.draw();
    this.picture.draw();
    this.bar.draw(rules, isWaiting, this.canExit);
    if (!isWaiting) sign.hide();
    else if (rules.phase === "ready") sign.say("Ready?", "Catch everything that falls.", "Press Start.");
    else {
      const aim = rules.caught > this.context.record ? "Go on, and raise your record?" : this.challenge;
      sign.say("You win!", aim, "Start goes on. Exit ends.");
    }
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
    return [{ label: this.score > 0 ? "Exit and see result" : "Exit", run: () => this.exit() }];
  }

  onCatch(item: Item): void {
    this.context.sound.play(item.bonus ? BONUS_CAUGHT[item.bonus] : CATCHES[(this.rules.caught - 1) % CATCHES.length]);
    this.view.showCatch(item);
  }

  onMiss(item: Item): void {
    this.context.sound.play(item.bonus ? BONUS_MISSED : this.rules.lives > 0 ? MISS : LAST_MISS);
    this.view.showMiss(item);
  }

  onLevel(): void {
    this.context.sound.play(LEVEL_UP);
    this.view.showLevelUp();
  }

  /** Whether Exit works, which it does but for the moments after a win or a loss. */
  private get canExit(): boolean {
    return this.isWaiting || this.rules.phase === "playing";
  }

  /** Plays, or answers the sign, and then sees to the buttons on the screen. */
  private followInput(): void {
    const { go, shoot, pointer } = this.input;
    if (!this.isWaiting) this.play();
    // On release, because holding GO pauses.
    else if (go.released) this.start();
    else if (this.rules.phase === "ready") this.controls.step();
    else if (shoot.pressed) this.exit();
    if (!pointer.pressed && !pointer.released) return;
    if (this.bar.start.isClicked(this.isWaiting)) this.start();
    if (this.bar.exit.isClicked(this.canExit)) this.exit();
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
      this.lingerTicksLeft = LINGER_TICKS;
    }
  }

  /** Starts the game, or goes on with it after a win. */
  private start(): void {
    const { context } = this;
    this.isWaiting = false;
    this.rules.start();
    context.sound.play(START);
    context.sound.setMusic(MUSIC);
    context.setKeys("Left", "Dash", "Right", "");
  }

  /** Asks a winner whether to go on. One who is still tapping SHOOT to dash has not answered. */
  private offerToGoOn(): void {
    this.isWaiting = true;
    this.context.setKeys("", "Exit", "", "Go on");
    this.input.waitForCalm(0);
  }

  /** Leaves the game. One with a score leaves by way of its result. */
  private exit(): void {
    if (this.score > 0) this.outcome = this.describeResult();
    else {
      this.context.sound.play(BACK_CUE);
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
