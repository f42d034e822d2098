import { frozen } from "engine/frozen";
import { BUTTON_NAMES } from "engine/input";
import type { Arcade } from "./arcade";
import { isTyping, type KeyAction, type KeyMap, keyMapOf } from "./key-map";

/** How a legend writes the keys that it names. The rest are second ways to do the same. */
const KEY_NAMES: Readonly<Record<string, string | undefined>> = frozen({
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  Space: "Space",
  Enter: "Enter",
  Escape: "Esc",
  KeyP: "P",
  KeyX: "X",
  KeyZ: "Z",
});

/** The names of the keys that work a button, or pause. */
export function keysFor(map: KeyMap, wanted: KeyAction): string[] {
  const codes = Object.keys(map).filter((code) => map[code]?.replace("tap ", "") === wanted);
  return codes.flatMap((code) => KEY_NAMES[code] ?? []);
}

/** Every thing that the keys do now, each with the names of its keys. */
export function describeKeys(arcade: Arcade): [keys: string[], does: string][] {
  const map = keyMapOf(arcade);
  const { labels } = arcade.shell.keys;
  const definition = arcade.session?.definition;
  const isPlay = map.Escape === "pause";
  const [up, down] = isPlay ? (definition?.upAndDown ?? ["", ""]) : [labels[0], labels[2]];
  const uses: [string[], string][] = [
    ...BUTTON_NAMES.map((name, key): [string[], string] => [keysFor(map, name), labels[key]]),
    [keysFor(map, "UP"), up],
    [keysFor(map, "DOWN"), down],
    [keysFor(map, "Z"), definition?.zKey ?? ""],
    [keysFor(map, "pause"), "Pause"],
    [isTyping(map) ? ["A to Z"] : [], "Type"],
  ];
  const keysByUse = new Map<string, string[]>();
  for (const [keys, does] of uses) {
    if (does !== "" && keys.length > 0) keysByUse.set(does, [...(keysByUse.get(does) ?? []), ...keys]);
  }
  return [...keysByUse].map(([does, keys]) => [keys, does]);
}
