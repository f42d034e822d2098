/// <reference types="w3c-web-serial" />
import { md5 } from "@noble/hashes/legacy.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { ESPLoader, Transport } from "esptool-js";

/** A page reads a sector at a time, which takes a fraction of this. The library would wait for 100 seconds. */
const READ_TIMEOUT_MS = 3000;

/** The library would print its progress on the console. */
const NO_TERMINAL = { clean(): void {}, write(): void {}, writeLine(): void {} };

/** A board's serial loader, at the other end of a port. Whatever is asked of it fails as soon as the cable is pulled. */
export class BoardLink {
  private readonly transport: Transport;
  private readonly loader: ESPLoader;
  private readonly unplugging: Promise<never>;

  /** Takes a port that is not yet open, and the speed to change to once the loader answers. */
  constructor(
    private readonly port: SerialPort,
    baudrate: number,
  ) {
    this.transport = new Transport(port);
    this.loader = new ESPLoader({ transport: this.transport, baudrate, terminal: NO_TERMINAL });
    this.loader.FLASH_READ_TIMEOUT = READ_TIMEOUT_MS;
    this.unplugging = new Promise((_, reject) =>
      port.addEventListener("disconnect", () => reject(new Error("the board was unplugged"))),
    );
  }

  /** Whether the port could be opened. */
  get wasOpened(): boolean {
    return this.transport.baudrate > 0;
  }

  /** Whether the port that was opened has gone. Its streams go before its event comes. */
  get isUnplugged(): boolean {
    return this.wasOpened && (this.port.readable === null || this.port.writable === null);
  }

  /** Whether a chip's loader has answered. */
  get hasAnswered(): boolean {
    return this.loader.chip !== undefined;
  }

  /** Restarts the chip in its loader. */
  async connect(): Promise<void> {
    await this.whilePluggedIn(this.loader.main());
  }

  /** Reads some of the flash. */
  read(address: number, length: number): Promise<Uint8Array> {
    return this.whilePluggedIn(this.loader.readFlash(address, length));
  }

  /** Writes some of the flash, and checks that the chip then holds it. Only the sectors that it covers are erased. */
  write(address: number, data: Uint8Array, onProgress: (percent: number) => void): Promise<void> {
    return this.whilePluggedIn(
      this.loader.writeFlash({
        fileArray: [{ address, data }],
        flashMode: "keep",
        flashFreq: "keep",
        flashSize: "keep",
        eraseAll: false,
        compress: true,
        calculateMD5Hash: (bytes) => bytesToHex(md5(bytes)),
        reportProgress: (_, sent, total) => onProgress(Math.floor((100 * sent) / total)),
      }),
    );
  }

  /** Restarts the board in its own program, and frees the port. A board that has gone needs neither. */
  async close(): Promise<void> {
    const restart = async (): Promise<void> => {
      // The library's reset only lets go of the line, so it must be pulled first.
      await this.transport.setRTS(true);
      await this.loader.after("hard_reset");
    };
    if (!this.wasOpened) return;
    await this.whilePluggedIn(restart()).catch(() => undefined);
    await this.whilePluggedIn(this.transport.disconnect()).catch(() => undefined);
  }

  /** Waits for some work, unless the cable is pulled first. */
  private whilePluggedIn<T>(work: Promise<T>): Promise<T> {
    return Promise.race([work, this.unplugging]);
  }
}
