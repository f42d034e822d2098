import { type BoardSettings, COLOURS_SWAPPED, INVERTED, MIRRORED, SIDEWAYS, UPSIDE_DOWN } from "device/board-settings";
import { frozen } from "engine/frozen";
import Timer from "timer";
import { panelTable } from "./panel-table";

/** Commands that the ILI9341, the ILI9342 and the ST7789 share. */
const SLEEP_IN = 0x10;
const SLEEP_OUT = 0x11;
const INVERSION_OFF = 0x20;
const INVERSION_ON = 0x21;
const MEMORY_ACCESS = 0x36;

/** The bits of MEMORY_ACCESS. */
const REVERSE_ROWS = 0x80;
const REVERSE_COLUMNS = 0x40;
const REVERSE_BOTH = REVERSE_ROWS | REVERSE_COLUMNS;
const EXCHANGE = 0x20;
const BLUE_FIRST = 0x08;

/** On an ILI9341 this command sets a voltage. On an ST7789 one of its bits reverses the meaning of EXCHANGE. */
const LCM_CONTROL = 0xc0;
const OPPOSITE_EXCHANGE = 0x02;

/** A table is meant for an ST7789 if its gamma curve has this many values. An ILI9341's has 15. */
const GAMMA = 0xe0;
const ST7789_GAMMA_VALUES = 14;

/** The bits that the SDK's driver flips for each rotation. */
const TURNS: Readonly<Record<number, number>> = frozen({ 0: 0x00, 90: 0x60, 180: 0xc0, 270: 0xa0 });

/** In the driver's table, these stand for a wait and for "the next byte is the command". */
const DELAY = 0xff;
const ESCAPE = 0x00;

/** A panel takes no command for 5 ms after it wakes, and may not be woken for 120 ms. A delay can be 1 ms short. */
const WAKING_MS = 6;
const FALLING_ASLEEP_MS = 121;

/** The part of the SDK's driver that reaches the panel's registers. */
export interface PanelDriver {
  readonly rotation: number;
  command(id: number, data?: ArrayBuffer): void;
}

/** Changes how the panel shows its pixels, starting from how the board's manifest set it up. */
export class Panel {
  private access = 0;
  private isInverted = false;
  /** The bit of MEMORY_ACCESS that reverses the panel's long side. */
  private readonly reverseLongSide: number;

  /** Goes through the driver's table, to learn the state that it left the panel in. */
  constructor(private readonly driver: PanelDriver) {
    const table = new Uint8Array(panelTable());
    let isSt7789 = false;
    let lcmControl = 0;
    for (let at = 0; at < table.length; ) {
      const isDelay = table[at] === DELAY;
      if (isDelay && table[at + 1] === 0) break;
      if (table[at] === ESCAPE) at++;
      const command = table[at];
      if (command === MEMORY_ACCESS) this.access = table[at + 2];
      else if (command === LCM_CONTROL) lcmControl = table[at + 2];
      else if (command === GAMMA) isSt7789 = table[at + 1] === ST7789_GAMMA_VALUES;
      else if (command === INVERSION_ON || command === INVERSION_OFF) this.isInverted = command === INVERSION_ON;
      at += isDelay ? 2 : 2 + table[at + 1];
    }
    this.access ^= TURNS[driver.rotation];
    const isOpposite = isSt7789 && (lcmControl & OPPOSITE_EXCHANGE) !== 0;
    // With rows and columns exchanged, it is the rows that run across the picture.
    this.reverseLongSide = ((this.access & EXCHANGE) !== 0) !== isOpposite ? REVERSE_ROWS : REVERSE_COLUMNS;
  }

  /** Follows the picture's settings. */
  adjust({ picture, isInversionChosen }: BoardSettings): void {
    let access = this.access;
    if (picture & COLOURS_SWAPPED) access ^= BLUE_FIRST;
    if (picture & MIRRORED) access ^= this.reverseLongSide;
    if (picture & UPSIDE_DOWN) access ^= REVERSE_BOTH;
    // An exchange alone would also mirror the picture. Reversing the short side makes it a quarter turn.
    if (picture & SIDEWAYS) access ^= EXCHANGE | (REVERSE_BOTH ^ this.reverseLongSide);
    this.driver.command(MEMORY_ACCESS, Uint8Array.of(access).buffer);
    if (!isInversionChosen) return;
    this.driver.command(this.isInverted !== ((picture & INVERTED) !== 0) ? INVERSION_ON : INVERSION_OFF);
  }

  /** Stops or starts the panel's scanning. It keeps its settings. */
  setAsleep(isAsleep: boolean): void {
    this.driver.command(isAsleep ? SLEEP_IN : SLEEP_OUT);
    Timer.delay(isAsleep ? FALLING_ASLEEP_MS : WAKING_MS);
  }
}
