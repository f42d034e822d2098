import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { SCREEN_HEIGHT, SCREEN_WIDTH } from "engine/display";
import type { Game, GameDefinition } from "engine/game";
import type { ButtonName, StartOptions, TestGame } from "rifle-range/testing";
import { Handheld } from "sim/headless/handheld";
import { namingTheTick } from "sim/headless/play-replay";
import { writeScreens } from "sim/headless/screenshot";
import { hashScreen } from "sim/soft/rgb565";
import { ENTRY_FILE } from "./bundle";
import { continueFrom } from "./check-saves";
import { Lineup } from "./lineup";

/** What "rifle-range/testing" hands a game's own tests. */
class GameUnderTest<State> implements TestGame<State> {
  private readonly handheld: Handheld;
  private readonly definition: GameDefinition;
  private game: Game | undefined;

  /** Starts the one game of a lineup. */
  constructor(
    private readonly lineup: Lineup,
    { seed, mode, saved }: StartOptions,
  ) {
    const [definition] = lineup.gamesPrintingTo(console);
    const options = { game: definition.id, mode, seed, games: [definition] };
    this.definition = definition;
    this.handheld = lineup.explaining(() =>
      saved
        ? continueFrom(lineup, definition, { mode: mode ?? definition.modes[0].id, bytes: saved }, seed)
        : namingTheTick(() => new Handheld(options, lineup.assets)),
    );
    this.game = this.handheld.arcade.session?.game;
  }

  get state(): State {
    return this.game as State;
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
    for (let left = ticks; left > 0; left--) {
      this.explaining(() => this.handheld.frame());
      this.game = this.handheld.arcade.session?.game ?? this.game;
    }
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

  touch(x: number, y: number): void {
    for (const action of ["down", "up"] as const) {
      this.handheld.point(action, x, y);
      this.step();
    }
  }

  save(): Uint8Array {
    const { session, shell } = this.handheld.arcade;
    this.explaining(() => session?.standStill());
    const saved = shell.savedGames.load(this.definition);
    if (saved) return saved.bytes.slice();
    throw new Error(
      "Nothing is saved. That takes saveBytes, a save(), a revision that has changed, and a game that is not over.",
    );
  }

  pixel(x: number, y: number): number {
    if (!(x >= 0 && x < SCREEN_WIDTH && y >= 0 && y < SCREEN_HEIGHT))
      throw new RangeError(`${x},${y} is off the screen`);
    return this.handheld.display.pixels[(y | 0) * SCREEN_WIDTH + (x | 0)];
  }

  savePng(path: string): void {
    writeScreens(path, [this.handheld.display.pixels]);
  }

  /** Does something that enters the game's code. An error there names the game's own file and line. */
  private explaining(play: () => void): void {
    this.lineup.explaining(() => namingTheTick(play, this.handheld));
  }
}

/** The nearest folder at or above one that holds a game. With none, it is the first, for the message. */
function gameFolderOf(start: string, folder = start): string {
  if (existsSync(join(folder, ENTRY_FILE))) return folder;
  return dirname(folder) === folder ? start : gameFolderOf(start, dirname(folder));
}

/** Builds and starts the game that a test belongs to. */
export async function startGame<State = Game>(
  test: ImportMeta | string,
  options: StartOptions = {},
): Promise<TestGame<State>> {
  const folder = typeof test === "string" ? test : gameFolderOf(dirname(fileURLToPath(test.url)));
  return new GameUnderTest(await Lineup.open({ games: "none", add: [folder] }), options);
}
