import {
  Colour,
  clamp,
  drawTally,
  frozen,
  SCREEN_WIDTH,
  type SignWords,
  type Surface,
  type TallyStyle,
  type TextStyle,
} from "rifle-range/engine";
import { ART } from "../art";
import { RANGE_BOTTOM } from "../layout";
import { MUZZLE_Y } from "../rifle";
import { drawRifle } from "../shooting";
import { type Act, type Level, NEAR } from "./acts";
import type { Bill, Booth } from "./booth";
import type { Caption } from "./effects";
import { drawFigures } from "./figure-view";
import { AMMUNITION_BOX_X, WHEEL_Y } from "./motions";
import { TRIES_PER_RUN } from "./rules";
import { drawMarquee, drawScene } from "./scenery-view";
import { drawScoreboard } from "./scoreboard-view";
import { STARS_PER_LEVEL } from "./turn";

const CENTRE_X = SCREEN_WIDTH >> 1;

/** The bill and the coach's advice hang on the counter, under the nearest lane, so that they hide no figure. */
export const COUNTER_Y = NEAR + 2;
const BILL_HEIGHT = RANGE_BOTTOM - COUNTER_Y;
const ADVICE_HEIGHT = 15;
const ADVICE_MARGIN = 6;

const CAPTION_HEIGHT = 13;
const CAPTION_MARGIN = 3;

/** The verdict's marquee, and the row of three stars or hearts on it. */
const VERDICT_Y = 64;
const VERDICT_HEIGHT = 120;
const ROW_PITCH = 32;
const ROW_X = CENTRE_X - 45;
const ROW_Y = VERDICT_Y + 84;

/** Bruno comes up from behind the verdict a pixel a tick, and shakes every eight ticks. */
const LAUGH_RISE_PIXELS = 37;
const LAUGH_SHIFT = 3;

const { stars, hearts } = ART.gallery;
const BIG_STARS: TallyStyle = frozen({ picture: stars.big, spent: stars.noBig, pitch: ROW_PITCH });
const BIG_HEARTS: TallyStyle = frozen({ picture: hearts.big, spent: hearts.noBig, pitch: ROW_PITCH });
const HEADLINE: TextStyle = frozen({ font: "title", align: "centre", colour: Colour.yellow });
const CENTRED: TextStyle = frozen({ align: "centre" });

/** Draws a turn, from the back to the front. */
export function drawBooth(surface: Surface, booth: Booth): void {
  const { turn, effects, bill, advice, verdict } = booth;
  drawScene(surface, booth.scene);
  drawScoreboard(surface, booth);
  drawProps(surface, turn.level.acts);
  // Behind the figures, so that it never hides the next mark.
  if (effects.caption.timer.isRunning) drawCaption(surface, effects.caption);
  drawFigures(surface, (bill ?? turn).figures, turn.nextLetter);
  drawRifle(surface, turn.rifle, turn.bullet, effects.shooting);
  if (booth.ticket.levelIndex === 0 && booth.isPlaying) drawLineOfSight(surface, turn.rifle.x);
  if (advice) drawAdvice(surface, advice);
  if (bill) drawBill(surface, turn.level, bill);
  if (verdict) drawVerdict(surface, booth, verdict);
}

/** Draws the things that a level's acts need: wheels, and the thief's ammunition box. */
function drawProps(surface: Surface, acts: readonly Act[]): void {
  const { wheel, ammunitionBox: box } = ART.gallery;
  for (let index = 0; index < acts.length; index++) {
    const act = acts[index];
    if (act.act === "wheel") surface.picture(wheel, act.x - (wheel.width >> 1), WHEEL_Y - (wheel.height >> 1));
    else if (act.act === "raid") surface.picture(box, AMMUNITION_BOX_X - (box.width >> 1), NEAR + 1 - box.height);
  }
}

/** Draws a caption on a dark tag, wholly on the screen. */
function drawCaption(surface: Surface, { text, colour, x, y }: Caption): void {
  const width = surface.measure(text) + 2 * CAPTION_MARGIN;
  const left = clamp(x - (width >> 1), 0, SCREEN_WIDTH - width);
  const top = y - (CAPTION_HEIGHT >> 1);
  surface.box(Colour.ink, left, top + 1, width, CAPTION_HEIGHT);
  surface.text(text, left + CAPTION_MARGIN, top, undefined, colour);
}

/** Shows a beginner where the bullet will go. */
function drawLineOfSight(surface: Surface, x: number): void {
  const { sightLine } = ART.gallery;
  surface.picture(sightLine, x, MUZZLE_Y - 2 - sightLine.height);
}

/** Draws the coach's advice on a card. */
function drawAdvice(surface: Surface, advice: string): void {
  const width = surface.measure(advice) + 2 * ADVICE_MARGIN;
  const left = (SCREEN_WIDTH - width) >> 1;
  surface.box(Colour.ink, left, COUNTER_Y, width, ADVICE_HEIGHT);
  surface.box(Colour.cream, left + 1, COUNTER_Y + 1, width - 2, ADVICE_HEIGHT - 2);
  surface.text(advice, CENTRE_X, COUNTER_Y, CENTRED, Colour.ink);
}

/** Draws the sign that announces a level, with bulbs at both ends. */
function drawBill(surface: Surface, { name, hint }: Level, { task }: Bill): void {
  const { bulb } = ART.gallery;
  surface.box(Colour.maroon, 0, COUNTER_Y, SCREEN_WIDTH, BILL_HEIGHT);
  surface.box(Colour.night, bulb.width, COUNTER_Y + 1, SCREEN_WIDTH - 2 * bulb.width, BILL_HEIGHT - 2);
  surface.pattern(bulb, 0, COUNTER_Y + 2, bulb.width, BILL_HEIGHT - 4);
  surface.pattern(bulb, SCREEN_WIDTH - bulb.width, COUNTER_Y + 2, bulb.width, BILL_HEIGHT - 4);
  surface.text(name, CENTRE_X, COUNTER_Y, HEADLINE);
  surface.text(hint, CENTRE_X, COUNTER_Y + 24, CENTRED);
  surface.text(task, CENTRE_X, COUNTER_Y + 37, CENTRED, Colour.lime);
}

/** Draws the sign that ends a turn, with its stars. Over a loss Bruno laughs, and it shows the tries instead. */
function drawVerdict(surface: Surface, { turn, ticket, verdictAge, starsCounted }: Booth, words: SignWords): void {
  if (turn.isFailed) {
    const bruno = ART.gallery.laugh[(verdictAge >> LAUGH_SHIFT) & 1];
    surface.picture(bruno, (SCREEN_WIDTH - bruno.width) >> 1, VERDICT_Y - Math.min(verdictAge, LAUGH_RISE_PIXELS));
  }
  drawMarquee(surface, VERDICT_Y, VERDICT_HEIGHT, words);
  if (turn.isFailed && ticket.tries) drawTally(surface, BIG_HEARTS, ROW_X + 1, ROW_Y, ticket.tries - 1, TRIES_PER_RUN);
  else drawTally(surface, BIG_STARS, ROW_X, ROW_Y, starsCounted, STARS_PER_LEVEL);
}
