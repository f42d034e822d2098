import { isJson, type Json } from "./merge";
import { editsBetween, nearest } from "./nearest";

const RAW_EDGES = "calibrate raw raw_left raw_right raw_top raw_bottom";

/** The keys of `defines` that each of the SDK's drivers reads on an ESP32. */
const DRIVER_KEYS: Readonly<Record<string, string>> = {
  spi: "mosi_pin miso_pin sck_pin esp32_transactions esp32_transactionSize",
  i2c: "sda_pin scl_pin port pullups",
  ili9341:
    "cs_pin dc_pin rst_pin backlight_pin backlight_on cs_port dc_port rst_port backlight_port spi_port spi_mode hz " +
    "width height flipX flipY column_offset row_offset erase_width erase_height registers registers_append",
  ft6206: `addr sda scl hz threshold width height flipX flipY fitX fitY dx dy ${RAW_EDGES}`,
  xpt2046:
    "cs_pin cs_port touch_pin touch_port spi_port hz miso_delay width height flipX flipY zThreshold historyCount " +
    `dejitterThreshold ${RAW_EDGES}`,
  audioOut:
    "sampleRate bitsPerSample numChannels streams queueLength mixerBytes volume_divider amplifier_power i2s_num " +
    "i2s_bck_pin i2s_lr_pin i2s_dataout_pin i2s_mck_pin i2s_bitsPerSample i2s_slot i2s_dac i2s_dac_channel i2s_pdm " +
    "i2s_pdm_pin",
};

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
    const known = driver === undefined ? undefined : DRIVER_KEYS[driver].split(" ");
    if (known === undefined || known.some((each) => each.toLowerCase() === key)) return [];
    return `defines.${path} is not a key that the ${driver} driver reads. Did you mean ${nearest(key, known)}?`;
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
