import { type Display, SCREEN_HEIGHT, SCREEN_WIDTH } from "engine/display";
import type { Mark } from "./marks";
import { paintMarks } from "./painter";
import type { SoftAssets } from "./soft-assets";
import { SoftSurface } from "./soft-surface";

/** The display of Node and the browser. It keeps the marks of the last frame, and paints them only when asked to. */
export class SoftDisplay implements Display {
  readonly surface: SoftSurface;
  /** What is on the screen, from the back to the front. */
  marks: readonly Mark[] = [];
  private readonly screen = new Uint16Array(SCREEN_WIDTH * SCREEN_HEIGHT);
  private paintedMarks = this.marks;

  /** Draws with some assets. */
  constructor(private readonly assets: SoftAssets) {
    this.surface = new SoftSurface(assets);
  }

  /** The screen, in RGB565. Asking for it again after a later frame overwrites the same array. */
  get pixels(): Uint16Array {
    if (this.paintedMarks !== this.marks) paintMarks(this.screen, this.marks, this.assets);
    this.paintedMarks = this.marks;
    return this.screen;
  }

  /** Every line of text on the screen, from the back to the front. One with a shadow comes twice. */
  get texts(): string[] {
    return this.marks.flatMap((mark) => (mark.kind === "text" ? mark.text : []));
  }

  begin(): void {
    this.surface.begin();
  }

  setRows(top: number, bottom: number): void {
    this.surface.setRows(top, bottom);
  }

  show(): void {
    this.marks = this.surface.marks;
    // Until the next frame begins, nothing that a game draws is kept.
    this.surface.begin();
    this.surface.setRows(0, 0);
  }
}
