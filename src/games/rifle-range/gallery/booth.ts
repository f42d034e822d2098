import type { GameContext } from "engine/game";
import { Colour } from "engine/palette";
import type { Tune } from "engine/sound";
import { RifleControls } from "../rifle-controls";
import { DRY_CLICK, RING_HITS, SHOT } from "../sounds";
import type { Ring } from "../target";
import { Coach } from "./coach";
import type { Figure } from "./figure";
import { ANSWERS } from "./looks";
import { Marquee } from "./marquee";
import type { Thief } from "./motions";
import { numberOf, sceneOf, setScene } from "./scenes";
import { HURRY_SECONDS, Scoreboard } from "./scoreboard";
import { GOAL_MET, HURRY, LAUGH, LETTER_NOTES, RICOCHET, SLOWING, STAR, THEFT, WHISTLE } from "./sounds";
import { STAGES } from "./stages";
import { HITS_PER_MULTIPLE, Turn, type TurnListener } from "./turn";
import { TurnView } from "./turn-view";
import { VerdictView } from "./verdict-view";

/** The last shot can be seen for this long before the verdict, whose stars then come one at a time. */
const LINGER_TICKS = 60;
const TICKS_PER_STAR = 22;

const BILL_Y = 124;
const BILL_HEIGHT = 88;

/** Who plays which stage. */
export interface Ticket {
  readonly stageIndex: number;
  readonly seed: number;
  /** What the player's earlier stages came to. */
  readonly scoreBefore: number;
  /** "Player 1" or "Player 2", when there are two. */
  readonly playerName?: string;
}

/** One turn on the screen, from its bill to its verdict. It joins the buttons, the rules, the views and the sounds. */
export class Booth implements TurnListener {
  readonly turn: Turn;
  /** The words that announce the stage, until the player starts it. */
  private bill: readonly string[] | undefined = undefined;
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
  private readonly marquee: Marquee;
  private verdict: VerdictView | undefined = undefined;

  /** Sets the scene. One player's first stage has no bill, and starts at once. */
  constructor(
    private readonly context: GameContext,
    readonly ticket: Ticket,
  ) {
    const { stageIndex, seed, scoreBefore, playerName } = ticket;
    const { stage, input } = context;
    const { name, hint, goal, seconds, acts } = STAGES[stageIndex];
    const scene = sceneOf(stageIndex);
    const place = `${playerName ?? scene.name}, stage ${numberOf(stageIndex)}`;
    this.turn = new Turn(STAGES[stageIndex], seed, this);
    this.controls = new RifleControls(input, this.turn.rifle, this.turn.bullet);
    setScene(stage, scene);
    this.scoreboard = new Scoreboard(stage, this.turn, `${place}: ${name}`, scoreBefore);
    this.view = new TurnView(stage, this.turn);
    this.coach = stageIndex === 0 ? new Coach(stage, this.turn) : undefined;
    this.marquee = new Marquee(stage, BILL_Y, BILL_HEIGHT);
    context.sound.setMusic(scene.tune);
    if (stageIndex > 0 || playerName) {
      const isBoss = acts.some(({ act }) => act === "boss");
      const task = isBoss ? `${goal.label} ${goal.count} times` : `${goal.count} ${goal.label}`;
      const heading = playerName ? [playerName, `Stage ${numberOf(stageIndex)}: ${name}`] : [name, place];
      this.bill = [...heading, hint, `Hit ${task} in ${seconds} seconds.`];
      context.setKeys("", "Start", "", "");
      input.waitForCalm(0);
    } else this.labelKeys();
  }

  /** Whether it is waiting for SHOOT, to start the turn or to leave it. */
  get isWaiting(): boolean {
    return this.bill !== undefined || this.verdict !== undefined;
  }

  /** Plays one tick. Returns true when the player has seen the verdict and wants to go on. */
  step(): boolean {
    const { input } = this.context;
    if (this.bill) {
      if (input.shoot.pressed || input.pointer.pressed) this.begin();
    } else if (!this.turn.isOver) this.play();
    else {
      this.windDown();
      if (this.ticksOver === LINGER_TICKS) {
        this.context.setKeys("", "Next", "", "");
        input.waitForCalm();
      }
      return this.ticksOver > LINGER_TICKS && (input.shoot.pressed || input.pointer.pressed);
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
      this.verdict = new VerdictView(stage, turn);
      if (!turn.isCleared) sound.play(LAUGH);
    } else if (age % TICKS_PER_STAR === 0 && this.starsCounted < turn.stars) {
      this.starsCounted++;
      sound.play(STAR);
    }
  }

  /** Shows the turn. */
  draw(): void {
    this.view.draw();
    this.scoreboard.draw();
    this.coach?.draw();
    this.marquee.say(this.bill);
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

  /** Takes down the bill. */
  private begin(): void {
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
