import { landingRow } from "arcade/key-reach";
import { SLIDE_PIXELS } from "games/rifle-range/rifle";
import { boothOf } from "sim/headless/bots/rifle-range-gallery";
import { Handheld } from "sim/headless/handheld";
import { describe, expect, it } from "vitest";
import { beginTurn } from "./gallery-steps";

/** A handheld that is ready to shoot in a mode, and the rules that hold its rifle, its bullet and its count of shots. */
function startShooting(mode) {
  const handheld = new Handheld({ game: "rifle-range", mode, seed: 7, blind: true, setUp: [0] }).run(40);
  if (mode !== "classic" && mode !== "match") beginTurn(handheld).calmDown();
  if (mode === "match") handheld.tap("GO");
  return { handheld, rules: boothOf(handheld)?.turn ?? handheld.arcade.session.game.rules };
}

describe.each(["classic", "match", "gallery", "two-players", "practice"])("one finger in %s", (mode) => {
  it("slides the rifle at its usual speed, and fires on the tick that it lifts", () => {
    const { handheld, rules } = startShooting(mode);
    handheld.point("down", 40, 100).run(10);
    expect(rules.rifle.x).toBe(160 - 10 * SLIDE_PIXELS);
    handheld.point("move", 50, 230).run(60);
    expect([rules.rifle.x, rules.shots, handheld.arcade.input.lit]).toEqual([50, 0, 0]);
    handheld.point("up", 50, 230).run(1);
    expect([rules.bullet.x, rules.shots]).toEqual([50, 1]);
  });

  it.each([
    [280, 280, 40],
    [319, 313, 51],
  ])("slides to a quick tap at %i, and then fires once", (tapX, shotX, ticks) => {
    const { handheld, rules } = startShooting(mode);
    handheld.click(tapX, 100).run(ticks - 3);
    expect(rules.shots).toBe(0);
    expect([handheld.run(1) && rules.shots, rules.bullet.x]).toEqual([1, shotX]);
    expect(handheld.run(100) && rules.shots).toBe(1);
  });

  it("steers from the rifle's stock, and leaves GO within easy reach", () => {
    const { screen } = startShooting(mode).handheld.arcade;
    for (const x of [6, 160, 313]) expect(landingRow(screen, x, 211)).toBe(211);
    expect([landingRow(screen, 160, 221), landingRow(screen, 280, 212)]).toEqual([221, 222]);
  });
});

describe("a finger's shot", () => {
  it("waits for the last bullet to land", () => {
    const { handheld, rules } = startShooting("classic");
    handheld.tap("SHOOT");
    const { x } = rules.rifle;
    handheld.click(x, 100).run(30);
    expect([rules.shots, rules.bullet.x]).toEqual([2, x]);
  });

  it("goes to the later of two taps", () => {
    const { handheld, rules } = startShooting("classic");
    handheld.click(300, 100).run(10).click(100, 100).run(100);
    expect([rules.shots, rules.bullet.x]).toEqual([1, 100]);
  });

  it("is called off by LEFT or RIGHT, which never add to the finger's speed", () => {
    const { handheld, rules } = startShooting("classic");
    handheld.click(300, 100).tap("RIGHT").run(100);
    expect([rules.shots, rules.rifle.x]).toEqual([0, 160 + 3 * SLIDE_PIXELS]);
  });

  it("is not fired as well by a player who steers with a finger and fires with SHOOT", () => {
    const { handheld, rules } = startShooting("classic");
    handheld.point("down", 100, 100).run(30).tap("SHOOT").run(30).point("up", 100, 100).run(100);
    expect(rules.shots).toBe(1);
  });

  it("is not fired by a touch that a pause cut short", () => {
    const { handheld, rules } = startShooting("classic");
    handheld.point("down", 100, 100).pause().run(30).tap("GO").point("up", 100, 100).run(100);
    expect([handheld.screen, rules.shots]).toEqual(["play", 0]);
  });
});
