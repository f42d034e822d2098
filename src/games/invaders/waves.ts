import { frozen } from "rifle-range/engine";

/** How hard one wave is. */
export interface Wave {
  /** Where its top row arrives. */
  readonly top: number;
  /** In 256ths of a pixel a tick. */
  readonly bombSpeed: number;
  /** The ticks from one bomb to the next, if one of the three is free. */
  readonly reloadTicks: number;
}

/** Each starts lower, down to the sixth. The bombing grows fiercer down to the tenth. */
const WAVES: readonly Wave[] = frozen([
  { top: 28, bombSpeed: 320, reloadTicks: 60 },
  { top: 36, bombSpeed: 352, reloadTicks: 42 },
  { top: 44, bombSpeed: 400, reloadTicks: 30 },
  { top: 52, bombSpeed: 448, reloadTicks: 21 },
  { top: 60, bombSpeed: 480, reloadTicks: 16 },
  { top: 68, bombSpeed: 512, reloadTicks: 13 },
  { top: 68, bombSpeed: 576, reloadTicks: 12 },
  { top: 68, bombSpeed: 640, reloadTicks: 11 },
  { top: 68, bombSpeed: 704, reloadTicks: 10 },
  { top: 68, bombSpeed: 768, reloadTicks: 9 },
]);

/** A wave by its number, from 1. All those after the tenth are like it. */
export function waveNumbered(number: number): Wave {
  return WAVES[Math.min(number, WAVES.length) - 1];
}
