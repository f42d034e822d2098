import { Colour } from "engine/palette";
import { chip } from "tests/support/pins";
import { Preference } from "tests/support/preference";
import { describe, expect, it } from "vitest";
import { Axp192Part, Axp2101Part } from "./parts";
import { boot, powerOn } from "./rig";

const MINUTE_MS = 60_000;

describe.each([Axp192Part, Axp2101Part])("the Core2 with an $name", (PowerPart) => {
  it("feeds and resets its panel, stills its motor, and leaves its processor's supply alone", () => {
    const { power } = boot("m5stack-core2", { PowerPart });
    expect(power.outputs).toMatchObject({ processor: 3300, panel: 3300, amplifier: true, motor: false });
    expect(power.resetLevels).toEqual([0, 1]);
  });

  it("dims its light within the range that the light takes", () => {
    const { board, power } = powerOn("m5stack-core2", { PowerPart });
    const [full, half, dozing, off] = [100, 60, 5, 0].map((percent) => {
      board.backlight.setBrightness(percent);
      return power.outputs.light;
    });
    expect([full <= 3300, half < full, dozing < half, dozing >= 2500, off]).toEqual([true, true, true, true, 0]);
  });

  it("warns once when the battery is low and once at the last, but not while it is plugged in", () => {
    const { board, power, run, showing, tap } = boot("m5stack-core2", { PowerPart });
    expect(board.battery.percent).toBe(80);
    const warnings = [[8, true], [8], [8], [0], [0], [80], [8]].map((state) => {
      power.charge(...state);
      run(17_000);
      const isWarning = showing().includes("Battery low");
      tap(0, 0);
      return isWarning;
    });
    expect(warnings).toEqual([false, true, false, true, false, false, true]);
  });
});

describe("the Core2", () => {
  it("writes nothing to a power chip that it does not know", () => {
    const { power } = boot("m5stack-core2", { before: ({ power }) => power.registers.set([0x47], 3) });
    expect(power.writes).toEqual([]);
  });

  it("plays each note in place of the last, at the volume that is set", () => {
    const { speaker } = powerOn("m5stack-core2").board;
    const out = chip.owners.get("i2s");
    const heard = [
      [1, 440],
      [5, 880],
      [5, 0],
    ].map(([volume, hertz]) => {
      speaker.setVolume(volume);
      speaker.tone(hertz);
      return [out.level, ...out.queue];
    });
    expect([out.isStarted, heard]).toEqual([true, [[10, 440], [256, 880], [256]]]);
  });
});

describe("a battery", () => {
  it.each([100, 75, 50, 25, 0])("is read as %i percent from the M5Stack's chip", (percent) => {
    expect(boot("m5stack", { before: ({ power }) => power.charge(percent) }).board.battery.percent).toBe(percent);
  });

  it("is unknown, and never low, where the chip does not answer", () => {
    const { board, run, showing } = boot("m5stack", { PowerPart: null });
    run(30_000);
    expect([board.battery.percent, showing()]).toEqual([undefined, "launcher"]);
  });

  it.each([
    [4200, 100],
    [3804, 50],
    [3300, 0],
    [200, undefined],
  ])("at %i mV on the ODROID-GO is %s percent", (millivolts, percent) => {
    const before = () => chip.counts.set(36, Math.round(((millivolts / 2) * 4095) / 3300));
    expect(boot("odroid-go", { before }).board.battery.percent).toBe(percent);
  });

  it("shows its level in the launcher as it changes", () => {
    const { host, power, press, run } = boot("m5stack");
    const { pixels } = host.arcade.shell.platform.display;
    const cells = (colour) => [0, 1, 2, 3, 4].filter((cell) => pixels[14 * 320 + 295 + 4 * cell] === colour).length;
    press("SHOOT");
    expect(cells(Colour.grass)).toBe(5);
    power.charge(50, true);
    run(6000);
    expect([cells(Colour.grass), cells(Colour.yellow)]).toEqual([0, 3]);
  });

  it("pauses and stores a game before it runs out, but not for one sag", () => {
    const { host, play, power, press, run, showing } = boot("m5stack");
    play("bricks");
    for (let serves = 0; serves < 40 && host.arcade.session.game.score === 0; serves++) press("SHOOT");
    for (const percent of [0, 25]) {
      power.charge(percent);
      run(6000);
    }
    expect(host.arcade.screen).toBe(host.arcade.session);
    power.charge(0);
    run(16_000);
    const { score } = host.arcade.session.game;
    expect([showing(), host.arcade.screen.name, score > 0]).toEqual([
      expect.stringMatching("Battery low"),
      "pause",
      true,
    ]);
    expect(boot("m5stack", { isNew: false }).host.arcade.status().best.bricks).toBe(score);
  });
});

describe("a board that is left alone", () => {
  it.each([
    ["devkit", { isDark: false, naps: false }],
    ["odroid-go", { isDark: true, naps: true }],
    ["m5stack", { isDark: true, naps: true }],
  ])("sleeps on %s, and a press wakes it where it was and does nothing else", (id, { isDark, naps }) => {
    const { host, panel, play, power, press, run, showing, wiring } = boot(id);
    const isLit = () => !wiring.backlight || chip.owners.get(wiring.backlight.pin).duty === 1023;
    play("mines");
    press("SHOOT");
    const { session } = host.arcade;
    run(4.9 * MINUTE_MS);
    expect(showing()).not.toMatch("Asleep");
    run(0.2 * MINUTE_MS);
    expect([showing(), panel.isAsleep, chip.nappedMs > 0]).toEqual([expect.stringMatching("Asleep"), isDark, naps]);
    expect([
      wiring.backlight ? chip.owners.get(wiring.backlight.pin).duty : 0,
      power?.staysOnWithNoLoad ?? true,
    ]).toEqual([0, true]);
    const saves = new Map(Preference.keys);
    press(id === "odroid-go" ? "RIGHT" : "SHOOT");
    expect([showing(), panel.isAsleep, isLit()]).toEqual(["pause", false, true]);
    press("SHOOT");
    expect(host.arcade.screen).toBe(session);
    Preference.reset(saves);
    const later = boot(id, { isNew: false }).host.arcade;
    expect(later.shell.savedGames.load(session.definition)?.mode).toBe(session.mode);
  });

  it.each(["cyd", "m5stack-core2"])("wakes on %s at a touch, which chooses nothing", (id) => {
    const { calibrate, panel, run, showing, tap } = boot(id);
    if (id === "cyd") calibrate();
    run(5.1 * MINUTE_MS);
    expect(panel.isAsleep).toBe(true);
    tap(80, 50, 1000);
    expect([showing(), panel.isAsleep]).toEqual(["launcher", false]);
    tap(80, 50);
    expect(showing()).not.toBe("launcher");
  });

  it.each([
    ["odroid-go", () => chip.levels.get(25) === 1],
    ["m5stack-core2", (power) => power.outputs.amplifier],
  ])("switches the amplifier of %s off, and on again", (id, isOn) => {
    const { board, power } = powerOn(id);
    const states = [true, false].map((isAsleep) => {
      board.setAsleep(isAsleep);
      return isOn(power);
    });
    expect(states).toEqual([false, true]);
  });

  it("comes back to the calibration that it was showing", () => {
    const { run, showing, tap } = boot("cyd");
    run(5.1 * MINUTE_MS);
    tap(160, 120);
    expect(showing()).toMatch("1 of 4");
  });

  it("stays awake if Settings says so, also after a restart", () => {
    boot("devkit").press("SHOOT", "GO", "RIGHT", "RIGHT", "RIGHT", "SHOOT");
    const { run, showing } = boot("devkit", { isNew: false });
    run(6 * MINUTE_MS);
    expect(showing()).toBe("launcher");
  });
});
