import { SCENE_HEIGHT, SCREEN_WIDTH } from "engine/display";
import { divide } from "engine/maths";
import { Colour } from "engine/palette";
import type { Surface, TextStyle } from "engine/surface";

/** The meter takes this many rows from the foot of the scene, so that it never overlaps a game. */
export const METER_HEIGHT = 8;

const METER_Y = SCENE_HEIGHT - METER_HEIGHT;
const READING: TextStyle = Object.freeze({ font: "tiny", colour: Colour.lime });

/** Twice a second at full speed: often enough to read, and rare enough not to skew the figures. */
const FRAMES_PER_READING = 30;

/** Shows the real time that frames take, and the free heap, for checking the cost model on a board. */
export class FrameMeter {
  isOn = false;
  private reading = "FRAME METER";
  private frames = 0;
  private totalMs = 0;
  private worstMs = 0;

  /** Counts one frame. The heap is asked for only when a reading is due. */
  count(frameMs: number, freeHeapBytes: () => number | undefined): void {
    this.totalMs += frameMs;
    if (frameMs > this.worstMs) this.worstMs = frameMs;
    if (++this.frames < FRAMES_PER_READING) return;
    const tenths = divide(this.totalMs * 10, this.frames);
    const free = freeHeapBytes();
    const heap = free === undefined ? "" : `     FREE HEAP ${free} BYTES`;
    this.reading = `FRAME ${divide(tenths, 10)}.${tenths % 10} MS     WORST ${this.worstMs | 0} MS${heap}`;
    this.frames = this.totalMs = this.worstMs = 0;
  }

  /** Draws the latest reading, just above the key labels. */
  draw(surface: Surface): void {
    surface.box(Colour.ink, 0, METER_Y, SCREEN_WIDTH, METER_HEIGHT);
    surface.text(this.reading, 3, METER_Y, READING);
  }
}
