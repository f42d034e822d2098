import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { INTRO_TUNE } from "arcade/tunes";
import { SAMPLE_RATE } from "device/simulator/square-wave";
import { scratchFolder } from "tests/support/cli";
import { notesIn } from "tests/support/hearing";
import { ALSA_REMEDY, canBuildWithAlsa } from "tools/sdk/alsa";
import { describe, expect, it, onTestFinished } from "vitest";
import { CAN_DRIVE_MCSIM, McsimWindow } from "./support/mcsim-window";

const SOUND_CARD = join(import.meta.dirname, "support", "sound-card.js");

const hasAlsa = CAN_DRIVE_MCSIM && (await canBuildWithAlsa());

/** Makes ALSA's default device a recorder. Returns the environment for that, and a way to hear what it has so far. */
async function recorderIn(folder) {
  const [settings, pipe, recording] = ["alsa.conf", "pipe", "sound.raw"].map((name) => join(folder, name));
  execFileSync("mkfifo", [pipe]);
  writeFileSync(settings, `pcm.default { type file; slave.pcm { type null }; format raw; file "${pipe}" }`);
  // It must be running first, because the speaker drops whatever a device is not ready for.
  const card = spawn(process.execPath, [SOUND_CARD, pipe, recording, SAMPLE_RATE]);
  onTestFinished(() => card.kill());
  await once(card.stdout, "data");
  const samples = () => new Int16Array(Uint8Array.from(existsSync(recording) ? readFileSync(recording) : []).buffer);
  return { env: { ALSA_CONFIG_PATH: settings }, notes: () => notesIn(samples(), SAMPLE_RATE) };
}

/** Checks that the launcher answers a key. */
async function expectToPlay(window) {
  const twin = window.twin();
  await window.waitToMatch("the launcher", twin);
  window.focus();
  await window.type("Down");
  await window.waitToMatch("the next game", twin.tap("DOWN").run(30));
}

describe.skipIf(!CAN_DRIVE_MCSIM)("sound in real mcsim", () => {
  it.runIf(hasAlsa)("plays the intro's tune at its pitches", async () => {
    const { env, notes } = await recorderIn(scratchFolder());
    const window = await McsimWindow.open(scratchFolder(), { env });
    const pitches = INTRO_TUNE.filter((value, at) => at % 2 === 0 && value > 0);
    const isNear = (heard, hertz) => Math.abs(heard / hertz - 1) < 0.01;
    await window.waitToMatch("the launcher", window.twin());
    await window.waitFor("the tune's last note", () => isNear(notes().at(-1)?.hertz, pitches.at(-1)));
    const heard = notes().map(({ hertz }) => pitches.find((pitch) => isNear(hertz, pitch)) ?? hertz);
    expect(heard.slice(-pitches.length)).toEqual(pitches);
    expect(window.output).not.toContain("no sound");
  });

  it.runIf(hasAlsa)("plays on with no sound device, and says so", async () => {
    const window = await McsimWindow.open(scratchFolder());
    await expectToPlay(window);
    await window.waitFor("the reason", () => window.output.includes("because no sound device could be opened"));
    expect(window.output).not.toContain(ALSA_REMEDY);
  });

  it("builds and plays without ALSA's headers, and says what to install", async () => {
    const headers = scratchFolder();
    mkdirSync(join(headers, "alsa"));
    writeFileSync(join(headers, "alsa", "asoundlib.h"), "#error ALSA's headers are not installed\n");
    const window = await McsimWindow.open(scratchFolder(), { env: { CPATH: headers } });
    await expectToPlay(window);
    expect(window.output).toContain("There is no sound, because this build was made without ALSA.");
    expect(window.output).toContain(ALSA_REMEDY);
  });
});
