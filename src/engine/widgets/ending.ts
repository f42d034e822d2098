import type { GameContext, Outcome } from "engine/game";

/**
 * A game's last moments, between the tick that decides it and its result screen. Making one stores the result, stops
 * the music and blanks the keys. The game goes on drawing, and sets its `outcome` to whatever `step` returns.
 */
export class Ending {
  /** The ticks since the game was decided, for the view to animate by. */
  age = 0;

  /**
   * Decides the game, and shows its ending for `ticks`. From `skipTicks` on, SHOOT or the pointer goes straight to
   * the result, unless the player has been tapping it all along.
   */
  constructor(
    private readonly context: GameContext,
    private readonly describe: () => Outcome,
    private readonly ticks: number,
    private readonly skipTicks: number = ticks,
  ) {
    context.decide(describe());
    context.sound.setMusic(undefined);
    context.setKeys("", "", "", "");
    context.input.mute();
  }

  /** Moves on one tick, and returns the outcome once the ending is over. */
  step(): Outcome | undefined {
    const { context } = this;
    const { input } = context;
    if (++this.age >= this.ticks) return this.describe();
    if (this.age === this.skipTicks) {
      context.setKeys("", "Result", "", "");
      input.waitForCalm(0);
    }
    return this.age > this.skipTicks && (input.shoot.pressed || input.pointer.pressed) ? this.describe() : undefined;
  }
}
