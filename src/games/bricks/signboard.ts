import { SCENE_HEIGHT, SCREEN_WIDTH } from "engine/display";
import type { Label } from "engine/label";
import { Colour } from "engine/palette";
import type { Picture } from "engine/picture";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { TileGrid } from "engine/tile-grid";
import { ART } from "./art";
import { FIELD_RIGHT } from "./field";
import { BALLS, type Job } from "./job";
import { TOP_GEAR } from "./rally";
import { FRAME_PIXELS } from "./scenery";

const LEFT = FIELD_RIGHT + FRAME_PIXELS;
const WIDTH = SCREEN_WIDTH - LEFT;
const CENTRE = LEFT + (WIDTH >> 1);
const PLATE_MARGIN = 5;

/** The top of each plate on the board, and the height of each sort. */
const TITLE_Y = 5;
const SCORE_Y = 29;
const LEVEL_Y = 70;
const BALLS_Y = 111;
const SPEED_Y = 143;
const TITLE_HEIGHT = 20;
const FIGURES_HEIGHT = 38;
const MARKS_HEIGHT = 29;
const CAPTION_HEIGHT = 12;

/** Where the foreman's face lies on his picture. */
const FACE_X = 12;
const FACE_Y = 17;

/** The hoarding beside the field: score, wall, balls and speed, and the foreman, who watches. */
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
    stage.pattern(ART.planks, LEFT, 0, WIDTH, SCENE_HEIGHT);
    stage.panel(Colour.yellow, Colour.ink, LEFT + PLATE_MARGIN, TITLE_Y, WIDTH - 2 * PLATE_MARGIN, TITLE_HEIGHT);
    stage.label("BRICKS", CENTRE, TITLE_Y + 3, { align: "centre", colour: Colour.ink });
    this.score = this.addFigures("SCORE", SCORE_Y, Colour.yellow);
    this.level = this.addFigures("WALL", LEVEL_Y, Colour.white);
    this.balls = this.addMarks("BALLS", BALLS_Y, ART.ballMarks, BALLS);
    this.speed = this.addMarks("SPEED", SPEED_Y, ART.speedMarks, TOP_GEAR + 1);
    const foreman = stage.sprite(ART.foreman, CENTRE - (ART.foreman.width >> 1), SCENE_HEIGHT - ART.foreman.height);
    this.face = stage.sprite(ART.faces.watching, foreman.x + FACE_X, foreman.y + FACE_Y);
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

  /** Adds a plate with large figures. */
  private addFigures(caption: string, y: number, colour: number): Label {
    this.addPlate(caption, y, FIGURES_HEIGHT);
    return this.stage.label("", CENTRE, y + CAPTION_HEIGHT + 1, { font: "title", align: "centre", colour });
  }

  /** Adds a plate with a row of marks, whose pictures are unlit and lit. */
  private addMarks(caption: string, y: number, pictures: readonly Picture[], count: number): TileGrid {
    this.addPlate(caption, y, MARKS_HEIGHT);
    return new TileGrid(
      this.stage,
      pictures,
      CENTRE - ((count * pictures[0].width) >> 1),
      y + CAPTION_HEIGHT + 1,
      count,
      1,
    );
  }

  /** Adds an empty plate under a caption. */
  private addPlate(caption: string, y: number, height: number): void {
    this.stage.panel(Colour.ink, Colour.tan, LEFT + PLATE_MARGIN, y, WIDTH - 2 * PLATE_MARGIN, height);
    this.stage.label(caption, CENTRE, y + 3, { font: "tiny", align: "centre", colour: Colour.sand });
  }
}
