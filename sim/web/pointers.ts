import { SCREEN_HEIGHT, SCREEN_WIDTH } from "engine/display";
import { BUTTON_NAMES, type PointerAction } from "engine/input";
import type { HeldButtons } from "./held-buttons";
import { element } from "./page";

/** Lets fingers and the mouse hold the drawn buttons. */
function listenToDrawnButtons(buttons: HeldButtons): void {
  for (const name of BUTTON_NAMES) {
    const button = element(name, HTMLButtonElement);
    button.addEventListener("pointerdown", ({ pointerId }) => {
      button.setPointerCapture(pointerId);
      buttons.set(`pointer ${pointerId}`, name);
    });
    button.addEventListener("lostpointercapture", ({ pointerId }) => buttons.set(`pointer ${pointerId}`, undefined));
  }
}

/** Follows one finger on the screen, and the mouse anywhere in the window. */
export function listenToPointers(buttons: HeldButtons, screen: HTMLCanvasElement): void {
  let pressedId: number | undefined;
  const send = (action: PointerAction, { clientX, clientY }: PointerEvent): void => {
    const box = screen.getBoundingClientRect();
    const x = Math.floor(((clientX - box.left) * SCREEN_WIDTH) / box.width);
    const y = Math.floor(((clientY - box.top) * SCREEN_HEIGHT) / box.height);
    buttons.send([0, "POINTER", action, x, y]);
  };
  screen.addEventListener("pointerdown", (event) => {
    if (event.button === 2) send("right", event);
    if (event.button !== 0 || pressedId !== undefined) return;
    pressedId = event.pointerId;
    screen.setPointerCapture(event.pointerId);
    send("down", event);
  });
  addEventListener("pointermove", (event) => {
    // A finger or a held mouse that began elsewhere is working something else.
    const isHovering = pressedId === undefined && event.pointerType !== "touch" && event.buttons === 0;
    if (isHovering || event.pointerId === pressedId) send("move", event);
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    screen.addEventListener(type, (event) => {
      if (event.pointerId !== pressedId) return;
      pressedId = undefined;
      send("up", event);
    });
  }
  element("handheld", HTMLElement).addEventListener("contextmenu", (event) => event.preventDefault());
  listenToDrawnButtons(buttons);
}
