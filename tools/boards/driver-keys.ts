/** What a key of `defines` may hold. mcconfig pastes a text into C as it stands, so "20000000" is a number too. */
export interface Rule {
  /** Ends the sentence "It must be ...". */
  readonly wanted: string;
  accepts(value: unknown): boolean;
}

/** The whole number that C makes of a value: a number, a truth, or a product such as "20 * 1000 * 1000". */
function numberIn(value: unknown): number {
  const factors = String(value)
    .replace(/^true$/, "1")
    .replace(/^false$/, "0")
    .replace(/^\((.*)\)$/, "$1")
    .split("*");
  const isProduct = !Array.isArray(value) && factors.every((factor) => /^\s*-?(\d+|0x[\da-f]+)\s*$/i.test(factor));
  return isProduct ? factors.reduce((product, factor) => product * Number(factor), 1) : Number.NaN;
}

/** A whole number between two limits, or one of ESP-IDF's names for such a number. */
function whole(low: number, high: number, names?: RegExp, wanted = `a whole number from ${low} to ${high}`): Rule {
  const isInRange = (number: number): boolean => number >= low && number <= high;
  return { wanted, accepts: (value) => isInRange(numberIn(value)) || names?.test(String(value)) === true };
}

/** One of a few numbers. */
function oneOf(...numbers: number[]): Rule {
  return { wanted: numbers.join(" or "), accepts: (value) => numbers.includes(numberIn(value)) };
}

/** The same rule for several keys. */
function each(keys: string, rule: Rule): Record<string, Rule> {
  return Object.fromEntries(keys.split(" ").map((key) => [key, rule]));
}

const PIN = whole(-1, 48, /^GPIO_NUM_(NC|[1-4]?\d)$/, "the number of a pin");
const FLAG = whole(0, 1, undefined, "true or false");
const PIXELS = whole(0, 4096);
const SHIFT = whole(-4096, 4096);
const BYTE = whole(0, 255);
const SPI_SPEED = /^SPI_MASTER_FREQ_(8|9|10|11|13|16|20|26|40|80)M$/;
const SPI_HERTZ = whole(10_000, 80_000_000, SPI_SPEED, "a number of hertz from 10000 to 80000000, such as 20000000");

/** The first SPI port belongs to the flash chip. */
const SPI_PORT = whole(1, 2, /^SPI[23]_HOST$/, '"SPI2_HOST" or "SPI3_HOST"');

/** The SDK fails to open a pin that is given a port. */
const NO_PORT: Rule = {
  wanted: "left out, since the ESP32's pins have no ports",
  accepts: (value) => value === null || value === "NULL" || numberIn(value) === 0,
};

/** What the table says is checked once it is known which of the two the driver takes. */
const TABLE: Rule = {
  wanted: 'a list of texts, such as ["0x21, 0,"]',
  accepts: (value) => [value].flat().every((line) => typeof line === "string"),
};

const TOUCH_KEYS = {
  ...each("width height raw_left raw_right raw_top raw_bottom", PIXELS),
  ...each("flipX flipY calibrate raw", FLAG),
};

/** The keys of `defines` that each of the SDK's drivers reads on an ESP32. */
export const DRIVER_KEYS: Readonly<Record<string, Readonly<Record<string, Rule>>>> = {
  spi: {
    ...each("mosi_pin miso_pin sck_pin", PIN),
    esp32_transactions: whole(1, 255),
    esp32_transactionSize: whole(4, 65_535),
  },
  i2c: { ...each("sda_pin scl_pin", PIN), port: whole(-1, 1, /^I2C_NUM_[01]$/, "0 or 1"), pullups: FLAG },
  ili9341: {
    ...each("cs_pin dc_pin rst_pin backlight_pin", PIN),
    ...each("cs_port dc_port rst_port backlight_port", NO_PORT),
    ...each("backlight_on flipX flipY", FLAG),
    ...each("width height erase_width erase_height", PIXELS),
    ...each("column_offset row_offset", SHIFT),
    ...each("registers registers_append", TABLE),
    spi_port: SPI_PORT,
    spi_mode: whole(0, 3),
    hz: SPI_HERTZ,
  },
  ft6206: {
    ...TOUCH_KEYS,
    ...each("sda scl", PIN),
    ...each("fitX fitY", FLAG),
    ...each("dx dy", SHIFT),
    addr: whole(1, 127),
    hz: whole(1000, 1_000_000, undefined, "a number of hertz from 1000 to 1000000, such as 400000"),
    threshold: BYTE,
  },
  xpt2046: {
    ...TOUCH_KEYS,
    ...each("cs_pin touch_pin", PIN),
    ...each("cs_port touch_port", NO_PORT),
    ...each("miso_delay zThreshold historyCount dejitterThreshold", whole(0, 65_535)),
    spi_port: SPI_PORT,
    hz: SPI_HERTZ,
  },
  audioOut: {
    ...each("amplifier_power i2s_bck_pin i2s_lr_pin i2s_dataout_pin i2s_pdm_pin", PIN),
    ...each("queueLength mixerBytes volume_divider", whole(1, 65_535)),
    ...each("i2s_dac i2s_pdm", FLAG),
    sampleRate: whole(8000, 48_000),
    bitsPerSample: oneOf(8, 16),
    numChannels: oneOf(1, 2),
    streams: whole(1, 4),
    i2s_num: whole(0, 1, /^I2S_NUM_(0|1|AUTO)$/, "0 or 1"),
    i2s_mck_pin: whole(-1, 48, /^(I2S_GPIO_UNUSED|GPIO_NUM_(NC|[1-4]?\d))$/, PIN.wanted),
    i2s_bitsPerSample: oneOf(16, 32),
    i2s_slot: whole(1, 3, /^I2S_STD_SLOT_(LEFT|RIGHT|BOTH)$/, '"I2S_STD_SLOT_LEFT", or the same with RIGHT or BOTH'),
    i2s_dac_channel: whole(1, 3),
  },
};
