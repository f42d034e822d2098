import type { Properties } from "engine/map-data";
import { BadFile, checkShape, someFields } from "sim/soft/json-file";
import { quote } from "sim/soft/quote";
import { toRgb565 } from "sim/soft/rgb565";
import type { GenericSchema } from "valibot";
import { LIMITS } from "./limits";
import { checkLimit, within } from "./refusals";
import { COLOUR, FLAG, NUMBER, type Rgba, TEXT, type TiledProperties } from "./tiled-format";

type Entry = [name: string, value: Properties[string]];

/** What JSON's own kinds of value are called in Tiled. */
const TYPES_OF_VALUES: Readonly<Record<string, string>> = { number: "float", boolean: "bool", object: "class" };

/** A colour of Tiled's, as a game draws it. */
export function colourOf([red, green, blue]: Rgba): number {
  return toRgb565(red, green, blue);
}

/** The members of a class. XML gives them as properties, and JSON as a plain object with no types. */
function membersOf(value: unknown): TiledProperties {
  if (Array.isArray(value)) return value.map((member) => ({ ...member }));
  const members = Object.entries(value ?? {});
  return members.map(([name, member]) => ({ name, value: member, type: TYPES_OF_VALUES[typeof member] }));
}

/** A value that has a shape. The message for one that has not calls it "value". */
function checkValue<T>(value: unknown, shape: GenericSchema<unknown, T>): T {
  return checkShape({ value }, someFields({ value: shape })).value as T;
}

/** A property's value as a game reads it. */
function valueFor(type: string | undefined, value: unknown): Properties[string] {
  if (type === "list") throw new BadFile("it is a list. Make it a text, and split that in your game");
  if (type === "int" || type === "float" || type === "object") return checkValue(value, NUMBER);
  if (type === "bool") return checkValue(value, FLAG);
  if (type === "color") return value === "" ? undefined : colourOf(checkValue(value, COLOUR));
  // An enumeration can be saved as a number.
  return typeof value === "number" ? value : checkValue(value, TEXT);
}

/** Some properties, with each member of a class under a name such as "door.key". */
function entriesOf(properties: TiledProperties, path: readonly string[]): Entry[] {
  checkLimit(path.length, LIMITS.nesting, "classes within one another", "Use fewer");
  return properties.flatMap(({ name, type, value }): Entry[] => {
    if (type === "class") return entriesOf(membersOf(value), [...path, name]);
    const fullName = [...path, name].join(".");
    return [[fullName, within(`the property ${quote(fullName)}`, () => valueFor(type, value))]];
  });
}

/** Reads what Tiled shows under "Custom Properties". */
export function readProperties(properties: TiledProperties): Properties {
  const read = Object.fromEntries(entriesOf(properties, []));
  checkLimit(
    JSON.stringify(read).length,
    LIMITS.propertyCharacters,
    "characters of properties",
    "Keep long texts in code",
  );
  return read;
}
