import { SCREEN_WIDTH } from "engine/display";
import type { Label } from "engine/label";
import { Colour } from "engine/palette";
import type { Stage } from "engine/stage";
import { TileGrid } from "engine/tile-grid";
import { ART } from "./art";
import { SUPERBOMBS } from "./battle";
import { HITS_TO_FALL } from "./city";
import { WALL_Y } from "./field";

const TOKENS_Y = WALL_Y + 4;
const CAPTIONS_Y = WALL_Y + 6;

/** The tiles of a row of tokens. */
const HELD = 0;
const SPENT = 1;

/** The river wall, which shows the score, the hits that the city can still take, and the superbombs. */
export class Wall {
  private readonly score: Label;
  private shownScore = 0;
  private readonly lives: TileGrid;
  private readonly superbombs: TileGrid;

  /** Shows a full stock of everything. */
  constructor(stage: Stage) {
    stage.pattern(ART.wall, 0, WALL_Y, SCREEN_WIDTH, ART.wall.height);
    stage.sprite(ART.captions.score, 5, CAPTIONS_Y);
    stage.sprite(ART.captions.city, 108, CAPTIONS_Y);
    stage.sprite(ART.captions.superbombs, 252, CAPTIONS_Y);
    this.score = stage.label("0", 34, WALL_Y + 2, { colour: Colour.yellow });
    this.lives = new TileGrid(stage, ART.lifeTokens, 130, TOKENS_Y, HITS_TO_FALL, 1);
    this.superbombs = new TileGrid(stage, ART.superbombTokens, 280, TOKENS_Y, SUPERBOMBS, 1);
    this.lives.fill(HELD);
    this.superbombs.fill(HELD);
  }

  /** Shows the score. Returns whether it had changed. */
  showScore(score: number): boolean {
    if (score === this.shownScore) return false;
    this.shownScore = score;
    this.score.setNumber(score);
    return true;
  }

  /** Crosses out the token that the latest hit cost. */
  showHits(hits: number): void {
    this.lives.set(HITS_TO_FALL - hits, 0, SPENT);
  }

  /** Empties the place of the superbomb that has just gone. */
  showSuperbombs(left: number): void {
    this.superbombs.set(left, 0, SPENT);
  }
}
