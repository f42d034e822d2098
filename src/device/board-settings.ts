import { ByteReader, ByteWriter } from "engine/bytes";
import { SaveFile, Saves, type Store } from "engine/saves";
import { Calibration } from "./calibration";

/** The bits of `picture`. Each is a change from what the board's manifest sets up. */
export const INVERTED = 1;
export const COLOURS_SWAPPED = 2;
export const MIRRORED = 4;
export const UPSIDE_DOWN = 8;
export const SIDEWAYS = 64;

const PICTURE_BITS = INVERTED | COLOURS_SWAPPED | MIRRORED | UPSIDE_DOWN | SIDEWAYS;
const INVERSION_CHOSEN_BIT = 16;
const FITTED_BUTTONS_BIT = 32;

/** A calibration is the picture's bits at the time, and then six readings. */
const READINGS = 6;
const CALIBRATED_BYTES = 2 + 2 * READINGS;

/** What has been found out about this very board: how its panel differs, how its touch lies, and what is fitted. */
export class BoardSettings {
  picture = 0;
  /** Until the player has chosen, the inversion is left alone, since some boards work it out as they start. */
  isInversionChosen = false;
  /** Whether the buttons on pins that would otherwise float are known to be there. */
  hasFittedButtons = false;
  calibration: Calibration | undefined = undefined;
  /** The picture's bits when the touch was calibrated. */
  private calibratedPicture = 0;
  private readonly file: SaveFile;

  /** Loads the settings. With none stored, the board is as its manifest has it. */
  constructor(store: Store) {
    this.file = new SaveFile(new Saves(store), "board.");
    const payload = this.file.read();
    if (payload === undefined) return;
    const reader = new ByteReader(payload);
    const flags = reader.byte();
    this.picture = flags & PICTURE_BITS;
    this.isInversionChosen = (flags & INVERSION_CHOSEN_BIT) !== 0;
    this.hasFittedButtons = (flags & FITTED_BUTTONS_BIT) !== 0;
    if (payload.length < CALIBRATED_BYTES) return;
    this.calibratedPicture = reader.byte();
    this.calibration = Calibration.from(Array.from({ length: READINGS }, () => reader.uint16()));
  }

  /** The picture's bits that have changed since the touch was calibrated, and that a touch must therefore follow. */
  get changedSinceCalibration(): number {
    return this.picture ^ this.calibratedPicture;
  }

  /** Flips one of the picture's bits. */
  togglePicture(bit: number): void {
    this.picture ^= bit;
    this.isInversionChosen ||= bit === INVERTED;
    this.store();
  }

  /** Notes whether the optional buttons are there. */
  setFittedButtons(areFitted: boolean): void {
    this.hasFittedButtons = areFitted;
    this.store();
  }

  /** Takes a calibration that was made on the picture as it is now. */
  calibrate(calibration: Calibration): void {
    this.calibration = calibration;
    this.calibratedPicture = this.picture;
    this.store();
  }

  /** Writes everything. If the storage fails, the settings hold until power-off. */
  private store(): void {
    const { calibration } = this;
    const flags =
      (this.isInversionChosen ? INVERSION_CHOSEN_BIT : 0) | (this.hasFittedButtons ? FITTED_BUTTONS_BIT : 0);
    const writer = new ByteWriter().byte(this.picture | flags);
    if (calibration !== undefined) writer.byte(this.calibratedPicture);
    for (const reading of calibration?.readings ?? []) writer.uint16(reading);
    this.file.write(writer.finish());
  }
}
