import type { Speaker } from "engine/sound";
import { element, keepMessagesInView } from "./page";

/** The gain at each volume. A square wave is loud. */
const GAINS = [0, 0.0125, 0.025, 0.05, 0.1, 0.2];

/** Long enough to stop a click, and too short to hear as a fade. */
const FADE_SECONDS = 0.002;

/** The buzzer, in Web Audio. It is silent until the first press, before which browsers allow no sound. */
export class WebSpeaker implements Speaker {
  private voice: { context: AudioContext; oscillator: OscillatorNode; gain: GainNode } | undefined;
  private level = 0;
  private readonly hint = element("sound-hint", HTMLElement);

  /** Waits for a press, and for the player to come back from a call or another app. */
  constructor() {
    for (const type of ["keydown", "pointerdown", "pointerup"]) addEventListener(type, () => this.wake());
    addEventListener("focus", () => this.resume());
    document.addEventListener("visibilitychange", () => document.hidden || this.resume());
  }

  setVolume(volume: number): void {
    this.level = GAINS[volume];
  }

  tone(hertz: number): void {
    if (this.voice === undefined) return;
    const { context, oscillator, gain } = this.voice;
    if (hertz > 0) oscillator.frequency.setValueAtTime(hertz, context.currentTime);
    gain.gain.setTargetAtTime(hertz > 0 ? this.level : 0, context.currentTime, FADE_SECONDS);
  }

  /** Tries to start the sound. Most browsers do not count a gamepad's press, so until it starts the page says what will. */
  wakeForGamepad(): void {
    if (this.voice?.context.state === "running") return;
    this.wake();
    if (!this.isStopped || !this.hint.hidden) return;
    this.hint.hidden = false;
    keepMessagesInView();
  }

  /** Whether the browser is holding the sound back. After a call or the lock screen, Safari says "interrupted". */
  private get isStopped(): boolean {
    const state = this.voice?.context.state;
    return state === "suspended" || state === "interrupted";
  }

  /** Starts the sound, or starts it again after the browser stopped it. */
  private wake(): void {
    if (!("AudioContext" in window)) return;
    if (this.voice === undefined) {
      const context = new AudioContext();
      const oscillator = new OscillatorNode(context, { type: "square" });
      const gain = new GainNode(context, { gain: 0 });
      oscillator.connect(gain).connect(context.destination);
      oscillator.start();
      context.addEventListener("statechange", () => {
        if (context.state === "running") this.hint.hidden = true;
      });
      this.voice = { context, oscillator, gain };
    }
    this.resume();
  }

  /** Asks for the sound back, if it is stopped. Safari refuses while a call lasts, and the next press asks again. */
  private resume(): void {
    if (this.isStopped) this.voice?.context.resume().catch(() => undefined);
  }
}
