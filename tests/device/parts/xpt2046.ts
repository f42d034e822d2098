// Follows XPTEK's "XPT2046 Data Sheet" (2007.5): tables 5 to 8, figures 11 to 13, and "PENIRQ Output". The CYD's
// schematic (V0.1) ties VREF to 3.3 V. The plates' resistance, the noise and the drift of a light touch are invented.
import { Random } from "engine/random";
import { chip } from "tests/support/pins";
import { forbid, nowMs } from "./part";

/** The addresses that the differential mode has. */
const CHANNELS = { 1: "y", 3: "z1", 4: "z2", 5: "x" };

const X_PLATE_OHMS = 300;
const Y_PLATE_OHMS = 600;

/** Through more than this, a touch cannot pull PENIRQ down. */
const PEN_OHMS = 21_000;

/** The held sample droops after this. */
const HOLD_MS = 1.6;

/** An XPT2046 and its two plates, edge by edge. Its axes lie across the picture's, and it is a little askew. */
export class Xpt2046Part {
  /** The most that a reading is off by, and how many readings apart the wild ones come. */
  noise = 0;
  wildEvery = Number.POSITIVE_INFINITY;
  conversions = 0;
  random = new Random(7);
  /** The control byte that is coming in, and the conversion that is going out. Each counts its own clocks. */
  incoming = undefined;
  conversion = undefined;
  /** A restart of the processor may find the chip with PD0 set. */
  isPenEnabled = false;

  /** Listens to its pins. */
  constructor(pins) {
    this.pins = pins;
    chip.listeners.set(pins.sck, (level) => {
      const isEdge = level !== (this.clock ?? 0);
      this.clock = level;
      if (isEdge && chip.levels.get(pins.cs) === 0) level ? this.rise() : this.fall();
    });
    chip.listeners.set(pins.cs, (level) => (level ? this.deselect() : chip.levels.set(pins.miso, 0)));
    this.lift();
  }

  /** Presses on the glass, with a contact of some ohms. */
  press(x, y, ohms = 500) {
    this.finger = { x: 260 + y * 14.6 + x * 0.15, y: 3850 - x * 11.3, ohms };
    this.showPen();
  }

  /** Lets go. */
  lift() {
    this.finger = undefined;
    this.showPen();
  }

  /** PENIRQ is low during a measurement, whether or not anything touches. */
  showPen() {
    const { conversion, finger, incoming } = this;
    const isMeasuring = incoming?.clocks > 5 || (conversion !== undefined && !conversion.isDone);
    const isPulled = this.isPenEnabled && finger && finger.ohms + X_PLATE_OHMS + Y_PLATE_OHMS < PEN_OHMS;
    chip.levels.set(this.pins.irq, isMeasuring || isPulled ? 0 : 1);
  }

  /** A high CS abandons a conversion, and lets DOUT float. */
  deselect() {
    this.incoming = this.conversion = undefined;
    chip.levels.delete(this.pins.miso);
    this.showPen();
  }

  /** DIN is taken as the clock rises. A control byte begins with the first high bit. */
  rise() {
    const { conversion } = this;
    const bit = chip.levels.get(this.pins.mosi) ?? forbid("DIN is not driven");
    if (conversion) conversion.clocks++;
    if (!this.incoming && !bit) return;
    // Start bits may be 15 clocks apart for 12 bits, and 11 for 8.
    if (!this.incoming && conversion?.clocks < conversion?.width + 4) forbid("a start bit came too soon");
    const { byte, clocks } = this.incoming ?? { byte: 0, clocks: 0 };
    this.incoming = { byte: (byte << 1) | bit, clocks: clocks + 1 };
    if (this.incoming.clocks === 8) this.start(this.incoming.byte);
  }

  /** DOUT changes as the clock falls: the ninth fall gives the top bit, and the one that gives bit 0 ends it. */
  fall() {
    const { conversion } = this;
    if (conversion) {
      const place = conversion.width + 8 - conversion.clocks;
      chip.levels.set(this.pins.miso, place >= 0 ? (conversion.result >> place) & 1 : 0);
      if (place === 0) {
        if (nowMs() - conversion.startMs > HOLD_MS) forbid("the conversion took so long that its sample drooped");
        conversion.isDone = true;
      }
    }
    this.showPen();
  }

  /** Acts on a control byte: S, A2 to A0, MODE, SER/DFR, PD1 and PD0. */
  start(control) {
    if (control & 0x04) forbid("a single-ended reading does not cancel the drop in the plates' switches");
    if (control & 0x02) forbid("the internal reference is on, against the board's own");
    const channel = CHANNELS[(control >> 4) & 7] ?? forbid("the differential mode has no such address");
    const width = control & 0x08 ? 8 : 12;
    this.conversion = { clocks: 8, width, result: this.measure(channel) >> (12 - width), startMs: nowMs() };
    this.incoming = undefined;
    this.isPenEnabled = (control & 0x01) === 0;
  }

  /** Reads the plates. For Z1 and Z2, the current runs from YP through the contact to XN. */
  measure(channel) {
    const any = (count) => this.random.below(count);
    const isWild = ++this.conversions % this.wildEvery === 0;
    // With the plates apart, XP rests at XN's level and YN at YP's, and the plate that senses a position floats.
    if (!this.finger) return { z1: any(4), z2: 4095 }[channel] ?? any(4096);
    const { x, y, ohms } = this.finger;
    const [toXn, toYp] = [(X_PLATE_OHMS * x) / 4096, Y_PLATE_OHMS * (1 - y / 4096)];
    const share = (part) => (4096 * part) / (toYp + ohms + toXn);
    const drift = ohms > 4000 ? 500 : 0;
    const exact = { x: x + drift, y: y - drift, z1: share(toXn), z2: share(toXn + ohms) }[channel];
    const reading = isWild ? any(4096) : Math.round(exact) + any(2 * this.noise + 1) - this.noise;
    return Math.max(0, Math.min(4095, reading));
  }
}
