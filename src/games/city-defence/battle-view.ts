import { SCREEN_WIDTH } from "engine/display";
import { clamp, divide } from "engine/maths";
import type { Pattern } from "engine/pattern";
import type { Picture } from "engine/picture";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { Flipbook } from "engine/widgets/flipbook";
import { ART } from "./art";
import type { Battle } from "./battle";
import { BURST_RADIUS, BURST_TICKS, type Burst } from "./burst";
import { CannonView } from "./cannon-view";
import { BLOCK_COUNT, BLOCK_WIDTH } from "./city";
import { ROOFTOPS_Y } from "./field";
import { RaidView } from "./raid-view";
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
  private readonly raid: RaidView;
  private readonly cannon: CannonView;
  private readonly skyline: Skyline;
  private readonly wall: Wall;
  private readonly burst: Flipbook;
  private readonly impact: Flipbook;
  private readonly bonus: Flipbook;
  private readonly wave: Pattern;
  private readonly moon: Sprite;
  /** The face that the Moon pulls instead of his scowl, and the tick on which he stops. */
  private mood: Picture = ART.moon.scowling;
  private moodEndsAt = 0;
  /** Unlike the battle's ticks, these go on after the city falls. */
  private ticks = 0;
  /** One bit for each block that has come down since the city fell. */
  private collapsed = 0;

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
    this.raid = new RaidView(stage, battle.raid.bombs);
  }

  /** Shows the cannon firing. */
  showShot(): void {
    this.cannon.recoil(this.ticks);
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

  /** Startles the Moon with a superbomb. */
  showSuperbomb(): void {
    this.showMood(ART.moon.startled);
  }

  /** Shows an explosion in the city, at some column. */
  showImpact(x: number): void {
    this.impact.play(x, ROOFTOPS_Y);
    this.showMood(ART.moon.gloating);
  }

  /** Moves on one tick. Some ticks after the city's fall, what is left comes down, and the Moon falls asleep. */
  step(ticksSinceFall: number): void {
    this.ticks++;
    if (ticksSinceFall === 0 || ticksSinceFall % COLLAPSE_TICKS !== 0) return;
    const block = divide(ticksSinceFall, COLLAPSE_TICKS) - 1;
    if (block >= BLOCK_COUNT) this.showMood(ART.moon.asleep);
    else if (this.battle.city.canBeWrecked(block)) {
      this.collapsed |= 1 << block;
      this.showImpact(block * BLOCK_WIDTH + (BLOCK_WIDTH >> 1));
    }
  }

  /** Puts everything where the rules have it. */
  draw(): void {
    const { battle, ticks } = this;
    this.moon.setPicture(ticks < this.moodEndsAt ? this.mood : ART.moon.scowling);
    this.skyline.draw(battle.city.ruins | this.collapsed, ticks);
    this.cannon.draw(ticks);
    if (this.wave.show(battle.isWaveRising).visible) this.wave.moveTo(0, battle.waveY);
    this.wall.draw(battle);
    this.raid.draw(ticks);
  }

  /** Changes the Moon's face for a moment. */
  private showMood(face: Picture): void {
    this.mood = face;
    this.moodEndsAt = this.ticks + MOOD_TICKS;
  }
}
