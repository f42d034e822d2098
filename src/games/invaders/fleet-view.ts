import { Actor } from "engine/actor";
import { type Display, SCREEN_WIDTH, type Sheet } from "engine/display";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import { GROUND_Y, SKY_TOP } from "./field";
import type { Fleet } from "./fleet";
import {
  ALIEN_HEIGHT,
  ALIEN_WIDTH,
  type Alien,
  COLUMN_PITCH,
  FORMATION_HEIGHT,
  FORMATION_WIDTH,
  type Formation,
  ROW_PITCH,
  ROWS,
} from "./formation";

/** The gaps between aliens. An edge that falls in one belongs with the alien after it. */
const COLUMN_GAP = COLUMN_PITCH - ALIEN_WIDTH;
const ROW_GAP = ROW_PITCH - ALIEN_HEIGHT;

/** All the aliens as one actor that fills the sky and never moves. It repaints only the alien that changed. */
export class FleetView extends Actor {
  private readonly art: Sheet;

  /** Shows a fleet. */
  constructor(
    private readonly stage: Stage,
    private readonly fleet: Fleet,
  ) {
    super(stage, 0, SKY_TOP, SCREEN_WIDTH, GROUND_Y - SKY_TOP);
    this.art = stage.sheet(ART.icon.sheet);
  }

  /** Repaints an alien that has just moved, and the place that it left. */
  showStep(alien: Alien): void {
    const { stepX, stepY } = this.fleet;
    const behind = stepX > 0 ? stepX : 0;
    const ahead = behind - stepX;
    // On an odd row it erases shield cells that stick out by a pixel, above and below it.
    const spill = alien.y & 1;
    const height = ALIEN_HEIGHT + stepY + 2 * spill;
    this.stage.repaint(alien.x - behind, alien.y - stepY - spill, ALIEN_WIDTH + behind + ahead, height);
  }

  /** Repaints the place of an alien that has gone. */
  showGone(alien: Alien): void {
    this.stage.repaint(alien.x, alien.y, ALIEN_WIDTH, ALIEN_HEIGHT);
  }

  /** Draws the aliens that the area touches. */
  override draw(display: Display, left: number, top: number, right: number, bottom: number): number {
    const { moved, waiting } = this.fleet;
    // Those who have moved are never higher than the rest.
    if (top >= moved.y + FORMATION_HEIGHT || bottom <= waiting.y) return 0;
    return (
      this.drawFormation(display, moved, left, top, right, bottom) +
      this.drawFormation(display, waiting, left, top, right, bottom)
    );
  }

  /** Works out which rows and columns of a formation the area touches, and draws whoever stands there. */
  private drawFormation(
    display: Display,
    formation: Formation,
    left: number,
    top: number,
    right: number,
    bottom: number,
  ): number {
    const { x, y, rows } = formation;
    if (right <= x || left >= x + FORMATION_WIDTH) return 0;
    const firstColumn = left > x ? ((left - x + COLUMN_GAP) / COLUMN_PITCH) | 0 : 0;
    let row = top > y ? ((top - y + ROW_GAP) / ROW_PITCH) | 0 : 0;
    let bytes = 0;
    for (let alienY = y + row * ROW_PITCH; alienY < bottom && row < ROWS; alienY += ROW_PITCH, row++) {
      let alienX = x + firstColumn * COLUMN_PITCH;
      for (let bits = rows[row] >> firstColumn; bits !== 0 && alienX < right; bits >>= 1, alienX += COLUMN_PITCH) {
        if ((bits & 1) === 0) continue;
        const picture = ART.aliens[row][formation.pose];
        display.drawText(picture.pieces, this.art, 0, alienX, alienY);
        bytes += picture.bytes;
      }
    }
    return bytes;
  }
}
