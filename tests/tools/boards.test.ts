import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { rifleRange, scratchFolder } from "tests/support/cli";
import { boardIds, loadBoard } from "tools/boards/board";
import { DRIVER_KEYS } from "tools/boards/driver-keys";
import { describe, expect, it } from "vitest";

const RELEASED = join("tests", "device", "released-boards");

const manifestOf = (id) => JSON.parse(readFileSync(`src/boards/${id}/manifest.json`, "utf8"));

/** The folder "mine", among some files that hold JSON. */
function among(files) {
  const folder = scratchFolder();
  for (const [path, json] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), JSON.stringify(json));
  }
  return join(folder, "mine");
}

/** A folder with a board's manifest, after a change. */
function rewired(change, { id = "devkit", encode = (text) => text } = {}) {
  const manifest = manifestOf(id);
  change(manifest.config.board, manifest.defines, manifest);
  const folder = scratchFolder();
  writeFileSync(join(folder, "manifest.json"), encode(JSON.stringify(manifest)));
  return folder;
}

const buttons = (changes) => (board) => Object.assign(board.buttons, changes);
const panel =
  (changes) =>
  (_, { ili9341 }) =>
    Object.assign(ili9341, changes);
const config = (changes) => (_board, _defines, manifest) => Object.assign(manifest.config, changes);
const rung = (from, to, ladder = 34) => ({ ladder, from, to });

describe("the pin checks", () => {
  it("pass the eight boards, each with its chip and a sentence of its own", () => {
    const boards = boardIds().map(loadBoard);
    expect(boards.map(({ id }) => id).join(" ")).toBe(
      "cyd cyd-2usb devkit esp32s3-devkit m5stack m5stack-core2 moddable-two odroid-go",
    );
    expect(boards.filter(({ chip }) => chip !== "esp32")).toMatchObject([{ id: "esp32s3-devkit", chip: "esp32s3" }]);
    expect(new Set(boards.map(({ manifest }) => manifest.config.board.description.match(/^[^\n]+\.$/)[0])).size).toBe(
      8,
    );
  });

  it("pass a user's own folder with a ladder and a pair, as Windows saves it", () => {
    const change = buttons({ LEFT: rung(1, 9), RIGHT: rung(10, 20), GO: { pair: ["LEFT", "SHOOT"] } });
    const { files } = loadBoard(rewired(change, { encode: (text) => Buffer.from(`\ufeff${text}`, "utf16le") }));
    expect(JSON.parse(String(files.get("manifest.json"))).config.board.buttons.LEFT.ladder).toBe(34);
  });

  it.each([
    [buttons({ GO: { pin: 32, pullUp: true } }), "GPIO 32 is used twice: for LEFT and for GO."],
    [buttons({ GO: { pin: 14, pullUp: true } }), "GPIO 14 is used twice: for the panel's SCK and for GO."],
    [buttons({ GO: rung(1, 9, 32) }), "GPIO 32 is used twice"],
    [buttons({ GO: { pin: 6, pullUp: true } }), "GPIO 6 cannot be GO: 6 to 11 belong to the flash chip."],
    [(_, { spi }) => Object.assign(spi, { miso_pin: 11 }), "GPIO 11 cannot be the panel's MISO"],
    [({ speaker }) => Object.assign(speaker, { pin: 34 }), "GPIO 34 cannot be the speaker: 34 to 39 are inputs only."],
    [(_, { ili9341 }) => Object.assign(ili9341, { dc_pin: 39 }), "GPIO 39 cannot be the panel's DC"],
    [buttons({ GO: { pin: 35, pullUp: true } }), "GPIO 35 cannot be GO: 34 to 39 have no pull-up."],
    [buttons({ GO: { pin: 24, pullUp: true } }), "no such pin"],
    [buttons({ GO: undefined }), "config.board.buttons.GO is missing"],
    [buttons({ GO: { pin: "27", pullUp: true } }), "GO.pin must be a whole number from 0 to 39"],
    [buttons({ GO: { pin: 27, pullup: true } }), "GO.pullup is not a field of a button. Did you mean pullUp?"],
    [buttons({ GO: 27 }), "GO must be an object"],
    [buttons({ GO: rung(1, 9, 21) }), "needs an analog pin"],
    [buttons({ GO: rung(9, 1) }), "runs backwards"],
    [buttons({ LEFT: rung(1, 9), GO: rung(9, 20) }), "GPIO 34: the ranges of LEFT and GO overlap."],
    [buttons({ GO: { pair: ["LEFT", "LEFT"] } }), "two other buttons"],
    [buttons({ GO: { pair: ["LEFT", "GO"] } }), "two other buttons"],
    [buttons({ LEFT: rung(1, 9), RIGHT: rung(10, 20), GO: { pair: ["LEFT", "RIGHT"] } }), "one at a time"],
    [buttons({ SHOOT: { pair: ["LEFT", "RIGHT"] }, GO: { pair: ["LEFT", "RIGHT"] } }), "only one"],
    [buttons({ UP: { pair: ["LEFT", "RIGHT"] } }), "UP is optional, and so cannot be a pair"],
    [buttons({ DOWN: { pin: 32, pullUp: true } }), "GPIO 32 is used twice: for LEFT and for DOWN."],
    [buttons({ GO: { pin: 3, pullUp: true } }), "serial port. Give config.board.buttons.GO another pin"],
    [buttons({ MENU: { pin: 1, pullUp: false } }), "serial port. Give config.board.buttons.MENU another pin"],
    [buttons({ GO: { pin: 35, pullUp: false, fittedWith: ["GO"] } }), "GO.fittedWith must name other buttons"],
    [buttons({ SHOT: { pin: 4, pullUp: true } }), "buttons.SHOT is not a field of the buttons. Did you mean SHOOT?"],
    [
      panel({ cs_pin: undefined, cs_pn: 15 }),
      "defines.ili9341.cs_pn is not a key that the ili9341 driver reads. Did you mean cs_pin?",
    ],
    [panel({ dc_pin: undefined, dc: 2 }), "defines.ili9341.dc is not a key"],
    [(_, { spi }) => Object.assign(spi, { sclk_pin: 14 }), "Did you mean sck_pin?"],
    [
      (_, defines) => Object.assign(defines, { ili9431: { hz: 1 } }),
      "defines.ili9431 is read by nothing. Did you mean ili9341?",
    ],
    [config({ driverrotation: 270 }), "config.driverrotation is read by nothing. Did you mean driverRotation?"],
    [panel({ width: 240, height: 240 }), "defines.ili9341.width and defines.ili9341.height make the screen 240x240"],
    [config({ driverRotation: 45 }), "config.driverRotation must be 0, 90, 180 or 270 (found 45)"],
    [config({ driverRotation: 180 }), "config.driverRotation of 180 makes the screen 240x320"],
    [
      panel({ hz: "20 MHz" }),
      'defines.ili9341.hz must be a number of hertz from 10000 to 80000000, such as 20000000 (found "20 MHz")',
    ],
    [panel({ hz: 20 }), "hz must be a number of hertz"],
    [panel({ hz: [20000000] }), "(found a list)"],
    [panel({ spi_port: "SPI9" }), 'spi_port must be "SPI2_HOST" or "SPI3_HOST" (found "SPI9")'],
    [panel({ spi_port: "SPI1_HOST" }), "spi_port must be"],
    [panel({ spi_port: "VSPI_HOST" }), "spi_port must be"],
    [panel({ spi_port: undefined }), "defines.ili9341.spi_port is missing"],
    [panel({ spi_mode: 4 }), "spi_mode must be a whole number from 0 to 3"],
    [panel({ flipX: "yes" }), "defines.ili9341.flipX must be true or false"],
    [panel({ cs_port: "#GPIOA" }), "cs_port must be left out"],
    [panel({ registers_append: [0x21, 0] }), "registers_append must be a list of texts"],
    [panel({ registers_append: ["0x21, 0"] }), "registers_append must end with a comma"],
    [panel({ registers_append: ["0x21, 0", "0x13, 0,"] }), 'holds "00x13", which is not a byte'],
    [panel({ registers_append: ["0x36, 1, 0x148,"] }), 'holds "0x148"'],
    [panel({ registers_append: ["0x36, 2, 0x48,"] }), "ends inside command 0x36"],
    [panel({ registers_append: ["0x21,"] }), "ends inside command 0x21"],
    [panel({ registers_append: [`0xE0, 17,${" 1,".repeat(17)}`] }), "the driver takes 16 at most"],
    [panel({ registers: ["0x11, 0,", "0xFF, 120,"] }), 'registers must end with "0xFF, 0,"'],
    [panel({ ["k".repeat(500_000)]: 1 }), /^.{1,400}$/s],
    [config({ touchCount: "one" }), "config.touchCount must be a whole number"],
    [config({ rotation: 90 }), "config.rotation must be 0"],
    [(board) => Object.assign(board, { battery: { pin: 4.5, divider: 2 } }), "battery.pin must be a whole number"],
    [(board) => Object.assign(board, { battery: { pin: 21, divider: 2 } }), "needs an analog pin"],
    [(board) => Object.assign(board, { powerChip: "ip5306" }), "defines.i2c is missing"],
    [(board) => Object.assign(board, { speaker: "i2s" }), "defines.audioOut.i2s.bck_pin is missing"],
    [(board) => Object.assign(board, { touch: { chip: "gt911" } }), "touch.chip must be one of xpt2046, ft6336"],
    [(board) => Object.assign(board, { touch: manifestOf("cyd").config.board.touch }), "GPIO 32 is used twice"],
    [
      (_board, _defines, manifest) => Object.assign(manifest, { build: { ESP32_SUBCLASS: "esp32c3" } }),
      "build.ESP32_SUBCLASS must be one of",
    ],
  ])("refuse fault %#", (change, message) => {
    expect(() => loadBoard(rewired(change))).toThrow(message);
  });

  it("refuse a divider that is too large to be a number", () => {
    const encode = (text) => text.replace('"divider":2', '"divider":1e999');
    expect(() => loadBoard(rewired(() => {}, { id: "odroid-go", encode }))).toThrow("battery.divider must be a number");
  });
});

describe("the manifest check", () => {
  it.each([
    ["no MISO", (_, { spi }) => Object.assign(spi, { miso_pin: -1 })],
    ["a slower bus", panel({ hz: 20000000 })],
    ["more registers", panel({ registers_append: ["0x36, 1, 0x40,", "0x21, 0,"] })],
    ["a speed and a port as C spells them", panel({ hz: "20 * 1000 * 1000", spi_port: 2 })],
    ["a speed by ESP-IDF's name", panel({ hz: "SPI_MASTER_FREQ_26M" })],
    [
      "a table in the driver's own words",
      panel({ registers: ["kDelayMS, 9,", "0x36, 1, (0x48 ^ 0x80), /* up */", "kDelayMS, 0"] }),
    ],
    ["the other way up", config({ driverRotation: 270 })],
    ["keys in another case, or nested", panel({ dc_pin: undefined, DC: { pin: 2 }, FLIPX: true })],
    ["settings that are not the board's", config({ author: "Me", team: "Us", members: ["A"] })],
    ["UP and DOWN", buttons({ UP: { pin: 4, pullUp: true }, DOWN: rung(1, 9) })],
  ])("accepts %s", (_, change) => {
    expect(loadBoard(rewired(change))).toMatchObject({ id: "own", chip: "esp32" });
  });

  it.each(["cyd", "moddable-two"])("lets %s, which has touch, leave its buttons out", (id) => {
    const folder = rewired((board) => delete board.buttons, { id });
    expect(loadBoard(folder).manifest.config.board.buttons).toBeUndefined();
  });

  it.each(readdirSync(RELEASED))("accepts a copy of a released %s", (id) => {
    expect(loadBoard(join(RELEASED, id)).description).toMatch(/^A board that calls itself|socket|screen|panel/);
  });

  it("refuses words in any key of any driver", () => {
    const keys = Object.entries(DRIVER_KEYS).flatMap(([driver, rules]) =>
      Object.keys(rules).map((key) => [driver, key]),
    );
    expect(keys.length).toBeGreaterThan(80);
    for (const [driver, key] of keys) {
      const spoil = (_, defines) => Object.assign(defines, { [driver]: { ...defines[driver], [key]: "about 20" } });
      expect(() => loadBoard(rewired(spoil, { id: "m5stack" })), `${driver}.${key}`).toThrow(
        new RegExp(`${key} must|${key} holds`, "i"),
      );
    }
  });

  it("goes by the board's own chip", () => {
    const onS3 = (pin) => () => loadBoard(rewired(buttons({ GO: { pin, pullUp: true } }), { id: "esp32s3-devkit" }));
    for (const pin of [3, 8, 39, 48]) expect(onS3(pin)().chip).toBe("esp32s3");
    expect(onS3(27)).toThrow("26 to 32 belong to the flash chip");
    expect(onS3(23)).toThrow("the ESP32-S3 has no such pin");
    for (const pin of [19, 44]) expect(onS3(pin)).toThrow("serial port");
  });

  it("makes the command exit with 1", () => {
    const { status, stderr } = rifleRange(["flash", "--link-only", "--board", rewired(panel({ cs_pn: 15 }))]);
    expect([status, stderr]).toEqual([1, expect.stringContaining("cs_pn")]);
  });
});

describe("a manifest in several parts", () => {
  const devkit = manifestOf("devkit");
  const dcOn = (pin) => ({ defines: { ili9341: { dc_pin: pin } } });

  it.each([
    ["what it includes", { include: "../base/devkit.json" }, 2],
    ["itself over what it includes", { include: "../base/devkit.json", ...dcOn(4) }, 4],
    ["the later of two", { include: ["../base/devkit.json", "./parts/dc.json"] }, 5],
    ["its platform over itself", { ...devkit, platforms: { lin: dcOn(6), esp32: dcOn(16) } }, 16],
    ["only the closest platform", { ...devkit, platforms: { esp32: dcOn(6), "esp32/mine": dcOn(17) } }, 17],
    ["the fallback platform", { ...devkit, platforms: { "...": dcOn(18) } }, 18],
    ["what its platform includes", { platforms: { "esp32/*": { include: "../base/devkit.json" } } }, 2],
    [
      "a file named by a variable",
      { build: { HERE: "./parts" }, include: ["../base/devkit.json", "$(HERE)/dc.json"] },
      5,
    ],
  ])("takes %s, also from the copy that is built", (_, manifest, pin) => {
    const parts = { "base/devkit.json": devkit, "mine/parts/dc.json": { include: "../manifest.json", ...dcOn(5) } };
    const { files, manifest: merged } = loadBoard(among({ "mine/manifest.json": manifest, ...parts }));
    const copy = among(Object.fromEntries([...files].map(([path, bytes]) => [`mine/${path}`, JSON.parse(bytes)])));
    expect([merged, loadBoard(copy).manifest].map(({ defines }) => defines.ili9341.dc_pin)).toEqual([pin, pin]);
  });

  it.each([
    [{ ...devkit, platforms: { esp32: dcOn(32) } }, {}, "GPIO 32 is used twice"],
    [
      { ...devkit, include: "./more.json" },
      { defines: { ili9341: { rst_pin: 7 } } },
      "GPIO 7 cannot be the panel's RST",
    ],
    [{ ...devkit, include: "./more.json" }, { defines: { ili9341: { rts_pin: 4 } } }, "Did you mean rst_pin?"],
    [{ ...devkit, include: "./more.json" }, { build: { ESP32_SUBCLASS: "esp32s3" } }, "26 to 32 belong to the flash"],
    [{ ...devkit, include: "./more.json" }, [], "more.json, it must be a JSON object"],
    [{ ...devkit, include: "./less.json" }, {}, 'it includes "./less.json", and there is no'],
    [{ ...devkit, include: { git: "a repository" } }, {}, "each include must be the path of a file"],
  ])("is refused for fault %#", (manifest, more, message) => {
    expect(() => loadBoard(among({ "mine/manifest.json": manifest, "mine/more.json": more }))).toThrow(message);
  });
});
