import {
  Colour,
  drawTally,
  frozen,
  SCENE_HEIGHT,
  SCREEN_WIDTH,
  type Surface,
  type TallyStyle,
  type TextStyle,
} from "rifle-range/engine";
import { ART } from "./art";
import { SCOREBOARD_X } from "./layout";
import { TOP_GEAR } from "./rally";
import { BALLS, type Phase, type Rules } from "./rules";

const WIDTH = SCREEN_WIDTH - SCOREBOARD_X;
const MIDDLE_X = SCOREBOARD_X + (WIDTH >> 1);

/** A plate has a caption, and under that some figures or a tally. */
const PLATE_WIDTH = 70;
const PLATE_X = MIDDLE_X - (PLATE_WIDTH >> 1);
const CAPTION_MARGIN = 3;
const CAPTION_HEIGHT = 13;
const FIGURES_PLATE_HEIGHT = 38;
const TALLY_PLATE_HEIGHT = 29;

/** The top of each plate. */
const NAME_Y = 5;
const SCORE_Y = 29;
const WALL_Y = 70;
const BALLS_Y = 111;
const SPEED_Y = 143;

const FOREMAN_X = MIDDLE_X - (ART.foreman.width >> 1);
const FOREMAN_Y = SCENE_HEIGHT - ART.foreman.height;

/** Where the foreman's face lies on his picture. */
const FACE_X = 12;
const FACE_Y = 17;

const NAME: TextStyle = frozen({ align: "centre", colour: Colour.ink });
const CAPTION: TextStyle = frozen({ font: "tiny", align: "centre", colour: Colour.sand });
const FIGURES: TextStyle = frozen({ font: "title", align: "centre" });
const BALL_MARKS: TallyStyle = frozen({ spent: ART.ballMarks[0], picture: ART.ballMarks[1] });
const SPEED_MARKS: TallyStyle = frozen({ spent: ART.speedMarks[0], picture: ART.speedMarks[1] });

/** Draws the board beside the field: the score, the `progress` through the walls, the balls, the speed and the foreman. */
export function drawScoreboard(surface: Surface, { court, phase, ballsLeft }: Rules, progress: string): void {
  surface.pattern(ART.planks, SCOREBOARD_X, 0, WIDTH, SCENE_HEIGHT);
  drawPlate(surface, Colour.yellow, Colour.ink, NAME_Y, 20);
  surface.text("BRICKS", MIDDLE_X, NAME_Y + CAPTION_MARGIN, NAME);
  drawCaptionedPlate(surface, "SCORE", SCORE_Y, FIGURES_PLATE_HEIGHT);
  surface.number(court.score, MIDDLE_X, SCORE_Y + CAPTION_HEIGHT, FIGURES, Colour.yellow);
  drawCaptionedPlate(surface, "WALL", WALL_Y, FIGURES_PLATE_HEIGHT);
  surface.text(progress, MIDDLE_X, WALL_Y + CAPTION_HEIGHT, FIGURES);
  drawCaptionedPlate(surface, "BALLS", BALLS_Y, TALLY_PLATE_HEIGHT);
  drawMarks(surface, BALL_MARKS, BALLS_Y, ballsLeft, BALLS);
  drawCaptionedPlate(surface, "SPEED", SPEED_Y, TALLY_PLATE_HEIGHT);
  drawMarks(surface, SPEED_MARKS, SPEED_Y, court.gear + 1, TOP_GEAR + 1);
  drawForeman(surface, phase);
}

/** Draws a plate with an edge. */
function drawPlate(surface: Surface, fill: number, edge: number, y: number, height: number): void {
  surface.box(edge, PLATE_X, y, PLATE_WIDTH, height);
  surface.box(fill, PLATE_X + 1, y + 1, PLATE_WIDTH - 2, height - 2);
}

/** Draws a dark plate, and its caption. */
function drawCaptionedPlate(surface: Surface, caption: string, y: number, height: number): void {
  drawPlate(surface, Colour.ink, Colour.sand, y, height);
  surface.text(caption, MIDDLE_X, y + CAPTION_MARGIN, CAPTION);
}

/** Draws a tally in the middle of a plate. */
function drawMarks(surface: Surface, style: TallyStyle, plateY: number, count: number, most: number): void {
  drawTally(surface, style, MIDDLE_X - ((most * style.picture.width) >> 1), plateY + CAPTION_HEIGHT, count, most);
}

/** Draws the foreman, who watches. */
function drawForeman(surface: Surface, phase: Phase): void {
  const { foreman, faces } = ART;
  const face = phase === "cleared" ? faces.pleased : phase === "dropped" ? faces.wincing : faces.watching;
  surface.picture(foreman, FOREMAN_X, FOREMAN_Y);
  surface.picture(face, FOREMAN_X + FACE_X, FOREMAN_Y + FACE_Y);
}
