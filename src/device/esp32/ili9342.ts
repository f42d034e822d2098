import { frozen } from "engine/frozen";
import Digital from "pins/digital";
import Timer from "timer";
import type { PanelDriver } from "./panel";

/** The pins of the Core2's panel. */
const CLOCK_PIN = 18;
const DATA_PIN = 23;
const SELECT_PIN = 5;
const DC_PIN = 15;

const NO_OPERATION = 0x00;
const SLEEP_OUT = 0x11;
const WAKING_MS = 120;

/** This command says which of a register's values the next read gives. Any but 0 spoils the writes that follow. */
const READ_INDEX = 0xd9;
const FIRST_VALUE = 0x11;

/** Two registers that only the ILI9342E has, each with the value that it needs anyway. The first unlocks the rest. */
const E_UNLOCK = frozen([0xdd, 0x01]);
const E_POWER = frozen([0xcb, 0x1c]);

/**
 * M5Stack's voltages, timing and gamma for each chip, as a command and its values. Neither may be given the other's:
 * 0xC8 unlocks the ILI9342C, and sets a voltage on the ILI9342E.
 */
const C_SETUP = frozen([
  [0xc8, 0xff, 0x93, 0x42],
  [0xc0, 0x12, 0x12],
  [0xc1, 0x03],
  [0xc5, 0xf2],
  [0xb0, 0xe0],
  [0xf6, 0x01, 0x00, 0x00],
  [0xe0, 0x00, 0x0c, 0x11, 0x04, 0x11, 0x08, 0x37, 0x89, 0x4c, 0x06, 0x0c, 0x0a, 0x2e, 0x34, 0x0f],
  [0xe1, 0x00, 0x0b, 0x11, 0x05, 0x13, 0x09, 0x33, 0x67, 0x48, 0x07, 0x0e, 0x0b, 0x2e, 0x33, 0x0f],
  [0xb6, 0x08, 0x82, 0x1d, 0x04],
]);
const E_SETUP = frozen([
  E_UNLOCK,
  [0xd5, 0x00],
  [0xb1, 0x22],
  [0xc8, 0x38],
  E_POWER,
  [0xc9, 0x1a],
  [0xca, 0x1a],
  [0xb7, 0x5a, 0x41, 0x11, 0x19],
  [0xe4, 0x04, 0x08, 0x11, 0x06, 0x12, 0x07, 0x3a, 0x76, 0x47, 0x07, 0x0f, 0x0a, 0x11, 0x19, 0x05],
  [0xe5, 0x02, 0x03, 0x07, 0x06, 0x12, 0x07, 0x36, 0x5f, 0x48, 0x06, 0x10, 0x0c, 0x16, 0x14, 0x09],
]);

/** The panel's bus, clocked in software, because the panel answers on the wire that it listens on. */
class ThreeWireBus {
  private readonly select = new Digital(SELECT_PIN, Digital.Output);
  private readonly clock = new Digital(CLOCK_PIN, Digital.Output);
  private readonly data = new Digital(DATA_PIN, Digital.Output);
  private readonly dc = new Digital(DC_PIN, Digital.Output);

  /** Leaves the bus idle. */
  constructor() {
    this.select.write(1);
    this.clock.write(0);
  }

  /** Sets a register that has one value. */
  write(register: number, value: number): void {
    this.select.write(0);
    this.send(0, register);
    this.send(1, value);
    this.send(0, NO_OPERATION);
    this.select.write(1);
  }

  /** Reads a register's first value. With no answer, the pull-up makes that 255. */
  read(register: number): number {
    const { clock, data, select } = this;
    this.write(READ_INDEX, FIRST_VALUE);
    select.write(0);
    this.send(0, register);
    this.dc.write(1);
    data.mode(Digital.InputPullUp);
    let value = 0;
    for (let bit = 0; bit < 8; bit++) {
      clock.write(1);
      value = (value << 1) | data.read();
      clock.write(0);
    }
    select.write(1);
    data.mode(Digital.Output);
    return value;
  }

  /** Sends a command, or with DC high a value. */
  private send(dc: number, byte: number): void {
    this.dc.write(dc);
    for (let bit = 7; bit >= 0; bit--) {
      this.data.write((byte >> bit) & 1);
      this.clock.write(1);
      this.clock.write(0);
    }
  }
}

/** Whether the Core2's panel is the later chip, as M5GFX finds out. Call this before the SDK's driver takes the pins. */
export function isIli9342E(): boolean {
  const bus = new ThreeWireBus();
  const probes = [E_UNLOCK, E_POWER];
  // M5GFX allows a second try, and ignores the top bit of an answer.
  const answers = (): boolean => {
    bus.write(READ_INDEX, 0);
    for (const [register, value] of probes) bus.write(register, value);
    const areKept = probes.every(([register, value]) => (bus.read(register) & 0x7f) === value);
    bus.write(READ_INDEX, 0);
    return areKept;
  };
  return answers() || answers();
}

/** Gives the panel its own chip's settings, and wakes it. */
export function setUpIli9342(driver: Pick<PanelDriver, "command">, isE: boolean): void {
  for (const [command, ...values] of isE ? E_SETUP : C_SETUP) driver.command(command, Uint8Array.from(values).buffer);
  driver.command(SLEEP_OUT);
  Timer.delay(WAKING_MS);
}
