import { TICKS_PER_SECOND } from "engine/clock";
import type { Game, GameContext, GameDefinition, Outcome } from "engine/game";
import type { Label } from "engine/label";
import { Colour } from "engine/palette";
import { tune } from "engine/sound";
import type { Sprite } from "engine/sprite";
import { ART } from "./art";

const HOLE_X = Object.freeze([40, 120, 200]);
const HOLE_Y = 170;
const ROUND_TICKS = 20 * TICKS_PER_SECOND;
const HIT = tune(3, "C6 G6");
const MISS = tune(6, "C3");

/** A mole looks out above LEFT, SHOOT or RIGHT. Press that button. */
class Whack implements Game {
  score = 0;
  outcome: Outcome | undefined = undefined;
  private hole = 1;
  private ticksLeft = ROUND_TICKS;
  private readonly mole: Sprite;
  private readonly scoreLabel: Label;

  /** Sets the scene. */
  constructor(private readonly context: GameContext) {
    context.stage.setBackground(Colour.green);
    this.mole = context.stage.sprite(ART.mole);
    this.scoreLabel = context.stage.label("", 8, 4, { font: "title" });
    context.setKeys("Whack", "Whack", "Whack", "");
  }

  /** Plays one tick. */
  step(): void {
    const { left, shoot, right } = this.context.input;
    if (left.pressed) this.whack(0);
    if (shoot.pressed) this.whack(1);
    if (right.pressed) this.whack(2);
    if (--this.ticksLeft > 0) return;
    this.outcome = { headline: "Time!", won: true, details: [], picture: ART.cover, rankedScore: this.score };
  }

  /** Shows the state. The stage finds what changed. */
  draw(): void {
    this.mole.centreOn(HOLE_X[this.hole], HOLE_Y);
    this.scoreLabel.setNumber(this.score, "Score ");
  }

  /** Scores a press, and on a hit sends the mole to another hole. */
  private whack(hole: number): void {
    const isHit = hole === this.hole;
    this.score += isHit ? 1 : -1;
    this.context.sound.play(isHit ? HIT : MISS);
    if (isHit) this.hole = (hole + this.context.random.between(1, 2)) % HOLE_X.length;
  }
}

/** What the arcade needs to know of the game. */
export const whackDefinition: GameDefinition = {
  id: "whack",
  title: "Whack",
  blurb: "Twenty seconds, three holes and one mole.",
  pace: "action",
  icon: ART.mole,
  cover: ART.cover,
  controls: ["Whack the first hole", "Whack the second", "Whack the third", "Nothing"],
  help: ["Press the button under the mole. A hit scores 1, and a miss costs 1."],
  modes: [{ id: "sprint", name: "Sprint", ranking: { best: "highest" } }],
  start: (context) => new Whack(context),
};
