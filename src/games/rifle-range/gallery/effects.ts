import { Colour, FIXED_SHIFT, FlipbookPool, frozen, type Stage, Timer } from "rifle-range/engine";
import { ART } from "../art";
import type { Bullet } from "../bullet";
import { RANGE_TOP } from "../layout";
import { Shooting } from "../shooting";
import type { Figure } from "./figure";
import { LOOKS } from "./looks";
import { FINE_BULLETS } from "./turn";

/** Enough for dynamite and all that it can fell. */
const MOST_BURSTS = 7;
const TICKS_PER_BURST_PICTURE = 5;

/** The dust of a bullet that hit nothing stays under the scoreboard. */
const HIGHEST_DUST_Y = RANGE_TOP + 8;

/** How far below a figure its caption is, and how long that stays. */
const CAPTION_DROP = 9;
const CAPTION_TICKS = 40;

/** What ends a finale. */
const SMOKE = frozen([...ART.bursts.blast, ...ART.bursts.blast, ...ART.puff]);
const CONFETTI = frozen([...ART.bursts.gold, ...ART.bursts.pink, ...ART.bursts.gold]);

/** A few words that show for a moment, centred where something happened. */
export class Caption {
  text = "";
  colour = Colour.white;
  x = 0;
  y = 0;
  readonly timer = new Timer();
}

/** What is only for show in a turn. The booth starts each effect as something happens, and no rule reads it. */
export class Effects {
  readonly shooting: Shooting;
  readonly caption = new Caption();
  private readonly bursts: FlipbookPool;

  /** Makes them, with none playing. The stage draws the bursts, so the last turn's are first taken off it. */
  constructor(stage: Stage) {
    stage.clear();
    this.shooting = new Shooting(stage);
    this.bursts = new FlipbookPool(stage, MOST_BURSTS, ART.bursts.dust, TICKS_PER_BURST_PICTURE);
  }

  /** Moves on one tick. */
  step(): void {
    this.shooting.kick.step();
    this.caption.timer.step();
  }

  /** Shows what flies from a figure that is hit. */
  showBurst({ name, x, y }: Figure, isBullseye = false): void {
    this.bursts.play(x >> FIXED_SHIFT, y >> FIXED_SHIFT, isBullseye ? ART.bursts.gold : LOOKS[name].burst);
  }

  /** Shows some words under a figure. */
  showCaption({ x, y, halfHeight }: Figure, text: string, colour: number): void {
    const { caption } = this;
    caption.text = text;
    caption.colour = colour;
    caption.x = x >> FIXED_SHIFT;
    caption.y = (y >> FIXED_SHIFT) + halfHeight + CAPTION_DROP;
    caption.timer.start(CAPTION_TICKS);
  }

  /** Shows where a wasted bullet stopped, and what was wrong with that. */
  showMiss({ x, y }: Bullet, figure: Figure | undefined): void {
    if (figure?.kind.role === "friend") {
      this.showBurst(figure);
      this.showCaption(figure, `-${FINE_BULLETS} bullets`, Colour.pink);
      return;
    }
    this.bursts.play(x, Math.max(y, HIGHEST_DUST_Y));
    if (figure?.name === "letter") this.showCaption(figure, "Not yet", Colour.silver);
  }

  /** Shows the hit that ends a finale: a hog goes up in smoke, and anything else in confetti. */
  showDefeat({ name, x, y }: Figure): void {
    this.bursts.play(x >> FIXED_SHIFT, y >> FIXED_SHIFT, name === "bruno" || name === "tusky" ? SMOKE : CONFETTI);
  }
}
