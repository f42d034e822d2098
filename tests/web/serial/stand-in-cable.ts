/** Runs in the page. It gives `navigator.serial` one port, which behaves as the Web Serial standard has it. */
function offerPort() {
  class Port extends EventTarget {
    baud = undefined;
    isLost = false;
    waiting = [];
    input = undefined;
    output = null;

    getInfo() {
      return { usbVendorId: 0x1a86, usbProductId: 0x7523 };
    }

    async open({ baudRate }) {
      if (this.baud) throw new DOMException("The port is already open.", "InvalidStateError");
      await this.pass("open");
      this.baud = baudRate;
    }

    async close() {
      if (this.input?.stream.locked || this.output?.locked) throw new TypeError("Cannot close a locked stream.");
      Object.assign(this, { baud: undefined, input: undefined, output: null, waiting: [] });
      await this.pass("close");
    }

    setSignals(signals) {
      return this.pass("signals", signals);
    }

    get readable() {
      if (!this.baud || this.isLost) return null;
      if (this.input === undefined) {
        const input = {};
        input.stream = new ReadableStream({
          start: (controller) => Object.assign(input, { controller }),
          cancel: () => void Object.assign(this, { input: undefined }),
        });
        this.input = input;
        this.deliver();
      }
      return this.input.stream;
    }

    get writable() {
      if (!this.baud || this.isLost) return null;
      this.output ??= new WritableStream({ write: (bytes) => this.pass("bytes", btoa(String.fromCharCode(...bytes))) });
      return this.output;
    }

    /** Passes something down the cable, and brings back the chip's answer. */
    async pass(kind, what) {
      const { answer, fault } = this.isLost ? { fault: "lost" } : await window.standInCable(kind, what, this.baud);
      if (fault === "busy") throw new DOMException("Failed to open serial port.", "NetworkError");
      if (fault === "lost") throw this.lose();
      if (answer) this.waiting.push(Uint8Array.from(atob(answer), (character) => character.charCodeAt(0)));
      this.deliver();
    }

    deliver() {
      if (this.input) for (const bytes of this.waiting.splice(0)) this.input.controller.enqueue(bytes);
    }

    /** The streams fail first, and the event comes a moment later. */
    lose() {
      const error = new DOMException("The device has been lost.", "NetworkError");
      if (!this.isLost) setTimeout(() => this.dispatchEvent(new Event("disconnect")), 20);
      this.isLost = true;
      this.input?.controller.error(error);
      return error;
    }
  }
  let port = new Port();
  const requestPort = async () => {
    // A board that is plugged in again is a new port.
    if (port.isLost) port = new Port();
    return port;
  };
  Object.defineProperty(navigator, "serial", { value: Object.assign(new EventTarget(), { requestPort }) });
}

/** Joins a page, before it loads, to whichever stand-in chip is plugged in. */
export class StandInCable {
  chip = undefined;
  isOpen = false;
  /** Whether another program has the port. */
  isBusy = false;
  /** Each thing that has gone down the cable: "open", "close", "signals", or the name of a packet. */
  steps = [];
  /** What the chip has objected to. */
  faults = [];
  private pullAt = -1;

  static async join(page) {
    const cable = new StandInCable();
    await page.exposeFunction("standInCable", (kind, what, baud) => cable.carry(kind, what, baud));
    await page.addInitScript(offerPort);
    return cable;
  }

  /** Plugs in a chip, to be pulled out instead of the nth step if that is given. */
  plugIn(chip, pullAt = -1) {
    Object.assign(this, { chip, pullAt, steps: [], isOpen: false });
    return chip;
  }

  private carry(kind, what, baud) {
    const { chip } = this;
    if (this.isBusy) return { fault: "busy" };
    if (this.steps.length === this.pullAt) return { fault: "lost" };
    try {
      let answer = Buffer.alloc(0);
      if (kind === "bytes") answer = chip.receive(Buffer.from(what, "base64"), baud);
      else if (kind === "signals") answer = chip.setSignals(what);
      else this.isOpen = kind === "open";
      this.steps.push(kind === "bytes" ? chip.log.at(-1) : kind);
      return { answer: answer.toString("base64") };
    } catch (error) {
      this.faults.push(error.message);
      return {};
    }
  }
}
