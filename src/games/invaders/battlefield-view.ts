import { SCREEN_WIDTH } from "engine/display";
import { clamp } from "engine/maths";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { Flipbook } from "engine/widgets/flipbook";
import { ART } from "./art";
import type { Battlefield } from "./battlefield";
import { BOMB_LENGTH, BOMB_REACH, MAX_BOMBS } from "./bomb";
import { CANNON_REACH, CANNON_TOP } from "./cannon";
import { GROUND_Y } from "./field";
import { FleetView } from "./fleet-view";
import { ALIEN_HEIGHT, ALIEN_WIDTH, type Alien } from "./formation";
import { SAUCER_PRIZES, SAUCER_REACH, SAUCER_TOP } from "./saucer";
import { addScenery } from "./scenery";
import { SHIELD_COUNT } from "./shield";
import { ShieldView } from "./shield-view";

const RECOIL_TICKS = 5;

/** A bomb and the saucer change picture every 8 pixels, and the cannon's tracks every 4. */
const FLICKER_SHIFT = 3;
const TRACK_SHIFT = 2;

const SAUCER_Y = SAUCER_TOP + (ART.saucer[0].height >> 1);

/** Shows the battlefield. The rules never see this. */
export class BattlefieldView {
  private readonly fleet: FleetView;
  private readonly cannon: Sprite;
  private readonly shot: Sprite;
  private readonly saucer: Sprite;
  private readonly bombs: Sprite[];
  private readonly burst: Flipbook;
  private readonly spark: Flipbook;
  private readonly dust: Flipbook;
  private readonly prize: Flipbook;
  private readonly wreck: Flipbook;
  private recoilTicks = 0;
  private readonly shields: ShieldView[];

  /** Sets the scene, from the back. */
  constructor(
    stage: Stage,
    private readonly field: Battlefield,
  ) {
    addScenery(stage);
    this.shields = field.shields.map((shield) => new ShieldView(stage, shield));
    this.bombs = ART.bombs.map((pictures) => stage.sprite(pictures[0]).show(false));
    this.fleet = new FleetView(stage, field.fleet);
    this.saucer = stage.sprite(ART.saucer[0]).show(false);
    this.shot = stage.sprite(ART.shot).show(false);
    this.cannon = stage.sprite(ART.cannon[0]);
    this.burst = new Flipbook(stage, ART.burst, 4);
    this.spark = new Flipbook(stage, ART.spark, 4);
    this.dust = new Flipbook(stage, ART.dust, 6);
    this.wreck = new Flipbook(stage, ART.wreck, 13);
    this.prize = new Flipbook(stage, [ART.prizes[0]], 70);
  }

  /** Makes the cannon recoil. */
  showShot(): void {
    this.recoilTicks = RECOIL_TICKS;
  }

  /** Bursts an alien. */
  showAlienHit(alien: Alien): void {
    this.burst.play(alien.x + (ALIEN_WIDTH >> 1), alien.y + (ALIEN_HEIGHT >> 1));
  }

  /** Bursts the saucer, and shows its points, wholly on the screen. */
  showSaucerHit(points: number): void {
    const x = this.field.saucer.x;
    const picture = ART.prizes[SAUCER_PRIZES.indexOf(points)];
    const margin = (picture.width >> 1) + 1;
    this.burst.play(x, SAUCER_Y);
    this.prize.play(clamp(x, margin, SCREEN_WIDTH - margin), SAUCER_Y);
    this.prize.hold(picture);
  }

  /** Shows a spark. */
  showSpark(x: number, y: number): void {
    this.spark.play(x, y);
  }

  /** Kicks up dust on the ground, or lets a shot fizzle out at the top of the sky. */
  showMiss(x: number, y: number): void {
    if (y === GROUND_Y) this.dust.play(x, y - (ART.dust[0].height >> 1));
    else this.spark.play(x, y + (ART.spark[0].height >> 1));
  }

  /** Blows the cannon up. */
  showWreck(): void {
    this.wreck.play(this.field.cannon.x, GROUND_Y - ((ART.wreck[0].height + 1) >> 1));
  }

  /** Lets the cannon run forward again, a tick at a time. */
  step(): void {
    if (this.recoilTicks > 0) this.recoilTicks--;
  }

  /** Puts everything where the rules have it. There is no cannon from its wreck until the next arrives. */
  draw(hasCannon: boolean): void {
    const { cannon, shot, saucer, bombs } = this.field;
    this.fleet.draw();
    for (let index = 0; index < SHIELD_COUNT; index++) this.shields[index].draw();
    this.cannon.setPicture(this.recoilTicks > 0 ? ART.cannonFiring : ART.cannon[(cannon.x >> TRACK_SHIFT) & 1]);
    this.cannon.show(hasCannon).moveTo(cannon.x - CANNON_REACH, CANNON_TOP);
    if (this.shot.show(shot.isFlying).visible) this.shot.moveTo(shot.x - 1, shot.y);
    if (this.saucer.show(saucer.isFlying).visible) {
      this.saucer.setPicture(ART.saucer[(saucer.x >> FLICKER_SHIFT) & 1]);
      this.saucer.moveTo(saucer.x - SAUCER_REACH, SAUCER_TOP);
    }
    for (let index = 0; index < MAX_BOMBS; index++) {
      const bomb = bombs[index];
      const sprite = this.bombs[index].show(bomb.isFalling);
      if (!bomb.isFalling) continue;
      sprite.setPicture(ART.bombs[index][(bomb.y >> FLICKER_SHIFT) & 1]);
      sprite.moveTo(bomb.x - BOMB_REACH, bomb.y - BOMB_LENGTH);
    }
  }
}
