import type { Card } from "engine/card";
import { SCENE_HEIGHT, SCREEN_WIDTH } from "engine/display";
import type { Label } from "engine/label";
import { Colour } from "engine/palette";
import type { Picture } from "engine/picture";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { Watch } from "engine/watch";
import { Tally } from "engine/widgets/tally";
import { ART } from "./art";
import { FIELD_RIGHT } from "./field";
import { TOP_GEAR } from "./rally";
import { BALLS, type Rules } from "./rules";
import { FRAME_PIXELS } from "./scenery";

const LEFT = FIELD_RIGHT + FRAME_PIXELS;
const WIDTH = SCREEN_WIDTH - LEFT;
const MIDDLE = WIDTH >> 1;

/** A plate has a caption, and under that some figures or a tally. */
const PLATE_WIDTH = 70;
const PLATE_X = (WIDTH - PLATE_WIDTH) >> 1;
const CAPTION_MARGIN = 3;
const CAPTION_HEIGHT = 13;
const FIGURES_PLATE_HEIGHT = 38;
const TALLY_PLATE_HEIGHT = 29;

/** Where the foreman's face lies on his picture. */
const FACE_X = 12;
const FACE_Y = 17;

/** The board beside the field: score, wall, balls and speed, and the foreman, who watches. */
export class Scoreboard {
  private readonly score: Label;
  private readonly level: Label;
  private readonly levelWatch = new Watch();
  private readonly balls: Tally;
  private readonly speed: Tally;
  private readonly face: Sprite;
  /** All that never changes. */
  private readonly board: Card;

  /** Nails everything up, from the top. */
  constructor(private readonly stage: Stage) {
    const foremanX = MIDDLE - (ART.foreman.width >> 1);
    const foremanY = SCENE_HEIGHT - ART.foreman.height;
    this.board = stage.card(LEFT, 0, WIDTH, SCENE_HEIGHT).pattern(ART.planks, 0, 0, WIDTH, SCENE_HEIGHT);
    this.board.plate(Colour.yellow, Colour.ink, PLATE_X, 5, PLATE_WIDTH, 20);
    this.board.text("BRICKS", MIDDLE, 5 + CAPTION_MARGIN, { align: "centre" }, Colour.ink);
    this.score = this.addFigures("SCORE", 29, Colour.yellow);
    this.level = this.addFigures("WALL", 70, Colour.white);
    this.balls = this.addTally("BALLS", 111, ART.ballMarks, BALLS);
    this.speed = this.addTally("SPEED", 143, ART.speedMarks, TOP_GEAR + 1);
    this.board.picture(ART.foreman, foremanX, foremanY);
    this.face = stage.sprite(ART.faces.watching, LEFT + foremanX + FACE_X, foremanY + FACE_Y);
  }

  /** Shows how the game stands. */
  draw({ court, phase, level, plans, ballsLeft }: Rules): void {
    const faces = ART.faces;
    this.score.setNumber(court.score);
    if (this.levelWatch.hasChanged(level)) this.level.setText(`${level + 1}/${plans.length}`);
    this.balls.setCount(ballsLeft);
    this.speed.setCount(court.gear + 1);
    this.face.setPicture(phase === "cleared" ? faces.pleased : phase === "dropped" ? faces.wincing : faces.watching);
  }

  /** Adds a plate with large figures. */
  private addFigures(caption: string, y: number, colour: number): Label {
    this.addPlate(caption, y, FIGURES_PLATE_HEIGHT);
    return this.stage.label("", LEFT + MIDDLE, y + CAPTION_HEIGHT, { font: "title", align: "centre", colour });
  }

  /** Adds a plate with a tally, whose pictures are unlit and lit. */
  private addTally(caption: string, y: number, [spent, picture]: readonly Picture[], most: number): Tally {
    const x = LEFT + MIDDLE - ((most * picture.width) >> 1);
    this.addPlate(caption, y, TALLY_PLATE_HEIGHT);
    return new Tally(this.stage, { picture, spent }, x, y + CAPTION_HEIGHT, most);
  }

  /** Adds a plate and its caption. */
  private addPlate(caption: string, y: number, height: number): void {
    this.board.plate(Colour.ink, Colour.sand, PLATE_X, y, PLATE_WIDTH, height);
    this.board.text(caption, MIDDLE, y + CAPTION_MARGIN, { font: "tiny", align: "centre" }, Colour.sand);
  }
}
