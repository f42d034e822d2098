import { frozen } from "engine/frozen";
import { divide, FIXED_SHIFT } from "engine/maths";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import type { Battle } from "./battle";
import { MAX_DEGREES } from "./cannon";
import { Effort } from "./effort";
import { PIVOT_X, PIVOT_Y } from "./field";

/** The shell's path is shown as dots, this far from the pivot. A line would repaint much of the sky. */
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
  private shownDegrees = 0;
  private shownRecoil = 0;
  /** The angle that the dots lie along, or null while they are hidden. */
  private pathDegrees: number | null = null;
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
    this.drawBarrel();
    this.drawPath();
  }

  /** Kicks the barrel back for a moment, from some tick. */
  recoil(ticks: number): void {
    this.recoilEndsAt = ticks + RECOIL_TICKS;
  }

  /** Shows the shell, the hatch and the barrel as they are on some tick. Returns the effort that will take. */
  draw(ticks: number): number {
    const battle = this.battle;
    const degrees = battle.cannon.degrees;
    let effort = 0;
    if (battle.shell.isFlying || this.shell.visible) {
      this.drawShell();
      effort += Effort.shell;
    }
    const hatch = battle.isLoaded ? ART.hatch.loaded : ART.hatch.empty;
    if (hatch !== this.hatch.picture) {
      this.hatch.setPicture(hatch);
      effort += Effort.hatch;
    }
    const recoil = ticks < this.recoilEndsAt ? RECOIL_PIXELS : 0;
    if (degrees !== this.shownDegrees || recoil !== this.shownRecoil) {
      this.shownDegrees = degrees;
      this.shownRecoil = recoil;
      if (this.drawBarrel()) effort += Effort.barrel;
    }
    return effort;
  }

  /** Lays the dots along the line of fire, or hides them while a pointer aims. Returns whether they changed. */
  drawPath(): boolean {
    const { cannon, city } = this.battle;
    const isShown = !cannon.followsPointer && !city.hasFallen;
    const degrees = isShown ? cannon.degrees : null;
    if (degrees === this.pathDegrees) return false;
    this.pathDegrees = degrees;
    const dots = this.dots;
    const { alongX, alongY } = cannon;
    for (let index = dots.length - 1; index >= 0; index--) {
      const dot = dots[index];
      const distance = DOT_DISTANCES[index];
      if (dot.visible !== isShown) dot.show(isShown);
      dot.moveTo(DOT_X + ((alongX * distance) >> FIXED_SHIFT), DOT_Y + ((alongY * distance) >> FIXED_SHIFT));
    }
    return true;
  }

  /** Shows the shell, and a cross where its fuse will run out. */
  private drawShell(): void {
    const { isFlying, fuseTicks, x, y, targetX, targetY } = this.battle.shell;
    const isFused = isFlying && fuseTicks > 0;
    this.shell.show(isFlying).centreOn(x, y);
    if (isFused || this.marker.visible) this.marker.show(isFused).centreOn(targetX, targetY);
  }

  /** Shows the picture of the barrel that is nearest to its angle. Returns whether that changed anything. */
  private drawBarrel(): boolean {
    const { cannon } = this.battle;
    const { barrel, shownRecoil } = this;
    const index = divide(cannon.degrees + MAX_DEGREES + (DEGREES_PER_PICTURE >> 1), DEGREES_PER_PICTURE);
    const picture = ART.barrel[index];
    const x = cannon.xAt(-shownRecoil) - (cannon.degrees < 0 ? picture.width - 1 - BREECH_RADIUS : BREECH_RADIUS);
    const y = cannon.yAt(-shownRecoil) + BREECH_RADIUS + 1 - picture.height;
    if (picture === barrel.picture && x === barrel.x && y === barrel.y) return false;
    barrel.setPicture(picture);
    barrel.moveTo(x, y);
    return true;
  }
}
