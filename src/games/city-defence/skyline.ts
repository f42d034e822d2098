import { frozen } from "engine/frozen";
import type { Picture } from "engine/picture";
import type { Stage } from "engine/stage";
import type { TileGrid } from "engine/tile-grid";
import { Watch } from "engine/watch";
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
  private readonly watch = new Watch();

  /** Makes room for the city. */
  constructor(stage: Stage) {
    this.blocks = stage.grid(TILES, 0, SKYLINE_Y, BLOCK_COUNT, 1);
  }

  /** Shows the city on some tick. `ruins` has a bit for each block that burns. No ruin is like its neighbours. */
  draw(ruins: number, ticks: number): void {
    // A gust runs along the city at a block a tick, and changes the shape of each fire that it passes.
    const passed = (1 << (ticks % BLOCK_COUNT)) - 1;
    const flames = ruins & (ticks % (2 * BLOCK_COUNT) < BLOCK_COUNT ? passed : ~passed);
    if (!this.watch.hasChanged(ruins, flames)) return;
    for (let block = 0; block < BLOCK_COUNT; block++) {
      const isRuin = (ruins >> block) & 1;
      this.blocks.set(
        block,
        0,
        isRuin ? BLOCK_COUNT + 2 * (block % ART.ruins.length) + ((flames >> block) & 1) : block,
      );
    }
  }
}
