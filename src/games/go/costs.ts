import { Slices } from "rifle-range/engine";

/** What the steps of thought cost on the device, in thousands of instructions. */
export const Cost = Object.freeze({
  floodRound: 3,
  chain: 13,
  move: 26,
  rung: 34,
  spreadRound: 26,
  spread: 58,
  group: 30,
  eye: 13,
  weakGroup: 18,
  shape: 20,
  hash: 16,
  takeBack: 6,
  bookkeeping: 14,
});

/** The work allowed in one tick: about 13 ms. */
const WORK_PER_TICK = 620;

/** Makes the slices that one game's boards and computer player all charge their work to. */
export function makeSlices(): Slices {
  return new Slices(WORK_PER_TICK);
}
