import { frozen } from "engine/frozen";
import { divide, FIXED_SHIFT } from "engine/maths";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { Watch } from "engine/watch";
import { ART } from "./art";
import type { Battle } from "./battle";
import { MAX_DEGREES } from "./cannon";
import { PIVOT_X, PIVOT_Y } from "./field";

/** The shell's path is shown as dots, this far from the pivot. */
export const DOT_DISTANCES: readonly number[] = frozen([40, 72, 104, 136, 168]);

/** The corner of a dot that lies on the pivot. */
const DOT_X = PIVOT_X - (ART.dot.width >> 1);
const DOT_Y = PIVOT_Y - (ART.dot.height >> 1);

const DEGREES_PER_PICTURE = divide(2 * MAX_DEGREES, ART.barrel.length - 1);

/** In every picture of the barrel, the pivot is this far from the bottom, and from the side that it leans away from. */
const BREECH_RADIUS = 4;

const RECOIL_PIXELS = 3;
const RECOIL_TICKS = 8;

/** Shows the cannon, where it is aimed, whether it is loaded, and its shell. */
export class CannonView {
  private readonly shell: Sprite;
  private readonly barrel: Sprite;
  private readonly hatch: Sprite;
  private readonly marker: Sprite;
  private readonly dots: readonly Sprite[];
  private readonly barrelWatch = new Watch();
  private readonly pathWatch = new Watch();
  /** The tick on which the barrel runs forward again. */
  private recoilEndsAt = 0;

  /** Mounts the cannon on the fort. */
  constructor(
    stage: Stage,
    private readonly battle: Battle,
  ) {
    this.dots = DOT_DISTANCES.map(() => stage.sprite(ART.dot));
    this.marker = stage.sprite(ART.marker).show(false);
    this.shell = stage.sprite(ART.shell).show(false);
    this.barrel = stage.sprite(ART.barrel[0]);
    stage.sprite(ART.turret).centreOn(PIVOT_X, PIVOT_Y + 1);
    this.hatch = stage.sprite(ART.hatch.loaded);
    this.hatch.centreOn(PIVOT_X, PIVOT_Y + 14);
  }

  /** Kicks the barrel back for a moment, from some tick. */
  recoil(ticks: number): void {
    this.recoilEndsAt = ticks + RECOIL_TICKS;
  }

  /** Shows everything as it is on some tick. */
  draw(ticks: number): void {
    const { cannon, shell, city, isLoaded } = this.battle;
    const recoil = ticks < this.recoilEndsAt ? RECOIL_PIXELS : 0;
    const hasPath = !cannon.followsPointer && !city.hasFallen;
    if (this.barrelWatch.hasChanged(cannon.degrees, recoil)) this.drawBarrel(recoil);
    if (this.pathWatch.hasChanged(hasPath && cannon.degrees)) this.drawPath(hasPath);
    this.hatch.setPicture(isLoaded ? ART.hatch.loaded : ART.hatch.empty);
    if (this.shell.show(shell.isFlying).visible) this.shell.centreOn(shell.x, shell.y);
    const isFused = shell.isFlying && shell.fuseTicks > 0;
    if (this.marker.show(isFused).visible) this.marker.centreOn(shell.targetX, shell.targetY);
  }

  /** Lays the dots along the line of fire, or hides them. */
  private drawPath(isShown: boolean): void {
    const dots = this.dots;
    const { alongX, alongY } = this.battle.cannon;
    for (let index = dots.length - 1; index >= 0; index--) {
      const distance = DOT_DISTANCES[index];
      const dot = dots[index].show(isShown);
      dot.moveTo(DOT_X + ((alongX * distance) >> FIXED_SHIFT), DOT_Y + ((alongY * distance) >> FIXED_SHIFT));
    }
  }

  /** Shows the picture of the barrel that is nearest to its angle, some pixels back along its line. */
  private drawBarrel(recoil: number): void {
    const { cannon } = this.battle;
    const picture = ART.barrel[divide(cannon.degrees + MAX_DEGREES + (DEGREES_PER_PICTURE >> 1), DEGREES_PER_PICTURE)];
    const x = cannon.xAt(-recoil) - (cannon.degrees < 0 ? picture.width - 1 - BREECH_RADIUS : BREECH_RADIUS);
    this.barrel.setPicture(picture);
    this.barrel.moveTo(x, cannon.yAt(-recoil) + BREECH_RADIUS + 1 - picture.height);
  }
}
