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
import { CELL_SHIFT, CRATER_REACH } from "./shield";
import { ShieldView } from "./shield-view";

const RECOIL_TICKS = 5;

/** A bomb and the saucer change picture every 8 pixels, and the cannon's tracks every 4. */
const FLICKER_SHIFT = 3;
const TRACK_SHIFT = 2;

/** The square that a crater can change. */
const CRATER_PIXELS = (2 * CRATER_REACH + 1) << CELL_SHIFT;

const SAUCER_Y = SAUCER_TOP + (ART.saucer[0].height >> 1);

/** Shows the battlefield. The rules never see this. */
export class BattlefieldView {
  readonly fleet: FleetView;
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
    private readonly stage: Stage,
    private readonly field: Battlefield,
  ) {
    addScenery(stage);
    this.shields = field.shields.map((shield) => new ShieldView(stage, shield).show(false));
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

  /** Shows a whole shield. None shows before this, which shortens the game's first frame. */
  showMended(index: number): void {
    this.shields[index].show(true).repaint();
  }

  /** Makes the cannon recoil. */
  showShot(): void {
    this.recoilTicks = RECOIL_TICKS;
  }

  /** Bursts an alien. */
  showAlienHit(alien: Alien): void {
    this.fleet.showGone(alien);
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

  /** Shows a new crater, under a spark. */
  showShieldHit(x: number, y: number): void {
    const left = ((x >> CELL_SHIFT) - CRATER_REACH) << CELL_SHIFT;
    this.stage.repaint(left, y - (CRATER_REACH << CELL_SHIFT), CRATER_PIXELS, CRATER_PIXELS);
    this.spark.play(x, y);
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
    this.cannon.show(false);
    this.wreck.play(this.field.cannon.x, GROUND_Y - ((ART.wreck[0].height + 1) >> 1));
  }

  /** Brings on the next cannon. */
  showNewCannon(): void {
    this.cannon.show(true);
  }

  /** Moves the passing effects on one tick. */
  step(): void {
    if (this.recoilTicks > 0) this.recoilTicks--;
    if (this.burst.visible) this.burst.step();
    if (this.spark.visible) this.spark.step();
    if (this.dust.visible) this.dust.step();
    if (this.prize.visible) this.prize.step();
    if (this.wreck.visible) this.wreck.step();
  }

  /** Puts every sprite where the rules have it. */
  draw(): void {
    const { cannon, shot, saucer, bombs } = this.field;
    this.cannon.setPicture(this.recoilTicks > 0 ? ART.cannonFiring : ART.cannon[(cannon.x >> TRACK_SHIFT) & 1]);
    this.cannon.moveTo(cannon.x - CANNON_REACH, CANNON_TOP);
    if (shot.isFlying !== this.shot.visible) this.shot.show(shot.isFlying);
    if (shot.isFlying) this.shot.moveTo(shot.x - 1, shot.y);
    if (saucer.isFlying !== this.saucer.visible) this.saucer.show(saucer.isFlying);
    if (saucer.isFlying) {
      this.saucer.setPicture(ART.saucer[(saucer.x >> FLICKER_SHIFT) & 1]);
      this.saucer.moveTo(saucer.x - SAUCER_REACH, SAUCER_TOP);
    }
    for (let index = 0; index < MAX_BOMBS; index++) {
      const bomb = bombs[index];
      const sprite = this.bombs[index];
      if (bomb.isFalling !== sprite.visible) sprite.show(bomb.isFalling);
      if (!bomb.isFalling) continue;
      sprite.setPicture(ART.bombs[index][(bomb.y >> FLICKER_SHIFT) & 1]);
      sprite.moveTo(bomb.x - BOMB_REACH, bomb.y - BOMB_LENGTH);
    }
  }
}
