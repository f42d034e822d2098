import { divide, Flipbook, NO_TILE, type Picture, type Stage, Timer } from "rifle-range/engine";
import { ART } from "./art";
import { centreX, centreY } from "./layout";
import { BLACK, type Side } from "./point";
import { Tile } from "./tiles";

/** Captured stones lie dazed, and then burst in two frames. */
const DAZED_TICKS = 14;
const BURST_FRAME_TICKS = 5;
const CAPTURE_TICKS = DAZED_TICKS + 2 * BURST_FRAME_TICKS;

/** The master reacts to a capture for this long, and glances each way for this long (a power of two) as he thinks. */
const REACTION_TICKS = 70;
const GLANCE_TICKS = 32;

/** What is only for show. The game starts each effect as something happens, the view draws it, and no rule reads it. */
export class Effects {
  readonly landing: Flipbook;
  private readonly capture = new Timer();
  private captiveSide: Side = BLACK;
  private readonly reaction = new Timer();
  private reactionFace: Picture = ART.face.pleased;

  /** Makes them, with none playing. */
  constructor(private readonly stage: Stage) {
    this.landing = new Flipbook(stage, ART.burst, BURST_FRAME_TICKS);
  }

  /** What the stones that were just captured look like now, or `NO_TILE` once they have gone. */
  get captiveTile(): number {
    const { isRunning, age } = this.capture;
    if (!isRunning) return NO_TILE;
    return age < DAZED_TICKS ? Tile.dead + this.captiveSide : Tile.burst + divide(age - DAZED_TICKS, BURST_FRAME_TICKS);
  }

  /** The master's face, or null for the calm one that the scene has. */
  faceOf(isThinking: boolean): Picture | null {
    if (this.reaction.isRunning) return this.reactionFace;
    return isThinking ? ART.face.thinking[this.stage.ticks & GLANCE_TICKS ? 1 : 0] : null;
  }

  /** Shows a stone landing. Any captives of the move before it vanish at once. */
  showLanding(point: number): void {
    this.landing.play(centreX(point), centreY(point));
    this.capture.stop();
  }

  /** Shows a side's stones being taken, and the master's reaction. He enjoys every capture but of his own stones. */
  showCapture(captiveSide: Side, areMasters: boolean): void {
    this.captiveSide = captiveSide;
    this.capture.start(CAPTURE_TICKS);
    this.reactionFace = areMasters ? ART.face.shocked : ART.face.pleased;
    this.reaction.start(REACTION_TICKS);
  }

  /** Moves on one tick. Returns true if `captiveTile` has changed. */
  step(): boolean {
    this.reaction.step();
    if (!this.capture.isRunning) return false;
    const before = this.captiveTile;
    this.capture.step();
    return this.captiveTile !== before;
  }
}
