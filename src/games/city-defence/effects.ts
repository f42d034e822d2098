import { clamp, divide, Flipbook, type Picture, SCREEN_WIDTH, type Stage, Timer } from "rifle-range/engine";
import { ART } from "./art";
import { BURST_RADIUS, BURST_TICKS, type Burst } from "./burst";
import { BLOCK_COUNT, BLOCK_WIDTH, type City } from "./city";
import { ROOFTOPS_Y } from "./layout";

const MOOD_TICKS = 70;
const BONUS_TICKS = 45;
const RECOIL_TICKS = 8;
const IMPACT_TICKS_PER_PICTURE = 6;

/** When the city falls, its blocks go one after the other, this many ticks apart. */
const COLLAPSE_TICKS = 10;

/** What is only for show. The game starts each effect as something happens, the view draws it, and no rule reads it. */
export class Effects {
  readonly burst: Flipbook;
  readonly impact: Flipbook;
  readonly bonus: Flipbook;
  /** While this runs, the barrel is kicked back. */
  readonly recoil = new Timer();
  moonFace: Picture = ART.moon.scowling;
  /** One bit for each block that has come down since the city fell. */
  collapsed = 0;
  private readonly mood = new Timer();

  /** Makes them, with none playing. */
  constructor(stage: Stage) {
    this.burst = new Flipbook(stage, ART.burst, divide(BURST_TICKS, ART.burst.length) + 1);
    this.impact = new Flipbook(stage, ART.impact, IMPACT_TICKS_PER_PICTURE);
    this.bonus = new Flipbook(stage, ART.bonus[0], BONUS_TICKS);
  }

  /** Moves on one tick. */
  step(): void {
    this.recoil.step();
    if (this.mood.step()) this.moonFace = ART.moon.scowling;
  }

  /** Shows the cannon firing. */
  showShot(): void {
    this.recoil.start(RECOIL_TICKS);
  }

  /** Shows how many bombs a burst has taken: above it, or below if there is no room. */
  showBonus({ x, y, kills }: Burst): void {
    const picture = ART.bonus[Math.min(kills - 2, ART.bonus.length - 1)];
    const margin = (picture.width >> 1) + 1;
    const offset = BURST_RADIUS + (picture.height >> 1) + 2;
    const row = y < offset + picture.height ? y + offset : y - offset;
    this.bonus.play(clamp(x, margin, SCREEN_WIDTH - margin), row, picture);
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

  /** Plays one tick of the city's fall: what is left comes down, and then the Moon falls asleep. */
  showCollapse(city: City, ticksSinceFall: number): void {
    if (ticksSinceFall % COLLAPSE_TICKS !== 0) return;
    const block = divide(ticksSinceFall, COLLAPSE_TICKS) - 1;
    if (block >= BLOCK_COUNT) this.showMood(ART.moon.asleep);
    else if (city.canBeWrecked(block)) {
      this.collapsed |= 1 << block;
      this.showImpact(block * BLOCK_WIDTH + (BLOCK_WIDTH >> 1));
    }
  }

  /** Changes the Moon's face for a moment. */
  private showMood(face: Picture): void {
    this.moonFace = face;
    this.mood.start(MOOD_TICKS);
  }
}
