import { SCREEN_WIDTH } from "engine/display";
import type { Label } from "engine/label";
import { Colour } from "engine/palette";
import type { Stage } from "engine/stage";
import { Sign } from "engine/widgets/sign";
import { Tally } from "engine/widgets/tally";
import { ART } from "./art";
import { type Campaign, STARTING_LIVES } from "./campaign";
import { SKY_TOP } from "./field";

const CENTRE_X = SCREEN_WIDTH >> 1;
const MOST_LIVES = STARTING_LIVES + 1;

/** Where the parts of the score bar start. */
const SCORE_X = 6;
const WAVE_X = 138;
const LIVES_X = SCREEN_WIDTH - 4 - MOST_LIVES * ART.life.width;
const CAPTION_GAP = 5;
const CAPTION_Y = 4;
const LIVES_Y = 3;

/** Announcements stand between the lowest new fleet and the shields, and are gone before the first bomb. */
const BANNER_Y = 143;
const NEW_WAVE_TICKS = 90;
const NOTICE_TICKS = 150;

/** The last announcement may fall among the aliens, so it stands on a board. */
const SIGN_Y = 134;
const SIGN_WIDTH = 160;

/** Shows the score bar, and the announcements. */
export class CampaignView {
  private readonly score: Label;
  private readonly wave: Label;
  private readonly lives: Tally;
  /** The extra life is announced in the bar, where it hides no bomb. */
  private readonly notice: Label;
  private readonly banner: Label;
  private readonly sign: Sign;

  /** Builds the bar, over whatever flies up behind it. */
  constructor(
    stage: Stage,
    private readonly campaign: Campaign,
  ) {
    stage.pattern(ART.bar, 0, 0, SCREEN_WIDTH, SKY_TOP);
    this.score = addFigure(stage, "SCORE", SCORE_X, Colour.yellow);
    this.wave = addFigure(stage, "WAVE", WAVE_X, Colour.white);
    this.lives = new Tally(stage, { picture: ART.life }, LIVES_X, LIVES_Y, MOST_LIVES);
    const noticeStyle = { font: "tiny", align: "right", colour: Colour.lime } as const;
    this.notice = stage.label("EXTRA LIFE", LIVES_X - CAPTION_GAP, CAPTION_Y, noticeStyle);
    this.banner = stage.label("", CENTRE_X, BANNER_Y, { font: "title", align: "centre", shadow: Colour.ink });
    this.sign = new Sign(stage, { width: SIGN_WIDTH, fill: Colour.ink, edge: Colour.red }, CENTRE_X, SIGN_Y);
  }

  /** Shows the points, the wave, the lives, and whatever is news. */
  draw(): void {
    const { score, wave, lives, phase, ticks, waveStartedAt, extraLifeAt, hasLanded } = this.campaign;
    this.score.setNumber(score);
    this.wave.setNumber(wave);
    this.lives.setCount(lives);
    this.notice.show(extraLifeAt > 0 && ticks - extraLifeAt < NOTICE_TICKS);
    const isCleared = phase === "cleared";
    if (this.banner.show(isCleared || ticks - waveStartedAt < NEW_WAVE_TICKS).visible) {
      if (isCleared) this.banner.setText("Cleared!");
      else this.banner.setNumber(wave, "Wave ");
      this.banner.setColour(isCleared ? Colour.lime : Colour.yellow);
    }
    if (lives === 0) this.sign.say(hasLanded ? "Landed!" : "Game over");
  }
}

/** Adds a caption to the bar, and returns the label for the figure after it. */
function addFigure(stage: Stage, caption: string, x: number, colour: number): Label {
  const { width } = stage.label(caption, x, CAPTION_Y, { font: "tiny", colour: Colour.sky });
  return stage.label("", x + width + CAPTION_GAP, 0, { colour });
}
