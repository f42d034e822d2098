import type { Backlight } from "arcade/platform";
import { divide } from "engine/maths";
import type { Core2Power } from "./core2-power";
import type { Registers } from "./registers";

const STATUS = 0x00;
const HAS_USB = 0x20;
const HAS_BATTERY = 0x08;
const MODULES = 0x18;
const GAUGE = 0x08;
const BATTERY_DETECTION = 0x68;
const BATTERY_PERCENT = 0xa4;

/** Which supplies are on, and what each feeds on the Core2. */
const SUPPLIES = 0x90;
const ALDO2_RESET = 0x02;
const ALDO3_AMPLIFIER = 0x04;
const ALDO4_PANEL = 0x08;
const BLDO1_LIGHT = 0x10;
const DLDO1_MOTOR = 0x80;

/** Each supply's voltage counts 100 mV from 0.5 V. The light is dimmest at 2.5 V. */
const ALDO2_VOLTAGE = 0x93;
const ALDO4_VOLTAGE = 0x95;
const BLDO1_VOLTAGE = 0x96;
const VOLTAGE_BITS = 0x1f;
const VOLTS_2_5 = 20;
const VOLTS_3_3 = 28;

/** The power chip of the Core2 v1.1. */
export class Axp2101 implements Core2Power, Backlight {
  percent: number | undefined = undefined;
  isPluggedIn = false;
  readonly backlight: Backlight = this;

  /** Takes the chip's registers. */
  constructor(private readonly registers: Registers) {}

  switchOn(): void {
    const { registers } = this;
    registers.change(MODULES, GAUGE, GAUGE);
    registers.change(BATTERY_DETECTION, 1, 1);
    for (let voltage = ALDO2_VOLTAGE; voltage <= ALDO4_VOLTAGE; voltage++) {
      registers.change(voltage, VOLTAGE_BITS, VOLTS_3_3);
    }
    registers.change(SUPPLIES, ALDO4_PANEL | DLDO1_MOTOR, ALDO4_PANEL);
    this.setAsleep(false);
  }

  holdInReset(isHeld: boolean): void {
    this.registers.change(SUPPLIES, ALDO2_RESET, isHeld ? 0 : ALDO2_RESET);
  }

  setBrightness(percent: number): void {
    this.registers.change(BLDO1_VOLTAGE, VOLTAGE_BITS, VOLTS_2_5 + divide((VOLTS_3_3 - VOLTS_2_5) * percent, 100));
    this.registers.change(SUPPLIES, BLDO1_LIGHT, percent > 0 ? BLDO1_LIGHT : 0);
  }

  setAsleep(isAsleep: boolean): void {
    this.registers.change(SUPPLIES, ALDO3_AMPLIFIER, isAsleep ? 0 : ALDO3_AMPLIFIER);
  }

  measure(): void {
    const status = this.registers.read(STATUS) ?? 0;
    const percent = status & HAS_BATTERY ? this.registers.read(BATTERY_PERCENT) : undefined;
    this.isPluggedIn = (status & HAS_USB) !== 0;
    this.percent = percent !== undefined && percent <= 100 ? percent : undefined;
  }
}
