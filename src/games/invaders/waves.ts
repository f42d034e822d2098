import { frozen } from "engine/frozen";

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
  { top: 28, bombSpeed: 320, reloadTicks: 64 },
  { top: 36, bombSpeed: 352, reloadTicks: 50 },
  { top: 44, bombSpeed: 384, reloadTicks: 40 },
  { top: 52, bombSpeed: 416, reloadTicks: 32 },
  { top: 60, bombSpeed: 448, reloadTicks: 26 },
  { top: 68, bombSpeed: 480, reloadTicks: 20 },
  { top: 68, bombSpeed: 512, reloadTicks: 18 },
  { top: 68, bombSpeed: 560, reloadTicks: 16 },
  { top: 68, bombSpeed: 608, reloadTicks: 14 },
  { top: 68, bombSpeed: 672, reloadTicks: 12 },
]);

/** A wave by its number, from 1. All those after the tenth are like it. */
export function waveNumbered(number: number): Wave {
  return WAVES[Math.min(number, WAVES.length) - 1];
}
