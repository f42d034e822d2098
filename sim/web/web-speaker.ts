import type { Speaker } from "engine/sound";
import { element } from "./page";

/** The gain at each volume. A square wave is loud. */
const GAINS = [0, 0.0125, 0.025, 0.05, 0.1, 0.2];

/** Long enough to stop a click, and too short to hear as a fade. */
const FADE_SECONDS = 0.002;

/** The buzzer, in Web Audio. It is silent until the first press, before which browsers allow no sound. */
export class WebSpeaker implements Speaker {
  private voice: { context: AudioContext; oscillator: OscillatorNode; gain: GainNode } | undefined;
  private level = 0;

  /** Waits for a press. */
  constructor() {
    for (const type of ["keydown", "pointerdown", "pointerup"]) addEventListener(type, () => this.wake());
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
    element("sound-hint", HTMLElement).hidden = this.voice?.context.state !== "suspended";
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
        if (context.state === "running") element("sound-hint", HTMLElement).hidden = true;
      });
      this.voice = { context, oscillator, gain };
    }
    if (this.voice.context.state === "suspended") void this.voice.context.resume();
  }
}
