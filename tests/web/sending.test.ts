import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readHeader, SECTOR_BYTES } from "arcade/cartridge-format";
import { flashWithArcade, SLOT_AT, sampleCartridge } from "tests/cartridge/flash";
import { COMMAND, rifleRange, withoutSdk } from "tests/support/cli";
import { AddedGame } from "tools/added/added-game";
import { assembleCartridge } from "tools/cartridge/assemble";
import { makeCartridge } from "tools/cartridge/make-cartridge";
import { packGame } from "tools/pack/pack";
import { provideSavesKey } from "tools/pack/saves-key";
import { findSdk } from "tools/sdk/sdk";
import { serve } from "tools/site/server";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { CHROMIUM, useBrowser } from "./browser";
import { noise } from "./serial/noise";
import { StandInCable } from "./serial/stand-in-cable";
import { StandInChip } from "./serial/stand-in-chip";

const SAVES_AT = 0x9000;

/** It takes three packets to send. */
const CARTRIDGE = assembleCartridge(
  readHeader(sampleCartridge({ id: "hop", title: "Hop" })).label,
  noise(36_000),
  noise(3000),
);

/** A handheld with saves, and with a cartridge if one is given. */
function handheld(nameplate = {}, cartridge = []) {
  const flash = flashWithArcade(nameplate);
  flash.set(noise(0x6000, "saves"), SAVES_AT);
  flash.set(cartridge, SLOT_AT);
  return new StandInChip(flash);
}

describe.skipIf(CHROMIUM === undefined)("Send to my handheld", () => {
  const chromium = useBrowser();
  const cwd = mkdtempSync(join(tmpdir(), "rifle-range-test-"));
  const onDisk = (name) => pathToFileURL(join(cwd, name)).href;

  beforeAll(async () => {
    rifleRange(["new", "hop"], { cwd });
    provideSavesKey(join(cwd, "hop"));
    const page = await packGame(await AddedGame.open(join(cwd, "hop")), Buffer.from(CARTRIDGE).toString("base64"));
    writeFileSync(join(cwd, "sample.html"), page);
  });
  afterAll(() => rmSync(cwd, { recursive: true }));

  /** A page that must see no error. Its game stands still, which leaves the processor to the sending. */
  async function newPage() {
    const context = await chromium.browser.newContext();
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(String(error)));
    await page.addInitScript(() =>
      Object.assign(window, { requestAnimationFrame: (next) => setTimeout(next, 200, 0) }),
    );
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    return page;
  }

  /** Presses the button, and gives the message that the page ends with. */
  async function press(page) {
    const button = page.getByRole("button", { name: "Send to my handheld" });
    await button.dispatchEvent("click");
    await expect.poll(() => button.isEnabled(), { timeout: 60_000 }).toBe(true);
    return page.locator("#message").textContent();
  }

  /** A page with a cable, whose user agrees to everything unless told otherwise. */
  async function open(address = onDisk("sample.html")) {
    const page = await newPage();
    const user = { agrees: true, questions: [], cable: await StandInCable.join(page) };
    page.on(
      "dialog",
      (dialog) => user.questions.push(dialog.message()) && dialog[user.agrees ? "accept" : "dismiss"](),
    );
    await page.goto(address);
    onTestFinished(() => expect(user.cable.faults).toEqual([]));
    /** Sends to a chip, which must be left running with its port free unless it was unplugged. */
    user.send = async (chip, pullAt?) => {
      user.cable.plugIn(chip, pullAt);
      const message = await press(page);
      if (pullAt === undefined) expect([chip.state, user.cable.isOpen]).toEqual(["program", false]);
      return message;
    };
    return user;
  }

  /** Sends to a chip, and sees that its flash stays as it was. */
  async function sendInVain(user, chip) {
    const before = Buffer.from(chip.flash);
    const message = await user.send(chip);
    expect(chip.flash.equals(before)).toBe(true);
    return message;
  }

  it("names the game that it replaces, asks, and writes only the slot", async () => {
    const user = await open();
    const chip = handheld({}, sampleCartridge({ title: "<b>Old</b>" }));
    user.agrees = false;
    expect(await sendInVain(user, chip)).toContain("Hop was not sent");
    user.agrees = true;
    expect(await user.send(chip)).toContain("Hop is on your handheld");
    expect(chip.flash.equals(handheld({}, CARTRIDGE).flash)).toBe(true);
    expect(user.questions[1]).toMatch(/^Send Hop .* replace <b>Old<\/b>.*someone you trust/s);
  });

  it("writes nothing to a board that could not play the cartridge, and says what to do", async () => {
    const user = await open();
    const withoutSlot = handheld();
    withoutSlot.flash.fill(0xff, 0x8000 + 3 * 32, 0x8000 + 4 * 32);
    for (const [chip, advice] of [
      [new StandInChip(noise(4 << 20)), "Install the latest firmware"],
      [withoutSlot, "Install the latest firmware"],
      [handheld({ engine: 0 }), "Update the handheld's firmware"],
      [handheld({ xs: "16.0" }), "the same Moddable SDK"],
      [handheld({ games: ["hop"] }), "belongs to a built-in game"],
    ]) {
      expect(await sendInVain(user, chip)).toContain(advice);
    }
    expect(user.questions).toEqual([]);
  });

  it("says what to do about the wrong boot mode, a busy port, a slow adapter and worn flash", async () => {
    const user = await open();
    const boardWith = (fault) => Object.assign(handheld(), fault);
    expect(await sendInVain(user, boardWith({ needsBootButton: true }))).toMatch(/Wrong boot mode.*BOOT button/);
    user.cable.isBusy = true;
    expect(await sendInVain(user, handheld())).toContain("close any other program");
    user.cable.isBusy = false;
    const slow = boardWith({ fastestBaud: 115_200 });
    expect(await sendInVain(user, slow)).toContain("more slowly");
    expect(await user.send(slow)).toContain("is on your handheld");
    expect(await user.send(boardWith({ wornByte: SLOT_AT + SECTOR_BYTES }))).toMatch(/MD5.*must be sent again/);
  });

  /** Pulls the cable at each step of sending, and sends again if the slot is then half written. Returns how often it was. */
  async function pullAtEachStep(user, cartridge) {
    const { xs } = readHeader(cartridge).label;
    const old = sampleCartridge({ title: "Old" }, 1000);
    const [before, after] = [old, cartridge].map((each) => handheld({ xs }, each).flash);
    await user.send(handheld({ xs }, old));
    const { steps } = user.cable;
    // One step stands for each run of steps that only set the lines or use registers.
    const kinds = steps.map((step) => step.replace(/.*_REG/, "register"));
    const pulls = [...steps.keys()].filter(
      (at) => !["signals", "register"].includes(kinds[at]) || kinds[at] !== kinds[at - 1],
    );
    let halfWritten = 0;
    for (const at of pulls) {
      const chip = handheld({ xs }, old);
      const message = await user.send(chip, at);
      expect(chip.flash.compare(before, 0, SLOT_AT, 0, SLOT_AT), steps[at]).toBe(0);
      if (at > steps.indexOf("SPI_FLASH_MD5"))
        expect([message, chip.flash.equals(after)]).toEqual([expect.stringContaining("is on your"), true]);
      else if (at >= steps.indexOf("FLASH_DEFL_BEGIN")) expect(message).toMatch(/unplugged.*must be sent again/);
      else
        expect([message, chip.flash.equals(before)]).toEqual([
          expect.stringMatching(at === 0 ? /plugged in/ : /unplugged. Nothing was changed/),
          true,
        ]);
      if (chip.flash.equals(before) || chip.flash.equals(after)) continue;
      halfWritten++;
      await user.send(chip);
      expect(chip.flash.equals(after)).toBe(true);
    }
    return halfWritten;
  }

  /** Packs a game with the SDK, and gives the cartridge in its file. */
  function packedCartridge(id) {
    rifleRange(["pack", id], { cwd });
    return Buffer.from(readFileSync(join(cwd, `${id}.html`), "utf8").match(/"cartridge":"(.*?)"/)[1], "base64");
  }

  it("leaves all but the slot as it was wherever the cable is pulled, and can then send again", async () => {
    expect(await pullAtEachStep(await open(), CARTRIDGE)).toBe(2);
  });

  it.skipIf(findSdk() === undefined)("does the same for the platformer that pack made", async () => {
    rifleRange(["new", "leap", "--template", "platformer"], { cwd });
    const cartridge = packedCartridge("leap");
    await pullAtEachStep(await open(onDisk("leap.html")), cartridge);
  });

  it("says when the browser has no Web Serial, and when a frame forbids it", async () => {
    const old = await newPage();
    await old.addInitScript(() => delete Navigator.prototype.serial);
    await old.goto(onDisk("sample.html"));
    expect(await press(old)).toContain("Chrome or Edge");

    const servers = [await serve(cwd, [0]), await serve(cwd, [0])];
    onTestFinished(() => servers.forEach((server) => void server.close()));
    const [game, site] = servers.map((server) => `http://127.0.0.1:${server.address().port}`);
    writeFileSync(join(cwd, "blog.html"), `<iframe src="${game}/sample.html" width="640" height="480"></iframe>`);
    const page = await newPage();
    await page.goto(`${site}/blog.html`);
    const frame = page.frameLocator("iframe");
    await frame.getByRole("button", { name: "Send to my handheld" }).click();
    await frame.locator("#message", { hasText: "a tab of its own" }).waitFor();
  });

  it.skipIf(findSdk() === undefined)(
    "sends the starter that pack made in under ten seconds of the line's time",
    async () => {
      const cartridge = packedCartridge("hop");
      const { xs } = readHeader(cartridge).label;
      const chip = handheld({ xs });
      await (await open(onDisk("hop.html"))).send(chip);
      expect(chip.flash.equals(handheld({ xs }, cartridge).flash)).toBe(true);
      expect(chip.lineSeconds).toBeLessThan(10);
    },
  );

  /** Serves the starter as `play --add` does, and gives the address. */
  async function play(env = {}) {
    const args = [COMMAND, "play", "--port", "0", "--add", "hop"];
    const server = spawn(process.execPath, args, { cwd, env: { ...process.env, ...env } });
    onTestFinished(() => void server.kill());
    return String((await once(server.stdout, "data"))[0]).match(/http\S+/)[0];
  }

  it.skipIf(findSdk() === undefined)("sends from the page of play --add", async () => {
    const cartridge = await makeCartridge(findSdk(), { folder: join(cwd, "hop") });
    const { xs } = readHeader(cartridge).label;
    const chip = handheld({ xs });
    expect(await (await open(await play())).send(chip)).toContain("Hop is on your handheld");
    expect(chip.flash.equals(handheld({ xs }, cartridge).flash)).toBe(true);
  });

  it("says there that it needs the SDK, if there is none", async () => {
    expect(await sendInVain(await open(await play(withoutSdk())), handheld())).toContain("needs the Moddable SDK");
  });
});
