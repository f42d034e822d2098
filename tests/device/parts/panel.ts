// Follows ILI Technology's "ILI9341 Specification", V1.11, sections 8.2 and 9.3. It also stands in for the ILI9342 and
// the ST7789, but is not checked against their datasheets. The form of the table, its default MADCTL, and the bits that
// a rotation flips are from the Moddable SDK's modIli9341.c. The bits of the ST7789's LCMCTRL are from Zephyr's driver.
import { forbid, hex, nowMs } from "./part";

const [SWRESET, SLPIN, SLPOUT, DINVOFF, DINVON, MADCTL] = [0x01, 0x10, 0x11, 0x20, 0x21, 0x36];
const PARAMETERS = { [SWRESET]: 0, [SLPIN]: 0, [SLPOUT]: 0, [DINVOFF]: 0, [DINVON]: 0, [MADCTL]: 1 };
const [MY, MX, MV, BGR] = [0x80, 0x40, 0x20, 0x08];
const [LCMCTRL, XMV] = [0xc0, 0x02];

/** The wait for any command after a reset or a change of sleep, and the wait for the next change of sleep. */
const BUSY_MS = 5;
const SLEEP_CHANGE_MS = 120;

/** A panel behind the SDK's driver, which has sent it a table, turned it and woken it. */
export class PanelPart {
  access = 0;
  lcmControl = 0x2c;
  isInverted = false;
  isAsleep = true;
  busyUntilMs = Number.NEGATIVE_INFINITY;
  sleepFixedUntilMs = Number.NEGATIVE_INFINITY;

  /**
   * Plays the manifest's table, which is held to the same waits. The panel is the one that the manifest is right for,
   * unless `fitted` says how it differs: `upright` is the MADCTL, after LCMCTRL, that shows the picture as it should be.
   */
  constructor({ config, defines: { ili9341 } }, fitted) {
    this.isSt7789 = fitted.isSt7789;
    const start = `0xC0, 1, 0x23, 0x36, 1, ${0x48 ^ (ili9341.flipX ? MX : 0) ^ (ili9341.flipY ? MY : 0)},`;
    const lines = ili9341.registers_append ? [start, ...ili9341.registers_append] : (ili9341.registers ?? [start]);
    const bytes = lines
      .join("")
      .replace("kILI9341RegistersModdableZero_Start", start)
      .replace("kILI9341RegistersModdableZero_Finish", "0xFF, 0")
      .split(",")
      .filter((word) => word.trim())
      .map(Number);
    const commands = [];
    while (bytes.length > 0) commands.push(bytes.splice(0, bytes[0] === 0xff ? 2 : 2 + bytes[1]));
    let ms = 0;
    for (const [id, count, ...parameters] of commands) {
      if (id === 0xff) ms += count;
      else this.take(id, parameters, ms);
    }
    this.table = Uint8Array.from(commands.flat()).buffer;
    this.rotation = config.driverRotation ?? 0;
    this.access ^= [0, 0x60, 0xc0, 0xa0][this.rotation / 90];
    this.asBuilt = { access: this.access, isInverted: this.isInverted };
    this.right = {
      upright: this.lie,
      needsInversion: this.isInverted,
      needsBlueFirst: (this.access & BGR) !== 0,
      ...fitted,
    };
    this.isAsleep = false;
    this.busyUntilMs = this.sleepFixedUntilMs = nowMs();
  }

  /** Takes a command from the firmware, which must be one that every panel has. */
  command(id, data = new ArrayBuffer(0)) {
    if (!(id in PARAMETERS)) forbid(`${hex(id)} is not a command that the panels share`);
    this.take(id, [...new Uint8Array(data)], nowMs());
  }

  /** Acts on a command that comes at some time. */
  take(id, parameters, ms) {
    if (ms < this.busyUntilMs) forbid(`${hex(id)} came within ${BUSY_MS} ms of a reset or a change of sleep`);
    if (id in PARAMETERS && parameters.length !== PARAMETERS[id]) forbid(`${hex(id)} has the wrong parameters`);
    if (id === DINVOFF || id === DINVON) this.isInverted = id === DINVON;
    else if (id === SLPIN || id === SLPOUT) this.setAsleep(id === SLPIN, ms);
    else if (id === LCMCTRL) this.lcmControl = parameters[0];
    else if (id === SWRESET) {
      // A restart of the processor may find the panel awake, which takes the longer wait.
      Object.assign(this, { isAsleep: true, isInverted: false });
      Object.assign(this, { busyUntilMs: ms + BUSY_MS, sleepFixedUntilMs: ms + SLEEP_CHANGE_MS });
    } else if (id === MADCTL) {
      if (parameters[0] & 0x03) forbid("the low two bits of MADCTL must be 0");
      this.access = parameters[0];
    }
  }

  /** Goes to sleep or wakes. Asking for the state that it is in does nothing. */
  setAsleep(isAsleep, ms) {
    if (isAsleep === this.isAsleep) return;
    if (ms < this.sleepFixedUntilMs) forbid(`sleep changed again within ${SLEEP_CHANGE_MS} ms`);
    Object.assign(this, { isAsleep, busyUntilMs: ms + BUSY_MS, sleepFixedUntilMs: ms + SLEEP_CHANGE_MS });
  }

  /** The three bits that place a pixel, as they act. */
  get lie() {
    return (this.access & (MY | MX | MV)) ^ (this.isSt7789 && this.lcmControl & XMV ? MV : 0);
  }

  /** Where a pixel shows, in the pixels of an upright picture. MV exchanges the axes, and MX and MY then mirror. */
  shownAt(x, y) {
    const { upright } = this.right;
    const exchange = (access, [a, b]) => (access & MV ? [b, a] : [a, b]);
    const [lastColumn, lastPage] = exchange(upright, [319, 239]);
    const mirror = (access, [column, page]) => [
      access & MX ? lastColumn - column : column,
      access & MY ? lastPage - page : page,
    ];
    const inMemory = mirror(this.lie, exchange(this.lie, [x, y]));
    return exchange(upright, mirror(upright, inMemory));
  }

  /** What someone who looks at it finds wrong. */
  get faults() {
    const [[x, y], [rightX, rightY], [downX, downY]] = [this.shownAt(0, 0), this.shownAt(1, 0), this.shownAt(0, 1)];
    return {
      mirrored: (rightX - x) * (downY - y) - (rightY - y) * (downX - x) < 0,
      sideways: rightX === x,
      upsideDown: downY < y,
      negative: this.isInverted !== this.right.needsInversion,
      blueForRed: ((this.access & BGR) !== 0) !== this.right.needsBlueFirst,
    };
  }
}
