import { frozen, type Surface, type TextStyle } from "rifle-range/engine";

type Align = "left" | "centre" | "right";

/** The styles of large letters and of small ones. */
export const LARGE: Record<Align, TextStyle> = frozen({
  left: {},
  centre: { align: "centre" },
  right: { align: "right" },
});
export const SMALL: Record<Align, TextStyle> = frozen({
  left: { font: "tiny" },
  centre: { font: "tiny", align: "centre" },
  right: { font: "tiny", align: "right" },
});

/** How far down small letters go, to sit in the middle of a line of large ones. */
const SMALL_DROP = 4;

/** Writes a line in large letters, or in small ones if it is too wide, since a world's names may be long. */
export function write(
  surface: Surface,
  text: string,
  colour: number,
  x: number,
  y: number,
  width: number,
  align: Align = "left",
): void {
  if (surface.measure(text) <= width) surface.text(text, x, y, LARGE[align], colour);
  else surface.text(text, x, y + SMALL_DROP, SMALL[align], colour);
}
