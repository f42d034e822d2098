import { SCREEN_WIDTH } from "engine/display";
import type { Label } from "engine/label";
import { Colour } from "engine/palette";
import type { Pattern } from "engine/pattern";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { RANGE_BOTTOM, RANGE_TOP } from "./field";
import type { Match } from "./match";

const CENTRE_X = SCREEN_WIDTH >> 1;
const STATUS_Y = RANGE_BOTTOM + 2;
const BANNER_Y = RANGE_TOP + 2;

/** Shows what Match adds: the board that opens a round, and the round's state under the range. */
export class MatchView {
  private isStale = false;
  private readonly banner: Sprite;
  private readonly heading: Label;
  private readonly advice: Label;
  private readonly round: Label;
  private readonly goal: Label;
  private readonly targets: Pattern;
  private readonly bullets: Pattern;

  /** Shows the first round. */
  constructor(
    stage: Stage,
    private readonly match: Match,
  ) {
    this.round = stage.label("", 112, STATUS_Y, { font: "tiny" });
    this.goal = stage.label("", 156, STATUS_Y, { font: "tiny" });
    this.targets = stage.pattern(ART.tally.target, 230, STATUS_Y, 0, 0);
    this.bullets = stage.pattern(ART.tally.bullet, 277, STATUS_Y, 0, 0);
    this.banner = stage.sprite(ART.banner, CENTRE_X - (ART.banner.width >> 1), BANNER_Y);
    this.heading = stage.label("", CENTRE_X, BANNER_Y + 3, { font: "title", align: "centre", colour: Colour.yellow });
    this.advice = stage.label("", CENTRE_X, BANNER_Y + 28, { align: "centre" });
    this.announceRound();
  }

  /** Puts up the board for a new round. */
  announceRound(): void {
    const { round, qualifyingScore } = this.match;
    this.heading.setNumber(round, "Round ");
    this.advice.setText(`Score ${qualifyingScore}. Press GO.`);
    this.round.setNumber(round, "ROUND ");
    this.isStale = false;
    this.showBanner(true);
    this.showCounts();
  }

  /** Notes a shot, a hit or a new target, for the next `draw`. */
  noteMove(): void {
    this.isStale = true;
  }

  /** After a move, takes the board down and counts again. */
  draw(): void {
    if (!this.isStale) return;
    this.isStale = false;
    if (this.banner.visible) this.showBanner(false);
    this.showCounts();
  }

  /** Puts the board up, or takes it down. */
  private showBanner(isUp: boolean): void {
    this.banner.show(isUp);
    this.heading.show(isUp);
    this.advice.show(isUp);
  }

  /** Shows the points still needed, and the targets and bullets left. */
  private showCounts(): void {
    const { qualifyingScore, roundScore, targetsLeft, bulletsLeft } = this.match;
    const { target, bullet } = ART.tally;
    if (roundScore < qualifyingScore) this.goal.setNumber(qualifyingScore - roundScore, "STILL NEED ");
    else this.goal.setText("QUALIFIED!");
    this.goal.setColour(roundScore < qualifyingScore ? Colour.yellow : Colour.lime);
    this.targets.resize(targetsLeft * target.width, target.height);
    this.bullets.resize(bulletsLeft * bullet.width, bullet.height);
  }
}
