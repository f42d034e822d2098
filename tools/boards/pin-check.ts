import type { ButtonsWiring, ButtonWiring, LadderWiring } from "device/esp32/wiring";
import { BUTTON_NAMES } from "engine/input";
import { CHIPS, type Chip } from "./chips";
import { type BoardManifest, NO_PIN } from "./manifest";

/** One job that a board gives a pin. */
interface PinUse {
  readonly pin: number;
  readonly job: string;
  readonly kind: "output" | "input" | "analog" | "button" | "pulled-up button" | "ladder";
}

/** Each button that a board has, with its name. */
function listButtons(buttons: ButtonsWiring): [string, ButtonWiring][] {
  return Object.entries(buttons);
}

/** Every job of every pin. */
function usesOf({ config: { board }, defines: { spi, ili9341, i2c, xpt2046, audioOut } }: BoardManifest): PinUse[] {
  const uses: PinUse[] = [];
  const add = (pin: number | undefined, job: string, kind: PinUse["kind"] = "output"): void => {
    if (pin !== undefined && pin !== NO_PIN) uses.push({ pin, job, kind });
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
  const { touch, speaker } = board;
  if (touch?.chip === "xpt2046") {
    for (const line of ["sck", "mosi", "miso", "cs", "irq"] as const) {
      const kind = line === "miso" || line === "irq" ? "input" : "output";
      add(touch[line], `the touch controller's ${line.toUpperCase()}`, kind);
    }
  }
  add(board.backlight?.pin, "the backlight");
  add(board.battery?.pin, "the battery's voltage", "analog");
  if (speaker === "i2s") {
    add(audioOut?.i2s_bck_pin, "the amplifier's BCK");
    add(audioOut?.i2s_lr_pin, "the amplifier's LR");
    add(audioOut?.i2s_dataout_pin, "the amplifier's data");
  } else {
    add(speaker?.pin, "the speaker");
    add(speaker?.enablePin, "the amplifier's enable");
  }
  for (const [name, button] of listButtons(board.buttons ?? {})) {
    if ("pin" in button) add(button.pin, name, button.pullUp ? "pulled-up button" : "button");
    else if ("ladder" in button) add(button.ladder, name, "ladder");
  }
  return uses;
}

/** A run of pins, such as "6 to 11". */
function range(pins: readonly number[]): string {
  return `${pins[0]} to ${pins.at(-1)}`;
}

/** Why a chip cannot give a pin a job, if it cannot. */
function chipObjection(chip: Chip, { pin, job, kind }: PinUse): string | undefined {
  if (chip.flashPins.includes(pin)) return `${range(chip.flashPins)} belong to the flash chip`;
  if (!chip.pins.includes(pin)) return `the ${chip.name} has no such pin`;
  if ((kind.endsWith("button") || kind === "ladder") && chip.serialPins.includes(pin)) {
    return `${chip.serialPins.join(", ")} carry the serial port. Give config.board.buttons.${job} another pin`;
  }
  if ((kind === "ladder" || kind === "analog") && !chip.analogPins.includes(pin)) {
    return `${kind === "ladder" ? "a ladder" : "it"} needs an analog pin, such as ${chip.bestAnalogPins}`;
  }
  if (!chip.inputOnlyPins.includes(pin)) return undefined;
  if (kind === "output") return `${range(chip.inputOnlyPins)} are inputs only`;
  if (kind !== "pulled-up button") return undefined;
  return `${range(chip.inputOnlyPins)} have no pull-up. Fit a 10k resistor to 3V3, and set "pullUp" to false`;
}

/** Ladder ranges that are backwards, or that two buttons share. */
function ladderFaults(buttons: ButtonsWiring): string[] {
  const faults: string[] = [];
  const seen: [string, LadderWiring][] = [];
  for (const [name, button] of listButtons(buttons)) {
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
function pairFaults(buttons: ButtonsWiring): string[] {
  const faults: string[] = [];
  const pairs = listButtons(buttons).flatMap(([name, button]) => ("pair" in button ? name : []));
  if (pairs.length > 1) faults.push(`${pairs.join(" and ")} are pairs, and a board may have only one.`);
  for (const [name, button] of listButtons(buttons)) {
    if (!("pair" in button)) continue;
    const [first, second] = button.pair.map((half) => buttons[half]);
    if (!BUTTON_NAMES.some((main) => main === name)) faults.push(`${name} is optional, and so cannot be a pair.`);
    else if (!first || !second || first === second || "pair" in first || "pair" in second) {
      faults.push(`${name} must be a pair of two other buttons, each with a switch of its own.`);
    } else if ("ladder" in first && "ladder" in second && first.ladder === second.ladder) {
      faults.push(`GPIO ${first.ladder}: ${name} pairs two buttons of one ladder, which reads one at a time.`);
    }
  }
  return faults;
}

/** Buttons that wait for a press which could never come. */
function fittingFaults(buttons: ButtonsWiring): string[] {
  const isAlwaysRead = (button: ButtonWiring | undefined): boolean =>
    button !== undefined && !("pair" in button) && !("fittedWith" in button);
  return listButtons(buttons).flatMap(([name, button]) => {
    const others = "pin" in button ? button.fittedWith : undefined;
    if (others === undefined || (others.length > 0 && others.every((other) => isAlwaysRead(buttons[other])))) return [];
    return `config.board.buttons.${name}.fittedWith must name other buttons, each with a switch that is always read.`;
  });
}

/** Everything that is wrong with a board's wiring, each with its pin and the reason. */
export function pinFaults(manifest: BoardManifest): string[] {
  const uses = usesOf(manifest);
  const faults = uses.flatMap((use, index) => {
    const objection = chipObjection(CHIPS[manifest.chip], use);
    if (objection !== undefined) return [`GPIO ${use.pin} cannot be ${use.job}: ${objection}.`];
    const mayShare = (other: PinUse): boolean => use.kind === "ladder" && other.kind === "ladder";
    const rival = uses.slice(0, index).find((other) => other.pin === use.pin && !mayShare(other));
    return rival === undefined ? [] : [`GPIO ${use.pin} is used twice: for ${rival.job} and for ${use.job}.`];
  });
  const { buttons = {} } = manifest.config.board;
  return [...faults, ...ladderFaults(buttons), ...pairFaults(buttons), ...fittingFaults(buttons)];
}
