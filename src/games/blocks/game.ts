import { frozen } from "engine/frozen";
import type { Game, GameContext, Outcome } from "engine/game";
import { divide } from "engine/maths";
import type { Sound } from "engine/sound";
import { Ending } from "engine/widgets/ending";
import { Flipbook } from "engine/widgets/flipbook";
import { ART } from "./art";
import { Controls } from "./controls";
import { HarbourView } from "./harbour-view";
import { CELL, ROW_ZERO_Y, WELL_BOTTOM, WELL_LEFT, WELL_WIDTH } from "./layout";
import { LINES_PER_LEVEL } from "./levels";
import { Round, type RoundListener } from "./round";
import { SignsView } from "./signs-view";
import { CLEARS, HURRIED_MUSIC, MUSIC, OVERFLOW, SET_DOWN, SHIFT, SHIP_HORN, SLAM, TURN } from "./sounds";
import { ROWS } from "./well";
import { WellView } from "./well-view";

/** The alarm starts when the stack is this many rows high, and stops only once it is down to the lower height. */
const ALARM_HEIGHT = 15;
const ALL_CLEAR_HEIGHT = 12;

/** Loading this many ships counts as a win. */
const WINNING_SHIPS = 5;

/** The wait from the last piece to the result. */
const ENDING_TICKS = 80;

/** What a clear of one to four lines is called. */
const CLEAR_NAMES: readonly string[] = frozen(["Single", "Double", "Triple!", "FULL LOAD!"]);

/** A game of Blocks: it joins the controls, the rules, the views and the sounds. */
export class BlocksGame implements Game, RoundListener {
  outcome: Outcome | undefined = undefined;
  readonly round: Round;
  private ending: Ending | undefined = undefined;
  private isAlarmed = false;
  private readonly controls: Controls;
  private readonly wellView: WellView;
  private readonly harbour: HarbourView;
  private readonly signs: SignsView;
  private readonly dust: Flipbook;
  private readonly sound: Sound;

  /** Opens the harbour, on some level. */
  constructor(
    private readonly context: GameContext,
    firstLevel: number,
  ) {
    const stage = context.stage;
    this.sound = context.sound;
    this.round = new Round(context.random, firstLevel, this);
    this.controls = new Controls(context.input, this.round);
    stage.setBackground(undefined);
    this.wellView = new WellView(stage, this.round);
    this.harbour = new HarbourView(stage, this.round);
    this.dust = new Flipbook(stage, ART.dust, 4);
    this.signs = new SignsView(stage, this.round);
    context.setKeys("Left", "Turn", "Right", "Drop");
    this.sound.setMusic(MUSIC);
  }

  /** The points so far. */
  get score(): number {
    return this.round.score;
  }

  /** Plays one tick. */
  step(): void {
    this.wellView.step();
    this.harbour.step();
    this.signs.step();
    if (this.ending) this.outcome = this.ending.step();
    else this.controls.step();
  }

  /** Shows the harbour, the signs and the well. */
  draw(): void {
    this.harbour.draw(this.isAlarmed);
    this.signs.draw();
    // Last, so that the stage merges new crates with the piece that shines over them.
    this.wellView.draw(this.ending?.age ?? 0);
  }

  /** A finger that lands in the foot of the well is there to steer the piece, and not to press the key below. */
  picksAt(x: number, y: number): boolean {
    return x >= WELL_LEFT && x < WELL_LEFT + WELL_WIDTH && y < WELL_BOTTOM;
  }

  /** Raises or ends the alarm. */
  onEnter(): void {
    const height = ROWS - this.round.well.top;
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
    const { fullCount: lines, piece } = this.round;
    this.controls.letGoOfPiece(wasDropped);
    this.wellView.flash();
    if (wasDropped) {
      const { left, top, width, height } = piece.shape;
      const middleX = WELL_LEFT + (piece.x + left) * CELL + ((width * CELL) >> 1);
      this.dust.play(middleX, ROW_ZERO_Y + (piece.y + top + height) * CELL - (CELL >> 1));
    }
    if (lines === 0) {
      this.sound.play(wasDropped ? SLAM : SET_DOWN);
      return;
    }
    this.sound.play(CLEARS[lines - 1]);
    this.signs.announce(CLEAR_NAMES[lines - 1], `+${points}`);
    this.harbour.cheer();
  }

  /** Answers the stack coming down. */
  onCollapse(): void {
    this.sound.play(SET_DOWN);
  }

  /** Sees a full ship off. */
  onLevelUp(): void {
    this.sound.play(SHIP_HORN);
    this.signs.announce("Level up!", String(this.round.level));
  }

  /** Decides the game. */
  onTopOut(): void {
    this.ending = new Ending(this.context, () => this.describeResult(), ENDING_TICKS);
    this.sound.play(OVERFLOW);
    this.signs.announce("No room left!", "");
  }

  /** The result. */
  private describeResult(): Outcome {
    const { score, lines, level, fullLoads } = this.round;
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
