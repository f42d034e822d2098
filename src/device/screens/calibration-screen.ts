import type { BoardSettings } from "device/board-settings";
import { Calibration, TARGETS } from "device/calibration";
import { TICKS_PER_SECOND } from "engine/clock";
import { SCREEN_WIDTH } from "engine/display";
import type { PointerAction } from "engine/input";
import { divide } from "engine/maths";
import { BOUNCE_TICKS, type DeviceScreen, fullScreen, line, swatch } from "./device-screen";

/** The last target must be hit within this many pixels. It gathers the errors of all four touches. */
const TOLERANCE = 24;

/** A finger that is held for this long goes back to the picture, which may be hiding a cross. */
const BACK_TICKS = 3 * TICKS_PER_SECOND;

const ARM = 12;

/** Has the player touch a cross in each corner, and stores what that shows. Any button leaves it. */
export class CalibrationScreen implements DeviceScreen {
  readonly container = fullScreen("#202040");
  readonly takesRawTouch = true;
  private readonly across = swatch("#f8d838", 0, 0, 2 * ARM, 2);
  private readonly upright = swatch("#f8d838", 0, 0, 2, 2 * ARM);
  private readonly prompt = line("", "text", "#f8d838", 0, 112, SCREEN_WIDTH);
  /** The x and y that were read at each target so far. */
  private readings: number[] = [];
  /** The sums of the readings of the touch in progress, and their number. It is 0 between touches. */
  private sumX = 0;
  private sumY = 0;
  private count = 0;
  private ticksSinceLift = BOUNCE_TICKS;
  private ticksSinceLanding = 0;
  private isDone = false;

  /** Shows the first cross. */
  constructor(
    private readonly settings: BoardSettings,
    private readonly setUpPicture: () => void,
  ) {
    const container = this.container;
    container.add(line("Calibrate touch", "title", "white", 0, 76, SCREEN_WIDTH));
    container.add(line("A stylus or a fingernail is best.", "text", "#c8d0d8", 0, 132, SCREEN_WIDTH));
    container.add(line("Wrong picture? Hold for 3 s.", "text", "#c8d0d8", 0, 148, SCREEN_WIDTH));
    container.add(line("Any real button skips this.", "text", "#c8d0d8", 0, 164, SCREEN_WIDTH));
    for (const content of [this.prompt, this.across, this.upright]) container.add(content);
    this.showTarget("Touch the cross");
  }

  setButton(_index: number, isDown: boolean): void {
    this.isDone ||= isDown;
  }

  /** Averages a touch, which is in the controller's own units, and takes it when the finger lifts. */
  touch(action: PointerAction, x: number, y: number): void {
    if (action === "down") {
      if (this.ticksSinceLift < BOUNCE_TICKS) return;
      this.sumX = this.sumY = this.ticksSinceLanding = 0;
    } else if (this.count === 0) return;
    this.sumX += x;
    this.sumY += y;
    this.count++;
    if (action !== "up") return;
    this.take(divide(this.sumX, this.count), divide(this.sumY, this.count));
    this.count = this.ticksSinceLift = 0;
  }

  step(ticks: number): boolean {
    this.ticksSinceLift += ticks;
    this.ticksSinceLanding += ticks;
    if (this.count === 0 || this.ticksSinceLanding < BACK_TICKS) return this.isDone;
    this.setUpPicture();
    return false;
  }

  /** Goes on to the next target. After the last it stores the calibration, or starts again if the touches disagree. */
  private take(x: number, y: number): void {
    const { readings } = this;
    if (readings.length < 2 * (TARGETS.length - 1)) {
      readings.push(x, y);
      this.showTarget("Touch the cross");
      return;
    }
    const calibration = Calibration.from(readings);
    const last = TARGETS[TARGETS.length - 1];
    if (calibration && Math.hypot(calibration.column(x, y) - last.x, calibration.row(x, y) - last.y) <= TOLERANCE) {
      this.settings.calibrate(calibration);
      this.isDone = true;
    } else {
      this.readings = [];
      this.showTarget("One missed. Touch the cross again");
    }
  }

  /** Moves the cross to the next target. */
  private showTarget(prompt: string): void {
    const index = this.readings.length >> 1;
    const { x, y } = TARGETS[index];
    const across = { left: x - ARM, top: y - 1, width: 2 * ARM, height: 2 };
    const upright = { left: x - 1, top: y - ARM, width: 2, height: 2 * ARM };
    // Piu ignores a new position until the screen is showing, but not new coordinates.
    this.across.coordinates = across;
    this.upright.coordinates = upright;
    this.prompt.string = `${prompt}: ${index + 1} of ${TARGETS.length}`;
  }
}
