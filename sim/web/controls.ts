import { SCREEN_HEIGHT, SCREEN_WIDTH } from "engine/display";
import { BUTTON_NAMES, type MainButtonName as ButtonName, type PointerAction } from "engine/input";
import type { ReplayEvent } from "sim/soft/replay";
import { element } from "./page";

/** Keys by their place on the keyboard, whatever its language. */
const KEYS: Readonly<Record<ButtonName, readonly string[]>> = {
  LEFT: ["ArrowLeft", "KeyA"],
  SHOOT: ["Space", "ArrowUp", "KeyW"],
  RIGHT: ["ArrowRight", "KeyD"],
  GO: ["Enter", "NumpadEnter", "ArrowDown", "KeyS"],
};

/** Buttons of the standard gamepad layout: the D-pad, A and X, and B and Start. */
const PAD_BUTTONS: Readonly<Record<ButtonName, readonly number[]>> = {
  LEFT: [14],
  SHOOT: [0, 2],
  RIGHT: [15],
  GO: [1, 9],
};
const STICK_THRESHOLD = 0.5;

/** Turns the keyboard, mouse, touch and gamepads into events. They carry tick 0, and the console stamps them. */
export class Controls {
  /** What is holding each button down: keys, fingers and gamepads. */
  private readonly holders = new Map(BUTTON_NAMES.map((name) => [name, new Set<string>()]));
  /** The one pointer that the screen is following. */
  private pointerId: number | undefined = undefined;

  /** Starts listening. */
  constructor(
    private readonly screen: HTMLCanvasElement,
    private readonly send: (event: ReplayEvent) => void,
  ) {
    addEventListener("keydown", (event) => this.followKey(event, true));
    addEventListener("keyup", (event) => this.followKey(event, false));
    addEventListener("blur", () => this.releaseAll());
    element("handheld", HTMLElement).addEventListener("contextmenu", (event) => event.preventDefault());
    for (const name of BUTTON_NAMES) this.watchButton(name);
    this.watchScreen();
  }

  /** Reads the gamepads, which send no events. */
  poll(): void {
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    for (const name of BUTTON_NAMES) {
      const side = { LEFT: -1, RIGHT: 1, SHOOT: 0, GO: 0 }[name];
      const isDown = pads.some(
        (pad) => PAD_BUTTONS[name].some((index) => pad.buttons[index]?.pressed) || pad.axes[0] * side > STICK_THRESHOLD,
      );
      this.hold(name, "gamepad", isDown);
    }
  }

  /** Lets go of everything, because a window that has lost the focus hears of no release. */
  releaseAll(): void {
    for (const [name, holders] of this.holders) for (const holder of holders) this.hold(name, holder, false);
  }

  /** Notes one hold on a button. The button is down while anything holds it. */
  private hold(name: ButtonName, holder: string, isHeld: boolean): void {
    const holders = this.holders.get(name) ?? new Set();
    const wasDown = holders.size > 0;
    if (isHeld) holders.add(holder);
    else holders.delete(holder);
    if (holders.size > 0 === wasDown) return;
    element(name, HTMLElement).classList.toggle("down", !wasDown);
    this.send([0, name, wasDown ? "up" : "down"]);
  }

  /** Works a button or passes on a digit. Shortcuts, and keys meant for the page's own controls, are left alone. */
  private followKey(event: KeyboardEvent, isDown: boolean): void {
    const isForPage = event.target instanceof Element && event.target.closest("footer") !== null;
    if (isDown && (event.ctrlKey || event.metaKey || event.altKey)) return;
    if (isDown && isForPage && (event.code === "Space" || event.code === "Enter")) return;
    const name = BUTTON_NAMES.find((each) => KEYS[each].includes(event.code));
    const digit = /^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1];
    if (name !== undefined) {
      if (isDown) event.preventDefault();
      this.hold(name, event.code, isDown);
    } else if (digit !== undefined && isDown && !event.repeat) this.send([0, "KEY", Number(digit)]);
  }

  /** Lets fingers and the mouse hold one of the drawn buttons. */
  private watchButton(name: ButtonName): void {
    const button = element(name, HTMLButtonElement);
    button.addEventListener("pointerdown", (event) => {
      button.setPointerCapture(event.pointerId);
      this.hold(name, `pointer ${event.pointerId}`, true);
    });
    button.addEventListener("lostpointercapture", (event) => this.hold(name, `pointer ${event.pointerId}`, false));
  }

  /** Follows one finger or the mouse on the screen. */
  private watchScreen(): void {
    const { screen } = this;
    screen.addEventListener("pointerdown", (event) => {
      if (event.button === 2) this.point("right", event);
      if (event.button !== 0 || this.pointerId !== undefined) return;
      this.pointerId = event.pointerId;
      screen.setPointerCapture(event.pointerId);
      this.point("down", event);
    });
    screen.addEventListener("pointermove", (event) => {
      if ((this.pointerId ?? event.pointerId) === event.pointerId) this.point("move", event);
    });
    for (const type of ["pointerup", "pointercancel"] as const) {
      screen.addEventListener(type, (event) => {
        if (event.pointerId !== this.pointerId) return;
        this.pointerId = undefined;
        this.point("up", event);
      });
    }
  }

  /** Sends the pointer's place, in the panel's pixels. */
  private point(action: PointerAction, { clientX, clientY }: PointerEvent): void {
    const box = this.screen.getBoundingClientRect();
    const x = Math.floor(((clientX - box.left) * SCREEN_WIDTH) / box.width);
    const y = Math.floor(((clientY - box.top) * SCREEN_HEIGHT) / box.height);
    this.send([0, "POINTER", action, x, y]);
  }
}
