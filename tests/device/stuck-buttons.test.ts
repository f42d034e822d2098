import { ButtonWatch, LEAVE_TICKS, STUCK_TICKS } from "device/screens/button-watch";
import { describe, expect, it } from "vitest";
import { boot, powerOn } from "./rig";

const stuck = (...names) => ({ before: ({ set }) => names.map((name) => set(name, true)) });

/** Holds some switches together, and lets go. */
function hold({ set, run }, names, ms) {
  for (const name of names) set(name, true, 10);
  run(ms);
  for (const name of names) set(name, false, 10);
  run(700);
}

describe("a button that is down at power-on", () => {
  it("reports nothing, while two others stand in for it", () => {
    const rig = powerOn("devkit", stuck("SHOOT"));
    const { board, run, reports } = rig;
    run(200);
    expect([board.ignoredButtons, board.describeStandIn(), reports]).toEqual([2, "Use LEFT + GO.", []]);
    hold(rig, ["LEFT", "GO"], 100);
    expect(reports).toEqual(["SHOOT down", "SHOOT up"]);
  });

  it.each(["devkit", "m5stack"])("works as usual on %s once it has been released", (id) => {
    const rig = powerOn(id, stuck("SHOOT"));
    rig.set("SHOOT", false, 50);
    for (const name of ["SHOOT", "GO"]) hold(rig, [name], 100);
    expect([rig.board.ignoredButtons, rig.board.describeStandIn()]).toEqual([0, undefined]);
    expect(rig.reports).toEqual(["SHOOT down", "SHOOT up", "GO down", "GO up"]);
  });

  it("is never stood in for by two buttons of one ladder", () => {
    expect(powerOn("odroid-go", stuck("GO")).board.describeStandIn()).toBe("Use LEFT + SHOOT.");
    expect(powerOn("odroid-go", stuck("GO", "SHOOT")).board.describeStandIn()).toBeUndefined();
  });

  it("is named stuck by the board check, which any other button leaves", () => {
    const watch = new ButtonWatch();
    watch.step(STUCK_TICKS - 1, 2);
    expect(watch.stateOf(1)).toBe("down");
    watch.step(1, 2);
    expect([watch.stateOf(0), watch.stateOf(1), watch.wantsToLeave]).toEqual(["up", "stuck", false]);
    watch.set(3, true);
    watch.step(LEAVE_TICKS, 2);
    expect(watch.wantsToLeave).toBe(true);
  });
});

describe.each([
  ["m5stack", ["LEFT"], ["SHOOT", "RIGHT"]],
  ["m5stack", ["SHOOT"], ["LEFT", "RIGHT"]],
  ["m5stack", ["RIGHT"], ["LEFT", "SHOOT"]],
  ["devkit", ["LEFT", "RIGHT"], ["SHOOT", "GO"]],
])("%s with %s stuck", (id, broken, both) => {
  it("makes all four buttons from the other two", () => {
    const rig = powerOn(id, stuck(...broken));
    hold(rig, [both[0]], 100);
    hold(rig, both, 150);
    hold(rig, [both[1]], 100);
    hold(rig, both, 500);
    expect(rig.reports).toEqual(["LEFT", "SHOOT", "RIGHT", "GO"].flatMap((name) => [`${name} down`, `${name} up`]));
  });

  it("says so, and can leave the board check, start a game and pause it", () => {
    const rig = boot(id, stuck(...broken));
    rig.run(3500);
    expect(rig.showing()).toMatch(`${broken[0]} is stuck. The others are LEFT and RIGHT.\nBoth: a tap is SHOOT`);
    hold(rig, [both[0]], 2500);
    for (let taps = 0; taps < 6 && !rig.host.arcade.session; taps++) hold(rig, both, 150);
    hold(rig, both, 500);
    expect(rig.host.arcade.screen).toBe(rig.host.arcade.session);
    hold(rig, both, 1100);
    expect(rig.showing()).toBe("pause");
  });
});

describe("a button that sticks later", () => {
  it("is named, and is stood in for until it comes up", () => {
    const rig = boot("m5stack");
    rig.press("SHOOT");
    rig.set("RIGHT", true, 13_000);
    expect(rig.showing()).toBe("launcher");
    rig.run(4000);
    expect(rig.showing()).toMatch(/RIGHT is stuck.*The others are LEFT and RIGHT/);
    rig.press("LEFT");
    hold(rig, ["LEFT", "SHOOT"], 500);
    expect(rig.showing()).toBe("settings");
    rig.set("RIGHT", false, 100);
    rig.press("GO");
    expect([rig.showing(), rig.board.ignoredButtons]).toEqual(["launcher", 0]);
  });

  it("is not confused with a trigger that is held through an action game", () => {
    const { board, host, play, set } = boot("devkit");
    play("rifle-range");
    set("SHOOT", true, 20_000);
    expect([host.arcade.screen === host.arcade.session, board.ignoredButtons]).toEqual([true, 0]);
  });
});

describe("the optional buttons of the ODROID-GO", () => {
  it("move down a menu, and pause", () => {
    const { host, press, play, showing } = boot("odroid-go");
    press("SHOOT", "DOWN", "DOWN", "UP", "MENU");
    expect([showing(), host.arcade.screen.index]).toEqual(["launcher", 1]);
    play("bricks");
    press("MENU");
    expect(showing()).toBe("pause");
  });
});

describe("the CYD's floating pin", () => {
  /** The mains, as a bare pin picks it up. */
  function hum({ set }, seconds) {
    for (let edge = 0; edge < seconds * 100; edge++) set("SHOOT", edge % 2 === 0, 10);
  }

  it("gives no press on a board with no buttons, whatever it does", () => {
    const rig = powerOn("cyd", { hasFittedButtons: false, ...stuck("SHOOT") });
    hold(rig, ["GO"], 100);
    hum(rig, 1);
    hold(rig, ["SHOOT"], 100);
    expect([rig.reports, rig.board.ignoredButtons]).toEqual([["GO down", "GO up"], 0]);
  });

  it("is a button from the first press of LEFT, and after a restart too", () => {
    const first = boot("cyd");
    first.press("LEFT", "SHOOT");
    expect(first.showing()).toBe("launcher");
    const second = boot("cyd", { isNew: false });
    second.press("SHOOT");
    expect(second.showing()).toBe("launcher");
  });

  it.each([
    ["hums", (rig) => hum(rig, 2)],
    ["sinks", ({ set }) => set("SHOOT", true, 17_000)],
  ])("is left alone again when the buttons are unplugged and it %s", (_, float) => {
    const rig = boot("cyd");
    rig.press("LEFT");
    rig.host.arcade.shell.platform.openBoardCheck();
    float(rig);
    expect([rig.host.settings.hasFittedButtons, rig.host.arcade.input.shoot.lit]).toEqual([false, false]);
  });
});
