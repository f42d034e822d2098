import type { Card } from "engine/card";
import { SCREEN_WIDTH } from "engine/display";
import type { TextStyle } from "engine/label";
import { FIXED_SHIFT } from "engine/maths";
import { Colour } from "engine/palette";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { ART } from "../art";
import { MUZZLE_Y } from "../rifle";
import { NEAR } from "./acts";
import type { Turn } from "./turn";

const HEIGHT = 15;
const MARGIN = 6;
const ADVICE: TextStyle = Object.freeze({ align: "centre", colour: Colour.ink });

/** Each piece of advice stays for this many hits. */
const HITS_PER_LESSON = 3;

/** Teaches the first stage as it is played: a line of sight, and one thing to try at a time. */
export class Coach {
  private readonly sightLine: Sprite;
  private readonly card: Card;

  /** Puts both on the stage. */
  constructor(
    private readonly stage: Stage,
    private readonly turn: Turn,
  ) {
    this.sightLine = stage.sprite(ART.gallery.sightLine);
    this.card = stage.card(0, NEAR + 2, SCREEN_WIDTH, HEIGHT);
  }

  /** Shows what helps now. */
  draw(): void {
    const { card, sightLine, turn } = this;
    sightLine.show(!turn.isOver).moveTo(turn.rifle.x, MUZZLE_Y - 2 - sightLine.height);
    const advice = turn.isOver ? undefined : this.advise();
    if (!card.beginIfChanged(advice)) return;
    if (advice) {
      const width = this.stage.measure(advice) + 2 * MARGIN;
      card.plate(Colour.cream, Colour.ink, (SCREEN_WIDTH - width) >> 1, 0, width, HEIGHT);
      card.text(advice, SCREEN_WIDTH >> 1, 0, ADVICE);
    }
    card.end();
  }

  /** What the player should hear next, if anything. */
  private advise(): string | undefined {
    const { shots, hits, hasSlow } = this.turn;
    if (hits < HITS_PER_LESSON) {
      if (this.isLinedUp()) return "Now SHOOT!";
      return shots === 0 ? "Line up with LEFT and RIGHT" : "The rifle jumps. Line up again";
    }
    if (hits < 2 * HITS_PER_LESSON) return "Hits in a row win bullets back";
    if (hits < 3 * HITS_PER_LESSON) return "A streak multiplies your points";
    return hits < 4 * HITS_PER_LESSON && hasSlow ? "Tap GO for slow motion" : undefined;
  }

  /** Whether something stands over the barrel. */
  private isLinedUp(): boolean {
    const { figures, rifle } = this.turn;
    for (let index = figures.length - 1; index >= 0; index--) {
      const figure = figures[index];
      if (figure.isSolid && Math.abs((figure.x >> FIXED_SHIFT) - rifle.x) <= figure.halfWidth) return true;
    }
    return false;
  }
}
