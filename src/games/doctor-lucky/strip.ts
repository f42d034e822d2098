import type { Card } from "engine/card";
import { SCREEN_WIDTH } from "engine/display";
import { divide } from "engine/maths";
import { Colour } from "engine/palette";
import type { Picture } from "engine/picture";
import type { Pointer } from "engine/pointer";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { STRIP_HEIGHT, STRIP_TOP } from "./layout";
import { ACTION_COUNT } from "./match";
import { Pen } from "./pen";

/** Its upper line asks or tells, and its lower one holds the answers. */
const UPPER_Y = 1;
const LOWER_Y = 16;
const LOWER_HEIGHT = 17;
const MARGIN = 4;
const TEXT_WIDTH = SCREEN_WIDTH - 2 * MARGIN;
const NEWS_X = 25;
const COUNTER_WIDTH = 44;

/** The width of an action's button. An arrow takes half as much. */
const BUTTON_WIDTH = 64;
export const NO_ACTION = -1;

const ACTION_NAMES: readonly string[] = Object.freeze(["Move", "Look", "Pet", "Take", "Hit"]);
const HINTS: readonly string[] = Object.freeze([
  "go next door?",
  "look around?",
  "send the pet away?",
  "pick up an item?",
  "attack?",
]);

/** A question whose answers are numbered from 0. */
export interface Question {
  readonly prompt: string;
  readonly count: number;
  /** The answer shown first. */
  readonly first: number;
  /** The room of each answer, if they are rooms. The map then marks them, and takes clicks. */
  readonly rooms?: readonly number[];
  /** Whether to show which answer of how many this is. */
  readonly isCounted?: boolean;
  /** What GO says. The default is "Back". */
  readonly backLabel?: string;
  describe(answer: number): string;
  accept(answer: number): void;
  back(): void;
}

/** Whether a row of the screen is one of those that the answers' buttons take. */
export function isOnButtons(y: number): boolean {
  return y >= STRIP_TOP + LOWER_Y - 2;
}

/** The two lines under the map. */
export class Strip {
  private readonly card: Card;
  private readonly pen: Pen;

  /** Makes it, blank. */
  constructor(stage: Stage) {
    this.card = stage.card(0, STRIP_TOP, SCREEN_WIDTH, STRIP_HEIGHT);
    this.pen = new Pen(stage, this.card);
  }

  /** Tells something, beside a portrait. */
  tell(portrait: Picture, headline: string, detail: string): void {
    if (!this.begin(portrait, headline, detail)) return;
    const width = SCREEN_WIDTH - NEWS_X - MARGIN;
    this.pen.write(headline, Colour.white, NEWS_X, detail === "" ? 10 : UPPER_Y + 2, width);
    this.pen.write(detail, Colour.yellow, NEWS_X, LOWER_Y + 1, width);
    this.card.picture(portrait, MARGIN, (STRIP_HEIGHT - portrait.height) >> 1).end();
  }

  /** Shows a player the five actions. One that is not legal has no button and no icon. */
  offerActions(name: string, legal: readonly number[], chosen: number, complaint: string | null): void {
    if (!this.begin(legal, chosen, complaint)) return;
    const { card, pen } = this;
    this.addPrompt(`${name}, will you ${HINTS[chosen]}`, complaint, TEXT_WIDTH);
    for (let action = 0; action < ACTION_COUNT; action++) {
      const x = action * BUTTON_WIDTH;
      const isLegal = legal.includes(action);
      const colour = action === chosen ? Colour.ink : isLegal ? Colour.white : Colour.slate;
      if (isLegal) this.addButton(x, BUTTON_WIDTH, action === chosen).picture(ART.actions[action], x + 10, LOWER_Y + 3);
      pen.writeSmall(String(action + 1), colour, x + 4, LOWER_Y + 4, 6);
      pen.write(ACTION_NAMES[action], colour, x + 23, LOWER_Y + 1, BUTTON_WIDTH - 25, "centre");
    }
    card.end();
  }

  /** Shows one answer to a question, between arrows if there are others. */
  offerAnswer(question: Question, answer: number, complaint: string | null): void {
    if (!this.begin(question, answer, complaint)) return;
    const { card, pen } = this;
    const side = BUTTON_WIDTH >> 1;
    const width = SCREEN_WIDTH - 2 * side;
    const counter = question.isCounted ? `${answer + 1} OF ${question.count}` : "";
    this.addPrompt(question.prompt, complaint, TEXT_WIDTH - COUNTER_WIDTH);
    pen.writeSmall(counter, Colour.silver, SCREEN_WIDTH - MARGIN - COUNTER_WIDTH, 5, COUNTER_WIDTH, "right");
    this.addButton(side, width, true);
    pen.write(question.describe(answer), Colour.ink, side + 3, LOWER_Y + 1, width - 6, "centre");
    if (question.count > 1) {
      this.addButton(0, side, false).picture(ART.arrows.left, 12, LOWER_Y + 3);
      this.addButton(side + width, side, false).picture(ART.arrows.right, side + width + 14, LOWER_Y + 3);
    }
    card.end();
  }

  /** The action whose button is under the pointer, or `NO_ACTION`. */
  actionAt(pointer: Pointer): number {
    return isOnButtons(pointer.y) ? divide(pointer.x, BUTTON_WIDTH) : NO_ACTION;
  }

  /** Whether the pointer is on the left arrow (-1), the answer (0) or the right arrow (1). Null is elsewhere. */
  arrowAt(pointer: Pointer): number | null {
    if (this.actionAt(pointer) === NO_ACTION) return null;
    return pointer.x < BUTTON_WIDTH >> 1 ? -1 : pointer.x >= SCREEN_WIDTH - (BUTTON_WIDTH >> 1) ? 1 : 0;
  }

  /** Starts afresh on a bare strip and returns true, unless it shows these values already. */
  private begin(first: unknown, second: unknown, third: unknown): boolean {
    if (!this.card.beginIfChanged(first, second, third)) return false;
    this.card.box(Colour.night, 0, 0, SCREEN_WIDTH, STRIP_HEIGHT).box(Colour.tan, 0, 0, SCREEN_WIDTH, 1);
    return true;
  }

  /** Adds the upper line: a prompt, or a complaint in its place. */
  private addPrompt(prompt: string, complaint: string | null, width: number): void {
    this.pen.write(complaint ?? prompt, complaint === null ? Colour.white : Colour.pink, MARGIN, UPPER_Y, width);
  }

  /** Adds a button's face and its shadow. */
  private addButton(x: number, width: number, isLit: boolean): Card {
    return this.card
      .box(isLit ? Colour.yellow : Colour.navy, x + 1, LOWER_Y, width - 2, LOWER_HEIGHT - 1)
      .box(isLit ? Colour.rust : Colour.ink, x + 1, LOWER_Y + LOWER_HEIGHT - 1, width - 2, 1);
  }
}
