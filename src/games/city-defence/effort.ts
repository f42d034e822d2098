/**
 * A frame has no time to repaint everything that may change at once, so the view shares it out.
 * These are the rough costs of each job, where moving one bomb is 1: about a modelled millisecond.
 */
export const Effort = Object.freeze({
  wholeFrame: 11,
  /** What the path and the details must leave for the bombs. */
  keptForBombs: 2,
  keyLabel: 2,
  barrel: 2,
  /** Taking aim, and bringing out the shell and its marker. */
  shot: 2,
  shell: 1,
  hatch: 1,
  path: 3,
  burst: 4,
  impact: 2,
  bonus: 1,
  wave: 5,
  /** The score, the Moon's face, a row of tokens or a block of the city. */
  detail: 2,
});
