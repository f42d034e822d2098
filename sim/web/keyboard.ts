import type { KeyMap } from "arcade/key-map";
import { Keyboard } from "arcade/keyboard";
import type { HeldButtons } from "./held-buttons";

/** Whether a key is a shortcut, or is meant for one of the page's own controls. */
function isForThePage({ target, code, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || target instanceof HTMLSelectElement) return true;
  return target instanceof Element && target.closest("footer") !== null && (code === "Space" || code === "Enter");
}

/** Passes the page's keys to the arcade. */
export function listenToKeyboard(buttons: HeldButtons, keyMap: () => KeyMap): void {
  const keyboard = new Keyboard(buttons, {
    keyMap,
    // A recording writes a digit as a number.
    type: (character) => buttons.send([0, "KEY", /\d/.test(character) ? Number(character) : character]),
    pause: () => buttons.send([0, "PAUSE"]),
  });
  addEventListener("keydown", (event) => {
    if (isForThePage(event) || !keyboard.uses(event.code, event.key)) return;
    event.preventDefault();
    if (!event.repeat) keyboard.down(event.code, event.key);
  });
  addEventListener("keyup", (event) => keyboard.up(event.code));
}
