import { FIXED_ONE } from "engine/maths";
import { DASH_PIXELS, POINTER_PIXELS, WALK_PIXELS } from "games/catch/basket";
import { CatchGame } from "games/catch/game";
import type { Item } from "games/catch/item";
import { BUTTON_Y, CATCH_Y, EXIT_X, FIELD_HEIGHT, FIELD_WIDTH, START_X } from "games/catch/layout";
import { LEVELS } from "games/catch/levels";
import { LEVEL_POINTS, WINNING_POINTS } from "games/catch/rules";
import { Handheld } from "sim/headless/handheld";
import { REACTION_TICKS, Reaction } from "sim/headless/reaction";
import { type Bot, type Demo, type GameBots, letPlay } from "./bot";
import { Finger } from "./finger";

/** It stops once the item is this near the middle of the basket. */
const NEAR_ENOUGH_PIXELS = 5;

/** It dashes to an item further away than this, if it dashes at all. */
const DASH_BEYOND_PIXELS = 70;

/** More frames than any demo needs to reach its score. */
const LEAD_UP_LIMIT = 20_000;

/** How long the basket takes to cross the field after a pointer. */
const SWEEP_TICKS = Math.floor(FIELD_WIDTH / POINTER_PIXELS);

/** What the bot sees on one tick. */
interface Sight {
  readonly isWaiting: boolean;
  readonly basketX: number;
  /** The column of the lowest item that will still be above the rim when this has been seen. */
  readonly nextX: number | undefined;
}

/**
 * Runs under the lowest item, and always goes on after a win. It sees everything 250 ms late, and makes up for
 * that as a player does: from how the items were falling, and from what it has pressed since.
 */
export class Catcher implements Bot {
  private readonly reaction = new Reaction<Sight>();
  /** How far it has told the basket to go on each tick that it cannot see yet. */
  private readonly unseenMoves: number[] = new Array<number>(REACTION_TICKS).fill(0);

  /** Plays the game on a handheld. */
  constructor(
    private readonly handheld: Handheld,
    private readonly mayDash = true,
  ) {}

  /** Presses Start, or runs. */
  act(): void {
    const { handheld, unseenMoves } = this;
    const seen = this.reaction.delay(look(handheld));
    if (seen === undefined) return;
    const { nextX } = seen;
    const gap = nextX === undefined ? 0 : nextX - unseenMoves.reduce((x, move) => x + move, seen.basketX);
    const direction = Math.abs(gap) > NEAR_ENOUGH_PIXELS ? Math.sign(gap) : 0;
    const isDashing = this.mayDash && Math.abs(gap) > DASH_BEYOND_PIXELS;
    handheld.set("LEFT", direction < 0).set("RIGHT", direction > 0);
    handheld.set("SHOOT", isDashing).set("GO", seen.isWaiting && handheld.tick % 8 < 4);
    unseenMoves.shift();
    unseenMoves.push(direction * (isDashing ? DASH_PIXELS : WALK_PIXELS));
  }
}

/** The same player with one finger, which it keeps just under the basket so as not to hide it. */
export class FingerCatcher implements Bot {
  private readonly reaction = new Reaction<Sight>();
  private readonly finger: Finger;
  private goalX = FIELD_WIDTH >> 1;

  /** Plays the game on a handheld. */
  constructor(private readonly handheld: Handheld) {
    this.finger = new Finger(handheld);
  }

  /** Taps Start, or slides. */
  act(): void {
    const seen = this.reaction.delay(look(this.handheld));
    if (seen === undefined) return;
    const { isWaiting, nextX = this.goalX } = seen;
    if (Math.abs(nextX - this.goalX) > NEAR_ENOUGH_PIXELS) this.goalX = nextX;
    if (isWaiting) this.finger.landOnKey("GO");
    else this.finger.steer(this.goalX, FIELD_HEIGHT);
  }
}

/** Takes in the game as it is now. */
function look(handheld: Handheld): Sight {
  const { rules, isWaiting } = handheld.gameAs(CatchGame);
  const next = rules.items
    .filter((item) => item.isFalling && !item.isPastRim)
    .map((item) => ({ x: item.x, ticks: ticksToRim(item, rules.slowTicksLeft) }))
    .sort((a, b) => a.ticks - b.ticks)
    .find(({ ticks }) => ticks > REACTION_TICKS);
  return { isWaiting, basketX: rules.basket.x, nextX: next?.x };
}

/** How long an item will take to reach the top of the basket, with the sky at half speed for some ticks. */
function ticksToRim({ y, speed, gravity }: Item, slowTicks: number): number {
  const drop = CATCH_Y * FIXED_ONE - y;
  const ticks = Math.ceil((Math.sqrt(speed * speed + 2 * gravity * drop) - speed) / gravity);
  return ticks + Math.min(ticks, slowTicks >> 1);
}

/** A demo that plays up to a score, and is timed from there: for some frames, then a pause, and then Exit. */
function demoFrom(name: string, seed: number, score: number, frames: number): Demo {
  const leadUp = (): [Handheld, Bot] => {
    const handheld = new Handheld({ game: "catch", seed, blind: true });
    const bot = new Catcher(handheld);
    return [letPlay(handheld, bot, LEAD_UP_LIMIT, () => handheld.gameAs(CatchGame).score >= score), bot];
  };
  return {
    name,
    play: () =>
      letPlay(...leadUp(), frames)
        .pause()
        .tap("GO")
        .click(EXIT_X, BUTTON_Y),
    get measureFrom() {
      return leadUp()[0].tick;
    },
  };
}

/** Clicks Start, and sends the basket from side to side by pointer, at its top speed, until the game is lost. */
function losingByPointer(): Handheld {
  const handheld = new Handheld({ game: "catch", seed: 4 }).run(1).click(START_X, BUTTON_Y);
  const act = (): void => {
    // The pointer jumps rather than glides, because on XS each event of a replay is a message that leaves garbage.
    const sweeps = handheld.tick / SWEEP_TICKS;
    if (Number.isInteger(sweeps)) handheld.point("move", (sweeps % 2) * FIELD_WIDTH, CATCH_Y);
  };
  return letPlay(handheld, { act }, LEAD_UP_LIMIT);
}

const bots: GameBots = {
  bot: (handheld) => new Catcher(handheld),
  demos: [
    { name: "losing by pointer", play: losingByPointer },
    demoFrom("level 8, the win and going on", 1, WINNING_POINTS - 1200, 800),
    demoFrom("the hardest level", 2, LEVELS.length * LEVEL_POINTS - 2200, 900),
  ],
};
export default bots;
