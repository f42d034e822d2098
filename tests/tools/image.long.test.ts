import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { rifleRange, scratchFolder } from "tests/support/cli";
import { standInIdf, standInSdk } from "tests/support/stand-in-tools";
import { describe, expect, it } from "vitest";

describe.skipIf(process.platform === "win32")("rifle-range image", () => {
  const image = (out, FAILING = "") =>
    rifleRange(["image", "--board", "devkit", "--board", "cyd", "--out", out], {
      env: { ...standInIdf().env, ...standInSdk(), FAILING },
    });

  it("writes each board's three parts, clear of the saves, with the licences", () => {
    const out = scratchFolder();
    expect(image(out)).toMatchObject({ status: 0, stderr: "" });
    for (const board of ["devkit", "cyd"]) {
      const manifest = JSON.parse(readFileSync(join(out, board, "manifest.json"), "utf8"));
      const parts = manifest.builds[0].parts.map(({ path, offset }) => [
        offset,
        readFileSync(join(out, board, path), "utf8"),
      ]);
      expect([manifest.new_install_prompt_erase, manifest.builds[0].chipFamily, parts]).toEqual([
        true,
        "ESP32",
        [
          [0x1000, "the bootloader"],
          [0x8000, "the table"],
          [0x10000, "the application"],
        ],
      ]);
    }
    expect(readdirSync(join(out, "licences"))).toEqual(
      expect.arrayContaining(["moddable-lgpl-3.0.txt", "esp-idf.txt", "fonts-OFL.txt"]),
    );
    const bundled = readFileSync(join(out, "esp-web-tools", "licences.txt"), "utf8");
    for (const name of ["esp-web-tools", "esptool-js", "lit", "pako"]) {
      expect(bundled).toMatch(new RegExp(`^## ${name} - .*\n\n[^#]{500}`, "m"));
    }
  });

  it("writes nothing when a build fails, or into a folder of other things", () => {
    const out = scratchFolder();
    expect([image(join(out, "new"), "build").status, existsSync(join(out, "new"))]).toEqual([1, false]);
    writeFileSync(join(out, "index.html"), "mine");
    expect([image(out).stderr, readFileSync(join(out, "index.html"), "utf8")]).toEqual([
      expect.stringContaining("other things"),
      "mine",
    ]);
  });
});
