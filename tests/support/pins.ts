/** Stand-ins for the SDK's pin classes, with the behaviour that its ESP32 sources have. */
export const chip = {
  levels: new Map(),
  counts: new Map(),
  owners: new Map(),
  /** The chips on the I2C bus, by address. */
  bus: new Map(),
  /** What listens to each output pin. */
  listeners: new Map(),
  /** How long the chip has slept. Its clocks stand still meanwhile. */
  nappedMs: 0,
  microseconds: 0,
  /** The time that the processor has spent spinning on the PWM unit. */
  waitedMicroseconds: 0,
  timer: undefined,

  reset() {
    for (const map of [this.levels, this.counts, this.owners, this.bus, this.listeners]) map.clear();
    this.nappedMs = 0;
    // Just before the millisecond counter wraps.
    Object.assign(this, { microseconds: (2 ** 31 - 30) * 1000, waitedMicroseconds: 0, timer: undefined });
  },

  claim(pin, owner) {
    if (this.owners.has(pin)) throw new Error("in use");
    this.owners.set(pin, owner);
  },

  /** Puts a level on a pin. A log times the edge at once, as its interrupt handler does. */
  drive(pin, level) {
    if ((this.levels.get(pin) ?? 1) === level) return;
    this.levels.set(pin, level);
    this.owners.get(pin)?.noteEdge?.(level);
  },

  /** Lets time pass with the script busy, as in a long frame. */
  stall(ms) {
    this.microseconds += ms * 1000;
  },

  /** Lets time pass, and runs the timer whenever it is due. */
  run(ms) {
    let end = this.microseconds + ms * 1000;
    while (this.timer.due <= end) {
      const { nappedMs } = this;
      this.microseconds = Math.max(this.microseconds, this.timer.due);
      this.timer.callback(this.timer);
      end -= (this.nappedMs - nappedMs) * 1000;
    }
    this.microseconds = Math.max(this.microseconds, end);
  },
};

export const Time = {
  get ticks() {
    return Math.floor(chip.microseconds / 1000) | 0;
  },
};

export const Timer = {
  repeat(callback, ms) {
    chip.timer = { callback };
    this.schedule(chip.timer, ms);
  },

  delay: (ms) => chip.stall(ms),

  schedule(timer, ms) {
    timer.due = (Math.floor(chip.microseconds / 1000) + ms) * 1000;
  },
};

/** src/device/esp32/pin-log.c. */
export const pinLog = {
  watchPin(pin, pullUp) {
    const log = { pullUp, level: chip.levels.get(pin) ?? 1, since: 0, finished: [] };
    log.stretch = () => (Math.min(1e6, chip.microseconds - log.since) << 2) | log.level;
    log.noteEdge = (level) => {
      if (log.finished.length < 96) log.finished.push(log.stretch() | 2);
      Object.assign(log, { level, since: chip.microseconds });
    };
    chip.claim(pin, log);
  },

  nextStretch: (pin) => chip.owners.get(pin).finished.shift() ?? chip.owners.get(pin).stretch(),
};

/** src/device/esp32/nap.c. */
export function nap(ms) {
  chip.nappedMs += ms;
}

export class Digital {
  static Input = 0;
  static InputPullUp = 1;
  static Output = 8;

  constructor(pin, mode) {
    Object.assign(this, { pin, direction: mode });
    chip.claim(pin, this);
  }

  /** A pin that is let go rests high. */
  mode(mode) {
    this.direction = mode;
    chip.levels.delete(this.pin);
  }

  write(level) {
    if (this.direction !== Digital.Output) throw new Error("not an output");
    chip.levels.set(this.pin, level);
    chip.listeners.get(this.pin)?.(level);
  }

  read() {
    return chip.levels.get(this.pin) ?? 1;
  }
}

/** The first byte of a write picks a register, and each byte after that, or read, moves on to the next. */
export class I2C {
  constructor({ address, throw: mayThrow = true }) {
    Object.assign(this, { address, mayThrow });
  }

  write(register, ...values) {
    const device = chip.bus.get(this.address);
    if (!device && this.mayThrow) throw new Error("write failed");
    if (!device) return new Error();
    device.pointer = register;
    for (const value of values) device.set(device.pointer++, value & 0xff);
  }

  read(count, buffer) {
    const device = chip.bus.get(this.address);
    if (!device) return undefined;
    new Uint8Array(buffer).set(Array.from({ length: count }, () => device.get(device.pointer++)));
    return buffer;
  }
}

/** One stream, which plays what is first in its queue. */
export class AudioOut {
  static Flush = 2;
  static Volume = 4;
  static Tone = 6;
  queue = [];

  constructor() {
    chip.claim("i2s", this);
  }

  start() {
    this.isStarted = true;
  }

  enqueue(_stream, kind, value) {
    if (kind === AudioOut.Flush) this.queue = [];
    else if (kind === AudioOut.Volume) this.level = value;
    else if (value < 10) throw new Error("invalid frequency");
    else this.queue.push(value);
  }
}

export class Analog {
  constructor({ pin, esp32 }) {
    Object.assign(this, { pin, isCalibrated: esp32?.calibrated ?? true });
    chip.claim(pin, this);
  }

  /** Calibrated, the top count is 2,450 mV. Raw, it is about 3,300. */
  read() {
    const count = chip.counts.get(this.pin) ?? 0;
    return this.isCalibrated ? Math.min(4095, Math.round((count * 3300) / 2450)) : count;
  }
}

/** The least that a call from the script takes. */
const CALL_MICROSECONDS = 30;

export class PWM {
  duty = 0;
  takenAt = 0;

  /** With `from`, it takes over that object's pin and duty, and the old object is dead. */
  constructor({ pin, hz, from }) {
    Object.assign(this, from ?? { pin }, { hz });
    if (from) {
      from.isClosed = true;
      chip.owners.delete(this.pin);
    }
    chip.claim(this.pin, this);
    this.write(this.duty);
  }

  /** A change is taken when the period ends, and the driver spins until the one before it has been. */
  write(duty) {
    if (this.isClosed) throw new Error("closed");
    if (!Number.isInteger(duty) || duty < 0 || duty > 1023) throw new RangeError("invalid value");
    chip.microseconds += CALL_MICROSECONDS;
    chip.waitedMicroseconds += Math.max(0, this.takenAt - chip.microseconds);
    this.takenAt = Math.max(this.takenAt, chip.microseconds) + 1e6 / this.hz;
    this.duty = duty;
  }
}
