import type { Actor } from "engine/actor";
import { SCREEN_WIDTH } from "engine/display";
import { Flipbook } from "engine/flipbook";
import { clamp, divide } from "engine/maths";
import type { Picture } from "engine/picture";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import type { Battle } from "./battle";
import { BombSprites } from "./bomb-sprites";
import { BURST_RADIUS, BURST_TICKS, type Burst } from "./burst";
import { CannonView } from "./cannon-view";
import { BLOCK_COUNT, BLOCK_WIDTH } from "./city";
import { ROOFTOPS_Y } from "./field";
import { SKYLINE_Y, Skyline } from "./skyline";
import { Wall } from "./wall";

/** The most bombs that a frame repaints: fewer when it has other big things to do. */
const BOMB_TURNS = 6;
const BUSY_BOMB_TURNS = 3;

const MOON_X = 262;
const MOON_Y = 14;
const MOOD_TICKS = 70;
const BONUS_TICKS = 45;
const IMPACT_TICKS_PER_PICTURE = 6;

/** When the city falls, its blocks go one after the other, this many ticks apart. */
const COLLAPSE_TICKS = 10;

/** Shows the battle. The rules never see this. */
export class BattleView {
  private readonly bombs: BombSprites;
  private readonly cannon: CannonView;
  private readonly skyline: Skyline;
  private readonly wall: Wall;
  private readonly burst: Flipbook;
  private readonly impact: Flipbook;
  private readonly bonus: Flipbook;
  private readonly wave: Actor;
  private readonly moon: Sprite;
  /** The ticks until the Moon scowls again, or 0. */
  private moodTicks = 0;
  /** Unlike the battle's ticks, these go on after the city falls. */
  private ticks = 0;

  /** Sets the scene, from the back. */
  constructor(
    stage: Stage,
    private readonly battle: Battle,
  ) {
    const glowY = SKYLINE_Y - ART.glow.height;
    stage.setBackground(undefined);
    stage.pattern(ART.stars, 0, 0, SCREEN_WIDTH, glowY);
    stage.pattern(ART.glow, 0, glowY, SCREEN_WIDTH, ART.glow.height);
    this.moon = stage.sprite(ART.moon.scowling, MOON_X, MOON_Y);
    this.skyline = new Skyline(stage);
    this.cannon = new CannonView(stage, battle);
    this.burst = new Flipbook(stage, ART.burst, divide(BURST_TICKS, ART.burst.length) + 1);
    this.bombs = new BombSprites(stage, battle.raid.bombs);
    this.impact = new Flipbook(stage, ART.impact, IMPACT_TICKS_PER_PICTURE);
    this.wave = stage.pattern(ART.wave, 0, ROOFTOPS_Y, SCREEN_WIDTH, ART.wave.height).show(false);
    this.bonus = new Flipbook(stage, [ART.bonus[0]], BONUS_TICKS);
    this.wall = new Wall(stage);
  }

  /** Shows the cannon firing. */
  showShot(): void {
    this.cannon.recoil();
  }

  /** Shows a shell's fireball. */
  showBurst(burst: Burst): void {
    this.burst.play(burst.x, burst.y);
  }

  /** Shows how many bombs the burst has taken: above it, or below if there is no room. */
  showBonus(kills: number): void {
    const { x, y } = this.battle.burst;
    const picture = ART.bonus[Math.min(kills - 2, ART.bonus.length - 1)];
    const margin = (picture.width >> 1) + 1;
    const offset = BURST_RADIUS + (picture.height >> 1) + 2;
    this.bonus.play(clamp(x, margin, SCREEN_WIDTH - margin), y < offset + picture.height ? y + offset : y - offset);
    this.bonus.hold(picture);
    this.showMood(ART.moon.startled);
  }

  /** Shows a superbomb being spent. */
  showSuperbomb(): void {
    this.wall.showSuperbombs(this.battle.superbombs);
    this.showMood(ART.moon.startled);
  }

  /** Shows a bomb landing, and the block that it wrecked. */
  showCityHit(x: number, block: number): void {
    this.impact.play(x, ROOFTOPS_Y);
    this.skyline.wreck(block);
    this.wall.showHits(this.battle.city.hits);
    this.showMood(ART.moon.gloating);
  }

  /** Shows one tick of the ending: what is left of the city comes down, and the Moon falls asleep. */
  showEnding(ticks: number): void {
    if (ticks === 0 || ticks % COLLAPSE_TICKS !== 0) return;
    const block = divide(ticks, COLLAPSE_TICKS) - 1;
    if (block >= BLOCK_COUNT) this.showMood(ART.moon.asleep);
    else if (this.battle.city.canBeWrecked(block)) {
      this.impact.play(block * BLOCK_WIDTH + (BLOCK_WIDTH >> 1), ROOFTOPS_Y);
      this.skyline.wreck(block);
      this.showMood(ART.moon.gloating);
    }
  }

  /** Moves the passing effects on one tick. */
  step(): void {
    this.ticks++;
    if (this.burst.visible) this.burst.step();
    if (this.impact.visible) this.impact.step();
    if (this.bonus.visible) this.bonus.step();
    if (this.moodTicks > 0 && --this.moodTicks === 0) this.moon.setPicture(ART.moon.scowling);
  }

  /** Puts everything where the rules have it. In a busy frame the fires, the score and some bombs wait. */
  draw(): void {
    const { battle, wave } = this;
    const isAiming = this.cannon.draw();
    if (battle.isWaveRising || wave.visible) wave.show(battle.isWaveRising).moveTo(0, battle.waveY);
    const isBusy = isAiming || wave.visible;
    this.bombs.draw(this.ticks, isBusy ? BUSY_BOMB_TURNS : BOMB_TURNS);
    this.skyline.flicker();
    this.wall.score.setNumber(battle.score);
  }

  /** Changes the Moon's face for a moment. */
  private showMood(face: Picture): void {
    this.moon.setPicture(face);
    this.moodTicks = MOOD_TICKS;
  }
}
