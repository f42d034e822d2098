import { HeldButtons } from "arcade/held-buttons";
import type { KeyLabels } from "arcade/key-bar";
import { type KeyMap, keyMapOf } from "arcade/key-map";
import { describeKeys } from "arcade/key-names";
import { Keyboard } from "arcade/keyboard";
import type { Firmware } from "device/hardware";
import { MENU } from "device/switches";
import { ALL_BUTTON_NAMES, type ButtonName } from "engine/input";
import { placeOf } from "./scan-codes";
import type { KeyListener } from "./window";

/** What the firmware tells the drawn handheld, as JSON. */
export type HandheldNews =
  | { readonly kind: "button"; readonly name: ButtonName; readonly isDown: boolean }
  | { readonly kind: "legend"; readonly uses: readonly (readonly [keys: string[], does: string])[] }
  | { readonly kind: "silence"; readonly text: string };

/** The keyboard and the mouse of someone who plays in mcsim's window. The keys are the browser's. */
export class Desktop implements KeyListener {
  private readonly buttons: HeldButtons;
  private readonly keyboard: Keyboard;
  /** The places of the keys that are down, by which a repeat is known. */
  private readonly heldKeys: string[] = [];
  /** What the legend was last made from. */
  private shownMap: KeyMap | undefined = undefined;
  private shownLabels: KeyLabels | undefined = undefined;

  /** Joins the keys to the firmware, and to the lights of the drawn buttons. */
  constructor(
    private readonly firmware: Firmware,
    private readonly tell: (news: HandheldNews) => void,
  ) {
    this.buttons = new HeldButtons((name, isDown, source) => {
      firmware.setButton(ALL_BUTTON_NAMES.indexOf(name), isDown, source);
      tell({ kind: "button", name, isDown });
    });
    this.keyboard = new Keyboard(this.buttons, {
      keyMap: () => keyMapOf(firmware.arcade),
      type: (character) => firmware.arcade.input.type(character),
      pause: () => {
        firmware.setButton(MENU, true);
        firmware.setButton(MENU, false);
      },
    });
  }

  onKeyDown(scanCode: number, codePoint: number): void {
    this.pressKey(placeOf(scanCode), codePoint === 0 ? "" : String.fromCodePoint(codePoint));
  }

  onKeyUp(scanCode: number): void {
    this.releaseKey(placeOf(scanCode));
  }

  onFocusLost(): void {
    this.heldKeys.length = 0;
    this.buttons.releaseAll();
  }

  /** Presses the key at a place, unless it is down already. */
  pressKey(place: string, character: string): void {
    if (this.heldKeys.includes(place)) return;
    this.heldKeys.push(place);
    this.keyboard.down(place, character);
  }

  /** Lets go of the key at a place. */
  releaseKey(place: string): void {
    const at = this.heldKeys.indexOf(place);
    if (at >= 0) this.heldKeys.splice(at, 1);
    this.keyboard.up(place);
  }

  /** Presses or lets go of a drawn button, which a key may be holding too. */
  setButton(index: number, isDown: boolean): void {
    this.buttons.set("mouse", isDown ? ALL_BUTTON_NAMES[index] : undefined);
  }

  /** Tells the handheld what the keys do now, if that has changed. */
  updateLegend(): void {
    const { arcade } = this.firmware;
    const map = keyMapOf(arcade);
    const { labels } = arcade.shell.keys;
    if (map === this.shownMap && labels === this.shownLabels) return;
    this.shownMap = map;
    this.shownLabels = labels;
    this.tell({ kind: "legend", uses: describeKeys(arcade) });
  }
}
