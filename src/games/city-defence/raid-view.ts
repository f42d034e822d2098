import { FIXED_SHIFT } from "engine/maths";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { type Bomb, MAX_SLANT } from "./bomb";
import { MAX_BOMBS } from "./raid";

/** Bombs and their wrecks are all of one size. */
const HALF_SIZE = ART.wreck[0].width >> 1;

/** Each picture of a wreck lasts 8 ticks, and a tail flame flickers with every 2 pixels of the fall. */
const WRECK_SHIFT = 3;
const WRECK_TICKS = ART.wreck.length << WRECK_SHIFT;
const FLICKER_SHIFT = 1;

/** Shows the bombs. */
export class RaidView {
  private readonly sprites: readonly Sprite[];

  /** Starts with an empty sky. */
  constructor(
    stage: Stage,
    private readonly bombs: readonly Bomb[],
  ) {
    this.sprites = bombs.map(() => stage.sprite(ART.wreck[0]).show(false));
  }

  /** Shows each bomb as it is on some tick: falling nose first, breaking up, or gone. */
  draw(ticks: number): void {
    const { bombs, sprites } = this;
    const fallingPictures = ART.bombs;
    for (let index = 0; index < MAX_BOMBS; index++) {
      const bomb = bombs[index];
      const sprite = sprites[index];
      if (bomb.isFalling) {
        sprite.setPicture(fallingPictures[bomb.slant + MAX_SLANT][(bomb.y >> (FIXED_SHIFT + FLICKER_SHIFT)) & 1]);
      } else if (bomb.destroyedAt && ticks - bomb.destroyedAt < WRECK_TICKS) {
        sprite.setPicture(ART.wreck[(ticks - bomb.destroyedAt) >> WRECK_SHIFT]);
      } else {
        if (sprite.visible) sprite.show(false);
        continue;
      }
      sprite.moveTo((bomb.x >> FIXED_SHIFT) - HALF_SIZE, (bomb.y >> FIXED_SHIFT) - HALF_SIZE);
      if (!sprite.visible) sprite.show(true);
    }
  }
}
