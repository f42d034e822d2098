import "piu/MC";
import type { PointerAction } from "engine/input";
import type { FontName } from "engine/surface";
import type { Container as PiuContainer, Content as PiuContent, Label as PiuLabel, Text as PiuText } from "piu/MC";

/** A touch that follows the last one this soon is the same finger, bouncing. */
export const BOUNCE_TICKS = 12;

/** A screen that only a device needs. Piu draws it, so it works even when the engine does not. */
export interface DeviceScreen {
  readonly container: PiuContainer;
  /** Whether it takes touches in the controller's own units, and so needs no calibration. */
  readonly takesRawTouch?: boolean;
  /** Whether it arrives by itself, and so must not get the presses that were meant for the screen before. */
  readonly isUnasked?: boolean;
  setButton(index: number, isDown: boolean): void;
  touch(action: PointerAction, x: number, y: number): void;
  /** Moves on some ticks. Returns true when the screen is finished. */
  step(ticks: number): boolean;
}

/** A container that fills the panel with one colour. */
export function fullScreen(colour: string): PiuContainer {
  return new Container(undefined, { left: 0, right: 0, top: 0, bottom: 0, skin: new Skin({ fill: colour }) });
}

/** Draws a whole screen again after the picture was changed, since a panel turns only what it is sent next. */
export function repaint(container: PiuContainer): void {
  container.visible = false;
  container.visible = true;
}

/** A rectangle of one colour. */
export function swatch(colour: string, left: number, top: number, width: number, height: number): PiuContent {
  return new Content(undefined, { left, top, width, height, skin: new Skin({ fill: colour }) });
}

/** One centred line of text, in a box of the given place and width. */
export function line(text: string, font: FontName, color: string, left: number, top: number, width: number): PiuLabel {
  return new Label(undefined, { left, top, width, string: text, style: new Style({ font, color }) });
}

/** Centred text across the screen, in as many lines as it needs. */
export function paragraph(string: string, color: string, top: number): PiuText {
  const style = new Style({ font: "text", color, horizontal: "center" });
  return new Text(undefined, { left: 4, right: 4, top, style, string });
}
