import type { Card } from "engine/card";
import { SCREEN_WIDTH } from "engine/display";
import { divide } from "engine/maths";
import type { Picture } from "engine/picture";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import type { Fleet } from "./fleet";
import { ALIEN_HEIGHT, COLUMN_PITCH, FULL_ROW, ROW_PITCH, ROWS } from "./formation";

/** While the fleet drops, it is spread over one lane more than it has rows. */
const LANES = ROWS + 1;

/**
 * Shows the aliens. They march along lanes, and drop from one to the next. Each lane is a card that stands still, with
 * a place for each column. The lane that the fleet has left behind becomes the one below it.
 */
export class FleetView {
  private readonly lanes: readonly Card[];

  /** Makes the lanes, empty. */
  constructor(
    stage: Stage,
    private readonly fleet: Fleet,
  ) {
    this.lanes = Array.from({ length: LANES }, () => stage.card(0, 0, SCREEN_WIDTH, ALIEN_HEIGHT).show(false));
  }

  /** Shows every alien that has arrived. */
  draw(): void {
    const { moved, waiting, stepY, isArriving } = this.fleet;
    const top = moved.y - stepY;
    const firstLane = divide(top, ROW_PITCH);
    for (let row = 0; row < LANES; row++) {
      // The lowest rows drop first, so those who come down into a lane find it empty.
      const movedRow = stepY ? row - 1 : row;
      const movedBits = movedRow >= 0 && movedRow < ROWS ? moved.rows[movedRow] : 0;
      const waitingBits = row < ROWS && !isArriving ? waiting.rows[row] : 0;
      const card = this.lanes[(firstLane + row) % LANES];
      if (!movedBits && !waitingBits) {
        // In a drop, the row above is about to fill it again.
        if (!stepY) card.show(false);
        else if (card.beginIfChanged(0)) this.drawLane(card, 0, 0, ART.aliens[0]);
        continue;
      }
      card.show(true).moveTo(0, top + row * ROW_PITCH);
      const poses = ART.aliens[movedBits ? movedRow : row];
      // These values stay the same when a new sweep turns everyone who has moved into those who wait.
      const { x, pose } = movedBits ? moved : waiting;
      if (card.beginIfChanged(movedBits | waitingBits, movedBits && waitingBits, x, poses[pose])) {
        this.drawLane(card, movedBits, waitingBits, poses);
      }
    }
  }

  /** Writes a lane, from the bits of the aliens who have moved and of those who have yet to. */
  private drawLane(card: Card, movedBits: number, waitingBits: number, poses: readonly Picture[]): void {
    const { moved, waiting } = this.fleet;
    const movedPicture = poses[moved.pose];
    const waitingPicture = poses[waiting.pose];
    for (let bit = 1, across = 0; bit < FULL_ROW; bit <<= 1, across += COLUMN_PITCH) {
      if (movedBits & bit) card.picture(movedPicture, moved.x + across, 0);
      else if (waitingBits & bit) card.picture(waitingPicture, waiting.x + across, 0);
      else card.gap();
    }
    card.end();
  }
}
