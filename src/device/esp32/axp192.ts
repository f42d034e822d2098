import type { Backlight } from "arcade/platform";
import { divide } from "engine/maths";
import { percentOfCell } from "./cell";
import type { Core2Power } from "./core2-power";
import type { Registers } from "./registers";

/** USB is usable on ACIN, or the cell is charging. VBUS is the 5 V bus, which may be live and yet feed nothing. */
const INPUTS = 0x00;
const IS_FED = 0x44;

const MODE = 0x01;
const HAS_BATTERY = 0x20;
const DETECTION = 0x32;
const DETECT_BATTERY = 0x40;

/** Which supplies are on, and what each feeds on the Core2. */
const SUPPLIES = 0x12;
const DCDC3_LIGHT = 0x02;
const LDO2_PANEL = 0x04;
const LDO3_MOTOR = 0x08;

/** DCDC3 counts 25 mV from 0.7 V. The light is dimmest at 2.5 V and brightest at 3.275 V. */
const DCDC3_VOLTAGE = 0x27;
const DIMMEST = 72;
const BRIGHTEST = 103;

/** LDO2's voltage is the high four bits, and 3.3 V is their top. */
const LDO_VOLTAGES = 0x28;
const LDO2_BITS = 0xf0;

/** The low four bits are the charging current. Their least, 100 mA, suits the Core2's small cell. */
const CHARGING = 0x33;

/** Twelve bits in two registers, counting 1.1 mV. */
const BATTERY_VOLTAGE = 0x78;
const MEASUREMENTS = 0x82;
const MEASURE_BATTERY = 0x80;

/** GPIO2 switches the amplifier, which is on while the pin floats. */
const GPIO2_MODE = 0x93;
const MODE_BITS = 0x07;
const PULLED_LOW = 0x05;
const FLOATING = 0x06;

/** GPIO4 resets the panel and the touch controller. */
const GPIO4_MODE = 0x95;
const GPIO4_MODE_BITS = 0x8c;
const OPEN_DRAIN = 0x84;
const GPIO4_LEVEL = 0x96;
const GPIO4_HIGH = 0x02;

/** The power chip of the first Core2. */
export class Axp192 implements Core2Power, Backlight {
  percent: number | undefined = undefined;
  isPluggedIn = false;
  readonly backlight: Backlight = this;

  /** Takes the chip's registers. */
  constructor(private readonly registers: Registers) {}

  switchOn(): void {
    const { registers } = this;
    registers.change(CHARGING, 0x0f, 0);
    registers.change(DETECTION, DETECT_BATTERY, DETECT_BATTERY);
    registers.change(MEASUREMENTS, MEASURE_BATTERY, MEASURE_BATTERY);
    registers.change(LDO_VOLTAGES, LDO2_BITS, LDO2_BITS);
    registers.change(SUPPLIES, LDO2_PANEL | LDO3_MOTOR, LDO2_PANEL);
    registers.change(GPIO4_MODE, GPIO4_MODE_BITS, OPEN_DRAIN);
    this.setAsleep(false);
  }

  holdInReset(isHeld: boolean): void {
    this.registers.change(GPIO4_LEVEL, GPIO4_HIGH, isHeld ? 0 : GPIO4_HIGH);
  }

  setBrightness(percent: number): void {
    this.registers.change(DCDC3_VOLTAGE, 0x7f, DIMMEST + divide((BRIGHTEST - DIMMEST) * percent, 100));
    this.registers.change(SUPPLIES, DCDC3_LIGHT, percent > 0 ? DCDC3_LIGHT : 0);
  }

  setAsleep(isAsleep: boolean): void {
    this.registers.change(GPIO2_MODE, MODE_BITS, isAsleep ? PULLED_LOW : FLOATING);
  }

  measure(): void {
    const { registers } = this;
    const bytes = registers.bytes;
    this.isPluggedIn = ((registers.read(INPUTS) ?? 0) & IS_FED) !== 0;
    const isKnown = (registers.read(MODE) ?? 0) & HAS_BATTERY && registers.load(BATTERY_VOLTAGE, 2);
    this.percent = isKnown ? percentOfCell(divide(11 * ((bytes[0] << 4) | (bytes[1] & 15)), 10)) : undefined;
  }
}
