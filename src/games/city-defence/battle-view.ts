import type { Actor } from "engine/actor";
import { SCREEN_WIDTH } from "engine/display";
import { clamp, divide } from "engine/maths";
import type { Picture } from "engine/picture";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { Flipbook } from "engine/widgets/flipbook";
import { ART } from "./art";
import type { Battle } from "./battle";
import { BombSprites } from "./bomb-sprites";
import { BURST_RADIUS, BURST_TICKS, type Burst } from "./burst";
import { CannonView } from "./cannon-view";
import { BLOCK_COUNT, BLOCK_WIDTH } from "./city";
import { Effort } from "./effort";
import { ROOFTOPS_Y } from "./field";
import { SKYLINE_Y, Skyline } from "./skyline";
import { Wall } from "./wall";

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
  /** The face that the Moon will show as soon as there is time. */
  private mood: Picture = ART.moon.scowling;
  /** The ticks until the Moon scowls again, or 0. */
  private moodTicks = 0;
  /** Unlike the battle's ticks, these go on after the city falls. */
  private ticks = 0;
  /** The effort that the next frame owes to what has already changed. */
  private owed = 0;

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
    this.impact = new Flipbook(stage, ART.impact, IMPACT_TICKS_PER_PICTURE);
    this.wave = stage.pattern(ART.wave, 0, ROOFTOPS_Y, SCREEN_WIDTH, ART.wave.height).show(false);
    this.bonus = new Flipbook(stage, [ART.bonus[0]], BONUS_TICKS);
    this.wall = new Wall(stage);
    this.bombs = new BombSprites(stage, battle.raid.bombs);
  }

  /** Leaves time in the next frame for the arcade to repaint a key label. */
  allowForKeyLabel(): void {
    this.owed += Effort.keyLabel;
  }

  /** Shows the cannon firing. */
  showShot(): void {
    this.cannon.recoil(this.ticks);
    this.owed += Effort.shot;
  }

  /** Shows a shell's fireball. */
  showBurst(burst: Burst): void {
    this.burst.play(burst.x, burst.y);
    this.owed += Effort.burst;
  }

  /** Shows how many bombs the burst has taken: above it, or below if there is no room. */
  showBonus(kills: number): void {
    const { x, y } = this.battle.burst;
    const picture = ART.bonus[Math.min(kills - 2, ART.bonus.length - 1)];
    const margin = (picture.width >> 1) + 1;
    const offset = BURST_RADIUS + (picture.height >> 1) + 2;
    this.bonus.play(clamp(x, margin, SCREEN_WIDTH - margin), y < offset + picture.height ? y + offset : y - offset);
    this.bonus.hold(picture);
    this.owed += Effort.bonus;
    this.showMood(ART.moon.startled);
  }

  /** Shows a superbomb being spent. */
  showSuperbomb(): void {
    this.wall.showSuperbombs(this.battle.superbombs);
    this.owed += Effort.detail;
    this.showMood(ART.moon.startled);
  }

  /** Shows a bomb landing, and the block that it wrecked. */
  showCityHit(x: number, block: number): void {
    this.wreck(x, block);
    this.wall.showHits(this.battle.city.hits);
    this.owed += Effort.detail;
  }

  /** Shows one tick of the ending: what is left of the city comes down, and the Moon falls asleep. */
  showEnding(ticks: number): void {
    if (ticks === 0 || ticks % COLLAPSE_TICKS !== 0) return;
    const block = divide(ticks, COLLAPSE_TICKS) - 1;
    if (block >= BLOCK_COUNT) this.showMood(ART.moon.asleep);
    else if (this.battle.city.canBeWrecked(block)) this.wreck(block * BLOCK_WIDTH + (BLOCK_WIDTH >> 1), block);
  }

  /** Moves the passing effects on one tick. */
  step(): void {
    this.ticks++;
    if (this.burst.visible) this.animate(this.burst, Effort.burst);
    if (this.impact.visible) this.animate(this.impact, Effort.impact);
    if (this.bonus.visible) this.animate(this.bonus, Effort.bonus);
    if (this.moodTicks > 0 && --this.moodTicks === 0) this.mood = ART.moon.scowling;
  }

  /** Puts everything where the rules have it. In a busy frame the path, the details and some bombs wait. */
  draw(): void {
    const { battle, cannon, wave } = this;
    let spare = Effort.wholeFrame - Effort.keptForBombs - this.owed - cannon.draw(this.ticks);
    this.owed = 0;
    if (battle.isWaveRising || wave.visible) {
      wave.show(battle.isWaveRising).moveTo(0, battle.waveY);
      spare -= Effort.wave;
    }
    if (spare >= Effort.path && cannon.drawPath()) spare -= Effort.path;
    if (spare >= Effort.detail && this.drawDetail()) spare -= Effort.detail;
    this.bombs.draw(this.ticks, spare + Effort.keptForBombs);
  }

  /** Brings the most important stale detail up to date. Returns whether there was one. */
  private drawDetail(): boolean {
    if (this.wall.showScore(this.battle.score)) return true;
    if (this.moon.picture === this.mood) return this.skyline.flicker();
    this.moon.setPicture(this.mood);
    return true;
  }

  /** Moves an effect on one tick, and owes the effort if that changed its look. */
  private animate(effect: Flipbook, effort: number): void {
    const before = effect.picture;
    effect.step();
    if (effect.picture !== before || !effect.visible) this.owed += effort;
  }

  /** Shows an explosion at some column, and leaves a block burning. */
  private wreck(x: number, block: number): void {
    this.impact.play(x, ROOFTOPS_Y);
    this.skyline.wreck(block);
    this.owed += Effort.impact + Effort.detail;
    this.showMood(ART.moon.gloating);
  }

  /** Changes the Moon's face for a moment. */
  private showMood(face: Picture): void {
    this.mood = face;
    this.moodTicks = MOOD_TICKS;
  }
}
