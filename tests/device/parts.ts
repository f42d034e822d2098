import { Random } from "engine/random";
import { chip } from "tests/support/pins";

/** An ILI9341, ILI9342 or ST7789 behind the SDK's driver, which has sent it a table and then turned it. */
export class PanelPart {
  access = 0;
  isInverted = false;
  isAsleep = false;

  constructor({ config, defines: { ili9341 } }) {
    const start = `0x36, 1, ${0x48 ^ (ili9341.flipX ? 0x40 : 0) ^ (ili9341.flipY ? 0x80 : 0)},`;
    const lines = ili9341.registers_append ? [start, ...ili9341.registers_append] : (ili9341.registers ?? [start]);
    const commands = lines.map((line) =>
      line
        .split(",")
        .filter((word) => word.trim())
        .map(Number),
    );
    for (const [id, , value] of commands) if (id === 0x36 || id >> 1 === 0x10) this.command(id, [value]);
    this.table = Uint8Array.from(commands.flat()).buffer;
    this.rotation = config.driverRotation ?? 0;
    this.access ^= [0, 0x60, 0xc0, 0xa0][this.rotation / 90];
    this.asBuilt = { access: this.access, isInverted: this.isInverted };
  }

  command(id, data) {
    if (id === 0x36) this.access = new Uint8Array(data)[0];
    else if (id === 0x20 || id === 0x21) this.isInverted = id === 0x21;
    else if (id === 0x10 || id === 0x11) this.isAsleep = id === 0x10;
    else throw new Error(`unexpected command ${id}`);
  }

  /** Where a pixel shows, in the pixels of the picture as built. The panel exchanges the axes, and then mirrors each. */
  shownAt(x, y) {
    const changed = this.access ^ this.asBuilt.access;
    const [acrossBit, downBit] = this.access & 0x20 ? [0x80, 0x40] : [0x40, 0x80];
    return [changed & acrossBit ? 319 - x : x, changed & downBit ? 239 - y : y];
  }
}

/** An XPT2046 and its two plates, bit by bit. Its axes lie across the picture's, and it is a little askew. */
export class Xpt2046Part {
  /** The most that a reading is off by, and how many readings apart the wild ones come. */
  noise = 0;
  wildEvery = Number.POSITIVE_INFINITY;
  conversions = 0;
  random = new Random(7);
  control = 0;
  bitsIn = 0;
  bitsOut = [];
  isInterruptOn = false;

  constructor(pins) {
    this.pins = pins;
    chip.listeners.set(pins.sck, (level) => {
      const isEdge = level !== this.clock;
      this.clock = level;
      if (isEdge && chip.levels.get(pins.cs) === 0) level ? this.rise() : this.fall();
    });
    chip.listeners.set(pins.cs, () => Object.assign(this, { bitsIn: 0, bitsOut: [] }));
    this.lift();
  }

  /** Presses on the glass, with a contact of some ohms. */
  press(x, y, ohms = 500) {
    this.finger = { x: 260 + y * 14.6 + x * 0.15, y: 3850 - x * 11.3, ohms };
    this.showInterrupt();
  }

  lift() {
    this.finger = undefined;
    this.showInterrupt();
  }

  showInterrupt() {
    chip.levels.set(this.pins.irq, this.finger && this.isInterruptOn ? 0 : 1);
  }

  /** The control byte begins with the first high bit. */
  rise() {
    const bit = chip.levels.get(this.pins.mosi);
    if (this.bitsIn === 0 && !bit) return;
    this.control = ((this.control << 1) | bit) & 0xff;
    if (++this.bitsIn < 8) return;
    if (this.control & 0x0c) throw new Error("touch needs 12 bits and the differential mode");
    const reading = this.measure((this.control >> 4) & 7);
    // One clock is busy, and then the result comes, top bit first.
    this.bitsOut = [0, ...reading.toString(2).padStart(12, "0")].map(Number);
    this.bitsIn = 0;
    this.isInterruptOn = false;
  }

  fall() {
    const isEnding = this.bitsOut.length === 0 && this.bitsIn === 0;
    chip.levels.set(this.pins.miso, this.bitsOut.shift() ?? 0);
    if (isEnding) this.isInterruptOn = (this.control & 1) === 0;
    this.showInterrupt();
  }

  /** The plates are 300 and 600 ohms. The lighter the touch, the farther off its place reads. */
  measure(channel) {
    const any = (count) => this.random.below(count);
    const isWild = ++this.conversions % this.wildEvery === 0;
    if (!this.finger) return { 3: any(4), 4: 4095 }[channel] ?? any(4096);
    const { x, y, ohms } = this.finger;
    const [belowTouch, aboveTouch] = [(300 * x) / 4096, (600 * (4096 - y)) / 4096];
    const share = (part) => (4096 * part) / (belowTouch + ohms + aboveTouch);
    const drift = ohms > 4000 ? 500 : 0;
    const exact = { 5: x + drift, 1: y - drift, 3: share(belowTouch), 4: share(belowTouch + ohms) }[channel];
    const reading = isWild ? any(4096) : Math.round(exact) + any(2 * this.noise + 1) - this.noise;
    return Math.max(0, Math.min(4095, reading));
  }
}

/** A chip on the I2C bus. */
class BusPart {
  registers = new Uint8Array(256);
  /** Each write, as [register, value]. */
  writes = [];

  constructor(address, values) {
    for (const [register, value] of Object.entries(values)) this.registers[register] = value;
    chip.bus.set(address, this);
  }

  get(register) {
    return this.registers[register];
  }

  set(register, value) {
    this.registers[register] = value;
    this.writes.push([register, value]);
  }

  has(register, bit) {
    return ((this.registers[register] >> bit) & 1) === 1;
  }
}

/** An FT6336, which lists the fingers that it follows. */
export class Ft6336Part extends BusPart {
  fingers = new Map();

  constructor() {
    super(0x38, {});
  }

  press(x, y, id = 0) {
    this.fingers.set(id, [0x80 | (x >> 8), x & 0xff, (id << 4) | (y >> 8), y & 0xff, 0, 0]);
    this.list();
  }

  lift(id = 0) {
    this.fingers.delete(id);
    this.list();
  }

  list() {
    this.registers.fill(0xff, 3, 15).set([this.fingers.size, ...[...this.fingers.values()].flat()], 2);
  }
}

/** An AXP192 as the Core2 wires it, with the motor left running by other firmware. */
export class Axp192Part extends BusPart {
  constructor() {
    super(0x34, { 1: 0x20, 3: 0x03, 18: 0x09, 38: 0x68, 51: 0xc8, 147: 0x07 });
    this.charge(80);
  }

  charge(percent, isPluggedIn = false) {
    const count = Math.ceil({ 80: 3970, 8: 3545, 0: 3390 }[percent] / 1.1);
    this.registers.set([count >> 4, count & 15], 0x78);
    this.registers[0] = isPluggedIn ? 0x80 : 0;
  }

  /** The millivolts of each supply, and whether the amplifier and the motor are on. */
  get outputs() {
    const { registers } = this;
    return {
      processor: this.has(0x12, 0) ? 700 + 25 * registers[0x26] : 0,
      panel: this.has(0x12, 2) ? 1800 + 100 * (registers[0x28] >> 4) : 0,
      light: this.has(0x12, 1) ? 700 + 25 * (registers[0x27] & 0x7f) : 0,
      amplifier: (registers[0x93] & 6) === 6,
      motor: this.has(0x12, 3),
    };
  }

  /** The levels that GPIO4 has been given, if it is an output. */
  get resetLevels() {
    const isOutput = (this.registers[0x95] & 0x8c) === 0x84;
    return this.writes.filter(([register]) => isOutput && register === 0x96).map(([, value]) => (value >> 1) & 1);
  }
}

/** An AXP2101 as the Core2 v1.1 wires it, with the motor left running by other firmware. */
export class Axp2101Part extends BusPart {
  constructor() {
    super(0x34, { 3: 0x4a, 128: 0x05, 130: 0x12, 144: 0x82 });
    this.charge(80);
  }

  charge(percent, isPluggedIn = false) {
    this.registers[0xa4] = percent;
    this.registers[0] = isPluggedIn ? 0x28 : 0x08;
  }

  get outputs() {
    const supply = (bit) => (this.has(0x90, bit) ? 500 + 100 * this.registers[0x92 + bit] : 0);
    const processor = this.has(0x80, 0) ? 1500 + 100 * this.registers[0x82] : 0;
    return { processor, panel: supply(3), light: supply(4), amplifier: supply(2) === 3300, motor: this.has(0x90, 7) };
  }

  get resetLevels() {
    const levels = this.writes.filter(([register]) => register === 0x90).map(([, value]) => (value >> 1) & 1);
    return levels.filter((level, index) => level !== (levels[index - 1] ?? 1));
  }
}

/** An IP5306, whose register shows which of its four lamps are out. */
export class Ip5306Part extends BusPart {
  constructor() {
    super(0x75, { 0: 0x35 });
  }

  charge(percent, isPluggedIn = false) {
    this.registers[0x78] = { 100: 0x00, 75: 0x80, 50: 0xc0, 25: 0xe0, 0: 0xf0 }[percent];
    this.registers[0x70] = isPluggedIn ? 0x08 : 0;
  }

  get staysOnWithNoLoad() {
    return this.has(0, 1);
  }
}
