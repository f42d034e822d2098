import { type BoardSettings, COLOURS_SWAPPED, INVERTED, MIRRORED, SIDEWAYS, UPSIDE_DOWN } from "device/board-settings";
import type { Board } from "device/hardware";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "engine/display";
import { frozen } from "engine/frozen";
import type { PointerAction } from "engine/input";
import { divide } from "engine/maths";
import { BOUNCE_TICKS, type DeviceScreen, fullScreen, line, repaint, swatch } from "./device-screen";

/**
 * No answer undoes an earlier one. The mirror comes first, because someone who cannot read the screen taps it, and
 * that makes it readable.
 */
const QUESTIONS = frozen([
  { bit: MIRRORED, lines: ["Is this text", "readable?"], hint: "No, if it is mirrored." },
  { bit: SIDEWAYS, lines: ["Is the frame", "complete?"], hint: "No, if a side is cut off." },
  { bit: UPSIDE_DOWN, lines: ["Is this text", "upright?"], hint: "No, if it is upside down." },
  { bit: INVERTED, lines: ["Is it mostly", "black here?"], hint: "No, if it is mostly white." },
  { bit: COLOURS_SWAPPED, lines: ["Is the frame", "red?"], hint: "No, if it is blue." },
]);

/** A sideways panel shows only the first 240 columns, so all the words stay in the middle 160. */
const LEFT = 80;
const WIDTH = 160;

const FRAME = 6;
const BAR = frozen({ left: LEFT + 10, top: 204, width: WIDTH - 20, height: 10 });

/** A touch is a tap if it ends within the first of these. One that ends between the two does nothing. */
const TAP_TICKS = 27;
const HOLD_TICKS = 48;

/**
 * Asks five questions that set the picture right. A tap says no and a hold says yes, anywhere on the glass, so this
 * works before touch is calibrated. Any button leaves it.
 */
export class PictureSetup implements DeviceScreen {
  readonly container = fullScreen("black");
  readonly takesRawTouch = true;
  private readonly count = line("", "text", "#a0a0a0", LEFT, 22, WIDTH);
  private readonly lines = [56, 80].map((top) => line("", "title", "white", LEFT, top, WIDTH));
  private readonly hint = line("", "text", "#c0c0c0", LEFT, 112, WIDTH);
  private readonly bar = swatch("white", BAR.left, BAR.top, 0, BAR.height);
  private asked = 0;
  /** How long the finger has been down, while it may still answer. */
  private fingerTicks: number | undefined = undefined;
  private ticksSinceLift = BOUNCE_TICKS;
  private isSkipped = false;

  /** Asks the first question. It calls `onDone` after the last. */
  constructor(
    private readonly board: Board,
    private readonly settings: BoardSettings,
    private readonly onDone: () => void,
  ) {
    const contents = [
      swatch("#ff0000", 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT),
      swatch("black", FRAME, FRAME, SCREEN_WIDTH - 2 * FRAME, SCREEN_HEIGHT - 2 * FRAME),
      this.count,
      ...this.lines,
      this.hint,
      line("NO: tap anywhere", "text", "white", LEFT, 160, WIDTH),
      line("YES: press and hold", "text", "white", LEFT, 182, WIDTH),
      swatch("#505050", BAR.left, BAR.top, BAR.width, BAR.height),
      this.bar,
    ];
    for (const content of contents) this.container.add(content);
    this.ask();
  }

  setButton(_index: number, isDown: boolean): void {
    this.isSkipped ||= isDown;
  }

  /** Times a touch. A tap changes the setting that is in question, and a second tap changes it back. */
  touch(action: PointerAction): void {
    if (action === "down" && this.ticksSinceLift >= BOUNCE_TICKS) this.fingerTicks = 0;
    if (action !== "up") return;
    if (this.fingerTicks !== undefined && this.fingerTicks <= TAP_TICKS) {
      this.settings.togglePicture(QUESTIONS[this.asked].bit);
      this.board.adjustPicture?.(this.settings);
      repaint(this.container);
    }
    this.ticksSinceLift = 0;
    this.endTouch();
  }

  /** Fills the bar while a finger is held, and goes on when it is full. */
  step(ticks: number): boolean {
    this.ticksSinceLift += ticks;
    if (this.fingerTicks === undefined) return this.isSkipped;
    this.fingerTicks += ticks;
    if (this.fingerTicks < HOLD_TICKS) this.fillBar(this.fingerTicks);
    else {
      this.endTouch();
      if (++this.asked < QUESTIONS.length) this.ask();
      else this.onDone();
    }
    return false;
  }

  /** Shows the question that is next. */
  private ask(): void {
    const { lines, hint } = QUESTIONS[this.asked];
    this.count.string = `Picture: ${this.asked + 1} of ${QUESTIONS.length}`;
    for (let row = 0; row < lines.length; row++) this.lines[row].string = lines[row];
    this.hint.string = hint;
  }

  /** Takes nothing more from the finger that is down. */
  private endTouch(): void {
    this.fingerTicks = undefined;
    this.fillBar(0);
  }

  /** Shows how far a hold has got. */
  private fillBar(ticks: number): void {
    const filled = { ...BAR, width: divide(BAR.width * ticks, HOLD_TICKS) };
    this.bar.coordinates = filled;
  }
}
