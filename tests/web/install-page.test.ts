import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { flashWithArcade, SLOT_AT, sampleCartridge } from "tests/cartridge/flash";
import { rifleRange, scratchFolder } from "tests/support/cli";
import { standInIdf, standInSdk } from "tests/support/stand-in-tools";
import { serve } from "tools/site/server";
import { describe, expect, it, onTestFinished } from "vitest";
import { CHROMIUM, useBrowser } from "./browser";
import { noise } from "./serial/noise";
import { StandInCable } from "./serial/stand-in-cable";
import { StandInChip } from "./serial/stand-in-chip";

/** ESP-IDF's files and their places. The first two fill all the room that they have before the saves. */
const PARTS = [
  ["boot.bin", 0x1000, noise(0x7000, "bootloader")],
  ["table.bin", 0x8000, noise(0x1000, "table")],
  ["app.bin", 0x10000, noise(0x12000, "application")],
];

describe.skipIf(CHROMIUM === undefined || process.platform === "win32")("the install page", () => {
  const chromium = useBrowser();

  it("runs to its end, and leaves the saves and the cartridge as they were", async () => {
    const [out, idf] = [scratchFolder(), standInIdf().env];
    for (const [name, , bytes] of PARTS) writeFileSync(join(idf.IDF_PATH, "made", name), bytes);
    rifleRange(["image", "--board", "devkit", "--out", out], { env: { ...idf, ...standInSdk() } });
    const server = await serve(out, [0]);
    onTestFinished(() => void server.close());
    const flash = flashWithArcade();
    flash.set(noise(0x6000, "saves"), 0x9000);
    flash.set(sampleCartridge(), SLOT_AT);
    const expected = Buffer.from(flash);
    for (const [, address, bytes] of PARTS) expected.set(bytes, address);

    const page = await chromium.browser.newPage();
    const cable = await StandInCable.join(page);
    const chip = cable.plugIn(new StandInChip(flash));
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    await page.locator("#devkit [slot=activate]").click();
    await page.locator("ew-list-item", { hasText: "Install" }).click();
    await page.getByRole("button", { name: "Next" }).click();
    await page.getByRole("button", { name: "Install", exact: true }).click();
    const ending = await page.locator("ewt-page-message").evaluate(({ label }) => label, null, { timeout: 120_000 });
    expect(ending).toBe("Installation complete!");
    expect([cable.faults, chip.state, flash.equals(expected)]).toEqual([[], "program", true]);
  });
});
