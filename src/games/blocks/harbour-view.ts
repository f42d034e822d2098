import { SCENE_HEIGHT, SCREEN_WIDTH } from "engine/display";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { HORIZON_Y, LEG_WIDTH, RIGHT_SIDE, SIDE_WIDTH, WELL_BOTTOM, WELL_HEIGHT, WELL_TOP } from "./layout";
import type { Round } from "./round";
import { Ship } from "./ship";

/** The scenery changes its pose once in this many ticks. */
const POSE_TICKS = 10;

/** How many poses the gull flaps for after a clear, and how many the lighthouse and an idle gull take to repeat. */
const CHEER_POSES = 8;
const LAMP_POSES = 12;
const GULL_POSES = 36;

/** Shows the harbour round the well, and brings it to life. */
export class HarbourView {
  private ticksToPose = POSE_TICKS;
  private isPoseDue = false;
  private isShipBusy = false;
  private pose = 0;
  private cheerPosesLeft = 0;
  /** Whether the stack is so high that the gantry's lamps flash. */
  isAlarmed = false;
  private readonly ship: Ship;
  private readonly lamp: Sprite;
  private readonly gull: Sprite;
  private readonly alarms: readonly Sprite[];

  /** Sets the scene, from the back. It covers all of the stage but the well. */
  constructor(
    stage: Stage,
    private readonly round: Round,
  ) {
    for (const x of [0, RIGHT_SIDE]) {
      stage.pattern(ART.sky, x, WELL_TOP, SIDE_WIDTH, HORIZON_Y - WELL_TOP);
      stage.pattern(ART.sea, x, HORIZON_Y, SIDE_WIDTH, WELL_BOTTOM - HORIZON_Y);
    }
    stage.sprite(ART.sun, 50, HORIZON_Y - ART.sun.height);
    stage.sprite(ART.cloud, 54, 124);
    stage.sprite(ART.cloud, 284, 132);
    stage.sprite(ART.town, SCREEN_WIDTH - ART.town.width, HORIZON_Y - ART.town.height);
    stage.sprite(ART.lighthouse, 6, 118);
    this.lamp = stage.sprite(ART.lamp[0], 17, 124);
    this.ship = new Ship(stage);
    stage.sprite(ART.bollard, 70, WELL_BOTTOM - ART.bollard.height);
    this.gull = stage.sprite(ART.gull.standing, 67, WELL_BOTTOM - ART.bollard.height - ART.gull.standing.height);
    stage.pattern(ART.beam, 0, 0, SCREEN_WIDTH, WELL_TOP);
    stage.pattern(ART.quay, 0, WELL_BOTTOM, SCREEN_WIDTH, SCENE_HEIGHT - WELL_BOTTOM);
    this.alarms = [SIDE_WIDTH, RIGHT_SIDE - LEG_WIDTH].map((x) => {
      stage.pattern(ART.leg, x, WELL_TOP, LEG_WIDTH, WELL_HEIGHT);
      return stage.sprite(ART.alarm[0], x, WELL_TOP);
    });
  }

  /** Answers a clear: the gull flaps, and the ship takes on cargo. */
  cheer(): void {
    this.cheerPosesLeft = CHEER_POSES;
    this.isShipBusy = true;
  }

  /** Moves on one tick. */
  step(): void {
    if (this.isShipBusy && !this.ship.step(this.round.lines)) {
      this.isShipBusy = false;
      this.ship.follow();
    }
    if (--this.ticksToPose) return;
    this.ticksToPose = POSE_TICKS;
    this.pose++;
    this.isPoseDue = true;
    if (this.cheerPosesLeft) this.cheerPosesLeft--;
  }

  /** Shows a new pose, or else the ship. It may be left out of a frame that is full. */
  draw(): void {
    if (this.isPoseDue) this.drawPose();
    else if (this.isShipBusy) this.ship.follow();
  }

  /** Poses the gull, the lighthouse and the alarms. */
  private drawPose(): void {
    const { pose, isAlarmed, alarms } = this;
    const gull = ART.gull;
    this.isPoseDue = false;
    if (this.cheerPosesLeft || isAlarmed) this.gull.setPicture(gull.flapping[pose & 1]);
    else this.gull.setPicture(pose % GULL_POSES < GULL_POSES - CHEER_POSES ? gull.standing : gull.lookingBack);
    this.lamp.setPicture(ART.lamp[pose % LAMP_POSES < LAMP_POSES >> 1 ? 1 : 0]);
    alarms[0].setPicture(ART.alarm[isAlarmed ? pose & 1 : 0]);
    alarms[1].setPicture(ART.alarm[isAlarmed ? ~pose & 1 : 0]);
  }
}
