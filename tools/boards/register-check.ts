import { quote } from "sim/soft/quote";

/** In the driver's table, these stand for a wait and for "the next byte is the command". A wait of 0 ends it. */
const DELAY = 0xff;
const ESCAPE = 0x00;

/** The driver copies a command's values into a buffer of this size, and does not look whether they fit. */
const MAX_VALUES = 16;

/** A byte that only the C compiler can work out, such as `0x48 ^ 0x80`. */
const EXPRESSION = /^(?=.*[|&^~+<>?(]|MODDEF_)(?:[\s|&^~+<>?:()!*-]|\b(?:0x[\da-f]+|\d+|MODDEF_\w+)\b)+$/i;

/** The entries of a table, as the C compiler sees them. mcconfig joins its lines with nothing between. */
function entriesOf(lines: unknown): string[] {
  return [lines]
    .flat()
    .join("")
    .replace(/\/\*.*?\*\//g, " ")
    .replace(/\bkILI9341RegistersModdableZero_Start\b/g, "")
    .replaceAll("kILI9341RegistersModdableZero_Finish", "kDelayMS, 0")
    .replaceAll("kDelayMS", String(DELAY))
    .split(",")
    .map((entry) => entry.trim());
}

/** Whether an entry is a byte. */
function isByte(entry: string): boolean {
  return /^(0x[\da-f]+|0b[01]+|\d+)$/i.test(entry) ? Number(entry) <= 0xff : EXPRESSION.test(entry);
}

/** What is wrong with a table. One that is appended runs on into the driver's own end, and any other needs its own. */
function tableFault(lines: unknown, isAppended: boolean): string | undefined {
  const entries = entriesOf(lines);
  if (entries.at(-1) === "") entries.pop();
  else if (isAppended) return "must end with a comma";
  const stranger = entries.find((entry) => !isByte(entry));
  if (stranger !== undefined)
    return `holds ${quote(stranger)}, which is not a byte. Each byte needs one comma after it`;
  const bytes = entries.map(Number);
  for (let at = 0; at < bytes.length; ) {
    const isDelay = bytes[at] === DELAY;
    if (isDelay && bytes[at + 1] === 0) return undefined;
    if (bytes[at] === ESCAPE) at++;
    const command = entries[at];
    const count = isDelay ? 0 : bytes[at + 1];
    if (count > MAX_VALUES)
      return `gives command ${command} ${count} values, and the driver takes ${MAX_VALUES} at most`;
    at += 2 + count;
    if (!(at <= bytes.length))
      return `ends inside command ${command}. Each is its number, a count, and that many values`;
  }
  return isAppended ? undefined : 'must end with "0xFF, 0,"';
}

/** What is wrong with the table that sets the panel up. The driver ignores `registers` if some are appended. */
export function registerFaults(panel: { registers?: unknown; registers_append?: unknown }): string[] {
  const key = panel.registers_append === undefined ? "registers" : "registers_append";
  const fault = panel[key] === undefined ? undefined : tableFault(panel[key], key === "registers_append");
  return fault === undefined ? [] : [`defines.ili9341.${key} ${fault}.`];
}
