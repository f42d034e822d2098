import { quote } from "sim/soft/quote";
import { DRIVER_KEYS } from "./driver-keys";
import { isJson, type Json } from "./merge";
import { editsBetween, nearest } from "./nearest";

/** Other keys that the SDK or the firmware reads. These places may hold more, so only a near miss is a fault. */
const TOP_KEYS = ["build", "include", "config", "defines", "platforms", "modules", "preload"];
const CONFIG_KEYS = ["screen", "touch", "touchCount", "rotation", "driverRotation", "board"];

/** One value in `defines`. */
interface Define {
  /** As it was written, such as `ili9341.cs_pin`. */
  readonly path: string;
  /** The driver that reads it, if that is one of those above. */
  readonly driver: string | undefined;
  /** The rest of its name, in lower case. */
  readonly key: string;
  readonly value: unknown;
}

/** Every value in `defines`. mcconfig joins nested keys with "_" and ignores their case, so `cs.PIN` is `cs_pin`. */
function listDefines(defines: Json, above: readonly string[] = []): Define[] {
  return Object.entries(defines).flatMap(([part, value]) => {
    const parts = [...above, part];
    if (isJson(value)) return listDefines(value, parts);
    const name = parts.join("_").toLowerCase();
    const driver = Object.keys(DRIVER_KEYS).find((each) => name.startsWith(`${each.toLowerCase()}_`));
    return { path: parts.join("."), driver, key: name.slice(driver ? driver.length + 1 : 0), value };
  });
}

/** The values that each driver is given, by their keys in lower case. */
export function definesByDriver(defines: Json): Record<string, Json> {
  const drivers: Record<string, Json> = {};
  for (const { driver, key, value } of listDefines(defines)) {
    if (driver !== undefined) drivers[driver] = { ...drivers[driver], [key]: value };
  }
  return drivers;
}

/** A key for a message. One that is long or odd is cut short and put in quotes. */
function shortened(path: string): string {
  return /^[\w.]{1,60}$/.test(path) ? path : quote(path);
}

/** The values in `defines` that their drivers cannot use. */
export function valueFaults(defines: Json): string[] {
  return listDefines(defines).flatMap(({ path, driver, key, value }) => {
    const rules = Object.entries(driver === undefined ? {} : DRIVER_KEYS[driver]);
    const rule = rules.find(([name]) => name.toLowerCase() === key)?.[1];
    if (rule === undefined || rule.accepts(value)) return [];
    const found = typeof value === "string" ? quote(value) : Array.isArray(value) ? "a list" : String(value);
    return `defines.${path} must be ${rule.wanted} (found ${found}).`;
  });
}

/** The keys of an object that are nearly, and not quite, one of some known ones. */
function nearMisses(object: unknown, prefix: string, known: readonly string[], isCaseFree = false): string[] {
  return Object.keys(isJson(object) ? object : {}).flatMap((key) => {
    const meant = nearest(key, known);
    const edits = editsBetween(key, meant);
    const isRight = isCaseFree ? edits === 0 : key === meant;
    // Short names of real things are close together, such as i2c and i2s.
    const isNear = edits <= (meant.length > 5 ? 2 : meant.length > 3 ? 1 : 0);
    return isNear && !isRight ? `${prefix}${key} is read by nothing. Did you mean ${meant}?` : [];
  });
}

/** The keys in a part of a manifest that nothing would read, each with the nearest that is read. */
export function unreadKeys(part: Json): string[] {
  const strangers = listDefines(isJson(part.defines) ? part.defines : {}).flatMap(({ path, driver, key }) => {
    const known = driver === undefined ? undefined : Object.keys(DRIVER_KEYS[driver]);
    if (known === undefined || known.some((each) => each.toLowerCase() === key)) return [];
    return `defines.${shortened(path)} is not a key that the ${driver} driver reads. Did you mean ${nearest(key, known)}?`;
  });
  return [
    ...nearMisses(part, "", TOP_KEYS),
    ...nearMisses(part.config, "config.", CONFIG_KEYS),
    ...nearMisses(
      part.defines,
      "defines.",
      Object.keys(DRIVER_KEYS).filter((name) => name !== "audioOut"),
      true,
    ),
    ...strangers,
  ];
}
