import type { Label } from "engine/label";
import { FIXED_SHIFT } from "engine/maths";
import { Colour } from "engine/palette";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { Flipbook } from "engine/widgets/flipbook";
import { ART } from "./art";
import { BALL_RADIUS } from "./ball";
import { Crew } from "./crew";
import { FIELD_CENTRE } from "./field";
import type { Job } from "./job";
import { addCity, addFrame } from "./scenery";
import { Signboard } from "./signboard";
import { WallView } from "./wall-view";

/** The two lines of a notice, in the open air under the wall. */
const HEADING_Y = 120;
const REMARK_Y = 143;

const SPARK_TICKS_PER_PICTURE = 3;
const DUST_TICKS_PER_PICTURE = 7;

/** From this gear up, the ball glows. */
const HOT_GEAR = 3;

/** Shows a game. The rules never see this. */
export class JobView {
  readonly wall: WallView;
  readonly crew: Crew;
  private readonly signboard: Signboard;
  private readonly ball: Sprite;
  private readonly spark: Flipbook;
  private readonly dust: Flipbook;
  private readonly heading: Label;
  private readonly remark: Label;

  /** Sets the scene, from the back. */
  constructor(
    stage: Stage,
    private readonly job: Job,
  ) {
    const notice = { align: "centre", shadow: Colour.ink } as const;
    addCity(stage);
    addFrame(stage);
    this.signboard = new Signboard(stage, job);
    this.wall = new WallView(stage, job.court.wall);
    this.heading = stage.label("", FIELD_CENTRE, HEADING_Y, { ...notice, font: "title", colour: Colour.yellow });
    this.remark = stage.label("", FIELD_CENTRE, REMARK_Y, notice);
    this.crew = new Crew(stage, job.court.paddle);
    this.spark = new Flipbook(stage, ART.spark, SPARK_TICKS_PER_PICTURE);
    this.dust = new Flipbook(stage, ART.dust, DUST_TICKS_PER_PICTURE);
    this.ball = stage.sprite(ART.ball);
  }

  /** Strikes a spark where the ball is. */
  showSpark(): void {
    this.playAtBall(this.spark);
  }

  /** Shows that the ball's speed has changed. */
  showSpeed(): void {
    this.ball.setPicture(this.job.court.gear >= HOT_GEAR ? ART.hotBall : ART.ball);
    this.signboard.showSpeed();
  }

  /** Shows the phase that has just begun. */
  showPhase(): void {
    const { phase, level, ballsLeft, court } = this.job;
    if (phase === "serving") this.announce(`WALL ${level + 1}`, court.plan.name);
    else if (phase === "cleared") this.announce("WALL DOWN!", "Good work, crew");
    else if (phase === "dropped") {
      this.announce("DROPPED!", ballsLeft > 1 ? `${ballsLeft} balls left` : ballsLeft ? "Last ball" : "No balls left");
      this.playAtBall(this.dust);
    } else this.announce("", "");
    this.ball.show(phase === "serving" || phase === "playing");
    this.showSpeed();
    this.signboard.showPhase();
  }

  /** Moves the passing effects on one tick. */
  step(): void {
    this.wall.step();
    this.crew.step();
    if (this.spark.visible) this.spark.step();
    if (this.dust.visible) this.dust.step();
  }

  /** Puts the ball and the crew where the rules have them. */
  draw(): void {
    const { court, phase } = this.job;
    this.ball.moveTo(court.ball.x >> FIXED_SHIFT, court.ball.y >> FIXED_SHIFT);
    this.crew.follow(phase);
    this.signboard.showScore();
  }

  /** Starts an effect on the middle of the ball. */
  private playAtBall(effect: Flipbook): void {
    const { x, y } = this.job.court.ball;
    effect.play((x >> FIXED_SHIFT) + BALL_RADIUS, (y >> FIXED_SHIFT) + BALL_RADIUS);
  }

  /** Shows a notice. Empty texts take it down. */
  private announce(heading: string, remark: string): void {
    this.heading.setText(heading);
    this.remark.setText(remark);
  }
}
