import { FIXED_SHIFT } from "engine/maths";
import type { Sprite } from "engine/sprite";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { type Bomb, MAX_SLANT } from "./bomb";
import { MAX_BOMBS } from "./raid";

/** Bombs and their wrecks are all of one size, so that a change of picture repaints a single rectangle. */
const HALF_SIZE = ART.wreck[0].width >> 1;

/** Each picture of a wreck lasts 8 ticks, and a tail flame flickers with every 2 pixels of the fall. */
const WRECK_SHIFT = 3;
const FLICKER_SHIFT = 1;

/**
 * The bombs on screen. A busy frame has time to repaint only a few, so they take turns.
 * A bomb falls about a pixel a tick, so even in a full sky none is shown far from its true place.
 */
export class BombSprites {
  /** Each is made when its bomb first falls, because the first frame of a game has no time for them all. */
  private readonly sprites = new Array<Sprite | null>(MAX_BOMBS).fill(null);
  /** Whose turn is next. */
  private next = 0;

  /** Starts with an empty sky. */
  constructor(
    private readonly stage: Stage,
    private readonly bombs: readonly Bomb[],
  ) {}

  /** Brings at most `turns` sprites up to date, going on from where the last frame stopped. */
  draw(ticks: number, turns: number): void {
    const { bombs, sprites } = this;
    let index = this.next;
    let turnsLeft = turns;
    for (let unseen = MAX_BOMBS; unseen > 0 && turnsLeft > 0; unseen--) {
      const bomb = bombs[index];
      const sprite = sprites[index];
      if (bomb.isFalling) {
        if (this.drawFall(sprite ?? this.addSprite(index), bomb)) turnsLeft--;
      } else if (sprite?.visible && this.drawWreck(sprite, bomb, ticks)) turnsLeft--;
      if (++index === MAX_BOMBS) index = 0;
    }
    this.next = index;
  }

  /** Makes the sprite of one bomb, hidden. */
  private addSprite(index: number): Sprite {
    const sprite = this.stage.sprite(ART.wreck[0]).show(false);
    this.sprites[index] = sprite;
    return sprite;
  }

  /** Shows a falling bomb, nose first. Returns whether anything changed. */
  private drawFall(sprite: Sprite, bomb: Bomb): boolean {
    const y = (bomb.y >> FIXED_SHIFT) - HALF_SIZE;
    // Moving only with each new row spares repaints, and keeps a slanting bomb from zigzagging.
    if (y === sprite.y && sprite.visible) return false;
    sprite.moveTo((bomb.x >> FIXED_SHIFT) - HALF_SIZE, y);
    sprite.setPicture(ART.bombs[bomb.slant + MAX_SLANT][(y >> FLICKER_SHIFT) & 1]);
    if (!sprite.visible) sprite.show(true);
    return true;
  }

  /** Shows a bomb breaking up, or hides one that is gone. Returns whether anything changed. */
  private drawWreck(sprite: Sprite, bomb: Bomb, ticks: number): boolean {
    const picture = bomb.destroyedAt > 0 && ART.wreck[(ticks - bomb.destroyedAt) >> WRECK_SHIFT];
    if (picture === sprite.picture) return false;
    if (picture) sprite.setPicture(picture);
    else sprite.show(false);
    return true;
  }
}
