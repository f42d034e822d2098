import { Actor } from "engine/actor";
import { type Display, FILL_BYTES } from "engine/display";
import type { Stage } from "engine/stage";
import { type MapView, NO_ROOM } from "./map-view";

const THICKNESS = 2;

/** A bright line round one room of the map. */
export class RoomFrame extends Actor {
  /** Makes it, hidden. */
  constructor(
    stage: Stage,
    private readonly map: MapView,
    private readonly colour: number,
  ) {
    super(stage, 0, 0, 0, 0);
    this.show(false);
  }

  /** Goes round a room, or hides for `NO_ROOM`. */
  surround(room: number): void {
    if (room !== NO_ROOM) {
      const { x, y, width, height } = this.map.placeOf(room);
      this.resize(width + THICKNESS, height + THICKNESS);
      this.moveTo(x - 1, y - 1);
    }
    this.show(room !== NO_ROOM);
  }

  /** Draws the four sides. */
  override draw(display: Display): number {
    const { x, y, width, height, colour } = this;
    display.fillRectangle(colour, x, y, width, THICKNESS);
    display.fillRectangle(colour, x, y + height - THICKNESS, width, THICKNESS);
    display.fillRectangle(colour, x, y, THICKNESS, height);
    display.fillRectangle(colour, x + width - THICKNESS, y, THICKNESS, height);
    return 4 * FILL_BYTES;
  }
}
