/** Where one picture lies on its sheet. */
export interface Picture {
  readonly sheet: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Names a rectangle of a sheet. The asset build writes the calls, in each folder's `art.ts`. */
export function picture(sheet: string, x: number, y: number, width: number, height: number): Picture {
  // Frozen objects stay in flash and need no bookkeeping in RAM.
  return Object.freeze({ sheet, x, y, width, height });
}
