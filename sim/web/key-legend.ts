import type { Arcade } from "arcade/arcade";
import { BUTTON_NAMES } from "engine/input";
import { describeKeys, keyMapOf, keysFor } from "./key-map";
import { element } from "./page";

/** Says which key does what now: in a line under the handheld, and on each drawn button. */
export class KeyLegend {
  private readonly line = element("keys", HTMLElement);
  private shown = "";

  /** Follows the screen that is showing. */
  update(arcade: Arcade): void {
    const uses = describeKeys(arcade);
    const map = keyMapOf(arcade);
    const captions = BUTTON_NAMES.map((name) => keysFor(map, name)[0] ?? "");
    const state = JSON.stringify([uses, captions]);
    if (state === this.shown) return;
    this.shown = state;
    const keyCap = (name: string): HTMLElement => Object.assign(document.createElement("kbd"), { textContent: name });
    this.line.replaceChildren(
      ...uses.map(([keys, does]) => {
        const use = document.createElement("span");
        use.append(...keys.map(keyCap), ` ${does} `);
        return use;
      }),
    );
    for (const [key, name] of BUTTON_NAMES.entries()) {
      element(name, HTMLButtonElement).replaceChildren(name, keyCap(captions[key]));
    }
  }
}
