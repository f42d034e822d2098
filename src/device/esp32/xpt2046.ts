import type { TouchReport } from "device/touch";
import Digital from "pins/digital";
import type { Xpt2046Wiring } from "./wiring";

/** Control bytes: start, the channel, 12 bits, differential, and power down afterwards with the interrupt on. */
const READ_X = 0xd0;
const READ_Y = 0x90;
const READ_Z1 = 0xb0;
const READ_Z2 = 0xc0;

/** A lighter touch reads far from where it is. The contact's resistance counts 4096ths of the X plate's. */
const MAX_RESISTANCE = 8 * 4096;

/** With nothing touching, Z1 reads only noise. */
const LEAST_Z1 = 16;

/** A finger has landed when three readings in a row are this close: about 8 pixels. */
const LANDING_SPREAD = 100;

/** Less than this, about 2 pixels, is noise and no movement. */
const DEAD_BAND = 24;

/** A finger has lifted after this many polls without a firm reading. Fewer are a flicker of pressure. */
const LIFT_POLLS = 3;

/** The last three readings of one axis. Their median is unmoved by one wild reading. */
class Axis {
  private oldest = 0;
  private middle = 0;
  private newest = 0;

  /** Takes a reading. */
  add(reading: number): void {
    this.oldest = this.middle;
    this.middle = this.newest;
    this.newest = reading;
  }

  /** The middle one by size. */
  get median(): number {
    const { oldest, middle, newest } = this;
    return Math.max(Math.min(oldest, middle), Math.min(Math.max(oldest, middle), newest));
  }

  /** How far apart they are. */
  get spread(): number {
    const { oldest, middle, newest } = this;
    return Math.max(oldest, middle, newest) - Math.min(oldest, middle, newest);
  }
}

/** A resistive touch controller, clocked in software because the SDK has one SPI bus and the panel is on it. */
export class Xpt2046 {
  private readonly irq: Digital;
  private readonly sck: Digital;
  private readonly mosi: Digital;
  private readonly miso: Digital;
  private readonly cs: Digital;
  private isDown = false;
  private pollsAway = 0;
  private readonly across = new Axis();
  private readonly down = new Axis();
  /** The point last reported. */
  private x = 0;
  private y = 0;

  /** Opens the pins. One reading leaves the interrupt on, whatever state a restart found the chip in. */
  constructor(
    { sck, mosi, miso, cs, irq }: Xpt2046Wiring,
    private readonly report: TouchReport,
  ) {
    this.irq = new Digital(irq, Digital.Input);
    this.miso = new Digital(miso, Digital.Input);
    this.sck = new Digital(sck, Digital.Output);
    this.mosi = new Digital(mosi, Digital.Output);
    this.cs = new Digital(cs, Digital.Output);
    this.sck.write(0);
    this.cs.write(1);
    this.sample();
  }

  /** Reports whatever has changed. With no finger near, it reads one pin. */
  poll(): void {
    const isFirm = !this.irq.read() && this.sample();
    if (this.isDown) this.follow(isFirm);
    else if (isFirm && this.sample() && this.sample()) this.land();
  }

  /** Reports a new finger, unless it has yet to settle. */
  private land(): void {
    if (this.across.spread > LANDING_SPREAD || this.down.spread > LANDING_SPREAD) return;
    this.isDown = true;
    this.pollsAway = 0;
    this.x = this.across.median;
    this.y = this.down.median;
    this.report("down", this.x, this.y);
  }

  /** Reports a finger that has moved or lifted. */
  private follow(isFirm: boolean): void {
    this.pollsAway = isFirm ? 0 : this.pollsAway + 1;
    if (this.pollsAway >= LIFT_POLLS) {
      this.isDown = false;
      this.report("up", this.x, this.y);
      return;
    }
    const x = this.across.median;
    const y = this.down.median;
    if (Math.abs(x - this.x) < DEAD_BAND && Math.abs(y - this.y) < DEAD_BAND) return;
    this.x = x;
    this.y = y;
    this.report("move", x, y);
  }

  /** Takes a reading, and keeps it if the touch is firm. The pressure comes last, to catch a finger that is lifting. */
  private sample(): boolean {
    this.cs.write(0);
    const x = this.convert(READ_X);
    const y = this.convert(READ_Y);
    const z1 = this.convert(READ_Z1);
    const z2 = this.convert(READ_Z2);
    this.cs.write(1);
    // The datasheet gives the resistance as x (z2 / z1 - 1).
    if (z1 < LEAST_Z1 || x * (z2 - z1) > MAX_RESISTANCE * z1) return false;
    this.across.add(x);
    this.down.add(y);
    return true;
  }

  /** Runs one conversion. The chip takes a bit as the clock rises, and gives one as it falls. */
  private convert(control: number): number {
    const { sck, mosi, miso } = this;
    for (let bit = 7; bit >= 0; bit--) {
      mosi.write((control >> bit) & 1);
      sck.write(1);
      sck.write(0);
    }
    let reading = 0;
    for (let bit = 0; bit < 12; bit++) {
      sck.write(1);
      sck.write(0);
      reading = (reading << 1) | miso.read();
    }
    // The datasheet asks for a thirteenth clock, for the last bit.
    sck.write(1);
    sck.write(0);
    return reading;
  }
}
