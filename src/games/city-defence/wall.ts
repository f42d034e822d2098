import { SCREEN_WIDTH } from "engine/display";
import type { Label } from "engine/label";
import { Colour } from "engine/palette";
import type { Stage } from "engine/stage";
import { Tally } from "engine/widgets/tally";
import { ART } from "./art";
import { type Battle, SUPERBOMBS } from "./battle";
import { HITS_TO_FALL } from "./city";
import { WALL_Y } from "./field";

const TOKENS_Y = WALL_Y + 4;
const CAPTIONS_DOWN = 6;

/** The river wall, which shows the score, the hits that the city can still take, and the superbombs. */
export class Wall {
  private readonly score: Label;
  private readonly lives: Tally;
  private readonly superbombs: Tally;

  /** Builds the wall, with its captions. */
  constructor(stage: Stage) {
    const { wall, captions, lifeTokens, superbombTokens } = ART;
    stage
      .card(0, WALL_Y, SCREEN_WIDTH, wall.height)
      .pattern(wall, 0, 0, SCREEN_WIDTH, wall.height)
      .picture(captions.score, 5, CAPTIONS_DOWN)
      .picture(captions.city, 108, CAPTIONS_DOWN)
      .picture(captions.superbombs, 252, CAPTIONS_DOWN);
    this.score = stage.label("", 34, WALL_Y + 2, { colour: Colour.yellow });
    this.lives = new Tally(stage, { picture: lifeTokens[0], spent: lifeTokens[1] }, 130, TOKENS_Y, HITS_TO_FALL);
    const superbombStyle = { picture: superbombTokens[0], spent: superbombTokens[1] };
    this.superbombs = new Tally(stage, superbombStyle, 280, TOKENS_Y, SUPERBOMBS);
  }

  /** Shows how a battle stands. */
  draw({ score, city, superbombs }: Battle): void {
    this.score.setNumber(score);
    this.lives.setCount(HITS_TO_FALL - city.hits);
    this.superbombs.setCount(superbombs);
  }
}
