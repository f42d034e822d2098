import { Colour, frozen, type Picture } from "rifle-range/engine";
import { ART } from "./art";

/** A plank comes off the joke at each new level, and the curtain over its last part at the win. */
export const PLANKS = 7;
export const PARTS = PLANKS + 1;

/**
 * A tall picture that is uncovered from one end: a title, the set-up, a remark beside each of four
 * parts of the middle, and the punch line. The words are drawn as text, which takes no flash for art.
 */
export interface Joke {
  /** It starts at the bottom, and the punch line is at the top. */
  readonly isUpward: boolean;
  readonly art: { readonly setUp: Picture; readonly middle: Picture; readonly punchLine: Picture };
  readonly title: string;
  /** In the order that they are uncovered. */
  readonly remarks: readonly [string, string, string, string];
  /** The colour behind the remarks, which is that of the middle picture. */
  readonly backing: number;
  readonly lastWords: readonly [string, string];
}

export const JOKES: readonly Joke[] = frozen([
  {
    isUpward: false,
    art: ART.earlyBird,
    title: "Early bird",
    remarks: ["A worm!", "So juicy!", "So warm?", "So spiky?"],
    backing: Colour.brown,
    lastWords: ["Now he is a", "LATE bird."],
  },
  {
    isUpward: true,
    art: ART.rapunzel,
    title: "Rapunzel!",
    remarks: ["So soft!", "So shiny!", "Ooh, egg.", "Kiss me!"],
    backing: Colour.slate,
    lastWords: ["She's next", "door, mate."],
  },
  {
    isUpward: false,
    art: ART.angler,
    title: "A big one!",
    remarks: ["Um, sir?", "Stop, sir.", "Sir! SIR!", "Too late."],
    backing: Colour.blue,
    lastWords: ["And hence", "the Sahara."],
  },
]);
