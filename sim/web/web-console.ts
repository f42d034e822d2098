import { Arcade } from "arcade/arcade";
import { creditsFrom, type GameStart } from "arcade/platform";
import { CATALOGUE } from "catalogue";
import { Clock } from "engine/clock";
import { encodeAll, type Replay, type ReplayEvent, sendEvent } from "sim/soft/replay";
import type { SoftAssets } from "sim/soft/soft-assets";
import { config } from "../../manifest.json";
import { LocalStore } from "./local-store";
import type { Panel } from "./panel";
import { WebSpeaker } from "./web-speaker";

/** The arcade in a browser. It records the latest game, from its start. */
export class WebConsole {
  private readonly arcade: Arcade;
  private readonly store = new LocalStore();
  private readonly clock = new Clock(performance.now() | 0);
  private start: Omit<Replay, "ticks" | "events"> | undefined = undefined;
  private events: ReplayEvent[] = [];
  private tick = 0;

  /** Switches on. */
  constructor(
    private readonly panel: Panel,
    private readonly assets: SoftAssets,
  ) {
    const platform = {
      display: panel.display,
      assets,
      store: this.store,
      credits: creditsFrom(config),
      seed: crypto.getRandomValues(new Int32Array(1))[0],
      speaker: new WebSpeaker(),
      backlight: panel,
      onGameStart: (start: GameStart): void => this.startRecording(start),
    };
    this.arcade = new Arcade(platform, CATALOGUE);
  }

  /** The latest game so far, as a replay. */
  get recording(): Replay | undefined {
    return this.start && { ...this.start, ticks: this.tick, events: this.events };
  }

  /** Makes an event happen before the next tick. */
  send(event: ReplayEvent): void {
    if (this.start !== undefined) this.events.push(Object.assign(event, { 0: this.tick }));
    sendEvent(this.arcade, event);
  }

  /** Runs the ticks that are due. Each is painted, as in a replay, so that a recording gives the same pixels. */
  run(): void {
    const { arcade, panel } = this;
    for (let left = this.clock.ticksDue(performance.now() | 0); left > 0; left--) {
      const startMs = performance.now();
      this.tick++;
      try {
        arcade.runFrame(1);
      } catch (error) {
        console.error(error);
        arcade.recover(String(error));
      }
      if (arcade.shell.meter.isOn) arcade.shell.meter.count(performance.now() - startMs, () => undefined);
    }
    panel.present();
    // For tests, which cannot read a canvas.
    const { screen, score } = arcade.status();
    panel.canvas.dataset.screen = screen;
    panel.canvas.dataset.score = String(score);
  }

  /** Forgets the last recording, and notes all that the new game starts from. */
  private startRecording(start: GameStart): void {
    this.start = { ...start, saves: encodeAll(this.store.snapshot()), files: encodeAll(this.assets.files) };
    this.events = [];
    this.tick = 0;
  }
}
