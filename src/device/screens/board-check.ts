import type { BoardSettings } from "device/board-settings";
import type { Board } from "device/hardware";
import { freeHeapBytes } from "device/heap";
import { SWITCH_NAMES } from "device/switches";
import { TICKS_PER_SECOND } from "engine/clock";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "engine/display";
import { frozen } from "engine/frozen";
import { BUTTON_NAMES, KEY_WIDTH, type PointerAction } from "engine/input";
import { printable } from "engine/text";
import type { Label as PiuLabel } from "piu/MC";
import { ButtonWatch } from "./button-watch";
import { type DeviceScreen, fullScreen, line, paragraph, swatch } from "./device-screen";
import { PictureRow } from "./picture-row";

/** Swapped channels turn RED blue, and an inverted panel turns BLACK white. */
const BARS = frozen([
  { name: "RED", fill: "#ff0000" },
  { name: "GREEN", fill: "#00ff00" },
  { name: "BLUE", fill: "#0000ff" },
  { name: "WHITE", fill: "#ffffff" },
  { name: "BLACK", fill: "#000000" },
]);
const BAR_WIDTH = 60;

/** Each button sounds its own note of a chord. */
const TEST_HERTZ: readonly number[] = frozen([523, 659, 784, 1047, 1319, 392, 1568]);

const STATE_NAMES = frozen({ up: "up", down: "DOWN", stuck: "STUCK" });
const LEAVE_Y = 204;
const MARK = 14;

/** A finger held anywhere for this long starts a calibration, since touch that is wrong could reach no button. */
const CALIBRATE_TICKS = 3 * TICKS_PER_SECOND;

/** Shows a maker whether the panel, the buttons and the speaker are wired right, and sets the picture right. */
export class BoardCheck implements DeviceScreen {
  readonly container = fullScreen("#202040");
  private readonly watch = new ButtonWatch();
  private readonly states: PiuLabel[] = [];
  private readonly pictureRow: PictureRow | undefined;
  private readonly advice = paragraph("", "#f890a8", 158);
  private readonly memory = line("", "tiny", "#c8d0d8", 0, 229, SCREEN_WIDTH);
  /** Shown in the advice's place while no button is stuck. */
  private readonly remark = line("", "text", "#c8d0d8", 0, 158, SCREEN_WIDTH);
  private shownAdvice = "";
  /** How long the finger has been down, if it is. */
  private fingerTicks: number | undefined = undefined;
  private ticksToReading = 0;
  private isLeaving = false;

  /** Builds the screen for a board. */
  constructor(
    private readonly board: Board,
    settings: BoardSettings,
    private readonly calibrateTouch: () => void,
  ) {
    const container = this.container;
    container.add(line("Board check", "title", "white", 0, 1, SCREEN_WIDTH));
    container.add(line(printable(board.name), "text", "#68b0f0", 0, 25, SCREEN_WIDTH));
    BARS.forEach(({ name, fill }, index) => {
      container.add(swatch(fill, 10 + index * BAR_WIDTH, 40, BAR_WIDTH, 18));
      container.add(line(name, "text", "white", 10 + index * BAR_WIDTH, 58, BAR_WIDTH));
    });
    this.pictureRow = board.adjustPicture && new PictureRow(container, board, settings);
    BUTTON_NAMES.forEach((name, index) => {
      const left = index * KEY_WIDTH;
      this.states.push(line("", "text", "#f8d838", left, 139, KEY_WIDTH));
      container.add(swatch("#383848", left + 2, 113, KEY_WIDTH - 4, 42));
      container.add(line(name, "text", "white", left, 114, KEY_WIDTH));
      container.add(line(board.describeButton(index), "tiny", "#c8d0d8", left, 130, KEY_WIDTH));
      container.add(this.states[index]);
    });
    this.remark.string = board.speaker === undefined ? "This board has no speaker" : "Each button plays a test tone";
    container.add(this.remark);
    container.add(this.advice);
    container.add(this.memory);
    if (this.pictureRow) {
      container.add(line("RIGHT picks a setting, and SHOOT changes it", "text", "#c8d0d8", 0, 188, SCREEN_WIDTH));
    }
    container.add(line("To leave, hold any button or touch here", "text", "white", 0, LEAVE_Y, SCREEN_WIDTH));
    this.addCornerMarks();
  }

  /** Notes a button, and sounds its tone while it is down. A setting changes on release, so a hold to leave changes none. */
  setButton(index: number, isDown: boolean): void {
    if (!isDown && this.watch.stateOf(index) === "down") this.pictureRow?.press(index);
    if (isDown && index >= BUTTON_NAMES.length)
      this.remark.string = `${SWITCH_NAMES[index]}: ${this.board.describeButton(index)}`;
    this.watch.set(index, isDown);
    this.board.speaker?.tone(isDown ? TEST_HERTZ[index] : 0);
  }

  /** Shows where a finger lands, to check the touch panel. As it lifts, it changes a setting or, at the foot, leaves. */
  touch(action: PointerAction, x: number, y: number): void {
    if (action === "down") {
      this.fingerTicks = 0;
      this.remark.string = `Touch at ${x}, ${y}${this.board.touchKind ? ". Hold it to calibrate." : ""}`;
    } else if (action === "up") {
      this.fingerTicks = undefined;
      if (y >= LEAVE_Y - MARK) this.isLeaving = true;
      else this.pictureRow?.tap(x, y);
    }
  }

  /** Shows each button's state and the free memory. */
  step(ticks: number): boolean {
    const { board, watch } = this;
    watch.step(ticks, board.ignoredButtons);
    this.states.forEach((label, index) => {
      const text = STATE_NAMES[watch.stateOf(index)];
      if (label.string !== text) label.string = text;
    });
    this.showAdvice();
    this.ticksToReading -= ticks;
    if (this.ticksToReading <= 0) {
      this.ticksToReading = TICKS_PER_SECOND;
      this.memory.string = `FREE MEMORY: ${freeHeapBytes()} BYTES`;
    }
    if (this.fingerTicks !== undefined && board.touchKind) {
      this.fingerTicks += ticks;
      if (this.fingerTicks >= CALIBRATE_TICKS) {
        this.calibrateTouch();
        return false;
      }
    }
    if (!this.isLeaving && !watch.wantsToLeave) return false;
    board.speaker?.tone(0);
    return true;
  }

  /** Says what to do about a stuck button. */
  private showAdvice(): void {
    const stuck = SWITCH_NAMES.find((_, index) => this.watch.stateOf(index) === "stuck");
    const text = stuck ? `${stuck} is stuck. ${this.board.describeStandIn?.() ?? "Check its wiring."}` : "";
    if (text === this.shownAdvice) return;
    this.advice.string = this.shownAdvice = text;
    this.remark.visible = !stuck;
  }

  /** Marks and names each corner, so that a mirrored, turned or shifted picture is plain. */
  private addCornerMarks(): void {
    for (const isBottom of [false, true]) {
      for (const isRight of [false, true]) {
        const name = `${isBottom ? "BOTTOM" : "TOP"} ${isRight ? "RIGHT" : "LEFT"}`;
        const [left, top] = [isRight ? SCREEN_WIDTH - MARK : 0, isBottom ? SCREEN_HEIGHT - MARK : 0];
        this.container.add(swatch("#f8d838", left, isBottom ? SCREEN_HEIGHT - 2 : 0, MARK, 2));
        this.container.add(swatch("#f8d838", isRight ? SCREEN_WIDTH - 2 : 0, top, 2, MARK));
        this.container.add(line(name, "tiny", "#f8d838", isRight ? SCREEN_WIDTH - 64 : 4, top + 3, 60));
      }
    }
  }
}
