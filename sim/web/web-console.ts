import { Arcade } from "arcade/arcade";
import { creditsFrom, type GameStart } from "arcade/platform";
import { SavedGames } from "arcade/saved-games";
import type { GameDefinition } from "engine/game";
import { DOUBLE_PRESS_TICKS } from "engine/press-guard";
import { Saves } from "engine/saves";
import type { Speaker } from "engine/sound";
import { withinWorkLimit } from "sim/soft/probes";
import { encodeAll, isSecondPress, type Replay, type ReplayEvent, sendEvent } from "sim/soft/replay";
import { BROWSER_RETENTION } from "sim/soft/retention";
import { SoftDisplay } from "sim/soft/soft-display";
import { guardSaves } from "sim/soft/tab-guard";
import { config } from "../../manifest.json";
import { showFault } from "./faults";
import type { Lineup } from "./lineup";
import type { LocalStore } from "./local-store";
import type { Panel } from "./panel";

/** The arcade in a browser. It records the latest game, from its start until the player is back at the launcher. */
export class WebConsole {
  arcade: Arcade;
  private readonly display: SoftDisplay;
  private start: Omit<Replay, "ticks" | "events"> | undefined = undefined;
  private events: ReplayEvent[] = [];
  private tick = 0;
  private isRecording = false;

  /** Switches on. */
  constructor(
    private readonly panel: Panel,
    readonly lineup: Lineup,
    private readonly speaker: Speaker,
    readonly store: LocalStore,
  ) {
    this.display = new SoftDisplay(lineup.assets);
    this.arcade = this.boot(lineup.start);
  }

  /** The latest game so far, as a replay. Events since the last tick get one more, or they would never happen. */
  get recording(): Replay | undefined {
    const ticks = this.events.at(-1)?.[0] === this.tick ? this.tick + 1 : this.tick;
    return this.start && { ...this.start, ticks, events: this.events };
  }

  /** Makes an event happen before the next tick. */
  send(event: ReplayEvent): void {
    // A recording lacks the press that started its game, so a replay would not know to ignore the second half of it.
    if (this.isRecording && this.tick < DOUBLE_PRESS_TICKS && isSecondPress(this.arcade, event)) return;
    if (this.isRecording) this.events.push(Object.assign(event, { 0: this.tick }));
    sendEvent(this.arcade, event);
  }

  /** Runs some ticks. Each is drawn, as in a replay, so that a recording gives the same pixels. */
  run(ticks: number): void {
    const { arcade, panel, display } = this;
    for (let left = ticks; left > 0; left--) {
      const startMs = performance.now();
      if (this.isRecording) this.tick++;
      try {
        withinWorkLimit(() => arcade.runFrame(1));
      } catch (error) {
        console.error(error);
        showFault(`The game stopped at tick ${this.tick}`, error);
        arcade.recover(String(error));
      }
      if (arcade.screen?.name === "launcher") this.isRecording = false;
      if (arcade.shell.meter.isOn) arcade.shell.meter.count(performance.now() - startMs, () => undefined);
    }
    panel.present(display.pixels);
    panel.describe(arcade);
  }

  /** Follows saves that have been replaced. It switches off and on, unless that would end a game or its signing. */
  followNewSaves(): void {
    const { arcade } = this;
    if (arcade.session !== undefined || arcade.screen?.name === "initials") {
      arcade.shell.saves.held = {};
      arcade.reloadSaves();
      return;
    }
    this.isRecording = false;
    this.arcade = this.boot();
  }

  /** Builds the arcade, at its intro or straight in a game. A saved game is continued, and not replaced. */
  private boot(game?: GameDefinition): Arcade {
    const { display, store, speaker, panel } = this;
    const { games, assets } = this.lineup;
    const seed = crypto.getRandomValues(new Int32Array(1))[0];
    const onGameStart = (start: GameStart): void => this.startRecording(start);
    const platform = {
      display,
      file: (name: string) => assets.files.get(name),
      store,
      speaker,
      backlight: panel,
      credits: creditsFrom(config),
      seed,
      onGameStart,
      guardSaves,
      retention: BROWSER_RETENTION,
    };
    const isSaved = game !== undefined && new SavedGames(new Saves(store)).load(game) !== undefined;
    return withinWorkLimit(() => new Arcade(platform, games, game && { game: game.id, seed, continue: isSaved }));
  }

  /** Forgets the last recording, and notes all that the new game starts from. */
  private startRecording(start: GameStart): void {
    this.start = { ...start, saves: encodeAll(this.store.snapshot()), files: encodeAll(this.lineup.assets.files) };
    this.events = [];
    this.tick = 0;
    this.isRecording = true;
  }
}
