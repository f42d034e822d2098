import { Docker } from "sim/headless/bots/blocks";
import { FingerDocker } from "sim/headless/bots/blocks-finger";
import { letPlay } from "sim/headless/bots/bot";
import * as bricks from "sim/headless/bots/bricks";
import * as catchBots from "sim/headless/bots/catch";
import { Gunner, Tapper } from "sim/headless/bots/city-defence-players";
import { Defender, FingerDefender } from "sim/headless/bots/invaders";
import { Handheld } from "sim/headless/handheld";
import { percentile } from "tools/bench/budgets";
import { describe, expect, it } from "vitest";

const SEEDS = 100;

/** Ten minutes. Only Catch lasts longer. */
const FRAME_LIMIT = 36_000;

/** Plays a game on each seed. Gives the median score, and the names of the controls that were used. */
function sweep(game, mode, botFor) {
  const controls = new Set();
  const scores = Array.from({ length: SEEDS }, (_, index) => {
    const handheld = new Handheld({ game, mode, seed: index + 1, blind: true });
    const played = handheld.arcade.session.game;
    letPlay(handheld, botFor(handheld, index + 1), FRAME_LIMIT);
    for (const [, control] of handheld.recording().events) controls.add(control);
    return played.score;
  });
  return { median: percentile(scores, 0.5), controls: [...controls] };
}

const seeded = (Player) => (handheld, seed) => new Player(handheld, seed);
const unseeded = (Player) => (handheld) => new Player(handheld);

describe(`over ${SEEDS} seeds, one finger reaches 80% of the buttons' median score`, () => {
  it.each([
    ["catch", "classic", unseeded(catchBots.Catcher), unseeded(catchBots.FingerCatcher)],
    ["city-defence", "classic", seeded(Gunner), seeded(Tapper)],
    ["bricks", "ten-walls", seeded(bricks.Catcher), seeded(bricks.FingerCatcher)],
    ["bricks", "classic", seeded(bricks.Catcher), seeded(bricks.FingerCatcher)],
    ["blocks", "calm", unseeded(Docker), unseeded(FingerDocker)],
    ["blocks", "gale", unseeded(Docker), unseeded(FingerDocker)],
    ["invaders", "classic", unseeded(Defender), unseeded(FingerDefender)],
  ])("in %s, %s", (game, mode, withButtons, withFinger) => {
    const [buttons, finger] = [sweep(game, mode, withButtons), sweep(game, mode, withFinger)];
    console.log(`${game}, ${mode}: ${buttons.median} with buttons, ${finger.median} with one finger`);
    expect(finger.controls).toEqual(["POINTER"]);
    expect(finger.median).toBeGreaterThanOrEqual(0.8 * buttons.median);
  });
});
