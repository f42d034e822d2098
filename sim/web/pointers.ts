import { KEY_REACH_Y } from "arcade/key-reach";
import { SCENE_HEIGHT, SCREEN_HEIGHT, SCREEN_WIDTH } from "engine/display";
import { BUTTON_NAMES, KEY_WIDTH, type MainButtonName, type PointerAction } from "engine/input";
import type { HeldButtons } from "./held-buttons";
import { element } from "./page";

/** Lets fingers and the mouse hold the drawn buttons. */
function listenToDrawnButtons(buttons: HeldButtons): void {
  for (const name of BUTTON_NAMES) {
    const button = element(name, HTMLButtonElement);
    button.addEventListener("pointerdown", ({ pointerId }) => {
      button.setPointerCapture(pointerId);
      buttons.set(`pointer ${pointerId}`, name, "Touch");
    });
    button.addEventListener("lostpointercapture", ({ pointerId }) => buttons.set(`pointer ${pointerId}`, undefined));
  }
}

/** A pixel of the panel, or a place beyond its edge. */
interface Place {
  readonly x: number;
  readonly y: number;
}

/** The button whose label is at a place, if the labels are taken to start at some row. */
function labelAt({ x, y }: Place, top: number): MainButtonName | undefined {
  return y >= top ? BUTTON_NAMES[Math.floor(x / KEY_WIDTH)] : undefined;
}

/**
 * Follows the mouse anywhere in the window, and fingers on the screen. The arcade has one pointer, so any other finger
 * that is on a key label holds that button, and a recording has it as a button.
 */
class ScreenPointers {
  /** The finger or held mouse that the arcade takes for its pointer, and where it came down. */
  private pressed: { readonly id: number; readonly place: Place } | undefined = undefined;

  /** Listens to the screen. */
  constructor(
    private readonly buttons: HeldButtons,
    private readonly screen: HTMLCanvasElement,
  ) {
    screen.addEventListener("pointerdown", (event) => this.press(event));
    screen.addEventListener("pointerup", (event) => this.lift(event));
    screen.addEventListener("pointercancel", (event) => this.lift(event));
    addEventListener("pointermove", (event) => this.move(event));
  }

  /** Takes a click, or a finger that has landed. */
  private press(event: PointerEvent): void {
    const place = this.placeOf(event);
    if (event.button === 2) this.send("right", place);
    if (event.button !== 0) return;
    this.screen.setPointerCapture(event.pointerId);
    if (labelAt(place, SCENE_HEIGHT) === undefined) this.freePointerFromLabel();
    if (this.pressed !== undefined) {
      this.buttons.set(`pointer ${event.pointerId}`, labelAt(place, KEY_REACH_Y), "Touch");
      return;
    }
    this.pressed = { id: event.pointerId, place };
    this.send("down", place);
  }

  /** If the pointer is holding a key label, lets that finger hold the button itself, so that another can steer. */
  private freePointerFromLabel(): void {
    const { pressed } = this;
    const label = pressed && labelAt(pressed.place, SCENE_HEIGHT);
    if (pressed === undefined || label === undefined) return;
    // In this order the button never comes up.
    this.buttons.set(`pointer ${pressed.id}`, label, "Touch");
    this.send("up", pressed.place);
    this.pressed = undefined;
  }

  /** Follows the pointer, or a mouse that hovers. */
  private move(event: PointerEvent): void {
    // A finger or a held mouse that began elsewhere is working something else.
    const isHovering = this.pressed === undefined && event.pointerType !== "touch" && event.buttons === 0;
    if (isHovering || event.pointerId === this.pressed?.id) this.send("move", this.placeOf(event));
  }

  /** Lets go of whatever a finger or the mouse was holding. */
  private lift(event: PointerEvent): void {
    this.buttons.set(`pointer ${event.pointerId}`, undefined);
    if (event.pointerId !== this.pressed?.id) return;
    this.pressed = undefined;
    this.send("up", this.placeOf(event));
  }

  /** Where an event happened, in the panel's pixels. */
  private placeOf({ clientX, clientY }: PointerEvent): Place {
    const box = this.screen.getBoundingClientRect();
    return {
      x: Math.floor(((clientX - box.left) * SCREEN_WIDTH) / box.width),
      y: Math.floor(((clientY - box.top) * SCREEN_HEIGHT) / box.height),
    };
  }

  /** Reports the pointer to the arcade. */
  private send(action: PointerAction, { x, y }: Place): void {
    this.buttons.send([0, "POINTER", action, x, y]);
  }
}

/** Lets fingers and the mouse work the screen and the drawn buttons. */
export function listenToPointers(buttons: HeldButtons, screen: HTMLCanvasElement): void {
  new ScreenPointers(buttons, screen);
  element("handheld", HTMLElement).addEventListener("contextmenu", (event) => event.preventDefault());
  listenToDrawnButtons(buttons);
}
