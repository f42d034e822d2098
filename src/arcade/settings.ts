import { ByteReader, ByteWriter } from "engine/bytes";
import { clamp } from "engine/maths";
import type { Saves } from "engine/saves";
import { LOUDEST } from "engine/sound";
import { printable } from "engine/text";

const RECORD_NAME = "settings.";

const SOUND_BIT = 1;
const MUSIC_BIT = 2;
const METER_BIT = 4;

/** The brightness goes up in steps of this many percent, and never down to nothing. */
export const BRIGHTNESS_STEP = 20;

/** What the player has chosen, and what the arcade remembers of them. */
export class Settings {
  sound = true;
  music = true;
  frameMeter = false;
  brightness = 100;
  /** Moderate at first, because some boards drive a real speaker. */
  volume = 3;
  lastGame = "";
  initials = "AAA";
  /** The ids of the games whose controls have been shown. */
  readonly introduced: string[] = [];

  /** Loads the settings. Whatever cannot be read keeps its default. */
  constructor(private readonly saves: Saves) {
    const payload = saves.read(RECORD_NAME);
    if (payload === undefined) return;
    try {
      const reader = new ByteReader(payload);
      const flags = reader.byte();
      this.sound = (flags & SOUND_BIT) !== 0;
      this.music = (flags & MUSIC_BIT) !== 0;
      this.frameMeter = (flags & METER_BIT) !== 0;
      this.brightness = clamp(reader.byte(), BRIGHTNESS_STEP, 100);
      this.lastGame = reader.text();
      this.initials = printable(reader.text()).padEnd(3, "A").slice(0, 3);
      for (let left = reader.byte(); left > 0; left--) this.introduced.push(reader.text());
      if (reader.remaining > 0) this.volume = clamp(reader.byte(), 1, LOUDEST);
    } catch {
      // A sound checksum over a short payload: nothing here is worth failing to boot for.
    }
  }

  /** Stores the settings, if they changed. */
  save(): void {
    const writer = new ByteWriter()
      .byte((this.sound ? SOUND_BIT : 0) | (this.music ? MUSIC_BIT : 0) | (this.frameMeter ? METER_BIT : 0))
      .byte(this.brightness)
      .text(this.lastGame)
      .text(this.initials)
      .byte(this.introduced.length);
    for (const id of this.introduced) writer.text(id);
    this.saves.write(RECORD_NAME, writer.byte(this.volume).finish());
  }
}
