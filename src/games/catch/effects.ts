import { clamp, Flipbook, type Picture, type Stage, Timer } from "rifle-range/engine";
import { ART } from "./art";
import type { Item } from "./item";
import { PARTS } from "./jokes";
import { FIELD_WIDTH, GROUND_Y, PICTURE_WIDTH, RIM_Y } from "./layout";
import { MERCY_TICKS, type Rules } from "./rules";

const TAG_Y = RIM_Y - 20;

const TAG_TICKS = 24;
const SMASH_TICKS_PER_PICTURE = 7;
const POP_TICKS = 10;
const GLAD_TICKS = 20;
const SAD_TICKS = MERCY_TICKS;
const DIP_TICKS = 6;

const SLIDE_PIXELS_PER_TICK = 4;

/** How the mouse feels. Each is also the name of its picture. */
export type Mood = "standing" | "glad" | "sad";

/** What is only for show. The game starts each effect as something happens, the view draws it, and no rule reads it. */
export class Effects {
  readonly tag: Flipbook;
  readonly smash: Flipbook;
  readonly pop: Flipbook;
  mood: Mood = "standing";
  /** How far the joke's covers have slid, all told. Each goes the picture's width, and then the next may start. */
  slidPixels = 0;
  private readonly moodTimer = new Timer();

  /** Makes them, with none playing. */
  constructor(stage: Stage) {
    this.tag = new Flipbook(stage, ART.tags.points, TAG_TICKS);
    this.smash = new Flipbook(stage, ART.smash, SMASH_TICKS_PER_PICTURE);
    this.pop = new Flipbook(stage, ART.pop, POP_TICKS);
  }

  /** Whether a catch is pushing the basket down. */
  get isDipping(): boolean {
    return this.mood === "glad" && this.moodTimer.age < DIP_TICKS;
  }

  /** Lets the mouse's mood pass, unless the game is won or lost, and slides any cover that the score has paid for. */
  step({ phase, hasWon, level }: Rules): void {
    if (this.moodTimer.step() && phase === "playing") this.mood = "standing";
    if (this.slidPixels < (hasWon ? PARTS : level - 1) * PICTURE_WIDTH) this.slidPixels += SLIDE_PIXELS_PER_TICK;
  }

  /** Shows an item landing in the basket, and what it was worth. */
  showCatch(item: Item): void {
    this.showTag(ART.tags[item.bonus ?? "points"], item.x);
    this.setMood("glad", GLAD_TICKS);
  }

  /** Shows an item hitting the ground. Nobody minds if it was a bonus. */
  showMiss(item: Item): void {
    (item.bonus ? this.pop : this.smash).play(item.x, GROUND_Y);
    if (!item.bonus) this.setMood("sad", SAD_TICKS);
  }

  /** Announces a new level, over the basket. */
  showLevelUp(basketX: number): void {
    this.showTag(ART.tags.level, basketX);
  }

  /** Gives the mouse a face for a while. */
  private setMood(mood: Mood, ticks: number): void {
    this.mood = mood;
    this.moodTimer.start(ticks);
  }

  /** Shows a tag over the basket for a moment, wholly in the field. */
  private showTag(picture: Picture, x: number): void {
    const margin = (picture.width >> 1) + 1;
    this.tag.play(clamp(x, margin, FIELD_WIDTH - margin), TAG_Y, picture);
  }
}
