import { frozen } from "engine/frozen";
import { divide } from "engine/maths";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import type { Battle } from "./battle";
import { MAX_DEGREES } from "./cannon";
import { PIVOT_X, PIVOT_Y } from "./field";

/** The shell's path is shown as dots, this far from the pivot. A line would repaint much of the sky. */
export const DOT_DISTANCES: readonly number[] = frozen([44, 80, 116, 152]);

const DEGREES_PER_PICTURE = divide(2 * MAX_DEGREES, ART.barrel.length - 1);

/** In every picture of the barrel, the pivot is this far from the bottom, and from the side that it leans away from. */
const BREECH_RADIUS = 4;

const RECOIL_PIXELS = 3;
const RECOIL_TICKS = 8;

/** Shows the cannon, where it is aimed, whether it is loaded, and its shell. */
export class CannonView {
  private readonly shell: Sprite;
  private readonly barrel: Sprite;
  private readonly lamp: Sprite;
  private readonly marker: Sprite;
  private readonly dots: readonly Sprite[];
  private shownDegrees = 0;
  private shownRecoil = 0;
  private showsDots = true;
  /** The tick of the battle on which the barrel runs forward again. */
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
    this.lamp = stage.sprite(ART.lamp.loaded);
    this.lamp.centreOn(PIVOT_X, PIVOT_Y + 14);
    this.drawBarrel();
    this.drawDots();
  }

  /** Kicks the barrel back for a moment. */
  recoil(): void {
    this.recoilEndsAt = this.battle.ticks + RECOIL_TICKS;
  }

  /** Follows the rules. Returns whether the dots changed, which takes a good part of a frame. */
  draw(): boolean {
    const battle = this.battle;
    const { cannon, shell } = battle;
    const isOver = battle.city.hasFallen;
    const isFlying = shell.isFlying && !isOver;
    if (isFlying || this.shell.visible) this.drawShell(isFlying);
    this.lamp.setPicture(battle.isLoaded ? ART.lamp.loaded : ART.lamp.empty);

    const recoil = battle.ticks < this.recoilEndsAt ? RECOIL_PIXELS : 0;
    const hasTurned = cannon.degrees !== this.shownDegrees;
    if (hasTurned || recoil !== this.shownRecoil) {
      this.shownDegrees = cannon.degrees;
      this.shownRecoil = recoil;
      this.drawBarrel();
    }

    // A pointer shows its own aim.
    const needsDots = !cannon.followsPointer && !isOver;
    if (needsDots === this.showsDots && !(needsDots && hasTurned)) return false;
    this.showsDots = needsDots;
    this.drawDots();
    return true;
  }

  /** Shows the shell, and a cross where its fuse will run out. */
  private drawShell(isFlying: boolean): void {
    const shell = this.battle.shell;
    const isFused = isFlying && shell.fuseTicks > 0;
    this.shell.show(isFlying).centreOn(shell.x, shell.y);
    if (isFused !== this.marker.visible) this.marker.show(isFused).centreOn(shell.targetX, shell.targetY);
  }

  /** Shows the picture of the barrel that is nearest to its angle. */
  private drawBarrel(): void {
    const { cannon } = this.battle;
    const { barrel, shownRecoil } = this;
    const index = divide(cannon.degrees + MAX_DEGREES + (DEGREES_PER_PICTURE >> 1), DEGREES_PER_PICTURE);
    const picture = ART.barrel[index];
    const pivotColumn = cannon.degrees < 0 ? picture.width - 1 - BREECH_RADIUS : BREECH_RADIUS;
    barrel.setPicture(picture);
    barrel.moveTo(
      cannon.xAt(-shownRecoil) - pivotColumn,
      cannon.yAt(-shownRecoil) + BREECH_RADIUS + 1 - picture.height,
    );
  }

  /** Lays the dots along the line of fire, or hides them. */
  private drawDots(): void {
    const { dots, showsDots } = this;
    const cannon = this.battle.cannon;
    const radius = ART.dot.width >> 1;
    for (let index = dots.length - 1; index >= 0; index--) {
      const dot = dots[index];
      const distance = DOT_DISTANCES[index];
      if (dot.visible !== showsDots) dot.show(showsDots);
      dot.moveTo(cannon.xAt(distance) - radius, cannon.yAt(distance) - radius);
    }
  }
}
