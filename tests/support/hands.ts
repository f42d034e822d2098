import { HeldButtons } from "arcade/held-buttons";
import { keyMapOf } from "arcade/key-map";
import { Keyboard } from "arcade/keyboard";
import { BUTTON_NAMES, KEY_WIDTH } from "engine/input";

/*
 * A control, as a test works it: it has a `name`, and `set(handheld, isDown, slip)` presses it or lets it go.
 * A click lands `slip` pixels from its place.
 */

const keyboards = new WeakMap();

/** The keyboard that is plugged into a handheld. */
function keyboardOf(handheld) {
  if (!keyboards.has(handheld)) {
    const send = (...event) => handheld.apply([handheld.tick, ...event.filter((item) => item !== undefined)]);
    const buttons = new HeldButtons((name, isDown, source) => send(name, isDown ? "down" : "up", source));
    const host = {
      keyMap: () => keyMapOf(handheld.arcade),
      type: (key) => send("KEY", key),
      pause: () => send("PAUSE"),
    };
    keyboards.set(handheld, new Keyboard(buttons, host));
  }
  return keyboards.get(handheld);
}

export const button = (name) => ({ name, set: (handheld, isDown) => handheld.set(name, isDown) });

export const key = (code) => ({
  name: code,
  set: (handheld, isDown) => (isDown ? keyboardOf(handheld).down(code, code) : keyboardOf(handheld).up(code)),
});

export const place = (x, y) => ({
  name: `a click at ${x},${y}`,
  isClick: true,
  set: (handheld, isDown, slip = 0) => handheld.point(isDown ? "down" : "up", x + slip, y),
});

export const label = (name) => place((BUTTON_NAMES.indexOf(name) + 0.5) * KEY_WIDTH, 230);

/** Presses a control for two frames, and runs on until `frames` have passed in all. */
export function press(handheld, control, frames = 3, slip = 0) {
  control.set(handheld, true, slip);
  control.set(handheld.run(2), false, slip);
  return handheld.run(frames - 2);
}

/** Presses a control some times, one press in every `period` frames. */
export function keepPressing(handheld, control, times, period) {
  for (let left = times; left > 0; left--) press(handheld, control, period);
  return handheld;
}
