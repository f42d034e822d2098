import type { Board } from "device/hardware";
import { freeHeapBytes } from "device/heap";
import { TICKS_PER_SECOND } from "engine/clock";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "engine/display";
import { frozen } from "engine/frozen";
import { BUTTON_NAMES, KEY_WIDTH } from "engine/input";
import { printable } from "engine/text";
import type { Label as PiuLabel } from "piu/MC";
import { ButtonWatch } from "./button-watch";
import { type DeviceScreen, fullScreen, line, swatch } from "./device-screen";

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
const TEST_HERTZ: readonly number[] = frozen([523, 659, 784, 1047]);

const STATE_NAMES = frozen({ up: "up", down: "DOWN", stuck: "STUCK" });
const LEAVE_Y = 204;
const MARK = 14;

/** Shows a maker whether the panel, the buttons and the speaker are wired right. */
export class BoardCheck implements DeviceScreen {
  readonly container = fullScreen("#202040");
  private readonly watch = new ButtonWatch();
  private readonly states: PiuLabel[] = [];
  private readonly advice = line("", "text", "#f890a8", 0, 158, SCREEN_WIDTH);
  private readonly memory = line("", "text", "#c8d0d8", 0, 174, SCREEN_WIDTH);
  private ticksToReading = 0;
  private isLeaving = false;

  /** Builds the screen for a board. */
  constructor(private readonly board: Board) {
    const container = this.container;
    container.add(line("Board check", "title", "white", 0, 2, SCREEN_WIDTH));
    container.add(line(printable(board.name), "text", "#68b0f0", 0, 27, SCREEN_WIDTH));
    BARS.forEach(({ name, fill }, index) => {
      container.add(swatch(fill, 10 + index * BAR_WIDTH, 46, BAR_WIDTH, 22));
      container.add(line(name, "text", "white", 10 + index * BAR_WIDTH, 68, BAR_WIDTH));
    });
    BUTTON_NAMES.forEach((name, index) => {
      const left = index * KEY_WIDTH;
      this.states.push(line("", "text", "#f8d838", left, 119, KEY_WIDTH));
      container.add(swatch("#383848", left + 2, 91, KEY_WIDTH - 4, 45));
      container.add(line(name, "text", "white", left, 93, KEY_WIDTH));
      container.add(line(board.describeButton(index), "tiny", "#c8d0d8", left, 110, KEY_WIDTH));
      container.add(this.states[index]);
    });
    const tone = board.speaker === undefined ? "This board has no speaker" : "Each button plays a test tone";
    container.add(line(tone, "text", "#c8d0d8", 0, 142, SCREEN_WIDTH));
    container.add(this.advice);
    container.add(this.memory);
    container.add(line("To leave, hold any button or touch here", "text", "white", 0, LEAVE_Y, SCREEN_WIDTH));
    this.addCornerMarks();
  }

  /** Notes a button, and sounds its tone while it is down. */
  setButton(index: number, isDown: boolean): void {
    this.watch.set(index, isDown);
    this.board.speaker?.tone(isDown ? TEST_HERTZ[index] : 0);
  }

  /** A touch at the foot leaves. Anywhere else it shows where it landed, to check the touch panel. */
  touch(x: number, y: number): void {
    if (y >= LEAVE_Y - MARK) this.isLeaving = true;
    else this.advice.string = `Touch at ${x}, ${y}`;
  }

  /** Shows each button's state and the free memory. */
  step(ticks: number): boolean {
    const { board, watch } = this;
    watch.step(ticks, board.heldSincePowerOn);
    this.states.forEach((label, index) => {
      const text = STATE_NAMES[watch.stateOf(index)];
      if (label.string === text) return;
      if (label.string === STATE_NAMES.stuck) this.advice.string = "";
      label.string = text;
      if (text !== STATE_NAMES.stuck) return;
      this.advice.string = `${BUTTON_NAMES[index]} is stuck. ${board.describeStandIn?.() ?? "Check its wiring."}`;
    });
    this.ticksToReading -= ticks;
    if (this.ticksToReading <= 0) {
      this.ticksToReading = TICKS_PER_SECOND;
      this.memory.string = `Free memory: ${freeHeapBytes()} bytes`;
    }
    if (!this.isLeaving && !watch.wantsToLeave) return false;
    board.speaker?.tone(0);
    return true;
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
