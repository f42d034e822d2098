import type { Card } from "engine/card";
import { CHOOSE_CUE, MOVE_CUE } from "engine/cues";
import { SCREEN_WIDTH } from "engine/display";
import type { GameContext } from "engine/game";
import type { Label, TextStyle } from "engine/label";
import { divide, wrap } from "engine/maths";
import { Colour } from "engine/palette";
import { Outline } from "engine/widgets/outline";
import { ART } from "../art";
import { RANGE_BOTTOM, RANGE_TOP } from "../field";
import { FRAMES } from "./looks";
import { ALL_STARS } from "./reports";
import { numberOf, SCENES } from "./scenes";
import { STAGES, STAGES_PER_SCENE } from "./stages";
import { STARS_PER_STAGE } from "./turn";

/** The stages are laid out with a row for each scene. */
const CELL_WIDTH = divide(SCREEN_WIDTH, STAGES_PER_SCENE);
const CELL_HEIGHT = divide(RANGE_BOTTOM - RANGE_TOP, SCENES.length);
const TAG_X = 47;
const TAG_Y = 9;
const TAG_WIDTH = 31;
const TAG_HEIGHT = 27;

const NUMBER: TextStyle = Object.freeze({ align: "centre" });

/** Lets the player pick any stage that has been reached, and shows the best stars of each. */
export class StagePicker {
  /** How many stages are open: all of them up to the one after the last that has a star. */
  private readonly reached: number;
  private readonly cursor: Outline;
  private readonly name: Label;

  /** Lays out the stages, with the cursor on one of them. */
  constructor(
    private readonly context: GameContext,
    private readonly stars: readonly number[],
    public index: number,
  ) {
    const { stage } = context;
    this.reached = Math.min(STAGES.length, stars.findLastIndex((count) => count > 0) + 2);
    stage.clear();
    SCENES.forEach(({ strips }, row) => {
      const card = stage.card(0, RANGE_TOP + row * CELL_HEIGHT, SCREEN_WIDTH, CELL_HEIGHT - 1).begin();
      card.pattern(strips[0], 0, 0, SCREEN_WIDTH, card.height);
      for (let column = 0; column < STAGES_PER_SCENE; column++) this.addCell(card, row * STAGES_PER_SCENE + column);
      card.end();
    });
    const total = stars.reduce((sum, count) => sum + count, 0);
    stage.sprite(ART.gallery.stars.small, SCREEN_WIDTH - 14, 8);
    stage.label(`${total} of ${ALL_STARS}`, SCREEN_WIDTH - 17, 6, { align: "right" });
    stage.label("CLEAR A STAGE TO OPEN THE NEXT. PRACTICE IS NOT RANKED.", 3, RANGE_BOTTOM + 2, {
      font: "tiny",
      colour: Colour.tan,
    });
    this.name = stage.label("", 4, 0, { font: "title", colour: Colour.yellow });
    this.cursor = new Outline(stage, 2, Colour.ink);
    context.setKeys("Previous", "Play", "Next", "Back");
  }

  /** Follows the input. Returns true when the stage under the cursor is chosen. */
  step(): boolean {
    const { input, sound } = this.context;
    const { pointer, listStep, verticalStep } = input;
    const before = this.index;
    const inColumn = before + verticalStep * STAGES_PER_SCENE;
    if (!verticalStep) this.index = wrap(before + listStep, this.reached);
    else if (inColumn >= 0 && inColumn < this.reached) this.index = inColumn;
    const pointed = divide(pointer.y - RANGE_TOP, CELL_HEIGHT) * STAGES_PER_SCENE + divide(pointer.x, CELL_WIDTH);
    const isPointing = (pointer.moved || pointer.pressed) && pointer.y >= RANGE_TOP && pointed < this.reached;
    if (isPointing) this.index = pointed;
    const isChosen = input.shoot.pressed || (isPointing && pointer.pressed);
    if (isChosen || this.index !== before) sound.play(isChosen ? CHOOSE_CUE : MOVE_CUE);
    if (input.go.released) this.context.leave();
    return isChosen;
  }

  /** Shows the cursor, and the name of its stage. */
  draw(): void {
    const { index } = this;
    const y = RANGE_TOP + divide(index, STAGES_PER_SCENE) * CELL_HEIGHT;
    this.cursor.surround(Colour.yellow, (index % STAGES_PER_SCENE) * CELL_WIDTH, y, CELL_WIDTH, CELL_HEIGHT - 1);
    this.name.setText(STAGES[index].name);
  }

  /** Adds a stage to its scene's row: what it asks for, its number and its stars, or a shutter. */
  private addCell(card: Card, index: number): void {
    const x = (index % STAGES_PER_SCENE) * CELL_WIDTH;
    if (index >= this.reached) {
      card.plate(Colour.night, Colour.ink, x, 0, CELL_WIDTH, card.height);
      card.text(numberOf(index), x + (CELL_WIDTH >> 1), TAG_Y + 6, NUMBER, Colour.slate);
      return;
    }
    const { small, noSmall } = ART.gallery.stars;
    const { kind } = STAGES[index].goal;
    // A letter's second pose is the lit one.
    const picture = FRAMES[kind].poses[0][kind === "letter" ? 1 : 0];
    card.picture(picture, x + ((TAG_X + 2 - picture.width) >> 1), card.height - 2 - picture.height);
    card
      .box(Colour.ink, x + TAG_X, TAG_Y, TAG_WIDTH, TAG_HEIGHT)
      .box(Colour.ink, x + CELL_WIDTH - 1, 0, 1, card.height);
    card.text(numberOf(index), x + TAG_X + (TAG_WIDTH >> 1) + 1, TAG_Y, NUMBER);
    for (let star = 0; star < STARS_PER_STAGE; star++) {
      card.picture(star < this.stars[index] ? small : noSmall, x + TAG_X + 1 + star * (small.width + 1), TAG_Y + 15);
    }
  }
}
