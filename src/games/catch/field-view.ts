import type { Label } from "engine/label";
import { clamp, divide, FIXED_SHIFT } from "engine/maths";
import { Colour } from "engine/palette";
import type { Picture } from "engine/picture";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { Flipbook } from "engine/widgets/flipbook";
import { ART } from "./art";
import { Carrier } from "./carrier";
import { FIELD_HEIGHT, FIELD_WIDTH, GROUND_Y, RIM_Y } from "./field";
import type { Item } from "./item";
import { MAX_ITEMS, MERCY_TICKS, type Rules } from "./rules";

const GRASS_Y = FIELD_HEIGHT - ART.grass.height;
const CLOUD_HEIGHT = 15;
const TAG_Y = RIM_Y - 20;

/** An item turns by 30 degrees for each of these pixels that it falls, and is upside down before it lands. */
const PIXELS_PER_TURN = 25;
const LAST_TURN = 6;

const TAG_TICKS = 24;
const SMASH_TICKS_PER_PICTURE = 7;
const POP_TICKS = 10;
const GLAD_TICKS = 20;
const SAD_TICKS = MERCY_TICKS;
const DIP_TICKS = 6;
const DIP_PIXELS = 2;

/** Shows the sky, all that falls through it, and the score. The rules never see this. */
export class FieldView {
  private readonly sprites: Sprite[] = [];
  private readonly carrier: Carrier;
  private readonly tag: Flipbook;
  private readonly smash: Flipbook;
  private readonly pop: Flipbook;
  /** How the mouse looks when it is not running. */
  private mood: Picture = ART.mouse.standing;
  private moodTicksLeft = 0;
  private readonly moon: Sprite;
  private readonly score: Label;
  private readonly level: Label;

  /** Sets the scene, from the back. */
  constructor(
    stage: Stage,
    private readonly rules: Rules,
  ) {
    stage.setBackground(Colour.night);
    stage.sprite(ART.stars, 16, 44);
    stage.sprite(ART.stars, 84, 92);
    stage.sprite(ART.stars, 180, 116);
    this.moon = stage.sprite(ART.moon.watching, 188, 36);
    stage.pattern(ART.village, 0, GRASS_Y - ART.village.height, FIELD_WIDTH, ART.village.height);
    stage.pattern(ART.grass, 0, GRASS_Y, FIELD_WIDTH, ART.grass.height);
    this.tag = new Flipbook(stage, [ART.tags.points], TAG_TICKS);
    for (let index = 0; index < MAX_ITEMS; index++) this.sprites.push(stage.sprite(ART.bonuses.life).show(false));
    this.carrier = new Carrier(stage);
    this.smash = new Flipbook(stage, ART.smash, SMASH_TICKS_PER_PICTURE);
    this.pop = new Flipbook(stage, [ART.pop], POP_TICKS);
    stage.box(Colour.plum, 0, 0, FIELD_WIDTH, CLOUD_HEIGHT);
    stage.sprite(ART.cloud, 0, CLOUD_HEIGHT);
    stage.sprite(ART.cloud, ART.cloud.width, CLOUD_HEIGHT);
    this.score = stage.label("", 4, 1, { colour: Colour.yellow });
    this.level = stage.label("", FIELD_WIDTH - 4, 1, { align: "right" });
  }

  /** Shows an item landing in the basket, and what it was worth. */
  showCatch(item: Item): void {
    this.showTag(ART.tags[item.bonus ?? "points"], item.x);
    this.setMood(ART.mouse.glad, GLAD_TICKS);
  }

  /** Shows an item hitting the ground. Nobody minds if it was a bonus. */
  showMiss(item: Item): void {
    (item.bonus ? this.pop : this.smash).play(item.x, GROUND_Y);
    if (!item.bonus) this.setMood(ART.mouse.sad, SAD_TICKS);
  }

  /** Announces a new level. */
  showLevelUp(): void {
    this.showTag(ART.tags.level, this.rules.basket.x);
  }

  /** Lets the mouse's mood pass. After a win or the last miss, it stays. */
  step(): void {
    if (this.moodTicksLeft && --this.moodTicksLeft === 0 && this.rules.phase === "playing")
      this.mood = ART.mouse.standing;
  }

  /** Puts everything where the rules have it. */
  draw(): void {
    const { rules, sprites, mood } = this;
    const items = rules.items;
    for (let index = 0; index < MAX_ITEMS; index++) {
      if (sprites[index].show(items[index].isFalling).visible) drawItem(items[index], sprites[index]);
    }
    const isDipping = mood === ART.mouse.glad && this.moodTicksLeft > GLAD_TICKS - DIP_TICKS;
    this.carrier.draw(rules, mood, isDipping ? DIP_PIXELS : 0);
    if (mood === ART.mouse.sad) this.moon.setPicture(ART.moon.wincing);
    else this.moon.setPicture(rules.slowTicksLeft > 0 ? ART.moon.dozing : ART.moon.watching);
    this.score.setNumber(rules.score, "Score ");
    this.level.setNumber(rules.level, "Level ");
  }

  /** Gives the mouse a face for a while. */
  private setMood(mood: Picture, ticks: number): void {
    this.mood = mood;
    this.moodTicksLeft = ticks;
  }

  /** Shows a tag over the basket for a moment, wholly in the field. */
  private showTag(picture: Picture, x: number): void {
    const margin = (picture.width >> 1) + 1;
    this.tag.play(clamp(x, margin, FIELD_WIDTH - margin), TAG_Y);
    this.tag.hold(picture);
  }
}

/** Shows an item at its place, turned as far as it has fallen. */
function drawItem(item: Item, sprite: Sprite): void {
  const y = item.y >> FIXED_SHIFT;
  const turn = divide(y, PIXELS_PER_TURN);
  const picture = item.bonus ? ART.bonuses[item.bonus] : ART.items[item.look][turn < LAST_TURN ? turn : LAST_TURN];
  sprite.setPicture(picture);
  sprite.centreOn(item.x, y);
}
