import { Colour, type GameContext, type Input, Random, type SignWords, type Tune } from "rifle-range/engine";
import { RifleControls } from "../rifle-controls";
import { DRY_CLICK, RING_HITS, SHOT } from "../sounds";
import type { Ring } from "../target";
import { advise } from "./coach";
import { Effects } from "./effects";
import { BEATS_PER_TICK, type Figure } from "./figure";
import { LEVELS } from "./levels";
import { LOOKS } from "./looks";
import { castFigures, type Thief } from "./motions";
import type { Ticket } from "./rules";
import { type Scene, sceneOf } from "./scenes";
import { GOAL_MET, HURRY, LAUGH, LETTER_NOTES, RICOCHET, SLOWING, STAR, THEFT, WHISTLE } from "./sounds";
import { HITS_PER_MULTIPLE, HURRY_SECONDS, Turn, type TurnListener } from "./turn";
import { describeLevel, describeTask, describeVerdict } from "./words";

/** The last shot can be seen for this long before the verdict, whose stars then come one at a time. */
const LINGER_TICKS = 60;
const TICKS_PER_STAR = 22;

/** The sign that announces a level. */
export interface Bill {
  readonly task: string;
  /** These show the level off. They are not the turn's own, so the time spent reading changes none of its chances. */
  readonly figures: readonly Figure[];
}

/** Whether the player wants to leave a sign: by SHOOT, or by a finger anywhere on the scene. */
export function isMovingOn({ shoot, pointer }: Input): boolean {
  return shoot.pressed || pointer.pressed;
}

/** One turn on the screen: its bill, the shooting, and its verdict. It joins the controls, the rules and the effects. */
export class Booth implements TurnListener {
  readonly turn: Turn;
  readonly scene: Scene;
  readonly effects: Effects;
  /** The small print of the scoreboard, put together once. */
  readonly title: string;
  readonly goalHeading: string;
  /** It is up until the player starts the turn. */
  bill: Bill | undefined = undefined;
  /** What the coach says now. Only the first level has one. */
  advice: string | undefined = undefined;
  /** The words that end the turn, once they are up. */
  verdict: SignWords | undefined = undefined;
  /** How long the verdict has been up. It is below zero until then. */
  verdictAge = -LINGER_TICKS;
  starsCounted = 0;
  private lastSeconds = 0;
  /** What this tick's shot has scored, and hit. Dynamite adds to the points with each thing that it fells. */
  private shotPoints = 0;
  private shotFigure: Figure | undefined = undefined;
  private readonly controls: RifleControls;

  /** Sets out a level. */
  constructor(
    private readonly context: GameContext,
    readonly ticket: Ticket,
  ) {
    const level = LEVELS[ticket.levelIndex];
    this.turn = new Turn(level, ticket.seed, this);
    this.scene = sceneOf(ticket.levelIndex);
    this.effects = new Effects(context.stage);
    this.title = describeLevel(ticket).toUpperCase();
    this.goalHeading = level.goal.label.toUpperCase();
    this.controls = new RifleControls(context.input, this.turn.rifle, this.turn.bullet);
    context.sound.setMusic(this.scene.tune);
    if (ticket.startsAtOnce) this.begin();
    else {
      this.bill = { task: describeTask(ticket), figures: castFigures(level.acts, new Random(ticket.seed)) };
      context.setKeys("", "Start", "", "");
    }
  }

  /** Whether the turn has begun and is not over. */
  get isPlaying(): boolean {
    return this.bill === undefined && !this.turn.isOver;
  }

  /** Whether it is waiting for SHOOT, to start the turn or to leave it. */
  get isWaiting(): boolean {
    return this.bill !== undefined || this.verdict !== undefined;
  }

  /** Plays one tick. Returns true when the player has seen the verdict and wants to go on. */
  step(): boolean {
    const { context } = this;
    if (this.bill) this.showOff(this.bill);
    else if (!this.turn.isOver) this.play();
    else if (this.verdict && isMovingOn(context.input)) return true;
    else {
      this.windDown();
      if (this.verdictAge === 0) {
        context.setKeys("", "Next", "", "");
        context.input.waitForCalm();
      }
    }
    return false;
  }

  /** Plays one tick after the turn is over, and takes no presses: the last figures fall, and the verdict is given. */
  windDown(): void {
    const { turn } = this;
    const { sound } = this.context;
    const age = ++this.verdictAge;
    this.effects.step();
    if (age < 0) turn.step();
    else if (age === 0) {
      this.verdict = describeVerdict(turn, this.ticket);
      if (!turn.isCleared) sound.play(LAUGH);
    } else if (age % TICKS_PER_STAR === 0 && this.starsCounted < turn.stars) {
      this.starsCounted++;
      sound.play(STAR);
    }
  }

  onHit(figure: Figure, points: number, ring: Ring | undefined): void {
    const isBullseye = ring?.name === "bullseye";
    this.effects.showBurst(figure, isBullseye);
    // The thing that was shot speaks for whatever it takes with it.
    if (this.shotPoints === 0) {
      this.shotFigure = figure;
      this.context.sound.play(soundOf(figure, ring));
    }
    this.shotPoints += points;
    const { streak, multiplier } = this.turn;
    const hasRisen = streak === (multiplier - 1) * HITS_PER_MULTIPLE;
    const praise = hasRisen ? `Streak ×${multiplier}! ` : isBullseye ? "Bullseye " : "";
    const colour = hasRisen ? Colour.lime : isBullseye ? Colour.yellow : Colour.white;
    this.effects.showCaption(this.shotFigure ?? figure, `${praise}+${this.shotPoints}`, colour);
  }

  onMiss(figure: Figure | undefined): void {
    this.effects.showMiss(this.turn.bullet, figure);
    this.context.sound.play(figure ? LOOKS[figure.name].sound : RICOCHET);
  }

  onTheft(thief: Thief): void {
    this.effects.showCaption(thief, `Stole ${thief.loot}!`, Colour.pink);
    this.context.sound.play(THEFT);
  }

  onGoal(figure: Figure): void {
    if (this.turn.level.isFinale) this.effects.showDefeat(figure);
    this.context.sound.play(GOAL_MET);
  }

  /** Moves the bill's figures, until the player starts the turn. */
  private showOff({ figures }: Bill): void {
    for (let index = 0; index < figures.length; index++) figures[index].step(BEATS_PER_TICK);
    if (!isMovingOn(this.context.input)) return;
    this.context.sound.play(WHISTLE);
    this.begin();
  }

  /** Starts the shooting. The touch that did so must not fire as it lifts. */
  private begin(): void {
    this.bill = undefined;
    this.context.input.pointer.mute();
    this.guidePlayer();
  }

  /** Plays one tick of the turn itself. */
  private play(): void {
    const { turn, context } = this;
    if (this.controls.step()) this.shoot();
    // On release, because holding GO pauses, and that must not spend the slow motion.
    if (context.input.go.released) context.sound.play(turn.slowDown() ? SLOWING : DRY_CLICK);
    this.shotPoints = 0;
    turn.step();
    this.effects.step();
    const seconds = turn.secondsLeft;
    if (seconds !== this.lastSeconds && seconds <= HURRY_SECONDS) context.sound.play(seconds ? HURRY : WHISTLE);
    this.lastSeconds = seconds;
    if (turn.isOver) {
      this.advice = undefined;
      context.sound.setMusic(undefined);
      context.setKeys("", "", "", "");
    } else this.guidePlayer();
  }

  /** Fires, or clicks if the rifle cannot. */
  private shoot(): void {
    const hasFired = this.turn.shoot();
    this.context.sound.play(hasFired ? SHOT : DRY_CLICK);
    if (hasFired) this.effects.shooting.showShot(this.turn.bullet);
  }

  /** Labels the keys, with GO only while it can be used, and asks the coach. */
  private guidePlayer(): void {
    const { turn, context } = this;
    context.setKeys("Left", "Shoot", "Right", turn.hasSlow && !turn.slowTicksLeft ? "Slow" : "");
    if (this.ticket.levelIndex === 0) this.advice = advise(turn, context.input);
  }
}

/** The sound of a good hit. */
function soundOf({ name, place }: Figure, ring: Ring | undefined): Tune {
  if (ring) return RING_HITS[ring.name];
  return name === "letter" ? LETTER_NOTES[place] : LOOKS[name].sound;
}
