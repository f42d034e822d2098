import { Cue, divide, type GameContext, SCREEN_WIDTH, wrap } from "rifle-range/engine";
import { RANGE_BOTTOM, RANGE_TOP } from "../layout";
import { LEVELS, LEVELS_PER_SCENE } from "./levels";
import { SCENES } from "./scenes";

/** The levels are laid out with a row for each scene. */
export const CELL_WIDTH = divide(SCREEN_WIDTH, LEVELS_PER_SCENE);
export const CELL_HEIGHT = divide(RANGE_BOTTOM - RANGE_TOP, SCENES.length);

/** Lets the player pick any level that has been reached. */
export class Picker {
  /** How many levels are open: all of them up to the one after the last that has a star. */
  readonly reached: number;
  readonly totalStars: number;

  /** Starts with the cursor on a level. `stars` holds the best of each. */
  constructor(
    private readonly context: GameContext,
    readonly stars: readonly number[],
    public index: number,
  ) {
    this.reached = Math.min(LEVELS.length, stars.findLastIndex((count) => count > 0) + 2);
    this.totalStars = stars.reduce((sum, count) => sum + count, 0);
    context.setKeys("Previous", "Play", "Next", "Back");
  }

  /** Follows the input. Returns true when the level under the cursor is chosen. */
  step(): boolean {
    const { input, sound } = this.context;
    const { pointer, listStep, verticalStep } = input;
    const before = this.index;
    const inColumn = before + verticalStep * LEVELS_PER_SCENE;
    if (!verticalStep) this.index = wrap(before + listStep, this.reached);
    else if (inColumn >= 0 && inColumn < this.reached) this.index = inColumn;
    const pointed = divide(pointer.y - RANGE_TOP, CELL_HEIGHT) * LEVELS_PER_SCENE + divide(pointer.x, CELL_WIDTH);
    const isPointing = (pointer.moved || pointer.pressed) && pointer.y >= RANGE_TOP && pointed < this.reached;
    if (isPointing) this.index = pointed;
    const isChosen = input.shoot.pressed || (isPointing && pointer.pressed);
    if (isChosen || this.index !== before) sound.play(isChosen ? Cue.choose : Cue.move);
    if (input.go.released) this.context.leave();
    return isChosen;
  }
}
