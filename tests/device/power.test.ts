import { Colour } from "engine/palette";
import { chip } from "tests/support/pins";
import { Preference } from "tests/support/preference";
import { describe, expect, it } from "vitest";
import { Axp192Part } from "./parts/axp192";
import { Axp2101Part } from "./parts/axp2101";
import { nowMs } from "./parts/part";
import { boot, powerOn } from "./rig";

const MINUTE_MS = 60_000;

/** A power chip outlives a restart. Other firmware may leave the motor on, and the panel and the measuring off. */
const LEFT_AWRY = new Map([
  [
    Axp192Part,
    [
      [0x12, 0x09],
      [0x28, 0x0f],
      [0x32, 0x06],
      [0x82, 0x00],
      [0x93, 0x05],
      [0x95, 0x08],
      [0x96, 0x02],
    ],
  ],
  [
    Axp2101Part,
    [
      [0x18, 0x02],
      [0x68, 0x00],
      [0x90, 0x82],
      [0x93, 0x1c],
    ],
  ],
]);

describe.each([
  ["AXP192", Axp192Part],
  ["AXP2101", Axp2101Part],
])("the Core2 with an %s", (_, PowerPart) => {
  describe.each([
    ["power-on", []],
    ["other firmware", LEFT_AWRY.get(PowerPart)],
  ])("after %s", (_, left) => {
    const before = ({ power }) => {
      for (const [register, value] of left) power.registers[register] = value;
    };

    it("feeds its panel, stills its motor, and leaves its processor's supply alone", () => {
      const { power } = boot("m5stack-core2", { PowerPart, before });
      expect(power.outputs).toMatchObject({ processor: 3300, panel: 3300, amplifier: true, motor: false });
    });

    it("holds the reset for the 5 ms that the touch needs, and then gives the panel its 120 ms", () => {
      const { resets } = powerOn("m5stack-core2", { PowerPart, before }).power;
      expect(resets).toMatchObject([{ panel: 3300 }]);
      expect(resets[0].heldMs).toBeGreaterThanOrEqual(5);
      expect(nowMs() - resets[0].endMs).toBeGreaterThanOrEqual(120);
    });

    it("reads its battery", () => {
      expect(boot("m5stack-core2", { PowerPart, before }).board.battery.percent).toBe(80);
    });
  });

  it("has no battery level with no cell fitted", () => {
    const before = ({ power }) => power.charge(undefined, true);
    const { battery } = boot("m5stack-core2", { PowerPart, before }).board;
    expect([battery.percent, battery.isPluggedIn]).toEqual([undefined, true]);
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

  it("charges its small cell at 100 mA to 4.2 V, where the AXP192 would give 780 mA", () => {
    expect(boot("m5stack-core2").power.charger).toEqual({ isOn: true, millivolts: 4200, milliamps: 100 });
  });

  it.each([
    ["feeding", "absent", true],
    ["absent", "feeding", true],
    ["idle", "absent", false],
    ["absent", "idle", false],
  ])("with the AXP192's ACIN %s and its VBUS %s, counts as plugged in: %s", (acin, vbus, isPluggedIn) => {
    const before = ({ power }) => Object.assign(power, { acin, vbus });
    expect(boot("m5stack-core2", { before }).board.battery.isPluggedIn).toBe(isPluggedIn);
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
    const { display } = host.arcade.shell.platform;
    const cells = (colour) =>
      [0, 1, 2, 3, 4].filter((cell) => display.pixels[14 * 320 + 295 + 4 * cell] === colour).length;
    press("SHOOT");
    expect(cells(Colour.grass)).toBe(5);
    power.charge(50, true);
    run(6000);
    expect([cells(Colour.grass), cells(Colour.yellow)]).toEqual([0, 3]);
  });

  it("warns a player who is firing until they press something else, and takes a double press for one", () => {
    const { host, play, power, run, set, showing } = boot("m5stack");
    const tap = (name) => {
      set(name, true, 100);
      set(name, false, 100);
    };
    play("rifle-range", "classic");
    power.charge(0);
    for (let taps = 0; taps < 100; taps++) tap("SHOOT");
    expect(showing()).toMatch("Battery low");
    const { index } = host.arcade.screen;
    tap("RIGHT");
    tap("RIGHT");
    run(100);
    expect([showing(), host.arcade.screen.index]).toEqual(["pause", index]);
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

  it.each([
    [0xbe, true],
    [0xbc, false],
  ])("keeps the M5Stack's supply on while asleep, and then puts back the %i that it found", (control, staysOn) => {
    const { board, power } = powerOn("m5stack", { before: ({ power }) => power.registers.set([control], 0) });
    const states = [true, false].map((isAsleep) => {
      board.setAsleep(isAsleep);
      return power.staysOnWithNoLoad;
    });
    expect(states).toEqual([true, staysOn]);
  });

  it("gives its panel 120 ms to fall asleep, even if a press comes at once", () => {
    const { panel, run, set, showing } = boot("m5stack");
    run(4.9 * MINUTE_MS);
    for (let ms = 0; ms < MINUTE_MS && !panel.isAsleep; ms++) run(1);
    expect(panel.isAsleep).toBe(true);
    set("SHOOT", true, 100);
    expect([showing(), panel.isAsleep]).toEqual(["launcher", false]);
  });

  it("leaves its panel ready for a command as soon as it has woken", () => {
    const { board, panel } = powerOn("m5stack");
    for (const isAsleep of [true, false]) board.setAsleep(isAsleep);
    board.adjustPicture({ picture: 0, isInversionChosen: false });
    expect([panel.isAsleep, panel.access]).toEqual([false, panel.asBuilt.access]);
  });

  it("comes back to the calibration that it was showing", () => {
    const { run, showing, tap } = boot("cyd");
    run(5.1 * MINUTE_MS);
    tap(160, 120);
    expect(showing()).toMatch("Picture: 1 of 5");
  });

  it("stays awake if Settings says so, also after a restart", () => {
    boot("devkit").press("SHOOT", "GO", "RIGHT", "RIGHT", "RIGHT", "SHOOT");
    const { run, showing } = boot("devkit", { isNew: false });
    run(6 * MINUTE_MS);
    expect(showing()).toBe("launcher");
  });
});
