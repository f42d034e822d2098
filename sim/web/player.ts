import type { Settings } from "arcade/settings";
import type { Speaker } from "engine/sound";
import type { Replay } from "sim/soft/replay";
import { optionsFor, SoftHandheld } from "sim/soft/soft-handheld";
import { showFault } from "./faults";
import { giveKeysBack, isInFooter } from "./focus";
import type { Lineup } from "./lineup";
import { element, say } from "./page";
import type { Panel } from "./panel";

/** Plays a recording on a handheld of its own, whose saves are in memory, so that the viewer's are left alone. */
export class Player {
  private showing: { replay: Replay; handheld: SoftHandheld; nextEvent: number } | undefined = undefined;
  private isPaused = false;
  /** The part of a frame that is due, at a speed below 1. */
  private credit = 0;
  private readonly bar = element("playback", HTMLElement);
  private readonly pauseButton = element("playback-pause", HTMLButtonElement);
  private readonly speed = element("playback-speed", HTMLSelectElement);
  private readonly progress = element("playback-progress", HTMLProgressElement);

  /** Joins the playback controls. */
  constructor(
    private readonly panel: Panel,
    private readonly lineup: Lineup,
    private readonly speaker: Speaker,
    /** The viewer's own settings. Those that a recording carries do not decide what is heard. */
    private readonly viewerSettings: () => Settings,
  ) {
    this.pauseButton.addEventListener("click", () => this.togglePause());
    element("playback-stop", HTMLButtonElement).addEventListener("click", () => this.stop());
    addEventListener("keydown", (event) => {
      if (!this.isPlaying || isInFooter(event.target)) return;
      // Or it would also open the list of speeds, if that has the focus.
      if (event.code === "Space") event.preventDefault();
      if (event.repeat) return;
      if (event.code === "Space") this.togglePause();
      else if (event.code === "Escape") this.stop();
    });
  }

  /** Whether a recording has the panel. */
  get isPlaying(): boolean {
    return this.showing !== undefined;
  }

  /** Starts a recording from its beginning. */
  play(replay: Replay): void {
    const { assets, games } = this.lineup;
    this.showing = { replay, handheld: new SoftHandheld(assets, { ...optionsFor(replay), games }), nextEvent: 0 };
    this.progress.max = Math.max(1, replay.ticks);
    this.show(true);
    element("handheld", HTMLElement).scrollIntoView({ block: "nearest" });
    this.setPaused(false);
  }

  /** Plays on for some ticks of the viewer's time. */
  run(ticks: number): void {
    const { showing } = this;
    if (showing === undefined || this.isPaused) return;
    const { replay, handheld } = showing;
    const { sound, music } = this.viewerSettings();
    try {
      for (
        this.credit += ticks * Number(this.speed.value);
        this.credit >= 1 && handheld.tick < replay.ticks;
        this.credit--
      ) {
        while (replay.events[showing.nextEvent]?.[0] <= handheld.tick)
          handheld.apply(replay.events[showing.nextEvent++]);
        Object.assign(handheld.arcade.shell.sound, { effectsOn: sound, musicOn: music });
        handheld.frame();
      }
    } catch (error) {
      showFault(`The recording stops with an error at tick ${handheld.tick}`, error);
      this.setPaused(true);
      return;
    }
    this.panel.present(handheld.display.pixels);
    this.speaker.tone(sound ? handheld.arcade.shell.sound.hertz : 0);
    this.progress.value = handheld.tick;
    this.panel.describe(handheld.arcade);
    if (handheld.tick >= replay.ticks) this.setPaused(true);
  }

  /** Pauses or goes on. At the end it plays again. */
  private togglePause(): void {
    const { showing } = this;
    if (showing && showing.handheld.tick >= showing.replay.ticks) this.play(showing.replay);
    else this.setPaused(!this.isPaused);
  }

  /** Stands still and silent, or runs. */
  private setPaused(isPaused: boolean): void {
    this.isPaused = isPaused;
    this.credit = 0;
    this.pauseButton.textContent = isPaused ? "Play" : "Pause";
    this.speaker.tone(0);
  }

  /** Goes back to the viewer's own arcade. */
  private stop(): void {
    this.showing = undefined;
    this.speaker.tone(0);
    this.show(false);
    say("");
  }

  /** Shows the playback controls in place of the buttons and the keys, or the other way round. */
  private show(isShown: boolean): void {
    this.bar.hidden = !isShown;
    element("keys", HTMLElement).hidden = isShown;
    element("handheld", HTMLElement).classList.toggle("replaying", isShown);
    giveKeysBack();
  }
}
