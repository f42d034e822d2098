import type { Game, GameContext, Outcome, Sound, Surface } from "rifle-range/engine";
import { divide, Ending, frozen } from "rifle-range/engine";
import { ART } from "./art";
import { Controls } from "./controls";
import { Effects } from "./effects";
import { WELL_BOTTOM, WELL_LEFT, WELL_WIDTH } from "./layout";
import { LINES_PER_LEVEL, Rules, type RulesListener } from "./rules";
import { CLEARS, HURRIED_MUSIC, MUSIC, OVERFLOW, SET_DOWN, SHIFT, SHIP_HORN, SLAM, TURN } from "./sounds";
import { drawGame } from "./view";
import { ROWS } from "./well";

/** The alarm starts when the stack is this many rows high, and stops only once it is down to the lower height. */
const ALARM_HEIGHT = 15;
const ALL_CLEAR_HEIGHT = 12;

/** Loading this many ships counts as a win. */
const WINNING_SHIPS = 5;

/** The wait from the last piece to the result. */
const ENDING_TICKS = 80;

/** What a clear of one to four lines is called. */
const CLEAR_NAMES: readonly string[] = frozen(["Single", "Double", "Triple!", "FULL LOAD!"]);

/** A game of Blocks: it joins the controls, the rules, the effects and the sounds. */
export class BlocksGame implements Game, RulesListener {
  outcome: Outcome | undefined = undefined;
  readonly rules: Rules;
  readonly effects: Effects;
  /** Whether the stack is dangerously high. */
  isAlarmed = false;
  private ending: Ending | undefined = undefined;
  private readonly controls: Controls;
  private readonly sound: Sound;

  /** Opens the harbour, on some level. */
  constructor(
    private readonly context: GameContext,
    firstLevel: number,
  ) {
    this.sound = context.sound;
    this.rules = new Rules(context.random, firstLevel, this);
    this.controls = new Controls(context.input, this.rules);
    this.effects = new Effects(context.stage);
    context.setKeys("Left", "Turn", "Right", "Drop");
    this.sound.setMusic(MUSIC);
  }

  /** The points so far. */
  get score(): number {
    return this.rules.score;
  }

  /** Plays one tick. */
  step(): void {
    const { rules, effects, ending } = this;
    effects.step(rules.lines);
    if (ending) {
      this.outcome = ending.step();
      effects.showLoss(rules.well, ending.age);
    } else this.controls.step();
  }

  draw(surface: Surface): void {
    drawGame(surface, this);
  }

  /** A finger that lands in the foot of the well is there to steer the piece, and not to press the key below. */
  picksAt(x: number, y: number): boolean {
    return x >= WELL_LEFT && x < WELL_LEFT + WELL_WIDTH && y < WELL_BOTTOM;
  }

  /** Raises or ends the alarm. */
  onEnter(): void {
    const height = ROWS - this.rules.well.top;
    this.isAlarmed = this.isAlarmed ? height > ALL_CLEAR_HEIGHT : height >= ALARM_HEIGHT;
    this.sound.setMusic(this.isAlarmed ? HURRIED_MUSIC : MUSIC);
  }

  /** Answers a shift. */
  onShift(): void {
    this.sound.play(SHIFT);
  }

  /** Answers a turn. */
  onTurn(): void {
    this.sound.play(TURN);
  }

  /** Answers a piece that has come to rest, and any rows that it filled. */
  onLock(wasDropped: boolean, points: number): void {
    const { fullCount: lines, piece } = this.rules;
    this.controls.letGoOfPiece(wasDropped);
    this.effects.showLock(piece, wasDropped);
    if (lines === 0) {
      this.sound.play(wasDropped ? SLAM : SET_DOWN);
      return;
    }
    this.sound.play(CLEARS[lines - 1]);
    this.effects.announce(CLEAR_NAMES[lines - 1], `+${points}`);
    this.effects.cheer();
  }

  /** Answers the stack coming down. */
  onCollapse(): void {
    this.sound.play(SET_DOWN);
  }

  /** Sees a full ship off. */
  onLevelUp(): void {
    this.sound.play(SHIP_HORN);
    this.effects.announce("Level up!", String(this.rules.level));
  }

  /** Decides the game. */
  onTopOut(): void {
    this.ending = new Ending(this.context, () => this.describeResult(), ENDING_TICKS);
    this.sound.play(OVERFLOW);
    this.effects.announce("No room left!", "");
  }

  /** The result. */
  private describeResult(): Outcome {
    const { score, lines, level, fullLoads } = this.rules;
    const ships = divide(lines, LINES_PER_LEVEL);
    const won = ships >= WINNING_SHIPS;
    return {
      headline: won ? "Harbour master!" : "The dock is full",
      won,
      picture: won ? ART.cover : ART.spillPicture,
      rankedScore: score,
      details: [
        `Lines: ${lines}, ending on level ${level}`,
        `Ships loaded: ${ships}`,
        `Four lines at once: ${fullLoads}`,
      ],
    };
  }
}
