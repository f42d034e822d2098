import type { Arcade } from "arcade/arcade";
import { BUTTON_NAMES, type ButtonName } from "engine/input";

/** What a key does: hold a button, tap GO however long it is held, or pause. */
export type KeyAction = ButtonName | "tap GO" | "pause";

/** Keys by their place on the keyboard, whatever its language. */
export type KeyMap = Readonly<Record<string, KeyAction | undefined>>;

const ARROWS: KeyMap = { ArrowLeft: "LEFT", ArrowRight: "RIGHT", ArrowUp: "UP", ArrowDown: "DOWN" };
const LETTERS: KeyMap = { KeyA: "LEFT", KeyD: "RIGHT", KeyW: "UP", KeyS: "DOWN" };
const CHOOSING: KeyMap = { Enter: "SHOOT", NumpadEnter: "SHOOT", Space: "SHOOT" };
const GOING_BACK: KeyMap = { Escape: "tap GO", Backspace: "tap GO" };

const PLAY: KeyMap = { ...ARROWS, ...LETTERS, Space: "SHOOT", Enter: "GO", NumpadEnter: "GO", Escape: "pause" };
const PLAY_WITH_DROP: KeyMap = { ...PLAY, Space: "tap GO", KeyX: "SHOOT" };
const MENU: KeyMap = { ...ARROWS, ...LETTERS, ...CHOOSING, ...GOING_BACK };
/** A game's own menu may be the only screen that it has for a while, so there must be a way to pause from it. */
const MENU_IN_PLAY: KeyMap = { ...MENU, KeyP: "pause" };
/** There is nowhere to go back to from the launcher. */
const LAUNCHER: KeyMap = { ...ARROWS, ...LETTERS, ...CHOOSING };
const INITIALS: KeyMap = { ...ARROWS, ...CHOOSING, Backspace: "tap GO", Escape: "tap GO" };

/** How the page writes the keys that it names. The rest are second ways to do the same. */
const KEY_NAMES: Readonly<Record<string, string | undefined>> = {
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Space: "Space",
  Enter: "Enter",
  Escape: "Esc",
  KeyP: "P",
  KeyX: "X",
};

/** What the keys do on the screen that is showing. */
export function keyMapOf({ screen, session }: Arcade): KeyMap {
  if (screen !== session || session === undefined) {
    return screen?.name === "initials" ? INITIALS : screen?.name === "launcher" ? LAUNCHER : MENU;
  }
  if (session.game.isInMenu) return MENU_IN_PLAY;
  return session.definition.spaceTapsGo ? PLAY_WITH_DROP : PLAY;
}

/** Whether letters are typed, and not taken as buttons. */
export function isTyping(map: KeyMap): boolean {
  return map === INITIALS;
}

/** The names of the keys that work a button, or pause. */
export function keysFor(map: KeyMap, wanted: KeyAction): string[] {
  const codes = Object.keys(map).filter((code) => map[code]?.replace("tap ", "") === wanted);
  return codes.flatMap((code) => KEY_NAMES[code] ?? []);
}

/** Every thing that the keys do now, each with the names of its keys. */
export function describeKeys(arcade: Arcade): [keys: string[], does: string][] {
  const map = keyMapOf(arcade);
  const { labels } = arcade.shell.keys;
  const isPlay = map === PLAY || map === PLAY_WITH_DROP;
  const [up, down] = isPlay ? (arcade.session?.definition.upAndDown ?? ["", ""]) : [labels[0], labels[2]];
  const uses: [string[], string][] = [
    ...BUTTON_NAMES.map((name, key): [string[], string] => [keysFor(map, name), labels[key]]),
    [keysFor(map, "UP"), up],
    [keysFor(map, "DOWN"), down],
    [keysFor(map, "pause"), "Pause"],
    [isTyping(map) ? ["A to Z"] : [], "Type"],
  ];
  const keysByUse = new Map<string, string[]>();
  for (const [keys, does] of uses) {
    if (does !== "" && keys.length > 0) keysByUse.set(does, [...(keysByUse.get(does) ?? []), ...keys]);
  }
  return [...keysByUse].map(([does, keys]) => [keys, does]);
}
