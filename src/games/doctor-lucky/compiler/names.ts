import { printable } from "rifle-range/engine";
import { MAX_NAME_LENGTH } from "../world";

/** The characters of the tiny face that are not 4 pixels wide. A browser has no font to hand when it compiles a world. */
const TINY_WIDTHS: readonly (readonly [width: number, characters: string])[] = [
  [2, " !'.:Iijl|¡·"],
  [3, "(),/;[\\]`frt~ÌÍìí•"],
  [5, "%&@ABCDEFGHKNOPQRSUÀÁÂÃÄÅÇÈÉÊËÑÒÓÔÕÖØÙÚÛÜß"],
  [6, "#MWmwÆæ…"],
];
const USUAL_TINY_WIDTH = 4;

/** Stand-ins that neither the engine nor Unicode's decompositions give. A compiled name holds only Latin-1. */
const STAND_INS: Readonly<Record<string, string>> = {
  "•": "·",
  "…": "...",
  Œ: "OE",
  œ: "oe",
  Þ: "Th",
  þ: "th",
  ð: "d",
};

/** A closing number is often all that tells rooms apart, so it outlasts the words before it. */
const CLOSING_NUMBER = / \d{1,3}$/;

/** How wide a text is in the tiny face. */
export function tinyWidth(text: string): number {
  const widthOf = (character: string): number =>
    TINY_WIDTHS.find(([, characters]) => characters.includes(character))?.[0] ?? USUAL_TINY_WIDTH;
  return [...text].reduce((total, character) => total + widthOf(character), 0);
}

/** A character that the fonts have, or the nearest: its plain letter, or else a question mark. */
function standIn(character: string): string {
  const known = STAND_INS[character] ?? printable(character);
  return known === "?" ? printable(character.normalize("NFKD").replace(/\p{M}/gu, "")) : known;
}

/** A name as the handheld can show it. One that would be nothing but question marks becomes the fallback. */
export function handheldName(name: string, fallback: string): string {
  const shown = [...name].map(standIn).join("").replaceAll("•", "·").replace(/ +/g, " ").trim();
  if (shown !== name && !/[\p{L}\p{N}]/u.test(shown)) return fallback;
  if (shown.length <= MAX_NAME_LENGTH) return shown;
  const ending = `...${CLOSING_NUMBER.exec(shown)?.[0] ?? ""}`;
  return shown.slice(0, MAX_NAME_LENGTH - ending.length).trimEnd() + ending;
}

/** The start of a text that fits a width, with a full stop if anything was cut. */
function abbreviate(text: string, width: number): string {
  if (tinyWidth(text) <= width) return text;
  let start = text;
  while (start !== "" && tinyWidth(`${start}.`) > width) start = start.slice(0, -1).trimEnd();
  return start === "" ? "" : `${start}.`;
}

/** Lays a room's name out in at most some lines of a width, shortening what does not fit. */
export function labelLines(name: string, width: number, mostLines: number): string[] {
  const lines: string[] = [];
  if (mostLines < 1) return lines;
  for (const word of name.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    const isJoined = lines.length > 0 && (lines.length === mostLines || tinyWidth(longer) <= width);
    if (isJoined) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  const fitted = lines.map((line) => {
    const number = CLOSING_NUMBER.exec(line)?.[0].trim();
    if (number === undefined || tinyWidth(line) <= width || tinyWidth(number) > width) return abbreviate(line, width);
    return abbreviate(line.replace(CLOSING_NUMBER, ""), width - tinyWidth(number)) + number;
  });
  return fitted.filter((line) => line !== "");
}
