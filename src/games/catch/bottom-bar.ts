import { SCENE_HEIGHT, SCREEN_WIDTH } from "engine/display";
import type { Label } from "engine/label";
import { Colour } from "engine/palette";
import type { Pattern } from "engine/pattern";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { FIELD_HEIGHT, FIELD_WIDTH } from "./field";
import { BUTTON_WIDTH, BUTTON_Y, ScreenButton } from "./screen-button";

/** The buttons are under the picture, away from a finger that steers. */
export const START_X = FIELD_WIDTH + 1;
export const EXIT_X = START_X + BUTTON_WIDTH + 2;

const CAUGHT_X = 71;

/** The bar under the field: the lives, the items caught beside the record, and Start and Exit. */
export class BottomBar {
  readonly start: ScreenButton;
  readonly exit: ScreenButton;
  private readonly hearts: Pattern;
  private readonly caught: Label;
  private readonly best: Label;

  /** Builds the bar. `record` is the most items caught in any earlier game. */
  constructor(
    stage: Stage,
    private readonly record: number,
  ) {
    stage.box(Colour.ink, 0, FIELD_HEIGHT, SCREEN_WIDTH, SCENE_HEIGHT - FIELD_HEIGHT);
    this.hearts = stage.pattern(ART.life, 4, FIELD_HEIGHT + 4, 0, ART.life.height);
    this.caught = stage.label("", CAUGHT_X, BUTTON_Y);
    const style = { align: "right", colour: Colour.sky } as const;
    this.best = stage.label(record > 0 ? `Record ${record}` : "", FIELD_WIDTH - 4, BUTTON_Y, style);
    this.start = new ScreenButton(stage, "Start", START_X, Colour.green);
    this.exit = new ScreenButton(stage, "Exit", EXIT_X, Colour.maroon);
  }

  /** Shows the lives, and the count of items, which says so when it beats an earlier record. */
  show(lives: number, caught: number): void {
    this.hearts.resize(lives * ART.life.width, ART.life.height);
    this.caught.setNumber(caught, "Caught ");
    if (this.record === 0 || caught !== this.record + 1) return;
    this.best.setText("New record!");
    this.best.setColour(Colour.yellow);
  }
}
