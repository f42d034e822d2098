import { SCREEN_WIDTH } from "engine/display";
import type { Label } from "engine/label";
import { Colour } from "engine/palette";
import type { Stage } from "engine/stage";
import { Sign } from "engine/widgets/sign";
import { Tally } from "engine/widgets/tally";
import { ART } from "./art";
import { RANGE_BOTTOM, RANGE_TOP } from "./field";
import { BULLETS_PER_ROUND, type Match, TARGETS_PER_ROUND } from "./match";

const STATUS_Y = RANGE_BOTTOM + 2;

/** Shows what Match adds: the board that opens a round, and the round's state under the range. */
export class MatchView {
  private readonly round: Label;
  private readonly goal: Label;
  private readonly targets: Tally;
  private readonly bullets: Tally;
  private readonly board: Sign;

  /** Sets out the line under the range, and the board. */
  constructor(
    stage: Stage,
    private readonly match: Match,
  ) {
    this.round = stage.label("", 112, STATUS_Y, { font: "tiny" });
    this.goal = stage.label("", 156, STATUS_Y, { font: "tiny" });
    this.targets = new Tally(stage, { picture: ART.tally.target }, 230, STATUS_Y, TARGETS_PER_ROUND);
    this.bullets = new Tally(stage, { picture: ART.tally.bullet }, 277, STATUS_Y, BULLETS_PER_ROUND);
    this.board = new Sign(stage, ART.banner, SCREEN_WIDTH >> 1, RANGE_TOP + 2);
  }

  /** Shows the round, the points still needed, and the targets and bullets left. */
  draw(): void {
    const { round, qualifyingScore, roundScore, targetsLeft, bulletsLeft, hasRoundBegun } = this.match;
    const needed = qualifyingScore - roundScore;
    this.round.setNumber(round, "ROUND ");
    if (needed > 0) this.goal.setNumber(needed, "STILL NEED ");
    else this.goal.setText("QUALIFIED!");
    this.goal.setColour(needed > 0 ? Colour.yellow : Colour.lime);
    this.targets.setCount(targetsLeft);
    this.bullets.setCount(bulletsLeft);
    if (hasRoundBegun) this.board.hide();
    else this.board.say(`Round ${round}`, `Score ${qualifyingScore}. Press GO.`);
  }
}
