import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "engine/display";
import type { ButtonName, StartOptions, TestGame } from "rifle-range/testing";
import { Handheld } from "sim/headless/handheld";
import { namingTheTick } from "sim/headless/play-replay";
import { writeScreens } from "sim/headless/screenshot";
import { hashScreen } from "sim/soft/rgb565";
import { ENTRY_FILE } from "./bundle";
import { Lineup } from "./lineup";

/** What "rifle-range/testing" hands a game's own tests. */
class GameUnderTest implements TestGame {
  private readonly handheld: Handheld;

  /** Starts the one game of a lineup. */
  constructor(
    private readonly lineup: Lineup,
    { seed, mode }: StartOptions,
  ) {
    const { games, assets } = lineup;
    this.handheld = new Handheld({ game: games[0].id, mode, seed, games }, assets);
  }

  get score(): number {
    return this.handheld.arcade.status().score;
  }

  get isOver(): boolean {
    return this.handheld.arcade.status().over;
  }

  get screen(): string {
    return this.handheld.screen;
  }

  get screenHash(): string {
    return hashScreen(this.handheld.display.pixels);
  }

  step(ticks = 1): void {
    this.lineup.explaining(() => namingTheTick(() => this.handheld.run(ticks), this.handheld));
  }

  press(button: ButtonName): void {
    this.handheld.set(button, true);
  }

  release(button: ButtonName): void {
    this.handheld.set(button, false);
  }

  tap(button: ButtonName): void {
    this.press(button);
    this.step();
    this.release(button);
    this.step();
  }

  pixel(x: number, y: number): number {
    if (!(x >= 0 && x < SCREEN_WIDTH && y >= 0 && y < SCREEN_HEIGHT))
      throw new RangeError(`${x},${y} is off the screen`);
    return this.handheld.display.pixels[(y | 0) * SCREEN_WIDTH + (x | 0)];
  }

  savePng(path: string): void {
    writeScreens(path, [this.handheld.display.pixels]);
  }
}

/** The nearest folder at or above one that holds a game. With none, it is the first, for the message. */
function gameFolderOf(start: string, folder = start): string {
  if (existsSync(join(folder, ENTRY_FILE))) return folder;
  return dirname(folder) === folder ? start : gameFolderOf(start, dirname(folder));
}

/** Builds and starts the game that a test belongs to. */
export async function startGame(test: ImportMeta | string, options: StartOptions = {}): Promise<TestGame> {
  const folder = typeof test === "string" ? test : gameFolderOf(dirname(fileURLToPath(test.url)));
  return new GameUnderTest(await Lineup.open({ games: "none", add: [folder] }), options);
}
