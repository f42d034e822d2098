import type { GameDefinition, Outcome } from "engine/game";
import type { Picture } from "engine/picture";
import type { Stage } from "engine/stage";
import type { FontName } from "engine/surface";
import { printable, wrapText } from "engine/text";
import { quote } from "sim/soft/quote";

/** The room that the arcade's pages have for each text, in pixels. */
const WIDTHS = { title: 118, control: 226, mode: 158, key: 63, headline: 300, detail: 300, page: 300 } as const;
const MAX_BLURB_LINES = 5;
const MAX_HELP_LINES = 11;
const MAX_DETAILS = 4;

/** Why a text cannot be drawn, if it cannot. */
function missingCharacter(what: string, text: string): string[] {
  const missing = [...text].find((character) => printable(character) !== character);
  return missing === undefined ? [] : [`${what} ${quote(text)} has ${quote(missing)}, which the font lacks.`];
}

/** Why a line does not fit, if it does not. */
function lineFaults(stage: Stage, what: string, text: string, width: number, font?: FontName): string[] {
  const missing = missingCharacter(what, text);
  if (missing.length > 0 || stage.measure(text, font) <= width) return missing;
  return [`${what} ${quote(text)} is too long: ${stage.measure(text, font)} pixels, and there is room for ${width}.`];
}

/** Why a paragraph does not fit, if it does not. */
function paragraphFaults(stage: Stage, what: string, text: string, mostLines: number): string[] {
  const missing = missingCharacter(what, text);
  if (missing.length > 0) return missing;
  const { length } = wrapText(stage, text, WIDTHS.page);
  return length > mostLines ? [`${what} ${quote(text)} is too long: ${length} lines, with room for ${mostLines}.`] : [];
}

/** Why a picture is not of a size, if it is not. */
function sizeFaults(what: string, picture: Picture | undefined, size: string): string[] {
  const found = picture ? `${picture.width}x${picture.height}` : "missing";
  return found === size ? [] : [`${what} is ${found}, and must be ${size}.`];
}

/** What of a definition does not fit the arcade's pages. */
export function definitionFaults(stage: Stage, game: GameDefinition): string[] {
  return [
    ...sizeFaults("The icon", game.icon, "28x28"),
    ...sizeFaults("The cover", game.cover, "120x80"),
    ...lineFaults(stage, "The title", game.title, WIDTHS.title),
    ...paragraphFaults(stage, "The blurb", game.blurb, MAX_BLURB_LINES),
    ...game.controls.flatMap((text) => lineFaults(stage, "The control", text, WIDTHS.control)),
    ...game.help.flatMap((text) => paragraphFaults(stage, "The help paragraph", text, MAX_HELP_LINES)),
    ...game.modes.flatMap(({ name }) => lineFaults(stage, "The mode's name", name, WIDTHS.mode)),
  ];
}

/** Which labels do not fit the key bar. */
export function keyFaults(stage: Stage, labels: readonly string[]): string[] {
  return labels.flatMap((label) => lineFaults(stage, "The key label", label, WIDTHS.key));
}

/** What of an outcome does not fit the result's page, or the score table. */
export function outcomeFaults(stage: Stage, { headline, details, picture, rankedScore = 0 }: Outcome): string[] {
  return [
    ...lineFaults(stage, "The headline", headline, WIDTHS.headline, "title"),
    ...details.flatMap((text) => lineFaults(stage, "The detail", text, WIDTHS.detail)),
    ...(details.length > MAX_DETAILS ? [`An outcome has room for ${MAX_DETAILS} details, not ${details.length}.`] : []),
    ...sizeFaults("The outcome's picture", picture, "120x80"),
    ...(Number.isSafeInteger(rankedScore) ? [] : [`The ranked score ${rankedScore} must be a whole number.`]),
  ];
}
