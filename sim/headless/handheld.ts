import type { SoftAssets } from "sim/soft/soft-assets";
import { type HandheldOptions, SoftHandheld } from "sim/soft/soft-handheld";
import { diskAssets } from "./disk-assets";

/** The handheld on Node, with the project's own art unless it is given more. */
export class Handheld extends SoftHandheld {
  /** Switches on. With no `game` it boots to the intro. */
  constructor(options: HandheldOptions = {}, assets: SoftAssets = diskAssets) {
    super(assets, options);
  }
}
