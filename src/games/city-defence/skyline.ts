import { frozen } from "engine/frozen";
import type { Picture } from "engine/picture";
import type { Stage } from "engine/stage";
import { TileGrid } from "engine/tile-grid";
import { ART } from "./art";
import { BLOCK_COUNT } from "./city";
import { WALL_Y } from "./field";

/** The first row of the city's blocks. */
export const SKYLINE_Y = WALL_Y - ART.blocks[0].height;

/** The blocks from left to right, and then each kind of ruin with the two shapes of its flames. */
const TILES: readonly Picture[] = frozen([...ART.blocks, ...ART.ruins.flat()]);

/** Shows the city, block by block, with fires in the ruins. */
export class Skyline {
  private readonly blocks: TileGrid;
  /** The block whose fire flickers next. */
  private next = 0;

  /** Builds the whole city. */
  constructor(stage: Stage) {
    this.blocks = new TileGrid(stage, TILES, 0, SKYLINE_Y, BLOCK_COUNT, 1);
    for (let block = 0; block < BLOCK_COUNT; block++) this.blocks.set(block, 0, block);
  }

  /** Turns a block into a burning ruin, of another kind than its neighbours. */
  wreck(block: number): void {
    this.blocks.set(block, 0, BLOCK_COUNT + 2 * (block % ART.ruins.length));
  }

  /** Moves on to the next block, and changes its flames if it has any. Returns whether it had. */
  flicker(): boolean {
    const block = this.next;
    const ruin = this.blocks.get(block, 0) - BLOCK_COUNT;
    this.next = (block + 1) % BLOCK_COUNT;
    if (ruin >= 0) this.blocks.set(block, 0, BLOCK_COUNT + (ruin ^ 1));
    return ruin >= 0;
  }
}
