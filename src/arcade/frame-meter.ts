import { SCENE_HEIGHT, SCREEN_WIDTH } from "engine/display";
import type { Label } from "engine/label";
import { divide } from "engine/maths";
import { Colour } from "engine/palette";
import type { Stage } from "engine/stage";

/** The meter takes this many rows from the foot of the scene, so that it never overlaps a game. */
export const METER_HEIGHT = 8;

/** Twice a second at full speed: often enough to read, and rare enough not to skew the figures. */
const FRAMES_PER_READING = 30;

/** Shows the real time that frames take, and the free heap, for checking the cost model on a board. */
export class FrameMeter {
  isOn = false;
  private readonly label: Label;
  private frames = 0;
  private totalMs = 0;
  private worstMs = 0;

  /** Puts the meter just above the key labels, on their stage. */
  constructor(stage: Stage) {
    const top = SCENE_HEIGHT - METER_HEIGHT;
    stage.box(Colour.ink, 0, top, SCREEN_WIDTH, METER_HEIGHT);
    this.label = stage.label("FRAME METER", 3, top, { font: "tiny", colour: Colour.lime });
  }

  /** Counts one frame. The heap is asked for only when a reading is due. */
  count(frameMs: number, freeHeapBytes: () => number | undefined): void {
    this.totalMs += frameMs;
    if (frameMs > this.worstMs) this.worstMs = frameMs;
    if (++this.frames < FRAMES_PER_READING) return;
    const tenths = divide(this.totalMs * 10, this.frames);
    const free = freeHeapBytes();
    const heap = free === undefined ? "" : `     FREE HEAP ${free} BYTES`;
    this.label.setText(`FRAME ${divide(tenths, 10)}.${tenths % 10} MS     WORST ${this.worstMs | 0} MS${heap}`);
    this.frames = this.totalMs = this.worstMs = 0;
  }
}
