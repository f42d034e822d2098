import { SCENE_HEIGHT, SCREEN_WIDTH } from "engine/display";
import { frozen } from "engine/frozen";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { HORIZON_Y, LEG_WIDTH, RIGHT_SIDE, SIDE_WIDTH, WELL_BOTTOM, WELL_HEIGHT, WELL_TOP } from "./layout";
import type { Round } from "./round";
import { type Prop, Scenery } from "./scenery";
import { Ship } from "./ship";

const BOLLARD_Y = WELL_BOTTOM - ART.bollard.height;

const LEFT_PROPS: readonly Prop[] = frozen([
  { picture: ART.sun, x: 50, y: HORIZON_Y - ART.sun.height },
  { picture: ART.cloud, x: 54, y: 112 },
  { picture: ART.lighthouse, x: 6, y: 118 },
  { picture: ART.bollard, x: 70, y: BOLLARD_Y },
]);

const RIGHT_PROPS: readonly Prop[] = frozen([
  { picture: ART.cloud, x: 284, y: 120 },
  { picture: ART.town, x: SCREEN_WIDTH - ART.town.width, y: HORIZON_Y - ART.town.height },
]);

/** The harbour changes its pose once in this many ticks. */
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
    new Scenery(stage, 0, LEFT_PROPS);
    new Scenery(stage, RIGHT_SIDE, RIGHT_PROPS);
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
