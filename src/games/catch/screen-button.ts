import type { Label } from "engine/label";
import { Colour } from "engine/palette";
import type { Panel } from "engine/panel";
import type { Pointer } from "engine/pointer";
import type { Stage } from "engine/stage";
import { FIELD_HEIGHT } from "./field";

export const BUTTON_Y = FIELD_HEIGHT + 1;
export const BUTTON_WIDTH = 42;
const BUTTON_HEIGHT = 16;

/** A button in the bottom bar. It acts only when a press both starts and ends on it, so steering cannot work it. */
export class ScreenButton {
  /** Whether the pointer's latest press began on it. */
  private hasPress = false;
  private readonly plate: Panel;
  private readonly label: Label;

  /** Puts a button on the stage. */
  constructor(
    stage: Stage,
    private readonly pointer: Pointer,
    text: string,
    private readonly x: number,
    private readonly colour: number,
  ) {
    this.plate = stage.panel(colour, Colour.silver, x, BUTTON_Y, BUTTON_WIDTH, BUTTON_HEIGHT);
    this.label = stage.label(text, x + (BUTTON_WIDTH >> 1), BUTTON_Y, { align: "centre" });
  }

  /** Follows the pointer on a tick when it went down or came up, and says whether that was a click. */
  isClicked(isEnabled: boolean): boolean {
    const pointer = this.pointer;
    const isOver = isEnabled && pointer.isIn(this.x, BUTTON_Y, BUTTON_WIDTH, BUTTON_HEIGHT);
    if (pointer.pressed) this.hasPress = isOver;
    return isOver && this.hasPress && pointer.released;
  }

  /** Shows it lit while it is held, and greyed out while it cannot be used. */
  draw(isEnabled: boolean): void {
    const isHeld = isEnabled && this.hasPress && this.pointer.down;
    if (isEnabled) this.plate.setColours(isHeld ? Colour.yellow : this.colour, Colour.silver);
    else this.plate.setColours(Colour.ink, Colour.charcoal);
    this.label.setColour(isHeld ? Colour.ink : isEnabled ? Colour.white : Colour.slate);
  }
}
