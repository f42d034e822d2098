import { ALL_BUTTON_NAMES, type ButtonName } from "engine/input";
import type { HeldButtons } from "./held-buttons";

/** Buttons of the standard layout: the D-pad, A and X, and B and Y. Other pads also number their face buttons first. */
const PAD_BUTTONS: Readonly<Record<ButtonName, readonly number[]>> = {
  LEFT: [14],
  SHOOT: [0, 2],
  RIGHT: [15],
  GO: [1, 3],
  UP: [12],
  DOWN: [13],
};
const START_BUTTON = 9;
const STICK_THRESHOLD = 0.5;

/** Chromium gives an unknown pad's D-pad as one axis, which goes clockwise from up in eight steps from -1 to 1. */
const HAT_AXIS = 9;
const HAT_STEPS: readonly (readonly ButtonName[])[] = [
  ["UP"],
  ["UP", "RIGHT"],
  ["RIGHT"],
  ["DOWN", "RIGHT"],
  ["DOWN"],
  ["DOWN", "LEFT"],
  ["LEFT"],
  ["UP", "LEFT"],
];

/** The pads that are plugged in. A page has none if it is not secure, or is in a frame that forbids them. */
function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    return [];
  }
}

/** Works the buttons from gamepads, which send no events and so are read on every frame. */
export class Gamepads {
  /** The axes that have been seen at rest. A trigger rests at one end, and would otherwise be a held direction. */
  private readonly seenAtRest = new Set<string>();
  private wasStartDown = false;

  /** Holds buttons, and tells of every press. */
  constructor(
    private readonly buttons: HeldButtons,
    private readonly onPress: () => void,
  ) {}

  /** Reads every pad. */
  poll(): void {
    const pads = connectedPads();
    const held = pads.flatMap((pad) => this.heldOn(pad));
    for (const name of ALL_BUTTON_NAMES) this.buttons.set(`gamepad ${name}`, held.includes(name) ? name : undefined);
    const isStartDown = pads.some((pad) => pad.buttons[START_BUTTON]?.pressed);
    if (isStartDown && !this.wasStartDown) this.buttons.send([0, "PAUSE"]);
    this.wasStartDown = isStartDown;
    if (held.length > 0) this.onPress();
  }

  /** The buttons that one pad is holding. */
  private heldOn(pad: Gamepad): ButtonName[] {
    const held = ALL_BUTTON_NAMES.filter((name) => PAD_BUTTONS[name].some((index) => pad.buttons[index]?.pressed));
    const count = pad.axes.length;
    const stick = [...this.direction(pad, 0, "LEFT", "RIGHT"), ...this.direction(pad, 1, "UP", "DOWN")];
    if (pad.mapping === "standard" || count <= 2) return [...held, ...stick];
    if (count === HAT_AXIS + 1) return [...held, ...stick, ...this.hat(pad)];
    // Other browsers and systems put the D-pad on the last two axes.
    const cross = [...this.direction(pad, count - 2, "LEFT", "RIGHT"), ...this.direction(pad, count - 1, "UP", "DOWN")];
    return [...held, ...stick, ...cross];
  }

  /** The way that an axis is pushed, if any. The first stick needs no proof that it is not a trigger. */
  private direction(pad: Gamepad, axis: number, low: ButtonName, high: ButtonName): ButtonName[] {
    const value = pad.axes[axis] ?? 0;
    const isAtRest = Math.abs(value) <= STICK_THRESHOLD;
    return (this.hasRested(pad, axis, isAtRest) || axis < 2) && !isAtRest ? [value < 0 ? low : high] : [];
  }

  /** The ways that a hat is pushed. At rest it reads above 1. */
  private hat(pad: Gamepad): readonly ButtonName[] {
    const step = Math.round(((pad.axes[HAT_AXIS] + 1) * (HAT_STEPS.length - 1)) / 2);
    return this.hasRested(pad, HAT_AXIS, step >= HAT_STEPS.length) ? (HAT_STEPS[step] ?? []) : [];
  }

  /** Whether an axis is at rest, or ever has been. */
  private hasRested(pad: Gamepad, axis: number, isAtRest: boolean): boolean {
    const name = `${pad.index} ${pad.id} ${axis}`;
    if (isAtRest) this.seenAtRest.add(name);
    return this.seenAtRest.has(name);
  }
}
