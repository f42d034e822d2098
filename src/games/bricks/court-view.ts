import type { Label } from "engine/label";
import { FIXED_SHIFT } from "engine/maths";
import { Colour } from "engine/palette";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { Watch } from "engine/watch";
import { Flipbook } from "engine/widgets/flipbook";
import { ART } from "./art";
import { BALL_RADIUS } from "./ball";
import { Crew } from "./crew";
import { FIELD_CENTRE } from "./field";
import type { Rules } from "./rules";
import { addCity, addFrame } from "./scenery";
import { Scoreboard } from "./scoreboard";
import { WallView } from "./wall-view";

/** The two lines of a notice, in the open air under the wall. */
const HEADING_Y = 120;
const REMARK_Y = 143;

const SPARK_TICKS_PER_PICTURE = 3;
const DUST_TICKS_PER_PICTURE = 7;

/** From this gear up, the ball glows. */
const HOT_GEAR = 3;

/** Shows a game. The rules never see this. */
export class CourtView {
  readonly wall: WallView;
  readonly crew: Crew;
  private readonly scoreboard: Scoreboard;
  private readonly ball: Sprite;
  private readonly spark: Flipbook;
  private readonly dust: Flipbook;
  private readonly heading: Label;
  private readonly remark: Label;
  private readonly noticeWatch = new Watch();

  /** Sets the scene, from the back. */
  constructor(
    stage: Stage,
    private readonly rules: Rules,
  ) {
    const notice = { align: "centre", shadow: Colour.ink } as const;
    addCity(stage);
    addFrame(stage);
    this.scoreboard = new Scoreboard(stage);
    this.wall = new WallView(stage);
    this.heading = stage.label("", FIELD_CENTRE, HEADING_Y, { ...notice, font: "title", colour: Colour.yellow });
    this.remark = stage.label("", FIELD_CENTRE, REMARK_Y, notice);
    this.crew = new Crew(stage, rules.court.paddle);
    this.spark = new Flipbook(stage, ART.spark, SPARK_TICKS_PER_PICTURE);
    this.dust = new Flipbook(stage, ART.dust, DUST_TICKS_PER_PICTURE);
    this.ball = stage.sprite(ART.ball);
  }

  /** Strikes a spark where the ball is. */
  showSpark(): void {
    this.playAtBall(this.spark);
  }

  /** Raises dust where the ball is. */
  showDust(): void {
    this.playAtBall(this.dust);
  }

  /** Puts everything where the rules have it. */
  draw(): void {
    const { rules, ball } = this;
    const { court, phase } = rules;
    this.wall.draw(court);
    this.crew.draw(phase);
    ball.show(phase === "playing" || phase === "serving").setPicture(court.gear >= HOT_GEAR ? ART.hotBall : ART.ball);
    ball.moveTo(court.ball.x >> FIXED_SHIFT, court.ball.y >> FIXED_SHIFT);
    this.scoreboard.draw(rules);
    if (this.noticeWatch.hasChanged(phase, rules.level, rules.ballsLeft)) this.drawNotice(rules);
  }

  /** Says why play stands still, if it does. */
  private drawNotice({ phase, level, ballsLeft, court }: Rules): void {
    if (phase === "serving") this.announce(`WALL ${level + 1}`, court.plan.name);
    else if (phase === "cleared") this.announce("WALL DOWN!", "Good work, crew");
    else if (phase === "playing") this.announce("", "");
    else
      this.announce("DROPPED!", ballsLeft > 1 ? `${ballsLeft} balls left` : ballsLeft ? "Last ball" : "No balls left");
  }

  /** Starts an effect on the middle of the ball. */
  private playAtBall(effect: Flipbook): void {
    const { x, y } = this.rules.court.ball;
    effect.play((x >> FIXED_SHIFT) + BALL_RADIUS, (y >> FIXED_SHIFT) + BALL_RADIUS);
  }

  /** Shows a notice. Empty texts take it down. */
  private announce(heading: string, remark: string): void {
    this.heading.setText(heading);
    this.remark.setText(remark);
  }
}
