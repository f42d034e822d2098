import { SCREEN_HEIGHT, SCREEN_WIDTH } from "engine/display";
import { ALL_BUTTON_NAMES, BUTTON_NAMES, CALM_TICKS, DOZE_TICKS, type PointerAction } from "engine/input";
import type { Random } from "engine/random";
import type { Handheld } from "sim/headless/handheld";

const POINTER_ACTIONS: readonly PointerAction[] = ["down", "up", "down", "up", "move", "move", "right"];

/** How far off each edge a touch may land. */
const OVERSHOOT_PIXELS = 30;

/** Mistreats a handheld, in short seeded bursts. */
export class Monkey {
  /** Takes a handheld. */
  constructor(
    private readonly handheld: Handheld,
    private readonly random: Random,
  ) {}

  /** Does one thing for a while. */
  misbehave(): void {
    const roll = this.random.below(200);
    // Some screens wait until the pressing stops.
    if (this.random.below(3) === 0) this.handheld.letGo().run(CALM_TICKS + 2);
    if (roll < 70) this.repeat(() => this.mash());
    else if (roll < 110) this.repeat(() => this.touch());
    else if (roll < 140) this.repeat(() => this.doEverything());
    else if (roll < 175) this.handheld.hold(this.random.pick(ALL_BUTTON_NAMES), this.random.between(20, 240));
    else if (roll < 190) this.pressAllFour();
    else if (roll < 193) this.handheld.apply([this.handheld.tick, "PAUSE"]);
    else if (roll < 198) this.handheld.apply([this.handheld.tick, "SUSPEND"]);
    else this.handheld.letGo().run(this.random.between(300, DOZE_TICKS + 1500));
  }

  /** Acts before each of some frames. */
  private repeat(act: () => void): void {
    for (let left = this.random.between(10, 300); left > 0; left--) {
      act();
      this.handheld.frame();
    }
  }

  /** Now and then changes buttons, sometimes several times inside one frame. */
  private mash(): void {
    const { handheld, random } = this;
    while (random.below(3) === 0) handheld.set(random.pick(ALL_BUTTON_NAMES), random.below(5) < 2);
  }

  /** Now and then touches, drags or clicks, on the screen or off its edge. */
  private touch(): void {
    const { handheld, random } = this;
    const along = (length: number): number => random.between(-OVERSHOOT_PIXELS, length + OVERSHOOT_PIXELS);
    while (random.below(4) === 0)
      handheld.point(random.pick(POINTER_ACTIONS), along(SCREEN_WIDTH), along(SCREEN_HEIGHT));
  }

  /** Mashes, touches and types at once, through stalled frames. */
  private doEverything(): void {
    const { handheld, random } = this;
    this.mash();
    this.touch();
    if (random.below(20) === 0)
      handheld.apply([handheld.tick, "KEY", random.pick([1, 2, 3, 4, 5, 6, 7, 8, 9, "A", "Z"])]);
    if (random.below(4) === 0) handheld.apply([handheld.tick, "STALL", random.pick([10, 30, 70, 400, 5000])]);
  }

  /** Presses all four buttons on one tick, and lets them go on another. */
  private pressAllFour(): void {
    for (const name of BUTTON_NAMES) this.handheld.set(name, true);
    this.handheld.run(this.random.between(1, 60)).letGo().run(1);
  }
}
