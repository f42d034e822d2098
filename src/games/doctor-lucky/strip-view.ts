import { Colour, frozen, SCREEN_WIDTH, type Surface } from "rifle-range/engine";
import { ART } from "./art";
import type { Chooser, Question } from "./chooser";
import { portraitOf } from "./effects";
import { ARROW_WIDTH, BUTTON_WIDTH, BUTTONS_TOP, STRIP_HEIGHT, STRIP_TOP } from "./layout";
import { LARGE, SMALL, write } from "./pen";
import type { Player } from "./player";
import { ACTION_COUNT } from "./rules";
import type { TurnPicker } from "./turn-picker";

const PROMPT_Y = STRIP_TOP + 1;
const BUTTON_HEIGHT = 17;
const MARGIN = 4;
const TEXT_WIDTH = SCREEN_WIDTH - 2 * MARGIN;
const NEWS_X = 25;
const NEWS_WIDTH = SCREEN_WIDTH - NEWS_X - MARGIN;
const COUNTER_WIDTH = 44;
const ANSWER_WIDTH = SCREEN_WIDTH - 2 * ARROW_WIDTH;

const ACTION_NAMES: readonly string[] = frozen(["Move", "Look", "Pet", "Take", "Hit"]);

/** Draws some news beside the portrait of the player that it is about, or else of the doctor. */
export function drawNews(surface: Surface, player: Player | null, headline: string, detail: string): void {
  const portrait = player ? portraitOf(player) : ART.doctorPortrait;
  drawBacking(surface);
  write(surface, headline, Colour.white, NEWS_X, STRIP_TOP + (detail === "" ? 10 : 3), NEWS_WIDTH);
  write(surface, detail, Colour.yellow, NEWS_X, BUTTONS_TOP + 1, NEWS_WIDTH);
  surface.picture(portrait, MARGIN, STRIP_TOP + ((STRIP_HEIGHT - portrait.height) >> 1));
}

/** Draws the five actions. One that is not legal has no button and no icon. */
export function drawActions(surface: Surface, { prompt, complaint, legal, action: chosen }: TurnPicker): void {
  drawPrompt(surface, prompt, complaint, TEXT_WIDTH);
  for (let action = 0, x = 0; action < ACTION_COUNT; action++, x += BUTTON_WIDTH) {
    const isLegal = legal.includes(action);
    const colour = action === chosen ? Colour.ink : isLegal ? Colour.white : Colour.slate;
    if (isLegal) {
      drawButton(surface, x, BUTTON_WIDTH, action === chosen);
      surface.picture(ART.actions[action], x + 10, BUTTONS_TOP + 3);
    }
    surface.number(action + 1, x + 4, BUTTONS_TOP + 4, SMALL.left, colour);
    surface.text(ACTION_NAMES[action], x + 42, BUTTONS_TOP + 1, LARGE.centre, colour);
  }
}

/** Draws one answer to a question, between arrows if there are others. */
export function drawAnswer(surface: Surface, { complaint, counter, answerText }: Chooser, question: Question): void {
  drawPrompt(surface, question.prompt, complaint, TEXT_WIDTH - COUNTER_WIDTH);
  surface.text(counter, SCREEN_WIDTH - MARGIN, STRIP_TOP + 5, SMALL.right, Colour.silver);
  drawButton(surface, ARROW_WIDTH, ANSWER_WIDTH, true);
  write(surface, answerText, Colour.ink, SCREEN_WIDTH >> 1, BUTTONS_TOP + 1, ANSWER_WIDTH - 6, "centre");
  if (question.count === 1) return;
  drawButton(surface, 0, ARROW_WIDTH, false);
  surface.picture(ART.arrows.left, 12, BUTTONS_TOP + 3);
  drawButton(surface, SCREEN_WIDTH - ARROW_WIDTH, ARROW_WIDTH, false);
  surface.picture(ART.arrows.right, SCREEN_WIDTH - ARROW_WIDTH + 14, BUTTONS_TOP + 3);
}

/** Draws the bare strip. */
function drawBacking(surface: Surface): void {
  surface.box(Colour.night, 0, STRIP_TOP, SCREEN_WIDTH, STRIP_HEIGHT);
  surface.box(Colour.tan, 0, STRIP_TOP, SCREEN_WIDTH, 1);
}

/** Draws the strip with its upper line: a prompt, or a complaint in its place. */
function drawPrompt(surface: Surface, prompt: string, complaint: string | null, width: number): void {
  drawBacking(surface);
  write(surface, complaint ?? prompt, complaint === null ? Colour.white : Colour.pink, MARGIN, PROMPT_Y, width);
}

/** Draws a button's face and its shadow. */
function drawButton(surface: Surface, x: number, width: number, isLit: boolean): void {
  surface.box(isLit ? Colour.yellow : Colour.navy, x + 1, BUTTONS_TOP, width - 2, BUTTON_HEIGHT - 1);
  surface.box(isLit ? Colour.rust : Colour.ink, x + 1, BUTTONS_TOP + BUTTON_HEIGHT - 1, width - 2, 1);
}
