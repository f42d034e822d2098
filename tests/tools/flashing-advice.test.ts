import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "tests/support/cli";
import { installPage } from "tools/image/install-page";
import { checkMake, checkPaths } from "tools/sdk/checkup";
import { choosePort, listPorts } from "tools/sdk/ports";
import { describe, expect, it, onTestFinished, vi } from "vitest";

/** Makes this look like another system, with only these shell scripts on its PATH, for the length of a test. */
function pretend(platform, scripts = {}) {
  const [folder, real] = [scratchFolder(), process.platform];
  for (const [name, text] of Object.entries(scripts))
    writeFileSync(join(folder, name), `#!/bin/sh\n${text}`, { mode: 0o755 });
  vi.stubEnv("PATH", folder);
  Object.defineProperty(process, "platform", { value: platform });
  onTestFinished(() => {
    Object.defineProperty(process, "platform", { value: real });
    vi.unstubAllEnvs();
  });
}

describe.skipIf(process.platform === "win32")("on Windows", () => {
  const BUILT_IN = [
    String.raw`ACPI\PNP0501\0 Communications Port (COM1)`,
    String.raw`ACPI\PNP0401\0 ECP Printer Port (LPT1)`,
    String.raw`BTHENUM\{00001101-0000-1000-8000-00805F9B34FB}_VID&0001009E_PID&4024\7&1 Serial over Bluetooth (COM3)`,
  ];
  const CH340 = String.raw`USB\VID_1A86&PID_7523\5&2B USB-SERIAL CH340 (COM12)`;
  const FTDI = String.raw`FTDIBUS\VID_0403+PID_6001+A5\0000 USB Serial Port (COM5)`;
  const portsOf = (...lines) => {
    pretend("win32", { powershell: `printf '%s\\r\\n' ${lines.map((line) => `'${line}'`).join(" ")}` });
    return listPorts();
  };

  it("takes the port on USB for the board, and another only by name", async () => {
    const ports = await portsOf(...BUILT_IN, CH340);
    expect([choosePort(undefined, ports), choosePort("com1", ports)]).toEqual(["COM12", "COM1"]);
    expect(() => choosePort("COM9", ports)).toThrow("Connected now: COM12.");
  });

  it("takes neither the motherboard's port nor Bluetooth's, and names the cable", async () => {
    const ports = await portsOf(...BUILT_IN);
    expect(() => choosePort(undefined, ports)).toThrow(/no USB serial port.*USB-C to USB-C/);
  });

  it("does not guess between two on USB", async () => {
    const ports = await portsOf(CH340, FTDI);
    expect(() => choosePort(undefined, ports)).toThrow("COM12\n  COM5");
  });

  it("objects to an accent in a path", () => {
    pretend("win32");
    const paths = [String.raw`C:\Users\José\.cache`, String.raw`C:\Users\jose.a-b\.cache`];
    expect(checkPaths(paths.map((path) => [path, "Move it."]))).toMatchObject([
      { found: expect.stringContaining('"é"') },
    ]);
  });
});

describe("a missing make", () => {
  it.each([
    ["win32", "x86 Native Tools Command Prompt"],
    ["darwin", "xcode-select"],
    ["linux", "package manager"],
  ])("has its own remedy on %s", (platform, remedy) => {
    pretend(platform);
    expect(checkMake().remedy).toContain(remedy);
  });
});

describe("the install page", () => {
  const offer = (id) => {
    const parts = ["bootloader.bin", "application.bin"].map((name, index) => ({
      path: `${id}/${name}`,
      offset: index,
    }));
    return { id, name: id, description: "", chip: "esp32", parts };
  };
  const page = installPage([offer("cyd"), offer("devkit")], []);

  it("gives esptool just the names that its downloads get, and no two alike", () => {
    const downloads = [...page.matchAll(/download="([^"/]+)"/g)].map((match) => match[1]);
    expect([...page.matchAll(/ 0x\w+ ([^ <]+)/g)].map((match) => match[1])).toEqual(downloads);
    expect(new Set(downloads).size).toBe(4);
  });

  it("says what to do about the cable and the boot mode", () => {
    expect(page).toMatch(/USB-C to USB-C.*Wrong boot mode.*BOOT button/s);
  });
});
