import { Flipbook, type Stage, type Surface, Timer } from "rifle-range/engine";
import { ART } from "./art";
import type { Bullet } from "./bullet";
import { MUZZLE_Y, type Rifle } from "./rifle";

const RIFLE_MIDDLE = 5;
const BULLET_MIDDLE = 2;

/** Each picture of the kick lasts four ticks. */
const KICK_SHIFT = 2;

/** The flash and the kick of a shot, in every mode. */
export class Shooting {
  readonly flash: Flipbook;
  readonly kick = new Timer();

  /** Starts with the rifle at rest. */
  constructor(stage: Stage) {
    this.flash = new Flipbook(stage, ART.flash, 4);
  }

  /** Starts the flash, where a bullet has just set out, and the kick. */
  showShot(bullet: Bullet): void {
    this.flash.play(bullet.x, MUZZLE_Y - 4);
    this.kick.start(ART.kick.length << KICK_SHIFT);
  }
}

/** Draws the rifle, its bullet, and what is left of the last shot. */
export function drawRifle(surface: Surface, rifle: Rifle, bullet: Bullet, { flash, kick }: Shooting): void {
  if (bullet.isFlying) surface.picture(ART.bullet, bullet.x - BULLET_MIDDLE, bullet.y);
  surface.picture(kick.isRunning ? ART.kick[kick.age >> KICK_SHIFT] : ART.rifle, rifle.x - RIFLE_MIDDLE, MUZZLE_Y - 1);
  flash.draw(surface);
}
