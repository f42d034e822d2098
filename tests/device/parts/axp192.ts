// Follows X-Powers' "AXP192 Datasheet", revision 1.1 (English, 2015), sections 9.7 and 9.11. Bit 7 of 0x95 and bits 6
// and 4 of 0x12 are only in the Chinese edition, V1.2 (2011). Neither has the id in 0x03: that, and what each output
// feeds on the Core2, is from M5Stack's M5Unified and M5GFX.
import { Core2PowerPart, forbid, hex } from "./part";

const MAP = [
  { at: 0x00, reset: 0x00 }, // The inputs.
  { at: 0x01, reset: 0x00 }, // The battery and its charging.
  { at: 0x03, reset: 0x03 }, // The id.
  { at: 0x12, reset: 0x0f, writable: 0x5f }, // The outputs' switches.
  { at: 0x26, reset: 0x68, writable: 0x7f }, // DC-DC1's voltage.
  { at: 0x27, reset: 0x48, writable: 0x7f }, // DC-DC3's.
  { at: 0x28, reset: 0xcf, writable: 0xff }, // LDO2's and LDO3's.
  { at: 0x32, reset: 0x46, writable: 0xfb }, // Power off, and battery detection.
  { at: 0x33, reset: 0xc8, writable: 0xff }, // The charger.
  { at: 0x78, reset: 0x00 }, // The battery's voltage: eight high bits,
  { at: 0x79, reset: 0x00 }, // and four low ones.
  { at: 0x82, reset: 0x83, writable: 0xff }, // The ADC's channels.
  { at: 0x93, reset: 0x07, writable: 0x07 }, // GPIO2's function.
  { at: 0x94, reset: 0x00, writable: 0x07 }, // The levels of GPIO0 to 2.
  { at: 0x95, reset: 0x00, writable: 0x8f }, // The functions of GPIO3 and 4.
  { at: 0x96, reset: 0x00, writable: 0x03 }, // Their levels.
];

const CHARGE_MILLIVOLTS = [4100, 4150, 4200, 4360];
const CHARGE_MILLIAMPS = [100, 190, 280, 360, 450, 550, 630, 700, 780, 880, 960, 1000, 1080, 1160, 1240, 1320];

/** What a lithium cell reads at some levels of charge. */
const CELL_MILLIVOLTS = { 80: 3970, 8: 3545, 0: 3390 };

/** An AXP192 as the Core2 wires it. */
export class Axp192Part extends Core2PowerPart {
  /** Each of the two inputs is "absent", "idle" (it has a voltage, but feeds nothing) or "feeding". USB is ACIN. */
  acin = "absent";
  vbus = "absent";
  /** Undefined with no cell fitted. */
  cellMillivolts = CELL_MILLIVOLTS[80];

  /** Starts as after power-on. */
  constructor() {
    super(MAP);
  }

  /** Sets the cell's level, and plugs USB in or out. */
  charge(percent, isPluggedIn = false) {
    this.cellMillivolts = CELL_MILLIVOLTS[percent];
    this.acin = isPluggedIn ? "feeding" : "absent";
  }

  /** Answers a read. Detection and the ADC tell nothing while they are off. */
  get(register) {
    const hasCell = this.cellMillivolts !== undefined;
    const isCharging = hasCell && this.has(0x33, 7) && [this.acin, this.vbus].includes("feeding");
    const acin = { absent: 0, idle: 0x80, feeding: 0xc0 }[this.acin];
    // A good voltage on VBUS is idle while the N_VBUSEN pin keeps its path shut.
    const vbus = this.vbus === "absent" ? 0 : 0x30;
    const count = hasCell && this.has(0x82, 7) ? Math.ceil(this.cellMillivolts / 1.1) : 0;
    this.registers[0x00] = acin | vbus | (isCharging ? 0x04 : 0);
    this.registers[0x01] = (isCharging ? 0x40 : 0) | (hasCell && this.has(0x32, 6) ? 0x20 : 0);
    this.registers.set([count >> 4, count & 15], 0x78);
    return super.get(register);
  }

  /** Takes a write, unless its value has no meaning or ends the run. */
  set(register, value) {
    super.set(register, value);
    if ((register === 0x26 || register === 0x27) && 700 + 25 * value > 3500) forbid(`${hex(register)} is over 3.5 V`);
    if (this.bits(0x93, 2, 0) === 0b011) forbid("GPIO2 has no function 011");
    if (this.bits(0x95, 3, 2) === 0b11) forbid("GPIO4 has no function 11");
    if (this.has(0x32, 7)) forbid("the board has been switched off");
  }

  /** The millivolts of each supply, and whether the amplifier and the motor are on. */
  get outputs() {
    const gpio2 = this.bits(0x93, 2, 0);
    return {
      processor: this.has(0x12, 0) ? 700 + 25 * this.bits(0x26, 6, 0) : 0,
      light: this.has(0x12, 1) ? 700 + 25 * this.bits(0x27, 6, 0) : 0,
      panel: this.has(0x12, 2) ? 1800 + 100 * this.bits(0x28, 7, 4) : 0,
      motor: this.has(0x12, 3),
      // The board pulls GPIO2 up, so the amplifier is on unless the chip pulls it down.
      amplifier: gpio2 !== 0b101 && (gpio2 !== 0b000 || this.has(0x94, 2)),
    };
  }

  /** What the charger is set to. */
  get charger() {
    return {
      isOn: this.has(0x33, 7),
      millivolts: CHARGE_MILLIVOLTS[this.bits(0x33, 6, 5)],
      milliamps: CHARGE_MILLIAMPS[this.bits(0x33, 3, 0)],
    };
  }

  /** GPIO4 pulls the line down only as an open-drain output. */
  get isResetLow() {
    return this.has(0x95, 7) && this.bits(0x95, 3, 2) === 0b01 && !this.has(0x96, 1);
  }
}
