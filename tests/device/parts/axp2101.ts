// Follows X-Powers' "AXP2101 Single Cell NVDC PMU with E-gauge", revision 1.4 (2022), sections 6.11 and 6.13. It does
// not have the id in 0x03: that, and what each output feeds on the Core2 v1.1, is from M5Stack's M5Unified and M5GFX.
// The outputs start as the factory's fuses say, which is not published. Here only the processor's are on.
import { Core2PowerPart, forbid, hex } from "./part";

const MAP = [
  { at: 0x00, reset: 0x00 }, // The input and the battery.
  { at: 0x03, reset: 0x4a }, // The id.
  { at: 0x18, reset: 0x0a, writable: 0x0f }, // The switches of the gauge, the chargers and the watchdog.
  { at: 0x68, reset: 0x01, writable: 0x01 }, // Battery detection.
  { at: 0x80, reset: 0x05, writable: 0x7f }, // The DC-DC converters' switches.
  { at: 0x82, reset: 0x12, writable: 0x1f, highest: 0b10011 }, // DCDC1's voltage.
  { at: 0x90, reset: 0x00, writable: 0xff }, // The LDOs' switches.
  { at: 0x92, reset: 0x00, writable: 0x1f, highest: 0b11110 }, // ALDO1 to 4,
  { at: 0x93, reset: 0x00, writable: 0x1f, highest: 0b11110 },
  { at: 0x94, reset: 0x00, writable: 0x1f, highest: 0b11110 },
  { at: 0x95, reset: 0x00, writable: 0x1f, highest: 0b11110 },
  { at: 0x96, reset: 0x00, writable: 0x1f, highest: 0b11110 }, // and BLDO1 and 2.
  { at: 0x97, reset: 0x00, writable: 0x1f, highest: 0b11110 },
  { at: 0xa4, reset: 0x00 }, // The battery's percentage.
];

/** An AXP2101 as the Core2 v1.1 wires it. */
export class Axp2101Part extends Core2PowerPart {
  /** Undefined with no cell fitted. */
  percent = 80;
  isPluggedIn = false;

  /** Starts as after power-on. */
  constructor() {
    super(MAP);
  }

  /** Sets the cell's level, and plugs USB in or out. */
  charge(percent, isPluggedIn = false) {
    Object.assign(this, { percent, isPluggedIn });
  }

  /** Answers a read. Detection and the gauge tell nothing while they are off. */
  get(register) {
    const hasCell = this.percent !== undefined;
    this.registers[0x00] = (this.isPluggedIn ? 0x20 : 0) | (hasCell && this.has(0x68, 0) ? 0x08 : 0);
    this.registers[0xa4] = hasCell && this.has(0x18, 3) ? this.percent : 0;
    return super.get(register);
  }

  /** Takes a write, unless its value is reserved or would restart the board. */
  set(register, value) {
    super.set(register, value);
    if (value > this.map.get(register).highest) forbid(`the voltage ${hex(value)} in ${hex(register)} is reserved`);
    if (this.has(0x18, 0)) forbid("the watchdog is on, and nothing feeds it");
  }

  /** The millivolts of ALDO1 to 4 and BLDO1 and 2, counting from 0. */
  ldo(index) {
    return this.has(0x90, index) ? 500 + 100 * this.bits(0x92 + index, 4, 0) : 0;
  }

  /** The millivolts of each supply, and whether the amplifier and the motor are on. */
  get outputs() {
    return {
      processor: this.has(0x80, 0) ? 1500 + 100 * this.bits(0x82, 4, 0) : 0,
      amplifier: this.isHigh(2),
      panel: this.ldo(3),
      light: this.ldo(4),
      motor: this.has(0x90, 7),
    };
  }

  /** ALDO2 is the line itself. */
  get isResetLow() {
    return !this.isHigh(1);
  }

  /** Whether an LDO that serves as a signal is high to 3.3 V logic. */
  isHigh(index) {
    return this.ldo(index) >= 0.7 * 3300;
  }
}
