import type { Card } from "engine/card";
import { frozen } from "engine/frozen";
import type { TextStyle } from "engine/label";
import type { Stage } from "engine/stage";
import { fit } from "engine/text";

type Align = "left" | "centre" | "right";

const LARGE: Record<Align, TextStyle> = frozen({ left: {}, centre: { align: "centre" }, right: { align: "right" } });

/** The styles of small letters. */
export const SMALL: Record<Align, TextStyle> = frozen({
  left: { font: "tiny" },
  centre: { font: "tiny", align: "centre" },
  right: { font: "tiny", align: "right" },
});

/** How far down small letters go, to sit in the middle of a line of large ones. */
const SMALL_DROP = 4;

/** The point that a text is aligned on, within a width. */
function anchor(x: number, width: number, align: Align): number {
  return align === "left" ? x : x + (align === "right" ? width : width >> 1);
}

/** Writes on a card so that each line fits its width, since a world's names may be of any length. */
export class Pen {
  /** Takes the card to write on. */
  constructor(
    private readonly stage: Stage,
    private readonly card: Card,
  ) {}

  /** Adds a line in large letters, or in small ones if it is too wide. */
  write(text: string, colour: number, x: number, y: number, width: number, align: Align = "left"): void {
    if (this.stage.measure(text) > width) this.writeSmall(text, colour, x, y + SMALL_DROP, width, align);
    else this.card.text(text, anchor(x, width, align), y, LARGE[align], colour);
  }

  /** Adds a line in small letters, cut short if it is too wide. */
  writeSmall(text: string, colour: number, x: number, y: number, width: number, align: Align = "left"): void {
    this.card.text(fit(this.stage, text, width, "tiny"), anchor(x, width, align), y, SMALL[align], colour);
  }
}
