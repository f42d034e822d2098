import type { Card } from "engine/card";
import { SCREEN_WIDTH } from "engine/display";
import { divide } from "engine/maths";
import type { Stage } from "engine/stage";
import { ART } from "./art";
import type { Fleet } from "./fleet";
import { ALIEN_HEIGHT, COLUMN_PITCH, COLUMNS, ROW_PITCH, ROWS } from "./formation";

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
    this.lanes = Array.from({ length: LANES }, () => stage.card(0, 0, SCREEN_WIDTH, ALIEN_HEIGHT));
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
      if (!card.beginIfChanged(movedBits, waitingBits, moved.x, moved.y)) continue;
      card.moveTo(0, top + row * ROW_PITCH);
      this.drawLane(card, movedRow, movedBits, row, waitingBits);
    }
  }

  /** Writes a lane: the aliens of one row who have moved, and those of a row who have yet to. */
  private drawLane(card: Card, movedRow: number, movedBits: number, waitingRow: number, waitingBits: number): void {
    const { moved, waiting } = this.fleet;
    const movedPicture = ART.aliens[movedBits ? movedRow : 0][moved.pose];
    const waitingPicture = ART.aliens[waitingBits ? waitingRow : 0][waiting.pose];
    for (let bit = 1, across = 0; bit < 1 << COLUMNS; bit <<= 1, across += COLUMN_PITCH) {
      if (movedBits & bit) card.picture(movedPicture, moved.x + across, 0);
      else if (waitingBits & bit) card.picture(waitingPicture, waiting.x + across, 0);
      else card.gap();
    }
    card.end();
  }
}
