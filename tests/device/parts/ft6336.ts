// Follows FocalTech's FT6X36 datasheet, V0.3 (2014), section 2.3, and the "Application Note for FT6x06 CTPM" (2012)
// that is bound into it, section 3.1. They do not give the bus address, which is from M5Stack's M5GFX. Nor do they give
// the unit of the wait before Monitor mode, taken here as seconds, or say whether a point that has lifted is counted.
import { chip } from "tests/support/pins";
import { BusPart, nowMs } from "./part";

const MAP = [
  { at: 0x01, reset: 0x00 }, // GEST_ID.
  { at: 0x02, reset: 0x00 }, // TD_STATUS, and then six registers for each of two points.
  ...Array.from({ length: 12 }, (_, index) => ({ at: 0x03 + index, reset: 0xff })),
  { at: 0x86, reset: 0x01, writable: 0x01 }, // CTRL: whether to go into Monitor mode.
  { at: 0x87, reset: 0x0a, writable: 0xff }, // How long to wait before that.
];

const SCAN_MS = 1000 / 60;
const [PRESS_DOWN, LIFT_UP, CONTACT] = [0b00, 0b01, 0b10];

/** An FT6336 that has had its 300 ms to start. Reserved bits read as ones. */
export class Ft6336Part extends BusPart {
  /** By touch id, which is any of 0 to 14. */
  fingers = new Map();
  touchedMs = nowMs();

  /** Starts in Active mode. */
  constructor() {
    super(0x38, MAP);
  }

  /** Puts a finger down, or moves it. That ends Monitor mode. */
  press(x, y, id = 0) {
    const old = this.fingers.get(id);
    this.fingers.set(id, { id, x, y, downMs: old && old.upMs === undefined ? old.downMs : nowMs() });
    chip.bus.set(this.address, this);
  }

  /** Takes a finger off. It is listed as Lift Up for one more scan. */
  lift(id = 0) {
    if (this.fingers.has(id)) this.fingers.get(id).upMs ??= nowMs();
  }

  /** Answers a read. Left alone, it goes into Monitor mode, where its serial port is closed. */
  get(register) {
    this.scan();
    if (this.fingers.size > 0) this.touchedMs = nowMs();
    else if (this.has(0x86, 0) && nowMs() - this.touchedMs > 1000 * this.registers[0x87]) chip.bus.delete(this.address);
    return super.get(register);
  }

  /** Lists the first two fingers. */
  scan() {
    for (const { id, upMs } of this.fingers.values()) if (nowMs() - upMs > SCAN_MS) this.fingers.delete(id);
    const points = [...this.fingers.values()].slice(0, 2).map(({ id, x, y, downMs, upMs }) => {
      const event = upMs !== undefined ? LIFT_UP : nowMs() - downMs > SCAN_MS ? CONTACT : PRESS_DOWN;
      return [(event << 6) | 0x30 | (x >> 8), x & 0xff, (id << 4) | (y >> 8), y & 0xff, 0, 0];
    });
    this.registers.fill(0xff, 0x03, 0x0f).set([0xf0 | points.length, ...points.flat()], 0x02);
  }
}
