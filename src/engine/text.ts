import { divide } from "./maths";
import type { FontName, Ruler } from "./surface";

/** What the `text` and `tiny` faces hold beyond ASCII. The `title` face is ASCII only. */
export const EXTRA_CHARACTERS = "¡·¿ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖ×ØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõöøùúûüýÿ•…";

/** Letters that the fonts lack, each above the one that stands in for it. */
const LACKING = "‘’“”–—ĀāĂăĄąĆćČčĎďĐđĒēĖėĘęĚěĞğĪīİıŁłŃńŇňŌōŐőŘřŚśŞşŠšŢţŤťŪūŮůŰűŹźŻżŽž";
const STAND_IN = `''""--AaAaAaCcCcDdDdEeEeEeEeGgIiIiLlNnNnOoOoRrSsSsSsTtTtUuUuUuZzZzZz`;

/** Makes any text safe to show: a character that the fonts lack becomes a similar one, or a question mark. */
export function printable(text: string): string {
  let result = "";
  for (const character of text) {
    if ((character >= " " && character <= "~") || EXTRA_CHARACTERS.includes(character)) result += character;
    else if (character < " " || character === "\u00a0") result += " ";
    else result += STAND_IN[LACKING.indexOf(character)] ?? "?";
  }
  return result;
}

/** The longest start of a text that fits a width. */
function longestStart(ruler: Ruler, text: string, width: number, font: FontName): string {
  let fits = 0;
  let tooLong = text.length + 1;
  while (tooLong - fits > 1) {
    const length = (fits + tooLong) >> 1;
    if (ruler.measure(text.slice(0, length), font) <= width) fits = length;
    else tooLong = length;
  }
  return text.slice(0, fits);
}

/** Shortens a text to fit a width, ending it with an ellipsis if anything was cut. */
export function fit(ruler: Ruler, text: string, width: number, font: FontName = "text"): string {
  if (ruler.measure(text, font) <= width) return text;
  const ellipsis = font === "title" ? "..." : "…";
  return longestStart(ruler, text, width - ruler.measure(ellipsis, font), font).trimEnd() + ellipsis;
}

/** Breaks a text into lines that fit a width. A word that is too long for a line is cut. */
export function wrapText(ruler: Ruler, text: string, width: number, font: FontName = "text"): string[] {
  const lines: string[] = [];
  let rest = text;
  while (ruler.measure(rest, font) > width) {
    const length = longestStart(ruler, rest, width, font).length || 1;
    const space = rest.lastIndexOf(" ", length);
    lines.push(rest.slice(0, space > 0 ? space : length));
    rest = rest.slice(space > 0 ? space + 1 : length);
  }
  lines.push(rest);
  return lines;
}

/** Writes whole seconds as `m:ss`. */
export function formatSeconds(seconds: number): string {
  return `${divide(seconds, 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Writes how many shots hit, such as `Accuracy: 75% (3 of 4)`. */
export function formatAccuracy(hits: number, shots: number): string {
  return `Accuracy: ${shots === 0 ? 0 : divide(100 * hits, shots)}% (${hits} of ${shots})`;
}
