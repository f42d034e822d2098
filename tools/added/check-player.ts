import { SCENE_HEIGHT, SCREEN_WIDTH } from "engine/display";
import { ALL_BUTTON_NAMES } from "engine/input";
import { Random } from "engine/random";
import type { Bot } from "sim/headless/bots/bot";
import type { Handheld } from "sim/headless/handheld";

/** How often, on average, a player does something. Slow play finds what only a long hold does. */
export type Tempo = readonly [ticksPerButton: number, ticksPerTouch: number];

/** Plays at random with all six buttons and a finger, and finds the way back from a question or the pause menu. */
export class RandomPlayer implements Bot {
  private readonly random: Random;
  private isTouching = false;

  /** Plays a handheld, from a seed. */
  constructor(
    private readonly handheld: Handheld,
    seed: number,
    private readonly tempo: Tempo,
  ) {
    this.random = new Random(seed);
  }

  act(): void {
    const { handheld, random } = this;
    if (handheld.screen === "confirm") handheld.agree();
    else if (handheld.screen === "pause") handheld.calmDown().tap("GO");
    else if (handheld.arcade.input.calmTicksLeft > 0) handheld.calmDown();
    // Holding GO would pause the game.
    handheld.set("GO", false);
    if (random.below(this.tempo[0]) === 0) handheld.set(random.pick(ALL_BUTTON_NAMES), random.below(2) === 0);
    if (random.below(this.tempo[1]) === 0) this.touch();
  }

  /** Puts the finger down, drags it or lifts it. Now and then it is a mouse, which hovers and has a right button. */
  private touch(): void {
    const { random } = this;
    const action = random.pick(
      this.isTouching ? (["move", "up"] as const) : (["down", "down", "move", "right"] as const),
    );
    this.handheld.point(action, random.below(SCREEN_WIDTH), random.below(SCENE_HEIGHT));
    if (action === "down" || action === "up") this.isTouching = action === "down";
  }
}
