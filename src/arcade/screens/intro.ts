import { ART } from "arcade/art";
import type { Routes, Screen } from "arcade/screen";
import type { Shell } from "arcade/shell";
import { INTRO_SHOT, INTRO_TUNE } from "arcade/tunes";
import { SCREEN_WIDTH } from "engine/display";
import { divide } from "engine/maths";
import { Colour } from "engine/palette";
import type { Picture } from "engine/picture";
import type { Surface } from "engine/surface";
import { fit, printable } from "engine/text";
import { breakParagraph, CENTRE_X, CENTRED, drawParagraph, TEXT_WIDTH } from "./page";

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
const LOGO_X = (SCREEN_WIDTH - ART.logo.reduce((sum, letter) => sum + letter.width, WORD_GAP)) >> 1;
const SPARK_FRAME_TICKS = 4;

/** Draws a picture with its centre at a point. */
function drawCentred(surface: Surface, picture: Picture, x: number, y: number): void {
  surface.picture(picture, x - (picture.width >> 1), y - (picture.height >> 1));
}

/** Draws the target and the sights easing towards the middle from opposite sides, and then the shot. */
function drawShot(surface: Surface, tick: number): void {
  if (tick < SHOT_TICK) {
    const distance = ((SHOT_TICK - tick) * (SHOT_TICK - tick)) >> 3;
    drawCentred(surface, ART.bigTarget[0], CENTRE_X - distance, TARGET_Y);
    drawCentred(surface, ART.sights, CENTRE_X + distance, TARGET_Y - (distance >> 1));
    return;
  }
  const spark: Picture | undefined = ART.spark[divide(tick - SHOT_TICK, SPARK_FRAME_TICKS)];
  drawCentred(surface, ART.bigTarget[1], CENTRE_X, TARGET_Y);
  if (spark) drawCentred(surface, spark, CENTRE_X, TARGET_Y);
}

/** Draws the name, whose letters each fall a little after the one before. */
function drawLogo(surface: Surface, tick: number): void {
  for (let index = 0, x = LOGO_X; index < ART.logo.length; index++) {
    const ticksToLand = Math.max(0, LOGO_TICK + index * LETTER_DELAY_TICKS + LOGO_DROP_TICKS - tick);
    if (ticksToLand > LOGO_DROP_TICKS) return;
    surface.picture(ART.logo[index], x, LOGO_Y - ticksToLand * ticksToLand);
    x += ART.logo[index].width + (index + 1 === FIRST_WORD_LETTERS ? WORD_GAP : 0);
  }
}

/** The opening animation. Any press skips it. */
export class IntroScreen implements Screen {
  readonly name = "intro";
  private tick = 0;
  private readonly team: string;
  private readonly members: readonly string[];

  /** Starts the story, with the team's name and its members. */
  constructor(
    private readonly shell: Shell,
    private readonly routes: Routes,
  ) {
    const { team, members } = shell.platform.credits;
    this.team = fit(shell.stage, printable(team), TEXT_WIDTH);
    this.members = breakParagraph(shell.stage, printable(members.join(" · ")), 3);
    shell.keys.setLabels(["Skip", "Skip", "Skip", "Skip"]);
  }

  /** Moves the story on. */
  step(): void {
    const { input, sound } = this.shell;
    const tick = ++this.tick;
    if (input.anyPressed || tick >= END_TICK) this.routes.launcher();
    else if (tick === SHOT_TICK) sound.play(INTRO_SHOT);
    else if (tick === LOGO_TICK) sound.play(INTRO_TUNE);
  }

  draw(surface: Surface): void {
    const { dusk, mesas, subtitle } = ART;
    surface.pattern(dusk, 0, 0, SCREEN_WIDTH, dusk.height);
    surface.pattern(mesas, 0, dusk.height, SCREEN_WIDTH, mesas.height);
    surface.text(this.team, CENTRE_X, 160, CENTRED, Colour.yellow);
    drawParagraph(surface, this.members, 176, Colour.silver);
    drawShot(surface, this.tick);
    if (this.tick >= SUBTITLE_TICK) surface.picture(subtitle, CENTRE_X - (subtitle.width >> 1), SUBTITLE_Y);
    drawLogo(surface, this.tick);
  }
}
