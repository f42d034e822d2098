import type { Card } from "engine/card";
import { SCENE_HEIGHT, SCREEN_WIDTH } from "engine/display";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { Watch } from "engine/watch";
import { ART } from "./art";
import { LEG_WIDTH, RIGHT_SIDE, SIDE_WIDTH, WELL_BOTTOM, WELL_HEIGHT, WELL_TOP } from "./layout";
import type { Round } from "./round";
import { Ship } from "./ship";

const HORIZON_Y = 173;
const BOLLARD_Y = WELL_BOTTOM - ART.bollard.height;

/** The harbour changes its pose once in this many ticks. */
const POSE_TICKS = 10;

/** How many poses the gull flaps for after a clear, and how many the lighthouse and an idle gull take to repeat. */
const CHEER_POSES = 8;
const LAMP_POSES = 12;
const GULL_POSES = 36;

/** Starts a card of sky and sea, for the side of the well whose left edge is at `x`. */
function seascape(stage: Stage, x: number): Card {
  return stage
    .card(x, 0, SIDE_WIDTH, WELL_BOTTOM)
    .pattern(ART.sky, 0, WELL_TOP, SIDE_WIDTH, HORIZON_Y - WELL_TOP)
    .pattern(ART.sea, 0, HORIZON_Y, SIDE_WIDTH, WELL_BOTTOM - HORIZON_Y);
}

/** Shows the harbour round the well, and brings it to life. */
export class HarbourView {
  private ticksToPose = POSE_TICKS;
  private pose = 0;
  private cheerEndPose = 0;
  private readonly ship: Ship;
  private readonly poseWatch = new Watch();
  private readonly lamp: Sprite;
  private readonly gull: Sprite;
  private readonly alarms: readonly Sprite[];

  /** Sets the scene, from the back. It covers all of the stage but the well, and hides a piece above the brim. */
  constructor(
    stage: Stage,
    private readonly round: Round,
  ) {
    seascape(stage, 0)
      .picture(ART.sun, 50, HORIZON_Y - ART.sun.height)
      .picture(ART.cloud, 54, 112)
      .picture(ART.lighthouse, 6, 118)
      .picture(ART.bollard, 70, BOLLARD_Y)
      .end();
    seascape(stage, RIGHT_SIDE)
      .picture(ART.cloud, 66, 120)
      .picture(ART.town, SIDE_WIDTH - ART.town.width, HORIZON_Y - ART.town.height)
      .end();
    this.lamp = stage.sprite(ART.lamp[0], 17, 124);
    this.ship = new Ship(stage);
    this.gull = stage.sprite(ART.gull.standing, 67, BOLLARD_Y - ART.gull.standing.height);
    stage.pattern(ART.beam, 0, 0, SCREEN_WIDTH, WELL_TOP);
    stage.pattern(ART.quay, 0, WELL_BOTTOM, SCREEN_WIDTH, SCENE_HEIGHT - WELL_BOTTOM);
    this.alarms = [SIDE_WIDTH, RIGHT_SIDE - LEG_WIDTH].map((x) => {
      stage.pattern(ART.leg, x, WELL_TOP, LEG_WIDTH, WELL_HEIGHT);
      return stage.sprite(ART.alarm[0], x, WELL_TOP);
    });
  }

  /** Makes the gull flap for a while. */
  cheer(): void {
    this.cheerEndPose = this.pose + CHEER_POSES;
  }

  /** Moves on one tick. */
  step(): void {
    this.ship.step(this.round.lines);
    if (--this.ticksToPose) return;
    this.ticksToPose = POSE_TICKS;
    this.pose++;
  }

  /** Shows the ship, the gull and the lighthouse. In an alarm, the gantry's lamps flash by turns. */
  draw(isAlarmed: boolean): void {
    const { pose, alarms } = this;
    const gull = ART.gull;
    this.ship.draw();
    if (!this.poseWatch.hasChanged(pose, isAlarmed, this.cheerEndPose)) return;
    if (isAlarmed || pose < this.cheerEndPose) this.gull.setPicture(gull.flapping[pose & 1]);
    else this.gull.setPicture(pose % GULL_POSES < GULL_POSES - CHEER_POSES ? gull.standing : gull.lookingBack);
    this.lamp.setPicture(ART.lamp[pose % LAMP_POSES < LAMP_POSES >> 1 ? 1 : 0]);
    alarms[0].setPicture(ART.alarm[isAlarmed ? pose & 1 : 0]);
    alarms[1].setPicture(ART.alarm[isAlarmed ? ~pose & 1 : 0]);
  }
}
