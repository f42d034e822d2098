import type { Game, GameContext, Outcome } from "engine/game";
import { divide } from "engine/maths";
import type { Sound } from "engine/sound";
import { ART } from "./art";
import { Controls } from "./controls";
import { HarbourView } from "./harbour-view";
import { LINES_PER_LEVEL } from "./levels";
import { Phase, Round, type RoundListener } from "./round";
import { SignsView } from "./signs-view";
import { CLEARS, HURRIED_MUSIC, MUSIC, OVERFLOW, SET_DOWN, SHIFT, SHIP_HORN, SLAM, TURN } from "./sounds";
import { ROWS } from "./well";
import { WellView } from "./well-view";

/** The alarm starts when the stack is this many rows high, and stops only once it is down to the lower height. */
const ALARM_HEIGHT = 15;
const ALL_CLEAR_HEIGHT = 12;

/** Loading this many ships counts as a win. */
const WINNING_SHIPS = 5;

/** A game of Blocks: it joins the controls, the rules, the views and the sounds. */
export class BlocksGame implements Game, RoundListener {
  outcome: Outcome | undefined = undefined;
  readonly round: Round;
  private readonly controls: Controls;
  private readonly wellView: WellView;
  private readonly harbour: HarbourView;
  private readonly signs: SignsView;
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
    this.harbour = new HarbourView(stage, this.round);
    this.wellView = new WellView(stage, this.round);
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
    this.controls.step();
    this.wellView.step();
    this.harbour.step();
    this.signs.step();
    if (this.round.phase === Phase.over) this.outcome = this.describeResult();
  }

  /** Shows the well, and then a sign or the harbour if the frame has time to spare. */
  draw(): void {
    if (!this.wellView.draw() && !this.signs.draw()) this.harbour.draw();
  }

  /** Shows a new piece, and raises or ends the alarm. */
  onEnter(): void {
    const harbour = this.harbour;
    const height = ROWS - this.round.well.top;
    harbour.isAlarmed = harbour.isAlarmed ? height > ALL_CLEAR_HEIGHT : height >= ALARM_HEIGHT;
    this.sound.setMusic(harbour.isAlarmed ? HURRIED_MUSIC : MUSIC);
    this.wellView.showNewPiece();
    this.signs.noteChange();
  }

  /** Answers a shift. */
  onShift(): void {
    this.sound.play(SHIFT);
    this.wellView.noteMove();
  }

  /** Answers a turn. */
  onTurn(): void {
    this.sound.play(TURN);
    this.wellView.noteMove();
  }

  /** Answers a piece that has come to rest, and any rows that it filled. */
  onLock(wasDropped: boolean, points: number): void {
    const lines = this.round.fullCount;
    this.wellView.showLock(wasDropped);
    if (lines === 0) {
      this.sound.play(wasDropped ? SLAM : SET_DOWN);
      return;
    }
    this.sound.play(CLEARS[lines - 1]);
    this.signs.announceClear(lines, points);
    this.harbour.cheer();
  }

  /** Brings the stack down. */
  onCollapse(): void {
    this.sound.play(SET_DOWN);
    this.wellView.noteCollapse();
  }

  /** Sees a full ship off. */
  onLevelUp(): void {
    this.sound.play(SHIP_HORN);
    this.signs.announce("Level up!", String(this.round.level));
  }

  /** Stops the music, and clears the key labels, for the end. */
  onTopOut(): void {
    this.sound.setMusic(undefined);
    this.sound.play(OVERFLOW);
    this.context.setKeys("", "", "", "");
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
