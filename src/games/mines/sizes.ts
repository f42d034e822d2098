import { frozen } from "rifle-range/engine";

/** One size of board. Its id is the mode's. */
export interface Size {
  readonly id: string;
  readonly name: string;
  readonly columns: number;
  readonly rows: number;
  readonly mines: number;
}

export const SIZES: readonly Size[] = frozen([
  { id: "small", name: "Garden 9×9", columns: 9, rows: 9, mines: 10 },
  { id: "medium", name: "Meadow 16×16", columns: 16, rows: 16, mines: 40 },
  { id: "large", name: "Prairie 30×16", columns: 30, rows: 16, mines: 99 },
]);

/** The size that a mode plays on. */
export function sizeOf(mode: string): Size {
  return SIZES.find((size) => size.id === mode) ?? SIZES[0];
}

/** How many cells hold no mine. */
export function safeCellsOf({ columns, rows, mines }: Size): number {
  return columns * rows - mines;
}
