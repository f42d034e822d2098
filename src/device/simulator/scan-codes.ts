import { frozen } from "engine/frozen";

/** Names for a run of keys whose scan codes follow one another. */
function row(first: number, prefix: string, marks: string): Record<number, string> {
  return Object.fromEntries([...marks].map((mark, at) => [first + at, prefix + mark]));
}

/** Linux and Windows give the same codes to the keys that the first PC had, and each has its own for later ones. */
const PLACES: Readonly<Record<number, string | undefined>> = frozen({
  1: "Escape",
  ...row(2, "Digit", "1234567890"),
  14: "Backspace",
  ...row(16, "Key", "QWERTYUIOP"),
  28: "Enter",
  ...row(30, "Key", "ASDFGHJKL"),
  ...row(44, "Key", "ZXCVBNM"),
  57: "Space",
  ...row(71, "Numpad", "789"),
  ...row(75, "Numpad", "456"),
  ...row(79, "Numpad", "1230"),
  // Linux
  96: "NumpadEnter",
  103: "ArrowUp",
  105: "ArrowLeft",
  106: "ArrowRight",
  108: "ArrowDown",
  // Windows
  57372: "NumpadEnter",
  57416: "ArrowUp",
  57419: "ArrowLeft",
  57421: "ArrowRight",
  57424: "ArrowDown",
});

/** A browser's name for the place of a key. Any other key gets a name too, since it may type a letter or a dash. */
export function placeOf(scanCode: number): string {
  return PLACES[scanCode] ?? `Scan${scanCode}`;
}
