// The Core2's panel on its three wires, edge by edge. The commands and the way to read a register are from M5GFX's
// board detection. No datasheet of the ILI9342E has been seen.
import { chip } from "tests/support/pins";

const [CLOCK, DATA, SELECT, DC] = [18, 23, 5, 15];
const [READ_INDEX, E_UNLOCK, E_POWER] = [0xd9, 0xdd, 0xcb];

/** An ILI9342 of either kind. Only the E has the two registers, and the C answers any read with one constant. */
export class Ili9342Part {
  registers = new Map();
  bits = [];
  answer = [];

  /** Listens to its pins. A restart may have left a read index set. */
  constructor(isE) {
    this.isE = isE;
    this.registers.set(READ_INDEX, 0x11);
    chip.listeners.set(SELECT, () => Object.assign(this, { bits: [], answer: [] }));
    chip.listeners.set(CLOCK, (level) => level && chip.levels.get(SELECT) === 0 && this.rise());
  }

  /** Gives a bit of an answer, or takes one. */
  rise() {
    if (this.answer.length > 0) return void chip.levels.set(DATA, this.answer.shift());
    if (this.bits.push(chip.levels.get(DATA)) < 8) return;
    const byte = Number.parseInt(this.bits.splice(0).join(""), 2);
    if (chip.levels.get(DC)) return void this.registers.set(this.command, byte);
    this.command = byte;
    if (this.registers.get(READ_INDEX) !== 0x11 || ![E_UNLOCK, E_POWER].includes(byte)) return;
    const value = this.isE ? (this.registers.get(byte) ?? 0) : 0x01;
    this.answer = [7, 6, 5, 4, 3, 2, 1, 0].map((bit) => (value >> bit) & 1);
  }
}
