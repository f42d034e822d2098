import type { Card } from "engine/card";
import { SCREEN_WIDTH } from "engine/display";
import type { Input } from "engine/input";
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
    private readonly input: Input,
  ) {
    this.sightLine = stage.sprite(ART.gallery.sightLine);
    this.card = stage.card(0, NEAR + 2, SCREEN_WIDTH, HEIGHT);
  }

  /** Shows what helps now, while the turn is being played. */
  draw(isPlaying: boolean): void {
    const { card, sightLine, turn } = this;
    sightLine.show(isPlaying).moveTo(turn.rifle.x, MUZZLE_Y - 2 - sightLine.height);
    const advice = isPlaying ? this.advise() : undefined;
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
    const { hits, hasSlow } = this.turn;
    const { isTouching } = this.input;
    if (hits < HITS_PER_LESSON) return isTouching ? this.adviseFinger() : this.adviseButtons();
    if (hits < 2 * HITS_PER_LESSON) return "Hits in a row win bullets back";
    if (hits < 3 * HITS_PER_LESSON) return "A streak multiplies your points";
    if (hits >= 4 * HITS_PER_LESSON || !hasSlow) return undefined;
    return isTouching ? "Tap Slow, below, for slow motion" : "Tap GO for slow motion";
  }

  /** The first lesson, for a player with buttons. */
  private adviseButtons(): string {
    if (this.isLinedUp()) return "Now SHOOT!";
    return this.turn.shots === 0 ? "Line up with LEFT and RIGHT" : "The rifle jumps. Line up again";
  }

  /** The first lesson, for a player who is touching. */
  private adviseFinger(): string {
    if (this.input.pointer.down) return this.isLinedUp() ? "Now lift to fire!" : "Slide until you are under a target";
    return this.turn.shots === 0
      ? "Slide a finger to aim, and lift it to fire"
      : "The rifle jumps. Slide again, or tap a target";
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
