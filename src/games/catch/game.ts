import { TICKS_PER_SECOND } from "engine/clock";
import { BACK_CUE } from "engine/cues";
import type { Game, GameContext, Outcome, PauseEntry } from "engine/game";
import type { Input } from "engine/input";
import { ART } from "./art";
import { BottomBar } from "./bottom-bar";
import { Downpour, type DownpourListener, WINNING_POINTS } from "./downpour";
import { FieldView } from "./field-view";
import type { Item } from "./item";
import { JOKES } from "./jokes";
import { MysteryPicture, PARTS } from "./mystery-picture";
import { Sign } from "./sign";
import { BONUS_CAUGHT, BONUS_MISSED, CATCHES, LAST_MISS, LEVEL_UP, MISS, MUSIC, START, WIN } from "./sounds";
import { Steering } from "./steering";

/** The punch line, or the last miss, has the screen to itself for this long. Presses meanwhile do nothing. */
export const LINGER_TICKS = (3 * TICKS_PER_SECOND) >> 1;

/** A game of Catch: it joins the buttons, the rules, the view and the sounds. */
export class CatchGame implements Game, DownpourListener {
  outcome: Outcome | undefined = undefined;
  readonly downpour: Downpour;
  readonly picture: MysteryPicture;
  readonly sign: Sign;
  private readonly input: Input;
  private readonly steering: Steering;
  private readonly view: FieldView;
  private readonly bar: BottomBar;
  private lingerTicksLeft = 0;

  /** Sets the scene, and waits for Start. */
  constructor(private readonly context: GameContext) {
    const { stage, input, random } = context;
    this.input = input;
    this.downpour = new Downpour(random, this);
    this.steering = new Steering(input, this.downpour.basket);
    this.view = new FieldView(stage, this.downpour);
    this.picture = new MysteryPicture(stage, random.pick(JOKES));
    this.bar = new BottomBar(stage, context.record);
    this.sign = new Sign(stage);
    this.showCounts();
    this.sign.say("Ready?", ["Catch everything that falls.", "Press Start."]);
    context.setKeys("Left", "Dash", "Right", "Start");
  }

  /** The points so far. */
  get score(): number {
    return this.downpour.score;
  }

  /** The items caught so far. */
  get record(): number {
    return this.downpour.caught;
  }

  /** Plays one tick. */
  step(): void {
    // Exit in the pause menu has already described the result, which one more tick could make untrue.
    if (this.outcome) return;
    const { downpour, input } = this;
    this.view.step();
    if (this.picture.isSliding) this.picture.step();
    if (this.lingerTicksLeft > 0) {
      if (--this.lingerTicksLeft === 0) this.endLingering();
      return;
    }
    if (downpour.phase === "playing") this.play();
    // On release, because holding GO pauses.
    else if (input.go.released) this.start();
    else if (downpour.phase === "ready") this.steering.step();
    else if (input.shoot.pressed) this.exit();
    const pointer = input.pointer;
    if (pointer.pressed || pointer.released) {
      if (this.bar.start.isClickedBy(pointer)) this.start();
      if (this.bar.exit.isClickedBy(pointer)) this.exit();
    }
  }

  /** Shows the field. */
  draw(): void {
    this.view.draw();
  }

  /** Offers Exit to those with no pointer. */
  pauseEntries(): PauseEntry[] {
    return [{ label: this.score > 0 ? "Exit and keep score" : "Exit", run: () => this.exit() }];
  }

  /** Answers an item landing in the basket. */
  onCatch(item: Item): void {
    const sound = item.bonus ? BONUS_CAUGHT[item.bonus] : CATCHES[(this.downpour.caught - 1) % CATCHES.length];
    this.context.sound.play(sound);
    this.view.showCatch(item);
    this.showCounts();
  }

  /** Answers an item hitting the ground. */
  onMiss(item: Item): void {
    this.context.sound.play(item.bonus ? BONUS_MISSED : this.downpour.lives > 0 ? MISS : LAST_MISS);
    this.view.showMiss(item);
    this.showCounts();
  }

  /** Answers a new level. */
  onLevel(): void {
    this.context.sound.play(LEVEL_UP);
    this.view.showLevelUp();
    this.picture.uncoverNext();
  }

  /** Moves the basket and the items, and notices a win or a loss. */
  private play(): void {
    const { downpour, context } = this;
    this.steering.step();
    downpour.step();
    if (downpour.phase === "playing") return;
    this.lingerTicksLeft = LINGER_TICKS;
    context.sound.setMusic(undefined);
    context.setKeys("", "", "", "");
    this.bar.exit.enable(false);
    if (downpour.phase === "lost") return;
    context.sound.play(WIN);
    this.picture.uncoverNext();
  }

  /** Starts the downpour, or goes on with it after a win. */
  private start(): void {
    const { sound } = this.context;
    this.downpour.start();
    this.sign.show(false);
    this.bar.start.enable(false);
    sound.play(START);
    sound.setMusic(MUSIC);
    this.context.setKeys("Left", "Dash", "Right", "");
  }

  /** Ends a lost game, or offers a winner the chance to go on. */
  private endLingering(): void {
    const { downpour, context } = this;
    if (downpour.phase === "lost") {
      this.outcome = this.describeResult();
      return;
    }
    const isAhead = downpour.caught > context.record;
    const aim = isAhead ? "Go on, and raise your record?" : `Go on, and beat ${context.record} caught?`;
    this.sign.say("You win!", [aim, "Start goes on. Exit ends."]);
    this.bar.start.enable(true);
    this.bar.exit.enable(true);
    context.setKeys("", "Exit", "", "Go on");
    this.input.mute();
  }

  /** Leaves the game. One with a score leaves by way of its result, so that the score counts. */
  private exit(): void {
    if (this.score > 0) this.outcome = this.describeResult();
    else {
      this.context.sound.play(BACK_CUE);
      this.context.leave();
    }
  }

  /** Brings the bottom bar up to date. */
  private showCounts(): void {
    this.bar.show(this.downpour.lives, this.downpour.caught);
  }

  /** How the game went. */
  private describeResult(): Outcome {
    const { hasWon, score, caught, level, lives } = this.downpour;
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
