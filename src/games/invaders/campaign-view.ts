import { SCREEN_WIDTH } from "engine/display";
import { frozen } from "engine/frozen";
import type { Label, TextStyle } from "engine/label";
import { Colour } from "engine/palette";
import type { Panel } from "engine/panel";
import type { Pattern } from "engine/pattern";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { type Campaign, CLEARED_TICKS, DEFEATED_TICKS, STARTING_LIVES } from "./campaign";
import { SKY_TOP } from "./field";

const CENTRE_X = SCREEN_WIDTH >> 1;

/** Where the parts of the score bar start. */
const SCORE_X = 6;
const WAVE_X = 138;
const LIVES_RIGHT = SCREEN_WIDTH - 4;
const CAPTION_GAP = 5;
const CAPTION_Y = 4;
const LIVES_Y = 3;

/** Announcements stand between the lowest new fleet and the shields, and are gone before the first bomb. */
const BANNER_Y = 143;
const NEW_WAVE_TICKS = 90;

/** The last announcement may fall among the aliens, so it stands on a plate with this much room round it. */
const PLATE_MARGIN_X = 8;
const PLATE_MARGIN_Y = 2;

/** The extra life is announced in the bar, where it hides no bomb. */
const NOTICE_RIGHT = LIVES_RIGHT - (STARTING_LIVES + 1) * ART.life.width - CAPTION_GAP;
const NOTICE_TICKS = 150;
const NOTICE_STYLE: TextStyle = frozen({ font: "tiny", align: "right", colour: Colour.lime });

/** Shows the score bar, and the announcements. */
export class CampaignView {
  /** How much longer the announcement stays, and the notice of the extra life. */
  private bannerTicks = 0;
  private noticeTicks = 0;
  private readonly score: Label;
  private readonly wave: Label;
  private readonly lives: Pattern;
  private readonly plate: Panel;
  private readonly banner: Label;
  private readonly notice: Label;

  /** Builds the bar, over whatever flies up behind it. */
  constructor(
    stage: Stage,
    private readonly campaign: Campaign,
  ) {
    stage.pattern(ART.bar, 0, 0, SCREEN_WIDTH, SKY_TOP);
    this.score = addFigure(stage, "SCORE", SCORE_X, Colour.yellow);
    this.wave = addFigure(stage, "WAVE", WAVE_X, Colour.white);
    this.lives = stage.pattern(ART.life, LIVES_RIGHT, LIVES_Y, 0, 0);
    this.notice = stage.label("EXTRA LIFE", NOTICE_RIGHT, CAPTION_Y, NOTICE_STYLE).show(false);
    this.plate = stage.panel(Colour.ink, Colour.red, 0, 0, 0, 0).show(false);
    this.banner = stage.label("", CENTRE_X, BANNER_Y, { font: "title", align: "centre", shadow: Colour.ink });
    this.showScore();
    this.showLives();
  }

  /** Shows the points. */
  showScore(): void {
    this.score.setNumber(this.campaign.score);
  }

  /** Names the wave that is arriving. */
  announceWave(): void {
    this.wave.setNumber(this.campaign.wave);
    this.announce(`Wave ${this.campaign.wave}`, Colour.yellow, NEW_WAVE_TICKS);
  }

  /** Cheers the end of a wave. */
  announceCleared(): void {
    this.announce("Cleared!", Colour.lime, CLEARED_TICKS - 1);
  }

  /** Shows one more life. */
  announceExtraLife(): void {
    this.showLives();
    this.notice.show(true);
    this.noticeTicks = NOTICE_TICKS;
  }

  /** Shows the lives that are left, and says so if there are none. */
  announceLoss(): void {
    const { lives, hasLanded } = this.campaign;
    this.showLives();
    if (lives > 0) return;
    this.announce(hasLanded ? "Landed!" : "Game over", Colour.white, DEFEATED_TICKS + 1);
    const { x, y, width, height } = this.banner;
    this.plate.resize(width + 2 * PLATE_MARGIN_X, height + 2 * PLATE_MARGIN_Y);
    this.plate.show(true).moveTo(x - PLATE_MARGIN_X, y - PLATE_MARGIN_Y);
  }

  /** Takes away whatever has been up for long enough. */
  step(): void {
    if (this.bannerTicks && --this.bannerTicks === 0) this.banner.show(false);
    if (this.noticeTicks && --this.noticeTicks === 0) this.notice.show(false);
  }

  /** Shows a small cannon for each life. */
  private showLives(): void {
    const width = this.campaign.lives * ART.life.width;
    this.lives.resize(width, ART.life.height);
    this.lives.moveTo(LIVES_RIGHT - width, LIVES_Y);
  }

  /** Puts up large words for a time. */
  private announce(text: string, colour: number, ticks: number): void {
    this.banner.setText(text);
    this.banner.setColour(colour);
    this.banner.show(true);
    this.bannerTicks = ticks;
  }
}

/** Adds a caption to the bar, and returns the label for the figure after it. */
function addFigure(stage: Stage, caption: string, x: number, colour: number): Label {
  const { width } = stage.label(caption, x, CAPTION_Y, { font: "tiny", colour: Colour.sky });
  return stage.label("", x + width + CAPTION_GAP, 0, { colour });
}
