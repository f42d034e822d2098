import { ByteReader, ByteWriter } from "engine/bytes";
import { clamp } from "engine/maths";
import { SaveFile, type Saves } from "engine/saves";
import { LOUDEST } from "engine/sound";
import { printable } from "engine/text";
import { arcadeFile } from "./file-names";
import { INITIALS_LENGTH } from "./score-card";

export const SETTINGS_FILE = arcadeFile("settings");

const SOUND_BIT = 1;
const MUSIC_BIT = 2;
const METER_BIT = 4;
const STAY_AWAKE_BIT = 8;

/** Room for the ids of some dozens of games. */
const MAX_BYTES = 1024;

/** The brightness goes up in steps of this many percent, and never down to nothing. */
export const BRIGHTNESS_STEP = 20;

/** Whether some bytes hold whole settings: two numbers, two texts, and then a count of more texts. */
function isSettings(payload: Uint8Array): boolean {
  let at = 2;
  for (let left = 2; left > 0; left--) at += 1 + payload[at];
  for (let left = payload[at++]; left > 0; left--) at += 1 + payload[at];
  return at <= payload.length && payload.length <= MAX_BYTES;
}

/** What the player has chosen, and what the arcade remembers of them. */
export class Settings {
  sound = true;
  music = true;
  frameMeter = false;
  sleeps = true;
  brightness = 100;
  /** Moderate at first, because some boards drive a real speaker. */
  volume = 3;
  lastGame = "";
  /** The initials last signed with, which are only ever offered. */
  initials = "AAA";
  /** The ids of the games whose controls have been shown. */
  introduced: string[] = [];
  private readonly file: SaveFile;

  /** Loads the settings. With none stored, the defaults stand. */
  constructor(saves: Saves) {
    this.file = new SaveFile(saves, SETTINGS_FILE, isSettings);
    this.reload();
  }

  /** Makes a change and stores it. It starts from what is stored, so as to keep the changes of another browser tab. */
  change(edit: (settings: this) => void): void {
    this.reload();
    edit(this);
    const flags = (this.sound ? SOUND_BIT : 0) | (this.music ? MUSIC_BIT : 0) | (this.frameMeter ? METER_BIT : 0);
    const writer = new ByteWriter()
      .byte(flags | (this.sleeps ? 0 : STAY_AWAKE_BIT))
      .byte(this.brightness)
      .text(this.lastGame)
      .text(this.initials)
      .byte(this.introduced.length);
    for (const id of this.introduced) writer.text(id);
    this.file.keep(writer.byte(this.volume).finish());
  }

  /** Reads the settings again. */
  reload(): void {
    const payload = this.file.read();
    if (payload === undefined) return;
    const reader = new ByteReader(payload);
    const flags = reader.byte();
    this.sound = (flags & SOUND_BIT) !== 0;
    this.music = (flags & MUSIC_BIT) !== 0;
    this.frameMeter = (flags & METER_BIT) !== 0;
    this.sleeps = (flags & STAY_AWAKE_BIT) === 0;
    this.brightness = clamp(reader.byte(), BRIGHTNESS_STEP, 100);
    this.lastGame = reader.text();
    this.initials = printable(reader.text()).slice(0, INITIALS_LENGTH);
    this.introduced = Array.from({ length: reader.byte() }, () => reader.text());
    if (reader.remaining > 0) this.volume = clamp(reader.byte(), 1, LOUDEST);
  }
}
