/** Stand-ins for the SDK's pin classes, with the behaviour that its ESP32 sources have. */
export const chip = {
  levels: new Map(),
  counts: new Map(),
  owners: new Map(),

  reset() {
    for (const map of [this.levels, this.counts, this.owners]) map.clear();
  },

  claim(pin, owner) {
    if (this.owners.has(pin)) throw new Error("in use");
    this.owners.set(pin, owner);
  },

  /** Puts a level on a pin. A monitor counts the edge at once, as its interrupt handler does. */
  drive(pin, level) {
    if ((this.levels.get(pin) ?? 1) === level) return;
    this.levels.set(pin, level);
    this.owners.get(pin)?.noteEdge?.(level);
  },
};

export class Digital {
  static Input = 0;
  static InputPullUp = 1;
  static Output = 8;

  constructor(pin, mode) {
    Object.assign(this, { pin, mode });
    chip.claim(pin, this);
  }

  write(level) {
    if (this.mode !== Digital.Output) throw new Error("not an output");
    chip.levels.set(this.pin, level);
  }
}

export class Monitor {
  rises = 0;
  falls = 0;

  constructor({ pin, mode, edge }) {
    if (!(edge & 3)) throw new Error("invalid edge");
    Object.assign(this, { pin, mode, edge });
    chip.claim(pin, this);
  }

  read() {
    return chip.levels.get(this.pin) ?? 1;
  }

  noteEdge(level) {
    if (!(this.edge & (level ? 1 : 2))) return;
    this[level ? "rises" : "falls"]++;
    this.onChanged();
  }
}

export class Analog {
  constructor({ pin, esp32 }) {
    Object.assign(this, { pin, isCalibrated: esp32?.calibrated ?? true });
    chip.claim(pin, this);
  }

  /** Calibration would turn the raw count into another scale. */
  read() {
    const count = chip.counts.get(this.pin) ?? 0;
    return this.isCalibrated ? count >> 2 : count;
  }
}

export class PWM {
  duty = 0;

  /** With `from`, it takes over that object's pin, and the old object is dead. */
  constructor({ pin, hz, from }) {
    this.hz = hz;
    this.pin = from?.pin ?? pin;
    if (from) {
      from.write(0);
      from.isClosed = true;
      chip.owners.delete(this.pin);
    }
    chip.claim(this.pin, this);
  }

  write(duty) {
    if (this.isClosed) throw new Error("closed");
    if (!Number.isInteger(duty) || duty < 0 || duty > 1023) throw new RangeError("invalid value");
    this.duty = duty;
  }
}
