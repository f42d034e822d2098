import { frozen } from "engine/frozen";
import type { Source } from "engine/origin";
import type { HeldButtons } from "./held-buttons";
import { isTyping, type KeyMap } from "./key-map";

/** What a keyboard needs of its host, besides the buttons. */
export interface KeyboardHost {
  /** What the keys do now. */
  keyMap(): KeyMap;
  /** Takes a digit, a capital letter or a dash. */
  type(character: string): void;
  pause(): void;
}

/** The keys that work one button here and another there. The rules for presses must know each as one control. */
const SOURCE_KEYS: Readonly<Record<string, Source | undefined>> = frozen({
  Enter: "Enter",
  NumpadEnter: "Enter",
  Space: "Space",
});

const DIGITS = "0123456789";
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-";

/**
 * Works the arcade from a keyboard, in a browser or in mcsim. A key is given as its `code`, which names its place, and
 * its `character`. It keeps the meaning that it had when it went down.
 */
export class Keyboard {
  /** Joins a keyboard to its host. */
  constructor(
    private readonly buttons: HeldButtons,
    private readonly host: KeyboardHost,
  ) {}

  /** Whether a key means anything now. */
  uses(code: string, character: string): boolean {
    return this.host.keyMap()[code] !== undefined || this.typedBy(code, character) !== undefined;
  }

  /** Presses a key. The repeats of a held key must not be passed on. */
  down(code: string, character: string): void {
    const action = this.host.keyMap()[code];
    const typed = this.typedBy(code, character);
    if (typed !== undefined) this.host.type(typed);
    else if (action === "Z") this.host.type(action);
    else if (action === "pause") this.host.pause();
    else if (action === "tap GO") this.buttons.tap("GO", SOURCE_KEYS[code]);
    else this.buttons.set(code, action, SOURCE_KEYS[code]);
  }

  /** Lets go of a key. */
  up(code: string): void {
    this.buttons.set(code, undefined);
  }

  /** The character that a key types: a digit anywhere, and a letter or a dash where initials are asked for. */
  private typedBy(code: string, character: string): string | undefined {
    const digit = code.slice(-1);
    if ((code === `Digit${digit}` || code === `Numpad${digit}`) && DIGITS.includes(digit)) return digit;
    const letter = character.toUpperCase();
    return isTyping(this.host.keyMap()) && letter.length === 1 && LETTERS.includes(letter) ? letter : undefined;
  }
}
