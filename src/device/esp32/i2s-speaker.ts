import { frozen } from "engine/frozen";
import { LOUDEST, type Speaker } from "engine/sound";
import Modules from "modules";
import type AudioOut from "pins/audioout";

/** The level at each volume, of the SDK's 256. Each is about 7 dB up. */
const LEVELS: readonly number[] = frozen([0, 10, 23, 51, 114, 256]);

/** Square waves through an I2S amplifier. The SDK makes them, in a task of its own. */
export class I2sSpeaker implements Speaker {
  /** Only a board that has such a speaker links the SDK's module, so it cannot be imported by name. */
  private readonly kinds = Modules.importNow("pins/audioout") as typeof AudioOut;
  private readonly out = new this.kinds({ streams: 1 });
  private level = LEVELS[LOUDEST];

  /** Opens the pins that `defines.audioOut` names, silent. */
  constructor() {
    this.out.start();
  }

  tone(hertz: number): void {
    const { kinds, out } = this;
    out.enqueue(0, kinds.Flush);
    if (hertz === 0) return;
    out.enqueue(0, kinds.Volume, this.level);
    out.enqueue(0, kinds.Tone, hertz, Number.POSITIVE_INFINITY);
  }

  setVolume(volume: number): void {
    this.level = LEVELS[volume];
  }
}
