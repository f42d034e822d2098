import { clamp, Flipbook, SCREEN_WIDTH, type Stage, Timer } from "rifle-range/engine";
import { ART } from "./art";
import { ALIEN_HEIGHT, ALIEN_WIDTH, type Alien } from "./formation";
import { GROUND_Y } from "./layout";
import { SAUCER_PRIZES, SAUCER_TOP } from "./saucer";

const RECOIL_TICKS = 5;

const SAUCER_Y = SAUCER_TOP + (ART.saucer[0].height >> 1);

/** What is only for show. The game starts each effect as something happens, the view draws it, and no rule reads it. */
export class Effects {
  readonly burst: Flipbook;
  readonly spark: Flipbook;
  readonly dust: Flipbook;
  readonly wreck: Flipbook;
  readonly prize: Flipbook;
  /** While this runs, the cannon's barrel is pushed in. */
  readonly recoil = new Timer();

  /** Makes them, with none playing. */
  constructor(stage: Stage) {
    this.burst = new Flipbook(stage, ART.burst, 4);
    this.spark = new Flipbook(stage, ART.spark, 4);
    this.dust = new Flipbook(stage, ART.dust, 6);
    this.wreck = new Flipbook(stage, ART.wreck, 13);
    this.prize = new Flipbook(stage, ART.prizes[0], 70);
  }

  /** Makes the cannon recoil. */
  showShot(): void {
    this.recoil.start(RECOIL_TICKS);
  }

  /** Bursts an alien. */
  showAlienHit(alien: Alien): void {
    this.burst.play(alien.x + (ALIEN_WIDTH >> 1), alien.y + (ALIEN_HEIGHT >> 1));
  }

  /** Bursts the saucer at a column, and shows its points, wholly on the screen. */
  showSaucerHit(x: number, points: number): void {
    const picture = ART.prizes[SAUCER_PRIZES.indexOf(points)];
    const margin = (picture.width >> 1) + 1;
    this.burst.play(x, SAUCER_Y);
    this.prize.play(clamp(x, margin, SCREEN_WIDTH - margin), SAUCER_Y, picture);
  }

  /** Kicks up dust on the ground, or lets a shot fizzle out at the top of the sky. */
  showMiss(x: number, y: number): void {
    if (y === GROUND_Y) this.dust.play(x, y - (ART.dust[0].height >> 1));
    else this.spark.play(x, y + (ART.spark[0].height >> 1));
  }

  /** Blows up the cannon at a column. */
  showWreck(x: number): void {
    this.wreck.play(x, GROUND_Y - ((ART.wreck[0].height + 1) >> 1));
  }
}
