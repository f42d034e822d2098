import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { rifleRange, scratchFolder, withoutSdk } from "tests/support/cli";
import { pseudoTerminal, standInIdf, standInSdk } from "tests/support/stand-in-tools";
import { choosePort } from "tools/sdk/ports";
import { findProgram } from "tools/system/programs";
import { describe, expect, it } from "vitest";

const canStandIn = process.platform !== "win32" && findProgram("python3") !== undefined;

describe.skipIf(!canStandIn)("rifle-range flash", () => {
  async function bench() {
    const [idf, sdk, port] = [standInIdf(), standInSdk(), await pseudoTerminal()];
    const flash = (FAILING, ...options) =>
      rifleRange(["flash", "--board", "devkit", "--port", port, ...options], { env: { ...idf.env, ...sdk, FAILING } });
    return { idf, port, flash };
  }

  it("writes to the port that was named, and then attaches a debugger if asked", async () => {
    const { idf, port, flash } = await bench();
    expect(flash("")).toMatchObject({ status: 0, stdout: expect.stringContaining(`Written to ${port}`) });
    expect(flash("", "--debug")).toMatchObject({ status: 0, stdout: expect.stringContaining(`debugging ${port}`) });
    expect(idf.flashed()).toEqual([port, port]);
  });

  it("writes at 460800 baud, unless it is given another speed", async () => {
    const { flash } = await bench();
    expect([flash("").stdout, flash("", "--baud", "115200").stdout, flash("", "--baud", "fast").stderr]).toEqual(
      ["at 460800 baud", "at 115200 baud", 'and not "fast"'].map((text) => expect.stringContaining(text)),
    );
  });

  it("says what to try when the writing fails, and not when the build does", async () => {
    const { flash } = await bench();
    expect(flash("flash").stderr).toMatch(/Wrong boot mode.*BOOT button.*--baud 115200.*USB-C to USB-C/s);
    expect(flash("build").stderr).not.toContain("BOOT");
  });

  it("reports no success and writes no old image when a step fails", async () => {
    const { idf, port, flash } = await bench();
    flash("");
    for (const result of [flash("build"), flash("quietly"), flash("flash"), flash("flash", "--debug")]) {
      expect([result.status, /Written|debugging/.test(result.stdout)]).toEqual([1, false]);
    }
    expect(idf.flashed()).toEqual([port]);
  });

  it.each(["/dev/ttyUSB99", "/dev/null", "/tmp", "COM3; ls"])("refuses the port %s before anything else", (port) => {
    const { status, stderr } = rifleRange(["flash", "--board", "devkit", "--port", port], { env: withoutSdk() });
    expect([status, stderr]).toEqual([1, expect.stringContaining(`"${port}" is not a serial port`)]);
  });

  it("takes the only port, and lists several instead of guessing", async () => {
    const ports = [await pseudoTerminal(), await pseudoTerminal()];
    const listed = ports.map((name) => ({ name, isUsb: true }));
    expect([choosePort(undefined, listed.slice(1)), choosePort(ports[0], listed)]).toEqual([ports[1], ports[0]]);
    expect(() => choosePort(undefined, listed)).toThrow(`--port:\n  ${ports.join("\n  ")}`);
  });
});

describe.skipIf(!canStandIn)("the check of ESP-IDF", () => {
  const verdict = ({ env }) =>
    rifleRange(["doctor"], { env: { ...env, ...standInSdk() } }).stdout.match(/.*ESP-IDF: .*/)[0];

  it.each([
    [{ tag: "v6.0.2" }, /^ok .*v6\.0\.2/],
    [{ tag: "v6.1" }, /^FAIL .*v6\.1, but this SDK wants v6\.0/],
    [{ tag: "" }, /^FAIL .*git describe/],
    [{ hasToolchain: false }, /^FAIL .*no xtensa-esp32-elf-gcc/],
  ])("judges %o", (options, expected) => {
    expect(verdict(standInIdf(options))).toMatch(expected);
  });

  it("does not send someone with no cmake to the install script, which would not bring it", () => {
    const { env } = standInIdf();
    rmSync(join(env.IDF_PATH, "bin", "cmake"));
    writeFileSync(join(env.IDF_PATH, "export.sh"), 'export PATH="$IDF_PATH/bin"');
    const { stdout } = rifleRange(["doctor"], { env: { ...env, ...standInSdk() } });
    expect(stdout).toMatch(/with no cmake\n.*package manager.*idf_tools.py install cmake/);
  });

  it("fails one whose export script fails, and a folder that holds none", () => {
    const { env } = standInIdf();
    writeFileSync(join(env.IDF_PATH, "export.sh"), 'echo "no virtual environment" >&2; return 1');
    expect(verdict({ env })).toMatch(/^FAIL .*no virtual environment/);
    expect(verdict({ env: { IDF_PATH: scratchFolder() } })).toMatch(/^FAIL .*holds no ESP-IDF/);
  });
});
