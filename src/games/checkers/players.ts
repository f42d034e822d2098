import { frozen, type Picture } from "rifle-range/engine";
import { ART } from "./art";
import { STRENGTHS, type Strength } from "./computer";

/** Whoever plays one side. */
export interface Player {
  readonly name: string;
  readonly portrait: Picture;
  /** Only the computer has one. */
  readonly strength?: Strength;
}

/** Red's player and White's. */
export type Players = readonly [Player, Player];

const YOU: Player = frozen({ name: "You", portrait: ART.portraits.red });

/** Who plays in each mode. The computer is always White. */
export const PLAYERS: Readonly<Record<string, Players>> = frozen({
  easy: [YOU, { name: "Pip", portrait: ART.portraits.hare, strength: STRENGTHS.easy }],
  medium: [YOU, { name: "Bruno", portrait: ART.portraits.hog, strength: STRENGTHS.medium }],
  hard: [YOU, { name: "Hoot", portrait: ART.portraits.owl, strength: STRENGTHS.hard }],
  "two-players": [
    { name: "Red", portrait: ART.portraits.red },
    { name: "White", portrait: ART.portraits.white },
  ],
});
