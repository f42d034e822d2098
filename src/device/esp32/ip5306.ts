import type { PowerChip } from "./power-chip";
import { Registers } from "./registers";

const ADDRESS = 0x75;
const CONTROL = 0x00;
const KEEP_BOOST_ON = 0x02;
const STATUS = 0x70;
const IS_CHARGING = 0x08;

/** The top four bits are the chip's four lamps. Each is set when its lamp is out. */
const LAMPS = 0x78;

/** The M5Stack Basic's power chip. It counts in quarters. The first boards have a kind that does not answer. */
export class Ip5306 implements PowerChip {
  percent: number | undefined = undefined;
  isPluggedIn = false;
  private readonly registers = new Registers(ADDRESS);
  /** How the chip was found, which is how it is left while the board is awake. */
  private readonly control = this.registers.read(CONTROL) ?? KEEP_BOOST_ON;

  measure(): void {
    const lamps = this.registers.read(LAMPS);
    this.percent = undefined;
    if (lamps === undefined) return;
    let lit = 0;
    for (let bit = 4; bit < 8; bit++) if (!((lamps >> bit) & 1)) lit++;
    this.percent = 25 * lit;
    this.isPluggedIn = ((this.registers.read(STATUS) ?? 0) & IS_CHARGING) !== 0;
  }

  /** The chip would take a sleeping board for no load at all, and switch off. */
  setAsleep(isAsleep: boolean): void {
    this.registers.change(CONTROL, KEEP_BOOST_ON, isAsleep ? KEEP_BOOST_ON : this.control);
  }
}
