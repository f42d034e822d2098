import { SCENE_HEIGHT, SCREEN_WIDTH } from "engine/display";
import type { GameContext } from "engine/game";
import type { Label } from "engine/label";
import { Colour } from "engine/palette";
import { Tally } from "engine/widgets/tally";
import { ART } from "./art";
import { FIELD_HEIGHT, FIELD_WIDTH } from "./field";
import { MAX_LIVES, type Rules } from "./rules";
import { BUTTON_WIDTH, BUTTON_Y, ScreenButton } from "./screen-button";

/** The buttons are under the picture, away from a finger that steers. */
export const START_X = FIELD_WIDTH + 1;
export const EXIT_X = START_X + BUTTON_WIDTH + 2;

const CAUGHT_X = 71;

/** The bar under the field: the lives, the items caught beside the record, and Start and Exit. */
export class BottomBar {
  readonly start: ScreenButton;
  readonly exit: ScreenButton;
  private readonly hearts: Tally;
  private readonly caught: Label;
  private readonly best: Label;
  /** The most items caught in any earlier game. */
  private readonly record: number;

  /** Builds the bar. */
  constructor({ stage, input, record }: GameContext) {
    stage.box(Colour.ink, 0, FIELD_HEIGHT, SCREEN_WIDTH, SCENE_HEIGHT - FIELD_HEIGHT);
    this.record = record;
    this.hearts = new Tally(stage, { picture: ART.life }, 4, FIELD_HEIGHT + 4, MAX_LIVES);
    this.caught = stage.label("", CAUGHT_X, BUTTON_Y);
    this.best = stage.label("", FIELD_WIDTH - 4, BUTTON_Y, { align: "right" });
    this.start = new ScreenButton(stage, input.pointer, "Start", START_X, Colour.green);
    this.exit = new ScreenButton(stage, input.pointer, "Exit", EXIT_X, Colour.maroon);
  }

  /** Shows the lives, the items caught, any earlier record or that it is beaten, and the buttons. */
  draw({ lives, caught }: Rules, canStart: boolean, canExit: boolean): void {
    const { best, record } = this;
    this.hearts.setCount(lives);
    this.caught.setNumber(caught, "Caught ");
    this.start.draw(canStart);
    this.exit.draw(canExit);
    if (record === 0) return;
    if (caught > record) best.setText("New record!");
    else best.setNumber(record, "Record ");
    best.setColour(caught > record ? Colour.yellow : Colour.sky);
  }
}
