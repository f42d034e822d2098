import { frozen, type Picture, type Tune } from "rifle-range/engine";
import { ART } from "../art";
import { RING_HITS, VARMIT_HIT } from "../sounds";
import type { KindName } from "./kinds";
import * as SOUNDS from "./sounds";

/** How a kind of figure looks, and how it answers a hit. */
export interface Look {
  /** Its pictures while it is up, as it falls and as it rises. With none for falling, it is gone at once. */
  readonly poses: readonly Picture[];
  readonly fall: readonly Picture[];
  readonly rise: readonly Picture[];
  /** Whether its pictures face right, and are flipped when it goes left. */
  readonly turnsRound?: boolean;
  readonly burst: readonly Picture[];
  readonly sound: Tune;
}

const { figures } = ART.gallery;
const { spark, dust, white, green, aqua, gold, pink, blast, peal, lostHelmet } = ART.bursts;

export const LOOKS: Readonly<Record<KindName, Look>> = frozen({
  target: { ...figures.target, burst: spark, sound: RING_HITS.white },
  turner: { ...figures.turner, burst: spark, sound: RING_HITS.white },
  duck: { ...figures.duck, turnsRound: true, burst: spark, sound: SOUNDS.QUACK },
  duckling: { ...figures.duckling, turnsRound: true, burst: pink, sound: SOUNDS.PEEP },
  knight: { ...figures.knight, turnsRound: true, burst: lostHelmet, sound: SOUNDS.CLANG },
  pipe: { ...figures.pipe, burst: white, sound: SOUNDS.SHATTER },
  bell: { ...figures.bell, burst: peal, sound: SOUNDS.DONG },
  gopher: { ...figures.gopher, burst: spark, sound: SOUNDS.SQUEAK },
  bottle: { ...figures.bottle, burst: green, sound: SOUNDS.SHATTER },
  hen: { ...figures.hen, turnsRound: true, burst: white, sound: SOUNDS.SQUAWK },
  barrel: { ...figures.barrel, burst: dust, sound: SOUNDS.THUD },
  bruno: { ...figures.bruno, burst: spark, sound: SOUNDS.OINK },
  thief: { ...figures.thief, turnsRound: true, burst: gold, sound: VARMIT_HIT },
  bat: { ...figures.bat, burst: pink, sound: SOUNDS.SQUEAK },
  gem: { ...figures.gem, burst: aqua, sound: SOUNDS.CHIME },
  dynamite: { ...figures.dynamite, burst: blast, sound: SOUNDS.BOOM },
  engine: { ...figures.engine, turnsRound: true, burst: dust, sound: SOUNDS.WHISTLE },
  goldCart: { ...figures.goldCart, burst: gold, sound: SOUNDS.COINS },
  emptyCart: { ...figures.emptyCart, burst: dust, sound: SOUNDS.THUD },
  henCart: { ...figures.henCart, burst: white, sound: SOUNDS.SQUAWK },
  letter: { ...figures.letter, burst: spark, sound: SOUNDS.THUD },
  balloon: { ...figures.balloon, burst: aqua, sound: SOUNDS.POP },
  tusky: { ...figures.tusky, burst: spark, sound: SOUNDS.OINK },
});
