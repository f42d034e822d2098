import type AudioOut from "embedded:io/audio/out";
import { frozen } from "engine/frozen";
import type { Speaker } from "engine/sound";
import Modules from "modules";
import Time from "time";
import Timer from "timer";
import { SAMPLE_RATE, SquareWave } from "./square-wave";

const AUDIO_MODULE = "embedded:io/audio/out";

/** The height of the wave at each volume, of 32,767. They match the browser's. */
const AMPLITUDES: readonly number[] = frozen([0, 410, 819, 1638, 3277, 6554]);

/** A buffer is written in blocks of this many samples, since a whole one would take much of the heap. */
const BLOCK_SAMPLES = 250;

/** The SDK reports no failure to open a device. One that has asked for no sound after this long is not there. */
const DEVICE_WAIT_MS = 3000;

/** Square waves through the computer's sound device. */
class ComputerSpeaker implements Speaker {
  private readonly wave = new SquareWave();
  private readonly block = new Int16Array(BLOCK_SAMPLES);
  private readonly out: AudioOut;
  hasPlayed = false;

  /** Opens the default device. */
  constructor() {
    const Output = Modules.importNow(AUDIO_MODULE) as typeof AudioOut;
    const onWritable = (byteCount: number): void => this.write(byteCount >> 1);
    this.out = new Output({ sampleRate: SAMPLE_RATE, bitsPerSample: 16, channels: 1, onWritable });
    this.out.start();
  }

  tone(hertz: number): void {
    this.wave.change(hertz, Time.ticks | 0);
  }

  setVolume(volume: number): void {
    this.wave.amplitude = AMPLITUDES[volume];
  }

  /** Fills one of the device's buffers. */
  private write(sampleCount: number): void {
    const { wave, block } = this;
    this.hasPlayed = true;
    wave.follow(Time.ticks | 0);
    for (let left = sampleCount; left > 0; left -= BLOCK_SAMPLES) {
      const count = Math.min(left, BLOCK_SAMPLES);
      wave.fill(block, count);
      // The SDK takes bytes, and not an Int16Array.
      this.out.write(count === BLOCK_SAMPLES ? block.buffer : new Uint8Array(block.buffer, 0, 2 * count));
    }
  }
}

/** Opens the speaker, if this build has one. If there will be no sound, it says why, now or in a few seconds. */
export function openSpeaker(onSilent: (reason: string) => void): Speaker | undefined {
  if (!Modules.has(AUDIO_MODULE)) {
    onSilent("this build was made without ALSA");
    return undefined;
  }
  const speaker = new ComputerSpeaker();
  Timer.set(() => speaker.hasPlayed || onSilent("no sound device could be opened"), DEVICE_WAIT_MS);
  return speaker;
}
