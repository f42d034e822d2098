import type { LadderWiring, Wiring } from "device/esp32/wiring";
import { BUTTON_NAMES } from "engine/input";
import type { BoardManifest } from "./manifest";

const FLASH_PINS = [6, 7, 8, 9, 10, 11];
const ABSENT_PINS = [20, 24, 28, 29, 30, 31];
const FIRST_INPUT_ONLY_PIN = 34;
const ANALOG_PINS = [0, 2, 4, 12, 13, 14, 15, 25, 26, 27, 32, 33, 34, 35, 36, 37, 38, 39];

/** One job that a board gives a pin. */
interface PinUse {
  readonly pin: number;
  readonly job: string;
  readonly kind: "output" | "input" | "pulled up" | "ladder";
}

/** Every job of every pin. */
function usesOf({ config: { board }, defines: { spi, ili9341, i2c, xpt2046 } }: BoardManifest): PinUse[] {
  const uses: PinUse[] = [];
  const add = (pin: number | undefined, job: string, kind: PinUse["kind"] = "output"): void => {
    if (pin !== undefined) uses.push({ pin, job, kind });
  };
  add(spi.mosi_pin, "the panel's MOSI");
  add(spi.miso_pin, "the panel's MISO", "input");
  add(spi.sck_pin, "the panel's SCK");
  add(ili9341.cs_pin, "the panel's CS");
  add(ili9341.dc_pin, "the panel's DC");
  add(ili9341.rst_pin, "the panel's RST");
  add(ili9341.backlight_pin, "the panel driver's backlight");
  add(i2c?.sda_pin, "I2C's SDA");
  add(i2c?.scl_pin, "I2C's SCL");
  add(xpt2046?.cs_pin, "the touch controller's CS");
  add(xpt2046?.touch_pin, "the touch controller's IRQ", "input");
  add(board.backlight?.pin, "the backlight");
  add(board.speaker?.pin, "the speaker");
  add(board.speaker?.enablePin, "the amplifier's enable");
  for (const name of BUTTON_NAMES) {
    const button = board.buttons[name];
    if ("pin" in button) add(button.pin, name, button.pullUp ? "pulled up" : "input");
    else if ("ladder" in button) add(button.ladder, name, "ladder");
  }
  return uses;
}

/** Why the chip cannot give a pin a job, if it cannot. */
function chipObjection({ pin, kind }: PinUse): string | undefined {
  if (FLASH_PINS.includes(pin)) return "6 to 11 belong to the flash chip";
  if (ABSENT_PINS.includes(pin)) return "the ESP32 has no such pin";
  if (kind === "ladder" && !ANALOG_PINS.includes(pin)) return "a ladder needs an analog pin, such as 32 to 39";
  if (pin < FIRST_INPUT_ONLY_PIN) return undefined;
  if (kind === "output") return "34 to 39 are inputs only";
  if (kind !== "pulled up") return undefined;
  return '34 to 39 have no pull-up. Fit a 10k resistor to 3V3, and set "pullUp" to false';
}

/** Ladder ranges that are backwards, or that two buttons share. */
function ladderFaults(buttons: Wiring["buttons"]): string[] {
  const faults: string[] = [];
  const seen: [string, LadderWiring][] = [];
  for (const name of BUTTON_NAMES) {
    const button = buttons[name];
    if (!("ladder" in button)) continue;
    const { ladder, from, to } = button;
    if (from > to) faults.push(`GPIO ${ladder}: ${name}'s range runs backwards, from ${from} to ${to}.`);
    const rival = seen.find(([, other]) => other.ladder === ladder && other.from <= to && from <= other.to);
    if (rival !== undefined) faults.push(`GPIO ${ladder}: the ranges of ${rival[0]} and ${name} overlap.`);
    seen.push([name, button]);
  }
  return faults;
}

/** Pairs that could never be pressed. */
function pairFaults(buttons: Wiring["buttons"]): string[] {
  const faults: string[] = [];
  const pairs = BUTTON_NAMES.filter((name) => "pair" in buttons[name]);
  if (pairs.length > 1) faults.push(`${pairs.join(" and ")} are pairs, and a board may have only one.`);
  for (const name of BUTTON_NAMES) {
    const button = buttons[name];
    if (!("pair" in button)) continue;
    const [first, second] = button.pair.map((half) => buttons[half]);
    if (first === second || "pair" in first || "pair" in second) {
      faults.push(`${name} must be a pair of two other buttons, each with a switch of its own.`);
    } else if ("ladder" in first && "ladder" in second && first.ladder === second.ladder) {
      faults.push(`GPIO ${first.ladder}: ${name} pairs two buttons of one ladder, which reads one at a time.`);
    }
  }
  return faults;
}

/** Everything that is wrong with a board's wiring, each with its pin and the reason. */
export function pinFaults(manifest: BoardManifest): string[] {
  const uses = usesOf(manifest);
  const faults = uses.flatMap((use, index) => {
    const objection = chipObjection(use);
    if (objection !== undefined) return [`GPIO ${use.pin} cannot be ${use.job}: ${objection}.`];
    const mayShare = (other: PinUse): boolean => use.kind === "ladder" && other.kind === "ladder";
    const rival = uses.slice(0, index).find((other) => other.pin === use.pin && !mayShare(other));
    return rival === undefined ? [] : [`GPIO ${use.pin} is used twice: for ${rival.job} and for ${use.job}.`];
  });
  const { buttons } = manifest.config.board;
  return [...faults, ...ladderFaults(buttons), ...pairFaults(buttons)];
}
