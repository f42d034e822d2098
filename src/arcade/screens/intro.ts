import { ART } from "arcade/art";
import type { Routes, Screen } from "arcade/screen";
import type { Shell } from "arcade/shell";
import { INTRO_SHOT, INTRO_TUNE } from "arcade/tunes";
import { SCENE_HEIGHT, SCREEN_WIDTH } from "engine/display";
import { Colour } from "engine/palette";
import type { Sprite } from "engine/sprite";
import { fit, printable } from "engine/text";
import { CENTRE_X, TEXT_WIDTH, writeParagraph } from "./page";

/** The story, in ticks: the target slides in, the sights close on it, the shot lands, the name drops. */
const SHOT_TICK = 40;
const LOGO_TICK = 52;
const LOGO_DROP_TICKS = 7;
const LETTER_DELAY_TICKS = 4;
const SUBTITLE_TICK = 100;
const END_TICK = 174;

const TARGET_Y = 112;
const LOGO_Y = 8;
const SUBTITLE_Y = 55;
const FIRST_WORD_LETTERS = 5;
const WORD_GAP = 14;
const SPARK_FRAME_TICKS = 4;

/** The opening animation. Any press skips it. */
export class IntroScreen implements Screen {
  readonly name = "intro";
  private tick = 0;
  private readonly target: Sprite;
  private readonly sights: Sprite;
  private readonly spark: Sprite;
  private readonly letters: Sprite[] = [];
  private readonly subtitle: Sprite;

  /** Sets the scene, with the team's name and its members. */
  constructor(
    private readonly shell: Shell,
    private readonly routes: Routes,
  ) {
    const { stage } = shell;
    const { team, members } = shell.platform.credits;
    stage.setBackground(undefined);
    stage.pattern(ART.dusk, 0, 0, SCREEN_WIDTH, ART.dusk.height);
    stage.pattern(ART.mesas, 0, ART.dusk.height, SCREEN_WIDTH, ART.mesas.height);
    const groundY = ART.dusk.height + ART.mesas.height;
    stage.box(Colour.ink, 0, groundY, SCREEN_WIDTH, SCENE_HEIGHT - groundY);
    stage.label(fit(stage, printable(team), TEXT_WIDTH), CENTRE_X, 160, { colour: Colour.yellow, align: "centre" });
    writeParagraph(stage, printable(members.join(" · ")), 176, 3, Colour.silver);
    this.target = stage.sprite(ART.bigTarget[0]);
    this.spark = stage.sprite(ART.spark[0]).show(false);
    this.sights = stage.sprite(ART.sights);
    this.subtitle = stage.sprite(ART.subtitle, CENTRE_X - (ART.subtitle.width >> 1), SUBTITLE_Y).show(false);
    let x = (SCREEN_WIDTH - ART.logo.reduce((sum, letter) => sum + letter.width, WORD_GAP)) >> 1;
    for (const letter of ART.logo) {
      this.letters.push(stage.sprite(letter, x, -letter.height));
      x += letter.width + (this.letters.length === FIRST_WORD_LETTERS ? WORD_GAP : 0);
    }
    shell.keys.setLabels(["Skip", "Skip", "Skip", "Skip"]);
    this.aim();
  }

  /** Moves the story on. */
  step(): void {
    const tick = ++this.tick;
    if (this.shell.input.anyPressed || tick >= END_TICK) {
      this.routes.launcher();
      return;
    }
    if (tick <= SHOT_TICK) this.aim();
    if (tick === SHOT_TICK) {
      this.shell.sound.play(INTRO_SHOT);
      this.target.setPicture(ART.bigTarget[1]);
      this.sights.show(false);
    }
    if (tick >= SHOT_TICK) {
      const frame = ART.spark[((tick - SHOT_TICK) / SPARK_FRAME_TICKS) | 0];
      this.spark.show(frame !== undefined);
      if (frame !== undefined) this.spark.setPicture(frame);
      this.spark.centreOn(CENTRE_X, TARGET_Y);
    }
    if (tick === LOGO_TICK) this.shell.sound.play(INTRO_TUNE);
    if (tick >= LOGO_TICK && tick < SUBTITLE_TICK) this.dropLetters(tick - LOGO_TICK);
    if (tick === SUBTITLE_TICK) this.subtitle.show(true);
  }

  /** Lets each letter fall a little after the one before. */
  private dropLetters(elapsed: number): void {
    this.letters.forEach((letter, index) => {
      const left = LOGO_DROP_TICKS - elapsed + index * LETTER_DELAY_TICKS;
      if (left >= 0 && left <= LOGO_DROP_TICKS) letter.moveTo(letter.x, LOGO_Y - left * left);
    });
  }

  /** Eases the target and the sights towards the middle, from opposite sides. */
  private aim(): void {
    const left = SHOT_TICK - this.tick;
    const distance = (left * left) >> 3;
    this.target.centreOn(CENTRE_X - distance, TARGET_Y);
    this.sights.centreOn(CENTRE_X + distance, TARGET_Y - (distance >> 1));
  }
}
