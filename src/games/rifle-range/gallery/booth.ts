import type { GameContext } from "engine/game";
import { Colour } from "engine/palette";
import type { Tune } from "engine/sound";
import { RifleControls } from "../rifle-controls";
import { DRY_CLICK, RING_HITS, SHOT } from "../sounds";
import type { Ring } from "../target";
import { Bill } from "./bill";
import { Coach } from "./coach";
import type { Figure } from "./figure";
import { isMovingOn } from "./intervals";
import { ANSWERS } from "./looks";
import type { Thief } from "./motions";
import { sceneOf, setScene } from "./scenes";
import { HURRY_SECONDS, Scoreboard } from "./scoreboard";
import { GOAL_MET, HURRY, LAUGH, LETTER_NOTES, RICOCHET, SLOWING, STAR, THEFT, WHISTLE } from "./sounds";
import { STAGES } from "./stages";
import type { Ticket } from "./ticket";
import { HITS_PER_MULTIPLE, Turn, type TurnListener } from "./turn";
import { TurnView } from "./turn-view";
import { VerdictView } from "./verdict-view";

/** The last shot can be seen for this long before the verdict, whose stars then come one at a time. */
const LINGER_TICKS = 60;
const TICKS_PER_STAR = 22;

/** One turn on the screen, from its bill to its verdict. It joins the buttons, the rules, the views and the sounds. */
export class Booth implements TurnListener {
  readonly turn: Turn;
  /** What announces the stage, until the player starts it. */
  bill: Bill | undefined = undefined;
  private ticksOver = 0;
  private starsCounted = 0;
  private lastSeconds = 0;
  /** What this tick's shot has scored, and hit. Dynamite adds to the points with each thing that it fells. */
  private shotPoints = 0;
  private shotFigure: Figure | undefined = undefined;
  private readonly controls: RifleControls;
  private readonly view: TurnView;
  private readonly scoreboard: Scoreboard;
  private readonly coach: Coach | undefined;
  private verdict: VerdictView | undefined = undefined;

  /** Sets the scene. */
  constructor(
    private readonly context: GameContext,
    readonly ticket: Ticket,
  ) {
    const { stageIndex, seed, playerName } = ticket;
    const { stage, input } = context;
    const scene = sceneOf(stageIndex);
    this.turn = new Turn(STAGES[stageIndex], seed, this);
    this.controls = new RifleControls(input, this.turn.rifle, this.turn.bullet);
    setScene(stage, scene);
    this.scoreboard = new Scoreboard(stage, this.turn, ticket);
    this.view = new TurnView(stage, this.turn);
    this.coach = stageIndex === 0 ? new Coach(stage, this.turn, input) : undefined;
    context.sound.setMusic(scene.tune);
    if (ticket.startsAtOnce) this.labelKeys();
    else {
      this.bill = new Bill(stage, STAGES[stageIndex], seed, playerName);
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
    const { input } = this.context;
    if (this.bill) {
      this.bill.step();
      if (isMovingOn(input)) this.begin();
    } else if (!this.turn.isOver) this.play();
    else {
      this.windDown();
      if (this.ticksOver === LINGER_TICKS) {
        this.context.setKeys("", "Next", "", "");
        input.waitForCalm();
      }
      return this.ticksOver > LINGER_TICKS && isMovingOn(input);
    }
    return false;
  }

  /** Plays one tick after the turn is over, and takes no presses: the last figures fall, and the verdict is given. */
  windDown(): void {
    const { turn } = this;
    const { sound, stage } = this.context;
    const age = ++this.ticksOver - LINGER_TICKS;
    if (age < 0) turn.step();
    else if (age === 0) {
      this.verdict = new VerdictView(stage, turn, this.ticket);
      if (!turn.isCleared) sound.play(LAUGH);
    } else if (age % TICKS_PER_STAR === 0 && this.starsCounted < turn.stars) {
      this.starsCounted++;
      sound.play(STAR);
    }
  }

  /** Shows the turn. */
  draw(): void {
    this.view.draw((this.bill ?? this.turn).figures);
    this.scoreboard.draw();
    this.coach?.draw(this.isPlaying);
    this.verdict?.draw(this.ticksOver - LINGER_TICKS, this.starsCounted);
  }

  onHit(figure: Figure, points: number, ring: Ring | undefined): void {
    const isBullseye = ring?.name === "bullseye";
    this.view.showBurst(figure, isBullseye);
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
    this.view.showCaption(this.shotFigure ?? figure, `${praise}+${this.shotPoints}`, colour);
  }

  onMiss(figure: Figure | undefined): void {
    this.view.showMiss(figure);
    this.context.sound.play(figure ? ANSWERS[figure.name].sound : RICOCHET);
  }

  onTheft(thief: Thief): void {
    this.view.showCaption(thief, `Stole ${thief.loot}!`, Colour.pink);
    this.context.sound.play(THEFT);
  }

  onGoal(figure: Figure): void {
    if (this.turn.stage.isFinale) this.view.showDefeat(figure);
    this.context.sound.play(GOAL_MET);
  }

  /** Takes down the bill. The touch that did so must not fire as it lifts. */
  private begin(): void {
    this.context.input.pointer.mute();
    this.context.input.ignoreDoublePress();
    this.bill?.hide();
    this.bill = undefined;
    this.context.sound.play(WHISTLE);
    this.labelKeys();
  }

  /** Plays one tick of the turn itself. */
  private play(): void {
    const { turn, context } = this;
    this.followInput();
    this.shotPoints = 0;
    turn.step();
    const seconds = turn.secondsLeft;
    if (seconds !== this.lastSeconds && seconds <= HURRY_SECONDS) context.sound.play(seconds ? HURRY : WHISTLE);
    this.lastSeconds = seconds;
    if (turn.isOver) {
      context.sound.setMusic(undefined);
      context.setKeys("", "", "", "");
    } else this.labelKeys();
  }

  /** Moves the rifle, fires, or slows the stage down. */
  private followInput(): void {
    const { turn } = this;
    const { input, sound } = this.context;
    if (this.controls.step()) {
      const hasFired = turn.shoot();
      sound.play(hasFired ? SHOT : DRY_CLICK);
      if (hasFired) this.view.rifle.showShot();
    }
    // On release, because holding GO pauses, and that must not spend the slow motion.
    if (input.go.released) sound.play(turn.slowDown() ? SLOWING : DRY_CLICK);
  }

  /** Names GO only while it can be used. */
  private labelKeys(): void {
    const { hasSlow, slowTicksLeft } = this.turn;
    this.context.setKeys("Left", "Shoot", "Right", hasSlow && !slowTicksLeft ? "Slow" : "");
  }
}

/** The sound of a good hit. */
function soundOf({ name, place }: Figure, ring: Ring | undefined): Tune {
  if (ring) return RING_HITS[ring.name];
  return name === "letter" ? LETTER_NOTES[place] : ANSWERS[name].sound;
}
