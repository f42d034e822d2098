import type { Sprite } from "engine/sprite";
import type { Animation, Stage } from "engine/stage";
import { Flipbook } from "engine/widgets/flipbook";
import { ART } from "./art";
import type { Bullet } from "./bullet";
import { MUZZLE_Y, type Rifle } from "./rifle";

const RIFLE_MIDDLE = 5;
const BULLET_MIDDLE = 2;

/** Each picture of the kick lasts four ticks. */
const KICK_SHIFT = 2;
const KICK_TICKS = ART.kick.length << KICK_SHIFT;

/** Shows the rifle and its bullet, with the flash and the kick of a shot. */
export class RifleView implements Animation {
  private ticksSinceShot = KICK_TICKS;
  private readonly bulletSprite: Sprite;
  private readonly rifleSprite: Sprite;
  private readonly flash: Flipbook;

  /** Puts them on the stage. */
  constructor(
    stage: Stage,
    private readonly rifle: Rifle,
    private readonly bullet: Bullet,
  ) {
    this.bulletSprite = stage.sprite(ART.bullet).show(false);
    this.rifleSprite = stage.sprite(ART.rifle);
    this.flash = new Flipbook(stage, [ART.flash], 4);
    stage.animate(this);
  }

  /** Whether the kick is showing. */
  get visible(): boolean {
    return this.ticksSinceShot < KICK_TICKS;
  }

  /** Starts the flash, where the bullet set out, and the kick. */
  showShot(): void {
    this.flash.play(this.bullet.x, MUZZLE_Y - 4);
    this.ticksSinceShot = 0;
  }

  step(): void {
    this.ticksSinceShot++;
  }

  /** Puts both where the rules have them. */
  draw(): void {
    const { bullet, rifleSprite, ticksSinceShot } = this;
    this.bulletSprite.show(bullet.isFlying).moveTo(bullet.x - BULLET_MIDDLE, bullet.y);
    rifleSprite.setPicture(ticksSinceShot < KICK_TICKS ? ART.kick[ticksSinceShot >> KICK_SHIFT] : ART.rifle);
    rifleSprite.moveTo(this.rifle.x - RIFLE_MIDDLE, MUZZLE_Y - 1);
  }
}
