import { wrap } from "engine/maths";
import { INITIALS_LENGTH } from "./score-card";

const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";
const BLANK = " ";
export const LAST_SLOT = INITIALS_LENGTH - 1;

/**
 * Three initials, which buttons turn one at a time and a keyboard types. To a keyboard it is a text field whose first
 * text is selected: typing replaces that, and Backspace deletes it.
 */
export class InitialsField {
  readonly letters: string[];
  /** Whether the last change came from a keyboard, whose Enter then signs from any slot. */
  isTyping = false;
  /** The slot that the next change goes to. After three typed letters it is past the last. */
  private cursor = 0;

  /** Starts with some initials. */
  constructor(initials: string) {
    this.letters = Array.from(initials.padEnd(INITIALS_LENGTH), (letter) =>
      ALPHABET.includes(letter) ? letter : BLANK,
    );
  }

  /** The selected slot. */
  get slot(): number {
    return Math.min(this.cursor, LAST_SLOT);
  }

  /** The initials, which may be fewer than three, or none. */
  get text(): string {
    return this.letters.join("").trim();
  }

  /** Whether choosing now signs, and does not move to the next slot. */
  get isReady(): boolean {
    return this.isTyping || this.cursor === LAST_SLOT;
  }

  /** Selects a slot, for the buttons to turn. */
  select(slot: number): void {
    this.cursor = slot;
    this.isTyping = false;
  }

  /** Steps the selected letter through the alphabet. A blank turns to either end of it. */
  turn(direction: number): void {
    this.select(this.slot);
    const index = ALPHABET.indexOf(this.letters[this.slot]);
    const next = index < 0 ? Math.min(direction, 0) : index + direction;
    this.letters[this.slot] = ALPHABET[wrap(next, ALPHABET.length)];
  }

  /** Adds a typed character in place of whatever follows the cursor. Returns false if it is not taken. */
  type(character: string): boolean {
    if (!ALPHABET.includes(character) || this.cursor > LAST_SLOT) return false;
    this.letters.fill(BLANK, this.cursor)[this.cursor++] = character;
    this.isTyping = true;
    return true;
  }

  /** Deletes the last typed letter, or else goes back a slot. On the first slot it clears them all. */
  back(): void {
    if (this.cursor === 0) this.isTyping = true;
    else this.cursor--;
    if (this.isTyping) this.letters.fill(BLANK, this.cursor);
  }
}
