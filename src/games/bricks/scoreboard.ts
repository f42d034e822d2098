import type { Label } from "engine/label";
import { Colour } from "engine/palette";
import type { Picture } from "engine/picture";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { TileGrid } from "engine/tile-grid";
import { ART } from "./art";
import {
  BALLS_PLATE,
  FOREMAN_X,
  FOREMAN_Y,
  HOARDING_CENTRE,
  Hoarding,
  LEVEL_PLATE,
  type Plate,
  SCORE_PLATE,
  SPEED_PLATE,
} from "./hoarding";
import { BALLS, type Job } from "./job";
import { TOP_GEAR } from "./rally";

/** How much of a plate its caption takes. */
const CAPTION_HEIGHT = 13;

/** Where the foreman's face lies on his picture. */
const FACE_X = 12;
const FACE_Y = 17;

/** The board beside the field: score, wall, balls and speed, and the foreman, who watches. */
export class Signboard {
  private readonly score: Label;
  private readonly level: Label;
  private readonly balls: TileGrid;
  private readonly speed: TileGrid;
  private readonly face: Sprite;

  /** Nails everything up. */
  constructor(
    private readonly stage: Stage,
    private readonly job: Job,
  ) {
    new Hoarding(stage);
    this.score = this.addFigures(SCORE_PLATE, Colour.yellow);
    this.level = this.addFigures(LEVEL_PLATE, Colour.white);
    this.balls = this.addMarks(BALLS_PLATE, ART.ballMarks, BALLS);
    this.speed = this.addMarks(SPEED_PLATE, ART.speedMarks, TOP_GEAR + 1);
    this.face = stage.sprite(ART.faces.watching, FOREMAN_X + FACE_X, FOREMAN_Y + FACE_Y);
  }

  /** Shows the score. It costs little while that stays the same. */
  showScore(): void {
    this.score.setNumber(this.job.court.score);
  }

  /** Shows how fast the ball is. */
  showSpeed(): void {
    this.lightMarks(this.speed, this.job.court.gear + 1);
  }

  /** Shows all that may change with the phase. */
  showPhase(): void {
    const { phase, level, plans, ballsLeft } = this.job;
    const { watching, pleased, wincing } = ART.faces;
    this.level.setText(`${level + 1}/${plans.length}`);
    this.lightMarks(this.balls, ballsLeft);
    this.showSpeed();
    this.face.setPicture(phase === "cleared" ? pleased : phase === "dropped" ? wincing : watching);
  }

  /** Lights the first marks of a row, and puts out the rest. */
  private lightMarks(marks: TileGrid, count: number): void {
    for (let column = 0; column < marks.columns; column++) marks.set(column, 0, column < count ? 1 : 0);
  }

  /** Adds large figures to a plate. */
  private addFigures(plate: Plate, colour: number): Label {
    return this.stage.label("", HOARDING_CENTRE, plate.y + CAPTION_HEIGHT, { font: "title", align: "centre", colour });
  }

  /** Adds a row of marks to a plate. Their pictures are unlit and lit. */
  private addMarks(plate: Plate, pictures: readonly Picture[], count: number): TileGrid {
    const left = HOARDING_CENTRE - ((count * pictures[0].width) >> 1);
    return new TileGrid(this.stage, pictures, left, plate.y + CAPTION_HEIGHT, count, 1);
  }
}
