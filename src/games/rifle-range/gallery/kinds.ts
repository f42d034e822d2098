import { frozen } from "rifle-range/engine";
import { TARGET_RADIUS } from "../target";

/** Everything that can stand, ride or fly in the Gallery. */
export type KindName =
  | "target"
  | "turner"
  | "duck"
  | "duckling"
  | "knight"
  | "pipe"
  | "bell"
  | "gopher"
  | "bottle"
  | "hen"
  | "barrel"
  | "bruno"
  | "thief"
  | "bat"
  | "gem"
  | "dynamite"
  | "engine"
  | "goldCart"
  | "emptyCart"
  | "henCart"
  | "letter"
  | "balloon"
  | "tusky";

/** What a bullet makes of one kind of figure. */
export interface Kind {
  /** A prize scores. A shield only stops the bullet, and a friend must not be shot. */
  readonly role: "prize" | "shield" | "friend";
  /** The box that a bullet can hit, in pixels from the centre. */
  readonly halfWidth: number;
  readonly halfHeight: number;
  /** What it scores before the multiplier. Without this, a prize scores by its four rings. */
  readonly points?: number;
  /** What a level's goal counts it as, if not as itself. */
  readonly countsAs?: KindName;
  /** What a hit leaves in its place. */
  readonly becomes?: KindName;
}

/** Each kind's rules. Its pictures have the same name in the art, and looks.ts has its answer to a hit. */
export const KINDS: Readonly<Record<KindName, Kind>> = frozen({
  target: { role: "prize", halfWidth: TARGET_RADIUS, halfHeight: TARGET_RADIUS },
  turner: { role: "prize", halfWidth: TARGET_RADIUS, halfHeight: TARGET_RADIUS },
  duck: { role: "prize", halfWidth: 13, halfHeight: 11, points: 5 },
  duckling: { role: "prize", halfWidth: 9, halfHeight: 8, points: 15, countsAs: "duck" },
  knight: { role: "prize", halfWidth: 13, halfHeight: 11, points: 3, becomes: "duck" },
  pipe: { role: "prize", halfWidth: 8, halfHeight: 8, points: 7 },
  bell: { role: "prize", halfWidth: 13, halfHeight: 14, points: 10 },
  gopher: { role: "prize", halfWidth: 11, halfHeight: 14, points: 7 },
  bottle: { role: "prize", halfWidth: 7, halfHeight: 14, points: 7 },
  hen: { role: "friend", halfWidth: 10, halfHeight: 13 },
  barrel: { role: "shield", halfWidth: 12, halfHeight: 12 },
  bruno: { role: "prize", halfWidth: 22, halfHeight: 19, points: 10 },
  thief: { role: "prize", halfWidth: 15, halfHeight: 13, points: 10 },
  bat: { role: "prize", halfWidth: 12, halfHeight: 8, points: 8 },
  gem: { role: "prize", halfWidth: 8, halfHeight: 10, points: 5 },
  dynamite: { role: "prize", halfWidth: 10, halfHeight: 12, points: 5 },
  engine: { role: "shield", halfWidth: 17, halfHeight: 16 },
  goldCart: { role: "prize", halfWidth: 14, halfHeight: 12, points: 10, becomes: "emptyCart" },
  emptyCart: { role: "shield", halfWidth: 14, halfHeight: 12 },
  henCart: { role: "friend", halfWidth: 12, halfHeight: 15 },
  letter: { role: "prize", halfWidth: 11, halfHeight: 11, points: 8 },
  balloon: { role: "prize", halfWidth: 9, halfHeight: 12, points: 7 },
  tusky: { role: "prize", halfWidth: 19, halfHeight: 26, points: 15 },
});

/** What the letters spell, in the order that they must be hit. */
export const WORD = "SHARP";
