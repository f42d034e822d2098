import type { Surface } from "./surface";

/** The panel, in pixels. */
export const SCREEN_WIDTH = 320;
export const SCREEN_HEIGHT = 240;

/** The rows that a screen may use. The four key labels take the rest. */
export const SCENE_HEIGHT = 222;

/** A place on the screen, by its top left corner. */
export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** What a host draws with. Every frame is begun, drawn whole on the surface, and shown. */
export interface Display {
  readonly surface: Surface;
  /** Starts a frame with no marks. */
  begin(): void;
  /** Keeps the next marks to the rows from `top` up to `bottom`, and resets the camera and the clip. */
  setRows(top: number, bottom: number): void;
  /** Puts the frame on the screen. Its marks must cover every pixel. */
  show(): void;
}
