import type { ButtonWiring, Wiring } from "device/esp32/wiring";
import { BUTTON_NAMES } from "engine/input";
import { checkShape, oneOf, someFields, whole } from "sim/soft/json-file";
import * as v from "valibot";
import { CHIP_IDS, CHIPS, type Chip, type ChipId } from "./chips";
import { definesByDriver } from "./defines";
import { isJson, type MergedManifest } from "./merge";
import { nearest } from "./nearest";

/** What the SDK's drivers take for a pin that is not connected. */
export const NO_PIN = -1;

/** The parts of a board's merged Moddable manifest that must suit its chip and the firmware. */
export interface BoardManifest {
  readonly chip: ChipId;
  readonly config: {
    readonly screen: string;
    readonly touch?: string;
    readonly driverRotation?: number;
    readonly board: Wiring;
  };
  readonly defines: {
    readonly spi: { readonly mosi_pin: number; readonly miso_pin?: number; readonly sck_pin: number };
    readonly ili9341: {
      readonly width: number;
      readonly height: number;
      readonly cs_pin?: number;
      readonly dc_pin: number;
      readonly rst_pin?: number;
      readonly backlight_pin?: number;
      readonly registers?: unknown;
      readonly registers_append?: unknown;
    };
    readonly i2c?: { readonly sda_pin: number; readonly scl_pin: number };
    readonly xpt2046?: { readonly cs_pin?: number; readonly touch_pin?: number };
    readonly audioOut?: {
      readonly i2s_bck_pin?: number;
      readonly i2s_lr_pin?: number;
      readonly i2s_dataout_pin?: number;
    };
  };
}

/** An object with these fields and no others. A misspelt one is named before the one that it leaves missing. */
function onlyFields<T extends v.ObjectEntries>(
  owner: string,
  entries: T,
): v.GenericSchema<unknown, v.InferOutput<v.ObjectSchema<T, undefined>>> {
  const known = Object.keys(entries);
  const anyValues = Object.fromEntries(known.map((key) => [key, v.optional(v.unknown())]));
  const noStrangers = v.strictObject(anyValues, ({ expected, input }) =>
    expected === "never"
      ? `is not a field of ${owner}. Did you mean ${nearest(String(input), known)}?`
      : "must be an object",
  );
  return v.lazy((input) => (v.is(noStrangers, input) ? someFields(entries) : v.pipe(noStrangers, v.any())));
}

const text = v.string("must be text");
const buttonName = oneOf(BUTTON_NAMES);
const buttonNames = v.optional(v.array(buttonName, "must be a list of buttons"));

/** The shape of a button, which the field that it has decides. */
function buttonShape(pin: v.GenericSchema<number>, button: unknown): v.GenericSchema<unknown, ButtonWiring> {
  const count = whole(0, 4095);
  const has = (field: string): boolean => isJson(button) && field in button;
  if (has("ladder") || has("from")) return onlyFields("a ladder button", { ladder: pin, from: count, to: count });
  if (has("pair")) {
    return onlyFields("a pair", { pair: v.strictTuple([buttonName, buttonName], "must name two buttons") });
  }
  return onlyFields("a button", { pin, pullUp: v.boolean("must be true or false"), fittedWith: buttonNames });
}

/** The shape of a touch controller, which its chip decides. */
function touchShape(pin: v.GenericSchema<number>, touch: unknown): v.GenericSchema<unknown, Wiring["touch"]> {
  const chip = isJson(touch) ? touch.chip : undefined;
  if (chip === "ft6336") return onlyFields("an ft6336", { chip: v.literal(chip), buttons: buttonNames });
  const named = { chip: v.literal("xpt2046", "must be one of xpt2046, ft6336") };
  return onlyFields("touch", { ...named, sck: pin, mosi: pin, miso: pin, cs: pin, irq: pin });
}

/** The shape of `config.board`. */
function wiringShape(pin: v.GenericSchema<number>): v.GenericSchema<unknown, Wiring> {
  const button = v.optional(v.lazy((input) => buttonShape(pin, input)));
  const buttons = { LEFT: button, SHOOT: button, RIGHT: button, GO: button, UP: button, DOWN: button, MENU: button };
  const buzzer = onlyFields("a speaker", { pin, enablePin: v.optional(pin) });
  const divider = v.pipe(
    v.number("must be a number"),
    v.finite("must be a number"),
    v.minValue(1, "must be 1 or more"),
  );
  return onlyFields("a board", {
    name: text,
    description: v.optional(text),
    buttons: v.optional(onlyFields("the buttons", buttons)),
    speaker: v.optional(v.lazy((input) => (typeof input === "string" ? oneOf(["i2s"]) : buzzer))),
    backlight: v.optional(onlyFields("a backlight", { pin, on: oneOf(["high", "low"]) })),
    touch: v.optional(v.lazy((input) => touchShape(pin, input))),
    battery: v.optional(onlyFields("a battery", { pin, divider })),
    powerChip: v.optional(oneOf(["core2", "ip5306"])),
  });
}

/** The shape of a manifest for a chip. */
function manifestShape({ pins }: Chip): v.GenericSchema<unknown, Omit<BoardManifest, "chip">> {
  const pin = whole(0, Math.max(...pins));
  const sparePin = v.optional(whole(NO_PIN, Math.max(...pins)));
  const side = whole(1, 4096);
  return someFields({
    config: someFields({
      screen: v.pipe(v.string("must name the panel's module"), v.nonEmpty("must name the panel's module")),
      touch: v.optional(v.string("must name the touch driver's module, or be empty")),
      touchCount: v.optional(whole(0, 10)),
      driverRotation: v.optional(v.picklist([0, 90, 180, 270], "must be 0, 90, 180 or 270")),
      rotation: v.optional(v.literal(0, "must be 0, since the art is not turned. Use driverRotation")),
      board: wiringShape(pin),
    }),
    defines: someFields({
      spi: someFields({ mosi_pin: pin, miso_pin: sparePin, sck_pin: pin }),
      ili9341: someFields({
        // These are the driver's own defaults.
        width: v.optional(side, 240),
        height: v.optional(side, 320),
        cs_pin: sparePin,
        dc_pin: pin,
        rst_pin: sparePin,
        backlight_pin: sparePin,
        // `valueFaults` checks what these hold. With no port, the driver would ask for the flash chip's.
        spi_port: v.unknown(),
        registers: v.optional(v.unknown()),
        registers_append: v.optional(v.unknown()),
      }),
      i2c: v.optional(someFields({ sda_pin: pin, scl_pin: pin })),
      xpt2046: v.optional(someFields({ cs_pin: sparePin, touch_pin: sparePin })),
      audioOut: v.optional(someFields({ i2s_bck_pin: sparePin, i2s_lr_pin: sparePin, i2s_dataout_pin: sparePin })),
    }),
  });
}

/** Checks the shape of a merged manifest, for the chip that it names, or throws `BadFile`. */
export function parseBoardManifest({ build, config, defines }: MergedManifest): BoardManifest {
  const merged = { build, config, defines: definesByDriver(defines) };
  const chipShape = someFields({ build: someFields({ ESP32_SUBCLASS: v.optional(oneOf(CHIP_IDS), "esp32") }) });
  const chip = checkShape(merged, chipShape).build.ESP32_SUBCLASS;
  return { chip, ...checkShape(merged, manifestShape(CHIPS[chip])) };
}
