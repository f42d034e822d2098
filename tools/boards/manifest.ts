import type { ButtonWiring, Wiring } from "device/esp32/wiring";
import { BUTTON_NAMES } from "engine/input";
import { oneOf, parseJsonFile, someFields, strictFields, whole } from "sim/soft/json-file";
import * as v from "valibot";

/** The parts of a board's Moddable manifest that name pins. */
export interface BoardManifest {
  readonly config: { readonly board: Wiring };
  readonly defines: {
    readonly spi: { readonly mosi_pin: number; readonly miso_pin?: number; readonly sck_pin: number };
    readonly ili9341: {
      readonly cs_pin?: number;
      readonly dc_pin: number;
      readonly rst_pin?: number;
      readonly backlight_pin?: number;
    };
    readonly i2c?: { readonly sda_pin: number; readonly scl_pin: number };
    readonly xpt2046?: { readonly cs_pin?: number; readonly touch_pin?: number };
  };
}

const pin = whole(0, 39);
const sparePin = v.optional(pin);
const count = whole(0, 4095);
const buttonName = oneOf(BUTTON_NAMES);

/** The shape of a button, which the field that it has decides. */
function buttonShape(button: unknown): v.GenericSchema<ButtonWiring> {
  const has = (field: string): boolean => typeof button === "object" && button !== null && field in button;
  if (has("ladder")) return strictFields("a ladder button", { ladder: pin, from: count, to: count });
  if (has("pair"))
    return strictFields("a pair", { pair: v.strictTuple([buttonName, buttonName], "must name two buttons") });
  return strictFields("a button", { pin, pullUp: v.boolean("must be true or false") });
}

const button = v.lazy(buttonShape);

const MANIFEST = someFields({
  config: someFields({
    screen: v.string("must name the panel's module"),
    board: strictFields("a board", {
      name: v.string("must be text"),
      buttons: strictFields("the buttons", { LEFT: button, SHOOT: button, RIGHT: button, GO: button }),
      speaker: v.optional(strictFields("a speaker", { pin, enablePin: sparePin })),
      backlight: v.optional(strictFields("a backlight", { pin, on: oneOf(["high", "low"]) })),
    }),
  }),
  defines: someFields({
    spi: someFields({ mosi_pin: pin, miso_pin: sparePin, sck_pin: pin }),
    ili9341: someFields({ cs_pin: sparePin, dc_pin: pin, rst_pin: sparePin, backlight_pin: sparePin }),
    i2c: v.optional(someFields({ sda_pin: pin, scl_pin: pin })),
    xpt2046: v.optional(someFields({ cs_pin: sparePin, touch_pin: sparePin })),
  }),
});

/** Reads a board's manifest, or throws `BadFile`. */
export function parseBoardManifest(bytes: Uint8Array): BoardManifest {
  return parseJsonFile(bytes, MANIFEST);
}
