import { SCENE_HEIGHT, SCREEN_HEIGHT, SCREEN_WIDTH } from "engine/display";
import type { GameDefinition } from "engine/game";
import { DOZE_TICKS, type Input } from "engine/input";
import type { Mixer } from "engine/mixer";
import type { SaveProblem } from "engine/saves";
import { METER_HEIGHT } from "./frame-meter";
import type { KeyLabels } from "./key-bar";
import type { GameStart, Platform } from "./platform";
import { guardScreen, stepGuarded } from "./press-rules";
import { Router } from "./router";
import type { Screen } from "./screen";
import type { Session } from "./session";
import { Shell } from "./shell";

/** With fewer ticks due than this, a frame was only a little late. */
const LONG_FRAME_TICKS = 3;

const DOZE_BRIGHTNESS_PERCENT = 5;
const DOZE_KEYS: KeyLabels = Object.freeze(["Wake", "Wake", "Wake", "Wake"] as const);

const SAVE_PROBLEMS: Readonly<Record<SaveProblem, string>> = Object.freeze({
  storage: "Storage is full or unavailable. You can play on, but new scores and games will be lost at power-off.",
  newer: "A newer version wrote this save, so it is left as it is. You can play on, but this cannot be saved.",
});

/** What a replay reports of the arcade. */
export interface Status {
  readonly screen: string;
  readonly score: number;
  readonly over: boolean;
  readonly best: Readonly<Record<string, number | undefined>>;
  readonly records: Readonly<Record<string, number | undefined>>;
}

/** The whole console. A host feeds `input`, and calls `runFrame` whenever its clock says that ticks are due. */
export class Arcade {
  readonly input: Input;
  /** What is showing. */
  screen: Screen | undefined = undefined;
  /** The screen, when it is a game. */
  private playing: Session | undefined = undefined;
  private readonly router: Router;
  private readonly sound: Mixer;
  readonly shell: Shell;
  /** The labels to put back on waking. Undefined while awake. */
  private keysBeforeDoze: KeyLabels | undefined = undefined;
  private readonly problemsTold: SaveProblem[] = [];

  /** Boots to the intro, or straight into a game. */
  constructor(platform: Platform, games: readonly GameDefinition[], start?: GameStart) {
    this.shell = new Shell(platform, games);
    this.input = this.shell.input;
    this.sound = this.shell.sound;
    this.router = new Router(this.shell);
    if (start === undefined) this.router.intro();
    else this.startDirectly(start);
    this.changeScreen();
  }

  /** The game being played or paused, for tests and bots. */
  get session(): Session | undefined {
    return this.router.session;
  }

  /** Runs some ticks, and then draws once. */
  runFrame(ticks: number): void {
    this.advance(ticks);
    this.draw();
  }

  /** Runs some ticks. After a long frame a turn-based game gets one, or work that it spreads over ticks would pile up. */
  advance(ticks: number): void {
    for (let left = ticks - 1; left >= 0; left--) {
      this.step();
      if (left < LONG_FRAME_TICKS - 1 || this.playing?.definition.pace !== "turns") continue;
      this.input.skip(left);
      if (!this.router.next) this.playing.skip(left);
      return;
    }
  }

  /** Plays one tick. */
  private step(): void {
    const { input, router } = this;
    const saves = this.shell.saves;
    input.step();
    if (input.idleTicks >= DOZE_TICKS || this.keysBeforeDoze) this.followIdleness();
    if (!router.next) {
      if (this.playing && input.isActive) stepGuarded(input, this.playing);
      else this.screen?.step();
    }
    if (router.next || saves.problem) {
      // Saving and a change of screen are each a frame's work, so after the one, the other waits a tick.
      if (saves.wasUsed) saves.wasUsed = false;
      else this.changeScreen();
    }
    this.sound.step();
  }

  /** Draws the whole screen: the background, the screen's own marks, its stage, and then the key labels. */
  draw(): void {
    const { shell, playing } = this;
    const { meter } = shell;
    const { display } = shell.platform;
    const { surface } = display;
    const stage = playing ? shell.gameStage : shell.stage;
    const border = meter.isOn ? SCENE_HEIGHT - METER_HEIGHT : SCENE_HEIGHT;
    display.begin();
    display.setRows(0, border);
    surface.box(stage.background, 0, 0, SCREEN_WIDTH, border);
    this.screen?.draw(surface);
    // Neither the screen's camera nor its clip applies to the stage.
    display.setRows(0, border);
    stage.draw(surface);
    display.setRows(border, SCREEN_HEIGHT);
    if (meter.isOn) meter.draw(surface);
    shell.keys.draw(surface, this.input, playing !== undefined);
    display.show();
  }

  /** Pauses a game, for a host that has a key for that. */
  pause(): void {
    if (!this.router.next) this.playing?.pause();
    this.changeScreen();
  }

  /** Pauses a game, stores it and falls silent, for a host that has lost the player's attention or its own power. */
  suspend(): void {
    this.pause();
    this.input.waitForCalm(0);
    this.sound.silence();
  }

  /** Follows the saves after something else has changed them, such as another browser tab. */
  reloadSaves(): void {
    const { shell, router } = this;
    shell.settings.reload();
    shell.scores.reload();
    if (this.keysBeforeDoze === undefined) shell.applySettings();
    if (!router.next) router.session?.bookkeeper.guard?.mayStore();
  }

  /** Drops whatever threw, and goes to the launcher. With a message, it shows that first. */
  recover(message?: string): void {
    const router = this.router;
    if (message === undefined) router.launcher();
    else router.notice("Something broke", `${message}. Your saves are safe.`, () => router.launcher());
    this.changeScreen();
  }

  /** Goes to the front page of a game, for a host that has only the one. */
  openFrontPage(game: GameDefinition): void {
    this.router.frontPage(game);
    this.changeScreen();
    // That has replaced any notice from the boot before it could be read, so the next change of screen gives it again.
    this.problemsTold.length = 0;
  }

  /** What a replay reports. */
  status(): Status {
    const { session, result, lastScore } = this.router;
    return {
      screen: this.screen?.name ?? "",
      score: session?.game.score ?? lastScore,
      over: result !== undefined,
      best: this.shell.scores.best,
      records: this.shell.scores.records,
    };
  }

  /** Starts a game past all its pages. */
  private startDirectly(start: GameStart): void {
    const { cartridge, games } = this.shell;
    const game =
      cartridge?.listing?.id === start.game ? cartridge.load() : games.find((each) => each.id === start.game);
    const mode = game?.modes.find((each) => start.mode === undefined || each.id === start.mode);
    if (game === undefined || mode === undefined) throw new Error(`no such game or mode: ${start.game} ${start.mode}`);
    if (start.continue) this.router.continueGame(game, start.seed);
    else this.router.newGame(game, mode, start.seed, start.setUp);
  }

  /** Builds the screen that was asked for, or a notice if saving has just failed for the first time. */
  private changeScreen(): void {
    const { router, shell } = this;
    const before = this.screen?.name;
    const hasSaveFailed = shell.saves.problem !== undefined;
    this.tellSaveProblem();
    while (router.next !== undefined) {
      const build = router.next;
      router.next = this.screen = this.playing = undefined;
      shell.stage.clear();
      shell.sound.setMusic(undefined);
      shell.input.mute();
      this.screen = build();
      if (this.screen === router.session) this.playing = router.session;
      if (this.screen && !router.next) guardScreen(shell.input, this.screen, before, hasSaveFailed);
    }
    shell.saves.wasUsed = false;
  }

  /** Puts a notice before the next screen, once for each kind of problem. */
  private tellSaveProblem(): void {
    const { router, playing, shell } = this;
    const problem = shell.saves.problem;
    if (problem === undefined) return;
    if (this.problemsTold.includes(problem)) {
      shell.saves.problem = undefined;
      return;
    }
    // A menu has no way to be rebuilt, so there the news waits for the next change of screen.
    if (router.next === undefined && playing !== undefined) router.resume(playing);
    const afterwards = router.next;
    if (afterwards === undefined) return;
    this.problemsTold.push(problem);
    router.notice("Not saved", SAVE_PROBLEMS[problem], () => {
      router.next = afterwards;
    });
  }

  /** Dozes after a minute alone, and wakes on any input, which then does nothing else. */
  private followIdleness(): void {
    const { shell, playing } = this;
    const isIdle = this.input.idleTicks >= DOZE_TICKS;
    if (this.keysBeforeDoze === undefined) {
      if (playing && !this.router.next) {
        if (playing.isTimed) playing.pause();
        else playing.standStill();
      }
      this.changeScreen();
      this.keysBeforeDoze = shell.keys.labels;
      shell.keys.setLabels(DOZE_KEYS);
      shell.sound.musicOn = false;
      shell.platform.backlight?.setBrightness(DOZE_BRIGHTNESS_PERCENT);
    } else if (!isIdle) {
      // A game that went on thinking may have set labels of its own since.
      if (shell.keys.labels === DOZE_KEYS) shell.keys.setLabels(this.keysBeforeDoze);
      this.keysBeforeDoze = undefined;
      shell.applySettings();
      this.input.mute();
      this.input.ignoreDoubleClick();
    }
  }
}
