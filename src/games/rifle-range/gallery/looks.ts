import { frozen } from "engine/frozen";
import type { Picture } from "engine/picture";
import type { Tune } from "engine/sound";
import { ART } from "../art";
import { RING_HITS, VARMIT_HIT } from "../sounds";
import type { KindName } from "./kinds";
import * as SOUNDS from "./sounds";

/** A kind's pictures. `poses` and `fall` are `[facing][frame]`, facing right and then left. */
export interface Frames {
  readonly poses: readonly (readonly Picture[])[];
  /** With no frames, it is gone at once. */
  readonly fall: readonly (readonly Picture[])[];
  readonly rise: readonly Picture[];
}

export const FRAMES: Readonly<Record<KindName, Frames>> = ART.gallery.figures;

/** How a kind of figure answers a hit. */
interface Answer {
  readonly burst: readonly Picture[];
  readonly sound: Tune;
}

const { spark, dust, white, green, aqua, gold, pink, blast, peal, lostHelmet } = ART.bursts;

export const ANSWERS: Readonly<Record<KindName, Answer>> = frozen({
  target: { burst: spark, sound: RING_HITS.white },
  turner: { burst: spark, sound: RING_HITS.white },
  duck: { burst: spark, sound: SOUNDS.QUACK },
  duckling: { burst: pink, sound: SOUNDS.PEEP },
  knight: { burst: lostHelmet, sound: SOUNDS.CLANG },
  pipe: { burst: white, sound: SOUNDS.SHATTER },
  bell: { burst: peal, sound: SOUNDS.DONG },
  gopher: { burst: spark, sound: SOUNDS.SQUEAK },
  bottle: { burst: green, sound: SOUNDS.SHATTER },
  hen: { burst: white, sound: SOUNDS.SQUAWK },
  barrel: { burst: dust, sound: SOUNDS.THUD },
  bruno: { burst: spark, sound: SOUNDS.OINK },
  thief: { burst: gold, sound: VARMIT_HIT },
  bat: { burst: pink, sound: SOUNDS.SQUEAK },
  gem: { burst: aqua, sound: SOUNDS.CHIME },
  dynamite: { burst: blast, sound: SOUNDS.BOOM },
  engine: { burst: dust, sound: SOUNDS.WHISTLE },
  goldCart: { burst: gold, sound: SOUNDS.COINS },
  emptyCart: { burst: dust, sound: SOUNDS.THUD },
  henCart: { burst: white, sound: SOUNDS.SQUAWK },
  letter: { burst: spark, sound: SOUNDS.THUD },
  balloon: { burst: aqua, sound: SOUNDS.POP },
  tusky: { burst: spark, sound: SOUNDS.OINK },
});
