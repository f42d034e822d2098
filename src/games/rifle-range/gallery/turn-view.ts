import { divide, FIXED_SHIFT } from "engine/maths";
import { Colour } from "engine/palette";
import type { Picture } from "engine/picture";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { FlipbookPool } from "engine/widgets/flipbook";
import { ART } from "../art";
import { RANGE_TOP } from "../field";
import { RifleView } from "../rifle-view";
import { NEAR } from "./acts";
import { Caption } from "./caption";
import { DOWN, type Figure, RISE_BEATS, RISING, STRUCK, STRUCK_BEATS, UP } from "./figure";
import { ANSWERS, FRAMES } from "./looks";
import { AMMUNITION_BOX_X, FULL_TURN, type Spoke, WHEEL_Y } from "./motions";
import { FINE_BULLETS, type Turn } from "./turn";

/** A figure on the move changes its pose every 16 beats, and one that stands every 64. */
const MOVING_POSE_SHIFT = 4;
const STANDING_POSE_SHIFT = 6;
/** Keeps the figures of one act from flapping and blinking together. */
const BEATS_OUT_OF_STEP = 22;
const PIPE_POSE_ANGLE = FULL_TURN >> 4;

/** How far below a figure its caption is. */
const CAPTION_DROP = 9;

/** Enough for dynamite and all that it can fell. */
const MOST_BURSTS = 7;

/** What ends a finale. */
const SMOKE: readonly Picture[] = Object.freeze([...ART.bursts.blast, ...ART.bursts.blast, ...ART.puff]);
const CONFETTI: readonly Picture[] = Object.freeze([...ART.bursts.gold, ...ART.bursts.pink, ...ART.bursts.gold]);

/** Shows the figures and the rifle of a turn, and the answer to each shot. */
export class TurnView {
  private readonly sprites: readonly Sprite[];
  readonly rifle: RifleView;
  private readonly bursts: FlipbookPool;
  private readonly caption: Caption;

  /** Sets out what the acts need, and then the figures from the back. */
  constructor(
    stage: Stage,
    private readonly turn: Turn,
  ) {
    const { wheel, ammunitionBox } = ART.gallery;
    for (const act of turn.stage.acts) {
      if (act.act === "wheel") stage.sprite(wheel).centreOn(act.x, WHEEL_Y);
      if (act.act === "raid")
        stage.sprite(ammunitionBox).centreOn(AMMUNITION_BOX_X, NEAR - (ammunitionBox.height >> 1));
    }
    // Behind the figures, so that it never hides the next mark.
    this.caption = new Caption(stage);
    this.sprites = turn.figures.map(() => stage.sprite(ART.hole).show(false));
    this.bursts = new FlipbookPool(stage, MOST_BURSTS, ART.bursts.dust, 5);
    this.rifle = new RifleView(stage, turn.rifle, turn.bullet);
  }

  /** Shows what flies from a figure that is hit. */
  showBurst({ name, x, y }: Figure, isBullseye = false): void {
    this.bursts.play(x >> FIXED_SHIFT, y >> FIXED_SHIFT, isBullseye ? ART.bursts.gold : ANSWERS[name].burst);
  }

  /** Shows some words under a figure. */
  showCaption({ x, y, halfHeight }: Figure, text: string, colour: number): void {
    this.caption.say(text, colour, x >> FIXED_SHIFT, (y >> FIXED_SHIFT) + halfHeight + CAPTION_DROP);
  }

  /** Shows where a wasted bullet stopped, and what was wrong with that. */
  showMiss(figure: Figure | undefined): void {
    const { x, y } = this.turn.bullet;
    if (figure?.kind.role === "friend") {
      this.showBurst(figure);
      this.showCaption(figure, `-${FINE_BULLETS} bullets`, Colour.pink);
      return;
    }
    this.bursts.play(x, Math.max(y, RANGE_TOP + 8));
    if (figure?.name === "letter") this.showCaption(figure, "Not yet", Colour.silver);
  }

  /** Shows the hit that ends a finale: a hog goes up in smoke, and anything else in confetti. */
  showDefeat({ name, x, y }: Figure): void {
    this.bursts.play(x >> FIXED_SHIFT, y >> FIXED_SHIFT, name === "bruno" || name === "tusky" ? SMOKE : CONFETTI);
  }

  /** Shows the rifle, and the turn's figures or the bill's. */
  draw(figures: readonly Figure[]): void {
    const { sprites } = this;
    for (let index = figures.length - 1; index >= 0; index--) {
      const figure = figures[index];
      const sprite = sprites[index];
      const picture = figure.state === UP ? this.poseOf(figure) : this.changeOf(figure);
      if (!picture) {
        if (sprite.visible) sprite.show(false);
        continue;
      }
      if (picture !== sprite.picture) sprite.setPicture(picture);
      if (!sprite.visible) sprite.show(true);
      sprite.moveTo(
        (figure.x >> FIXED_SHIFT) - (picture.width >> 1),
        (figure.y >> FIXED_SHIFT) - (picture.height >> 1),
      );
    }
    this.rifle.draw();
  }

  /** The picture of a figure that is up. */
  private poseOf(figure: Figure): Picture {
    const { name, place } = figure;
    const poses = FRAMES[name].poses[figure.facesLeft ? 1 : 0];
    const count = poses.length;
    if (count === 1) return poses[0];
    if (name === "letter") return poses[2 * place + (place === this.turn.nextLetter ? 1 : 0)];
    if (name === "pipe")
      return poses[divide((figure as Spoke).angle + (PIPE_POSE_ANGLE >> 1), PIPE_POSE_ANGLE) % count];
    const shift = figure.x === figure.lastX ? STANDING_POSE_SHIFT : MOVING_POSE_SHIFT;
    return poses[((figure.age + place * BEATS_OUT_OF_STEP) >> shift) % count];
  }

  /** The picture, if any, of a figure that is down, or on its way up or down. */
  private changeOf(figure: Figure): Picture | undefined {
    const { name, state, age } = figure;
    if (state === DOWN) return name === "turner" ? ART.gallery.turnerEdge : undefined;
    const { fall, rise } = FRAMES[name];
    if (state === STRUCK) {
      const frames = fall[figure.facesLeft ? 1 : 0];
      return frames[divide(age * frames.length, STRUCK_BEATS)];
    }
    if (rise.length === 0) return this.poseOf(figure);
    return rise[divide((state === RISING ? age : RISE_BEATS - 1 - age) * rise.length, RISE_BEATS)];
  }
}
