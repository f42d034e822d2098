import { SCREEN_WIDTH } from "engine/display";
import { divide } from "engine/maths";
import { Colour } from "engine/palette";
import type { Picture } from "engine/picture";
import type { Pointer } from "engine/pointer";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { Align, Card } from "./card";
import { STRIP_HEIGHT, STRIP_TOP } from "./layout";
import { ACTION_COUNT } from "./match";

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

/** The two lines under the map. */
export class Strip {
  private readonly card: Card;

  /** Makes it, blank. */
  constructor(stage: Stage) {
    stage.box(Colour.night, 0, STRIP_TOP, SCREEN_WIDTH, STRIP_HEIGHT);
    stage.box(Colour.tan, 0, STRIP_TOP, SCREEN_WIDTH, 1);
    this.card = new Card(stage, 0, STRIP_TOP, SCREEN_WIDTH, STRIP_HEIGHT);
  }

  /** Tells something, beside a portrait. */
  tell(portrait: Picture, headline: string, detail: string): void {
    const width = SCREEN_WIDTH - NEWS_X - MARGIN;
    this.card
      .wipe()
      .picture(portrait, MARGIN, (STRIP_HEIGHT - portrait.height) >> 1)
      .write(headline, Colour.white, NEWS_X, detail === "" ? 10 : UPPER_Y + 2, width)
      .write(detail, Colour.yellow, NEWS_X, LOWER_Y + 1, width);
  }

  /** Shows the five actions. One that is not legal has no button and no icon. */
  offerActions(prompt: string, isComplaint: boolean, legal: readonly number[], chosen: number): void {
    const card = this.ask(prompt, isComplaint, TEXT_WIDTH);
    for (let action = 0; action < ACTION_COUNT; action++) {
      const x = action * BUTTON_WIDTH;
      const isLegal = legal.includes(action);
      const colour = action === chosen ? Colour.ink : isLegal ? Colour.white : Colour.slate;
      if (isLegal) this.addButton(x, BUTTON_WIDTH, action === chosen).picture(ART.actions[action], x + 10, LOWER_Y + 3);
      card.writeSmall(String(action + 1), colour, x + 4, LOWER_Y + 4, 6);
      card.write(ACTION_NAMES[action], colour, x + 23, LOWER_Y + 1, BUTTON_WIDTH - 25, Align.centre);
    }
  }

  /** Shows one answer to a question, between arrows if there are others. */
  offerAnswer(prompt: string, isComplaint: boolean, answer: string, counter: string, hasOthers: boolean): void {
    const card = this.ask(prompt, isComplaint, TEXT_WIDTH - COUNTER_WIDTH);
    const side = BUTTON_WIDTH >> 1;
    const width = SCREEN_WIDTH - 2 * side;
    card.writeSmall(counter, Colour.silver, SCREEN_WIDTH - MARGIN - COUNTER_WIDTH, 5, COUNTER_WIDTH, Align.right);
    this.addButton(side, width, true).write(answer, Colour.ink, side + 3, LOWER_Y + 1, width - 6, Align.centre);
    if (!hasOthers) return;
    this.addButton(0, side, false).picture(ART.arrows.left, 12, LOWER_Y + 3);
    this.addButton(side + width, side, false).picture(ART.arrows.right, side + width + 14, LOWER_Y + 3);
  }

  /** The action whose button is under the pointer, or `NO_ACTION`. */
  actionAt(pointer: Pointer): number {
    return pointer.y < STRIP_TOP + LOWER_Y - 2 ? NO_ACTION : divide(pointer.x, BUTTON_WIDTH);
  }

  /** Whether the pointer is on the left arrow (-1), the answer (0) or the right arrow (1). Null is elsewhere. */
  arrowAt(pointer: Pointer): number | null {
    if (this.actionAt(pointer) === NO_ACTION) return null;
    return pointer.x < BUTTON_WIDTH >> 1 ? -1 : pointer.x >= SCREEN_WIDTH - (BUTTON_WIDTH >> 1) ? 1 : 0;
  }

  /** Starts afresh with an upper line. */
  private ask(prompt: string, isComplaint: boolean, width: number): Card {
    return this.card.wipe().write(prompt, isComplaint ? Colour.pink : Colour.white, MARGIN, UPPER_Y, width);
  }

  /** Adds a button's face and its shadow. */
  private addButton(x: number, width: number, isLit: boolean): Card {
    return this.card
      .box(isLit ? Colour.yellow : Colour.navy, x + 1, LOWER_Y, width - 2, LOWER_HEIGHT - 1)
      .box(isLit ? Colour.rust : Colour.ink, x + 1, LOWER_Y + LOWER_HEIGHT - 1, width - 2, 1);
  }
}
