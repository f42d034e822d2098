import type { TouchReport } from "device/touch";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "engine/display";
import { BUTTON_NAMES } from "engine/input";
import { divide } from "engine/maths";
import type { Report } from "./pair";
import { Registers } from "./registers";
import type { Ft6336Wiring } from "./wiring";

const ADDRESS = 0x38;
const POINT_COUNT = 0x02;
const FIRST_POINT = 0x03;
const POINT_BYTES = 6;
const MAX_POINTS = 2;

/** A finger's id is four bits, and only the highest is invalid. */
const ID_COUNT = 15;

/** The top two bits of a point say what it is doing. With the lower one set, it has lifted or is not there. */
const IS_GONE = 0x40;

/** What a finger is doing, if it is not holding the button of some index. */
const AWAY = -1;
const POINTING = -2;
const SPARE = -3;

/** A capacitive touch controller that follows two fingers. Each keeps the job of the place where it landed. */
export class Ft6336 {
  private readonly registers = new Registers(ADDRESS);
  /** Each finger's job, by the id that the chip gives it. */
  private readonly jobs = new Array<number>(ID_COUNT).fill(AWAY);
  /** A bit for each id that the last poll found. */
  private present = 0;
  /** The buttons below the picture, from left to right. */
  private readonly buttons: readonly number[];
  /** Where the pointing finger was last. */
  private x = 0;
  private y = 0;

  /** Reports the picture's touches to one place, and the buttons to another. */
  constructor(
    { buttons = [] }: Ft6336Wiring,
    private readonly report: TouchReport,
    private readonly reportButton: Report,
  ) {
    this.buttons = buttons.map((name) => BUTTON_NAMES.indexOf(name));
  }

  /** Reports whatever has changed. A chip that does not answer, or answers nonsense, has no finger on it. */
  poll(): void {
    const { registers } = this;
    const count = (registers.read(POINT_COUNT) ?? 0) & 15;
    let present = 0;
    if (count > 0 && count <= MAX_POINTS && registers.load(FIRST_POINT, count * POINT_BYTES)) {
      const bytes = registers.bytes;
      for (let at = 0; at < count * POINT_BYTES; at += POINT_BYTES) {
        const id = bytes[at + 2] >> 4;
        if (bytes[at] & IS_GONE || id >= ID_COUNT) continue;
        present |= 1 << id;
        this.follow(id, ((bytes[at] & 15) << 8) | bytes[at + 1], ((bytes[at + 2] & 15) << 8) | bytes[at + 3]);
      }
    }
    for (let id = 0, gone = this.present & ~present; gone !== 0; id++, gone >>= 1) if (gone & 1) this.lift(id);
    this.present = present;
  }

  /** Follows a finger that is on the glass. */
  private follow(id: number, x: number, y: number): void {
    const { buttons, jobs } = this;
    const isLanding = jobs[id] === AWAY;
    if (isLanding) {
      const isBelow = y >= SCREEN_HEIGHT && buttons.length > 0;
      const job = isBelow ? buttons[divide(Math.min(x, SCREEN_WIDTH - 1) * buttons.length, SCREEN_WIDTH)] : POINTING;
      jobs[id] = jobs.includes(job) ? SPARE : job;
      if (jobs[id] >= 0) this.reportButton(job, true);
    }
    if (jobs[id] !== POINTING || (!isLanding && x === this.x && y === this.y)) return;
    this.x = x;
    this.y = y;
    this.report(isLanding ? "down" : "move", x, y);
  }

  /** Ends a finger's job. */
  private lift(id: number): void {
    const job = this.jobs[id];
    this.jobs[id] = AWAY;
    if (job === POINTING) this.report("up", this.x, this.y);
    else if (job >= 0) this.reportButton(job, false);
  }
}
