import type { GameDefinition } from "engine/game";
import { Random } from "engine/random";
import { type GameBots, letPlay } from "sim/headless/bots/bot";
import { Handheld } from "sim/headless/handheld";
import { leaveForLauncher, openFrontPage, startFromFrontPage } from "sim/headless/tour";
import type { MemoryStore } from "sim/soft/memory-store";
import { Monkey } from "./monkey";
import { cutPowerAndCheck } from "./save-check";

/** A handheld that notes its screens. */
class WatchedHandheld extends Handheld {
  readonly screensSeen = new Set<string>();

  /** Runs one frame, and keeps watch. */
  override frame(): void {
    super.frame();
    this.screensSeen.add(this.screen);
  }
}

/** Random play of the whole arcade from power-on, which keeps going back to one game. Any fault throws. */
export class Soak {
  readonly handheld: WatchedHandheld;
  private readonly random: Random;
  private readonly monkey: Monkey;

  /** Switches on, with the saves of earlier play. */
  constructor(
    private readonly game: GameDefinition,
    private readonly bots: GameBots,
    seed: number,
    store: MemoryStore,
  ) {
    this.handheld = new WatchedHandheld({ seed, store });
    this.random = new Random(seed);
    this.monkey = new Monkey(this.handheld, this.random);
  }

  /** Plays until at least this many ticks have passed. */
  run(ticks: number): void {
    const { handheld, random } = this;
    while (handheld.tick < ticks) {
      const roll = random.below(100);
      const isInGame = handheld.screen === "play" && handheld.arcade.session?.definition === this.game;
      if (roll < 3) cutPowerAndCheck(handheld);
      else if (roll < 6 || (!isInGame && roll < 45)) this.goToGame();
      else if (isInGame && roll < 22) this.letBotPlay(ticks);
      else this.monkey.misbehave();
    }
  }

  /** Lets a good player get further than random presses would: mostly a little, and sometimes to the end. */
  private letBotPlay(lastTick: number): void {
    const handheld = this.handheld.letGo().run(8);
    if (handheld.screen !== "play") return;
    const frames = this.random.pick([200, 600, 600, 2000, 12_000]);
    letPlay(handheld, this.bots.bot(handheld), Math.min(frames, lastTick - handheld.tick));
  }

  /** Finds the way out of whatever screen this is, on buttons alone, and into the game. */
  private goToGame(): void {
    const { game, random } = this;
    const handheld = openFrontPage(leaveForLauncher(this.handheld.letGo()), game.id);
    if (handheld.arcade.shell.savedGames.load(game) === undefined || random.below(4) === 0) {
      startFromFrontPage(handheld, game, random.below(game.modes.length));
      return;
    }
    handheld.tap("SHOOT");
    // The worst moment for the power to go is while a save is being opened.
    if (random.below(4) === 0) cutPowerAndCheck(handheld);
  }
}
