import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { compileWorld } from "games/doctor-lucky/compiler/compile";
import { PROJECT_ROOT } from "sim/headless/project";
import { ALL } from "tests/maps/features";
import { SMALL_GAME } from "tests/maps/small-game";
import { layer, save, tileset, tmx } from "tests/maps/support";
import { rifleRange, scratchFolder } from "tests/support/cli";
import { pseudoTerminal, standInIdf } from "tests/support/stand-in-tools";
import { Lineup } from "tools/added/lineup";
import { BUDGETS } from "tools/bench/budgets";
import { boardIds, loadBoard } from "tools/boards/board";
import { DeviceBuild, linkScripts } from "tools/sdk/device-build";
import { findSdk, HOST_PLATFORM } from "tools/sdk/sdk";
import { runProgram } from "tools/system/programs";
import { describe, expect, it } from "vitest";

const sdk = findSdk();

/** From the boards' own sources: MOSI, MISO, SCK, CS, DC and RST; the panel's final MADCTL; the pins in `config.board`. */
const EXPECTED = {
  devkit: { panel: [13, 12, 14, 15, 2, undefined], madctl: 0x28, pins: [32, 33, 25, 27, 26] },
  "odroid-go": {
    panel: [23, 19, 18, 5, 21, undefined],
    madctl: 0xa8,
    pins: [34, 32, 34, 33, 35, 35, 13, 26, 25, 14, 36],
  },
  m5stack: { panel: [23, 19, 18, 14, 27, 33], madctl: 0x08, pins: [39, 38, 37, 25, 32] },
  "moddable-two": { panel: [13, 12, 14, 15, 2, undefined], madctl: 0x90, pins: [26, 27, 32, 33, 18] },
  cyd: { panel: [13, 12, 14, 15, 2, undefined], madctl: 0x28, pins: [22, 35, 27, 0, 26, 21, 25, 32, 39, 33, 36] },
  "cyd-2usb": {
    panel: [13, 12, 14, 15, 2, undefined],
    madctl: 0x60,
    pins: [22, 35, 27, 0, 26, 21, 25, 32, 39, 33, 36],
  },
  "m5stack-core2": { panel: [23, undefined, 18, 5, 15, undefined], madctl: 0x08, pins: [] },
  "esp32s3-devkit": { panel: [11, undefined, 12, 10, 9, 14], madctl: 0x28, pins: [4, 5, 6, 7, 15] },
};

const PANEL_PINS = ["SPI_MOSI", "SPI_MISO", "SPI_SCK", "ILI9341_CS", "ILI9341_DC", "ILI9341_RST"];

/** What the SDK generated for a board. Its driver starts from MADCTL 0x48, and flips bits for the rotation. */
function generated(board) {
  const checked = loadBoard(board);
  const { folder } = new DeviceBuild(sdk, checked);
  const partitions = readFileSync(join(folder, `xsProj-${checked.chip}`, "partitions.csv"), "utf8");
  expect(partitions).toMatch(/^nvs, +data, +nvs, +0x9000, +0x0*6000,/m);
  expect(readFileSync(join(folder, "xs_idf_deps.txt"), "utf8")).toContain("esp_adc");
  const [defines, config] = ["mc.defines.h", "mc.config.js"].map((name) => readFileSync(join(folder, name), "utf8"));
  const { width, height } = checked.manifest.defines.ili9341;
  expect(defines).toMatch(`MODDEF_ILI9341_WIDTH (${width})\n#define MODDEF_ILI9341_HEIGHT (${height})`);
  const rotation = config.match(/"driverRotation": (\d+)/)?.[1];
  return {
    panel: PANEL_PINS.map((name) => defines.match(`MODDEF_${name}_PIN \\((\\d+)`)?.map(Number)[1]),
    madctl: Number(defines.match(/0x36, 1, (0x\w\w)/)?.[1] ?? 0x48) ^ { 90: 0x60, 270: 0xa0 }[rotation],
    pins: [...config.matchAll(/"(?:pin|ladder|enablePin|sck|mosi|miso|cs|irq)": (\d+)/g)].map((match) =>
      Number(match[1]),
    ),
  };
}

function link(board, ...options) {
  const { status, stdout, stderr } = rifleRange(["flash", "--board", board, "--link-only", ...options], {
    env: { IDF_PATH: undefined },
  });
  expect([status, stderr.replace(/^ +step .*\n/gm, "")]).toEqual([0, ""]);
  return ["Bytecode", "Assets"].map((name) => Number(stdout.match(`${name}: (\\d+) bytes`)[1]));
}

describe.skipIf(sdk === undefined)("the ESP32 build", () => {
  it.each(boardIds())("links for %s within the size budget, with the board's pins", (id) => {
    const [bytecode, assets] = link(id);
    expect(Math.min(bytecode, assets)).toBeGreaterThan(100_000);
    expect(bytecode + assets).toBeLessThanOrEqual(BUDGETS.flashBytes);
    expect(generated(id)).toEqual(EXPECTED[id]);
  });

  it("links a user's rewired board from a folder with capitals and a space", () => {
    const folder = join(scratchFolder(), "My Board");
    mkdirSync(folder);
    const manifest = readFileSync("src/boards/devkit/manifest.json", "utf8");
    writeFileSync(
      join(folder, "manifest.json"),
      manifest.replace('"pin": 27', '"pin": 4').replace('"dc_pin": 2', '"dc_pin": 21'),
    );
    link(folder);
    expect(generated(folder)).toMatchObject({ panel: [13, 12, 14, 15, 21, undefined], pins: [32, 33, 25, 4, 26] });
  });

  it("links a board in several files, and lets it slow the panel's bus", () => {
    const folder = scratchFolder();
    const include = join(PROJECT_ROOT, "tests", "device", "released-boards", "moddable-two", "manifest.json");
    const platforms = { esp32: { defines: { ili9341: { hz: 20000000, dc_pin: 4 } } } };
    writeFileSync(join(folder, "manifest.json"), JSON.stringify({ include, platforms }));
    link(folder);
    expect(generated(folder)).toEqual({ ...EXPECTED["moddable-two"], panel: [13, 12, 14, 15, 4, undefined] });
    const defines = readFileSync(join(new DeviceBuild(sdk, loadBoard(folder)).folder, "mc.defines.h"), "utf8");
    expect(defines).toContain("MODDEF_ILI9341_HZ (20000000)");
  });

  it("carries a user's world among the assets, and only when asked", () => {
    const path = "assets/worlds/mansion.txt";
    const added = link("devkit", "--world", path)[1] - link("devkit")[1];
    expect(added).toBe(compileWorld(readFileSync(path, "utf8")).bytes.length);
  });

  it("gives the same games the same size, whatever was built before them", async () => {
    // Names that no earlier run has built.
    const names = Array.from({ length: 50 }, (_, at) => `name${Date.now()}${at}: 1`);
    const map = save(tmx({}, tileset(), layer(ALL)), { "game.ts": `${SMALL_GAME} export const NAMES = { ${names} };` });
    const linkOf = async (options) =>
      new DeviceBuild(sdk, loadBoard("devkit"), { lineup: await Lineup.open(options) }).link();
    const first = await linkOf({ games: "go" });
    await linkOf({ games: "none", add: [dirname(map)] });
    expect(await linkOf({ games: "go" })).toEqual(first);
  });

  it.each(["a b", "it's", "a(b)", "a$b"])("refuses a cache folder called %s by name", (name) => {
    const XDG_CACHE_HOME = join(scratchFolder(), name);
    const { status, stderr } = rifleRange(["flash", "--board", "devkit", "--link-only"], { env: { XDG_CACHE_HOME } });
    expect([status, stderr]).toEqual([1, expect.stringContaining(XDG_CACHE_HOME)]);
  });

  it("builds and flashes through the real makefiles, from a relative cache and with a space in PATH", async () => {
    const [idf, port, cwd] = [standInIdf(), await pseudoTerminal(), scratchFolder()];
    const env = { ...idf.env, XDG_CACHE_HOME: "café", PATH: `/My Programs (x86)${delimiter}${idf.env.PATH}` };
    const flash = (more) =>
      rifleRange(["flash", "--board", "devkit", "--port", port], { cwd, env: { ...env, ...more } });
    expect(flash()).toMatchObject({ status: 0, stdout: expect.stringContaining(`Written to ${port}`) });
    expect(idf.flashed()).toEqual([port]);
    // The makefile ignores this failure, and the last build's image is still there.
    expect(flash({ FAILING: "build" }).status).toBe(1);
    expect(idf.flashed()).toEqual([port]);
  });
});

describe.skipIf(sdk === undefined)("plain mcconfig", () => {
  /** A copy of the checkout, in which mcconfig runs as the manual shows. */
  function checkout() {
    const folder = scratchFolder();
    for (const name of ["main.ts", "manifest.json", "src", "assets/generated"])
      cpSync(join(PROJECT_ROOT, name), join(folder, "app", name), { recursive: true });
    const PATH = join(PROJECT_ROOT, "node_modules", ".bin") + delimiter + process.env.PATH;
    const [cwd, env] = [join(folder, "app"), sdk.environment({ PATH })];
    const mcconfig = (...options) => runProgram(sdk.tool("mcconfig"), [...options, "-o", folder], { cwd, env });
    return { folder, cwd, env, mcconfig };
  }

  it("builds the project's TypeScript as it stands, against the SDK's own typings", async () => {
    expect(await checkout().mcconfig("-m", "-p", HOST_PLATFORM, "-t", "build")).toContain("xsl");
  });

  it.each(boardIds())("compiles and links the TypeScript for %s", async (id) => {
    const { folder, cwd, env, mcconfig } = checkout();
    await mcconfig("-p", `esp32:./src/boards/${id}`);
    const [program] = await linkScripts(sdk, join(folder, "tmp", "esp32", id, "release", "app"), cwd, env);
    expect(program).toContain("xs_next_stretch");
  });
});
