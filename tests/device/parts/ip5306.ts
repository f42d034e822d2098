// Follows Injoinic's "IP5306 寄存器文档" (its I2C registers), V1.21 (2017), which M5Stack publishes as
// IIC_IP5306_REG_V1.4. It has no battery level: 0x78 and its five values are from M5Stack's M5Unified.
import { BusPart, forbid } from "./part";

const MAP = [
  { at: 0x00, reset: 0b1011_1110, writable: 0b0011_0111 }, // SYS_CTL0.
  { at: 0x70, reset: 0x00 }, // REG_READ0.
  { at: 0x78, reset: 0x00 }, // The level.
];

const LEVELS = { 100: 0x00, 75: 0x80, 50: 0xc0, 25: 0xe0, 0: 0xf0 };

/** An IP5306 of the kind that has I2C, as on the M5Stack Basic. */
export class Ip5306Part extends BusPart {
  /** Its bus address is 0xEA, counting the read bit. */
  constructor() {
    super(0xea >> 1, MAP);
    this.charge(100);
  }

  /** Sets the cell's level, and plugs USB in or out. The bits with no stated meaning read as ones. */
  charge(percent, isPluggedIn = false) {
    this.registers[0x70] = 0xf7 | (isPluggedIn ? 0x08 : 0);
    this.registers[0x78] = LEVELS[percent] | 0x0f;
  }

  /** Takes a write, unless it stops the converter that feeds the board, or the charger. */
  set(register, value) {
    super.set(register, value);
    if (!this.has(0x00, 5) || !this.has(0x00, 4)) forbid("the boost converter or the charger has been switched off");
  }

  /** Otherwise the chip switches off after some seconds of light load. */
  get staysOnWithNoLoad() {
    return this.has(0x00, 1);
  }
}
