import type { Game, GameContext, GameDefinition, Outcome, Surface } from "rifle-range/engine";
import { Colour, frozen, SCENE_HEIGHT, SCREEN_WIDTH, TICKS_PER_SECOND, tune } from "rifle-range/engine";
import coin from "./art/coin.png";
import cover from "./art/cover.png";
import icon from "./art/icon.png";
import { frames as robot } from "./art/robot-strip2.png";

const GROUND_Y = 180;
const COIN_Y = 160;
const MARGIN = 16;
const WALK_PIXELS_PER_TICK = 2;
const JUMP_PIXELS_PER_TICK = 9;
const GRAVITY = 0.5;
const REACH_PIXELS = 16;
const ROUND_TICKS = 30 * TICKS_PER_SECOND;
const JUMP = tune(2, "C5 E5");
const COIN = tune(3, "B5 E6");
const SCORE_STYLE = frozen({ font: "title", colour: Colour.yellow, prefix: "Coins " } as const);
const TIME_STYLE = frozen({ font: "title", align: "right" } as const);

/** A robot has thirty seconds to collect coins. */
class CoinHunt implements Game {
  score = 0;
  outcome: Outcome | undefined = undefined;
  private x = SCREEN_WIDTH / 2;
  private height = 0;
  private rise = 0;
  private coinX = SCREEN_WIDTH / 2 + 60;
  private coinHeight = 0;
  private ticksLeft = ROUND_TICKS;

  /** Labels the four keys. */
  constructor(private readonly context: GameContext) {
    context.setKeys("Left", "Jump", "Right", "");
  }

  /** Plays one tick. There are 60 in a second. */
  step(): void {
    const { input, sound } = this.context;
    if (input.left.down) this.x = Math.max(MARGIN, this.x - WALK_PIXELS_PER_TICK);
    if (input.right.down) this.x = Math.min(SCREEN_WIDTH - MARGIN, this.x + WALK_PIXELS_PER_TICK);
    if (input.shoot.pressed && this.height === 0) {
      this.rise = JUMP_PIXELS_PER_TICK;
      sound.play(JUMP);
    }
    this.height = Math.max(0, this.height + this.rise);
    this.rise = this.height > 0 ? this.rise - GRAVITY : 0;
    if (Math.abs(this.x - this.coinX) < REACH_PIXELS && Math.abs(this.height - this.coinHeight) < REACH_PIXELS) {
      this.collectCoin();
    }
    if (--this.ticksLeft > 0) return;
    this.outcome = { headline: "Time!", won: this.score > 0, details: [], picture: cover, rankedScore: this.score };
  }

  /** Draws everything, from the back to the front. The engine finds what has changed. */
  draw(surface: Surface): void {
    const walker = robot[(this.x >> 3) % robot.length];
    surface.box(Colour.navy, 0, 0, SCREEN_WIDTH, GROUND_Y);
    surface.box(Colour.green, 0, GROUND_Y, SCREEN_WIDTH, SCENE_HEIGHT - GROUND_Y);
    surface.box(Colour.grass, 0, GROUND_Y, SCREEN_WIDTH, 4);
    surface.picture(coin, this.coinX - coin.width / 2, COIN_Y - this.coinHeight);
    surface.picture(walker, this.x - walker.width / 2, GROUND_Y - walker.height - this.height);
    surface.number(this.score, 8, 4, SCORE_STYLE);
    surface.number(Math.ceil(this.ticksLeft / TICKS_PER_SECOND), SCREEN_WIDTH - 8, 4, TIME_STYLE);
  }

  /** Scores the coin, and puts the next one somewhere else. */
  private collectCoin(): void {
    const { random, sound } = this.context;
    this.score++;
    sound.play(COIN);
    this.coinX = random.between(MARGIN, SCREEN_WIDTH - MARGIN);
    this.coinHeight = random.between(0, 90);
  }
}

/** What the arcade needs to know of the game. */
export default {
  id: "starter",
  title: "Starter",
  blurb: "One robot, thirty seconds, and all the coins that it can reach.",
  pace: "action",
  icon,
  cover,
  controls: ["Walk left", "Jump", "Walk right", "Nothing"],
  help: ["Walk and jump to each coin. Every one scores 1."],
  modes: [{ id: "hunt", name: "Coin hunt", ranking: { best: "highest" } }],
  start: (context) => new CoinHunt(context),
} satisfies GameDefinition;
