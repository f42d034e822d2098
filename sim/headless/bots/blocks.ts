import type { ButtonName } from "engine/input";
import { BlocksGame } from "games/blocks/game";
import { ENTRY_X } from "games/blocks/piece";
import { Handheld } from "sim/headless/handheld";
import { daring, Lookout, type Placement, type Taste, tidy } from "./blocks-planner";
import { type Bot, type Demo, type GameBots, letPlay } from "./bot";

/** A tap is down for half of this, so the bot makes five taps a second. */
const TAP_TICKS = 12;

/** Sees each piece 250 ms late, picks a place, and taps out the turns, the shifts and the drop, a button at a time. */
export class Docker implements Bot {
  private readonly lookout: Lookout;
  private taps: ButtonName[] = [];
  private held: ButtonName | undefined = undefined;
  private waitTicks = 0;

  /** Plays the game on a handheld, to some taste. */
  constructor(
    private readonly handheld: Handheld,
    taste: Taste = tidy,
  ) {
    this.lookout = new Lookout(handheld, taste);
  }

  /** Plans for a piece that it has just seen, and goes on tapping. */
  act(): void {
    const placement = this.lookout.watch();
    if (placement) this.plan(placement);
    if (--this.waitTicks > 0) return;
    const letGo = this.held;
    this.held = letGo === undefined ? this.taps.shift() : undefined;
    const button = letGo ?? this.held;
    if (button === undefined) return;
    this.handheld.set(button, button === this.held);
    this.waitTicks = TAP_TICKS >> 1;
  }

  /** Lists the taps that take a piece to its best place. */
  private plan({ turns, x }: Placement): void {
    const shifts = new Array<ButtonName>(Math.abs(x - ENTRY_X)).fill(x < ENTRY_X ? "LEFT" : "RIGHT");
    this.taps = [...new Array<ButtonName>(turns).fill("SHOOT"), ...shifts, "GO"];
  }
}

/** The stack is built at least this many rows high before four lines are cleared from its foot. */
const HIGH_STACK_ROWS = 17;

/** Builds a high stack, and stops on the frame that locks a four-line clear. */
export function buildHighStack(): { handheld: Handheld; bot: Bot } {
  const handheld = new Handheld({ game: "blocks", mode: "calm", seed: 5 });
  const bot = new Docker(handheld, daring(HIGH_STACK_ROWS));
  const { rules } = handheld.gameAs(BlocksGame);
  letPlay(handheld, bot, 6000, () => rules.fullLoads > 0);
  return { handheld, bot };
}

/** A demo that is timed only from a little before some moment. The lead-up is played when that is first needed. */
function demoAround(name: string, leadUp: () => { handheld: Handheld; bot: Bot }, before: number, after: number): Demo {
  return {
    name,
    play: () => {
      const { handheld, bot } = leadUp();
      return letPlay(handheld, bot, after);
    },
    get measureFrom(): number {
      return leadUp().handheld.tick - before;
    },
  };
}

/** Plays the fastest mode up to level 15, which is the highest that the bot reaches. */
function reachTopLevel(): { handheld: Handheld; bot: Bot } {
  const handheld = new Handheld({ game: "blocks", mode: "gale", seed: 19 });
  const bot = new Docker(handheld);
  const { rules } = handheld.gameAs(BlocksGame);
  letPlay(handheld, bot, 20_000, () => rules.level === 15);
  return { handheld, bot };
}

/** Holds the buttons down, as a hurried player does, and pauses over the high stack. */
function heldButtons(): { handheld: Handheld; bot: Bot } {
  const { handheld, bot } = buildHighStack();
  handheld.set("GO", false).run(30).pause().tap("GO");
  for (const side of ["LEFT", "RIGHT", "LEFT"] as const)
    handheld.set("SHOOT", true).hold(side, 30).set("SHOOT", false).run(2).tap("GO").run(8);
  return { handheld, bot };
}

const bots: GameBots = {
  bot: (handheld) => new Docker(handheld),
  demos: [
    // So short that its 99th percentile is its slowest frame.
    demoAround("four lines under a high stack", buildHighStack, 20, 70),
    demoAround("held buttons and a pause", heldButtons, 180, 0),
    demoAround("level 15, from the ship sailing to the end", reachTopLevel, 30, 3600),
  ],
};
export default bots;
