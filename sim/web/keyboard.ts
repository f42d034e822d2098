import type { HeldButtons } from "./held-buttons";
import { isTyping, type KeyMap } from "./key-map";

/** Whether a key is a shortcut, or is meant for one of the page's own controls. */
function isForThePage({ target, code, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || target instanceof HTMLSelectElement) return true;
  return target instanceof Element && target.closest("footer") !== null && (code === "Space" || code === "Enter");
}

/** The character that a key types: a digit anywhere, and a letter or a dash where initials are asked for. */
function typedBy({ code, key }: KeyboardEvent, map: KeyMap): number | string | undefined {
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  if (digit !== undefined) return Number(digit);
  return isTyping(map) && /^[a-z-]$/i.test(key) ? key.toUpperCase() : undefined;
}

/** Works the buttons from the keyboard. A key keeps the meaning that it had when it went down. */
export function listenToKeyboard(buttons: HeldButtons, currentMap: () => KeyMap): void {
  addEventListener("keydown", (event) => {
    if (isForThePage(event)) return;
    const map = currentMap();
    const action = map[event.code];
    const typed = typedBy(event, map);
    if (action !== undefined || typed !== undefined) event.preventDefault();
    if (event.repeat) return;
    if (typed !== undefined) buttons.send([0, "KEY", typed]);
    else if (action === "pause") buttons.send([0, "PAUSE"]);
    else if (action === "tap GO") buttons.tap("GO");
    else buttons.set(event.code, action);
  });
  addEventListener("keyup", (event) => buttons.set(event.code, undefined));
}
